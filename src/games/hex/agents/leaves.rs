//! The registry of the hex game's leaves, each of which is defined beside its code, and the trees
//! that ship.

use std::sync::{Arc, LazyLock};

use super::expert::planning;
use super::{Planner, goals, scoring};
use crate::ai::tree::{Arguments, Leaf, Status, Tree};
use crate::games::hex::Team;

pub type LeafCode = fn(&mut Planner, &Arguments) -> Status;
pub type HexLeaf = Leaf<LeafCode>;
pub type HexTree = Tree<LeafCode>;

pub static LEAVES: LazyLock<Vec<HexLeaf>> =
    LazyLock::new(|| [goals::LEAVES, scoring::LEAVES, planning::LEAVES].concat());

/// A person who wants a tree starts from the report's.
pub fn shipped_tree(team: Team) -> Arc<HexTree> {
    let file = match team {
        Team::Report | Team::Human => include_str!("../../../../www/trees/report.xml"),
        Team::Expert => include_str!("../../../../www/trees/hex-expert.xml"),
    };
    Arc::new(Tree::read(file, &LEAVES).expect("what ships is tested"))
}
