//! Behaviour trees that other people wrote, for robots.

use vivarium::snake::agents::LEAVES;
use vivarium::tree::{Document, Tree};

use crate::Shared;

crate::tests![real_trees_are_read_but_not_run];

fn real_trees_are_read_but_not_run(shared: &Shared) {
    for path in shared.files("trees", ".xml") {
        let text = std::fs::read_to_string(&path).unwrap();
        assert_eq!(Document::read(&text).err(), None, "{path}");
        assert!(Tree::read(&text, LEAVES).is_err(), "{path}");
    }
}
