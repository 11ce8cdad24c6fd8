//! Behaviour trees that other people wrote, for robots.

use vivarium::ai::tree::{Document, Tree};
use vivarium::games::snake::agents::LEAVES;

use crate::Shared;
use crate::common::{Scratch, printed};

crate::tests![real_trees_draw_and_survive_a_round_trip_but_do_not_run];

fn real_trees_draw_and_survive_a_round_trip_but_do_not_run(shared: &Shared) {
    for path in shared.files("trees", ".xml") {
        let text = std::fs::read_to_string(&path).unwrap();
        assert!(Tree::read(&text, &LEAVES).is_err(), "{path}");

        let (drawing, xml) =
            (printed(&format!("tree show {path}")), roxmltree::Document::parse(&text).unwrap());
        let is_node = |node: &roxmltree::Node| {
            node.is_element() && node.ancestors().skip(1).any(|it| it.has_tag_name("BehaviorTree"))
        };
        assert_eq!(
            drawing.matches("─ ").count(),
            xml.descendants().filter(is_node).count(),
            "{path}"
        );

        let (written, folder) = (Document::read(&text).unwrap().write(&[]), Scratch::new());
        assert_eq!(printed(&format!("tree show {}", folder.write("again.xml", &written))), drawing);
        assert_eq!(Document::read(&written).unwrap().write(&[]), written, "{path}");
    }
}
