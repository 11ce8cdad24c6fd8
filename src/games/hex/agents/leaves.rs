//! Lists every leaf that a hex behaviour tree can use, and loads the trees that come with the game.
//!
//! A tree is an XML file that names its leaves, such as `<Exploration/>`. When the file is read,
//! each name is looked up in [`LEAVES`] to find the function that runs the leaf.

use std::sync::{Arc, LazyLock};

use super::expert::planning;
use super::{Planner, goals, scoring};
use crate::ai::tree::{Arguments, Leaf, Status, Tree};
use crate::games::hex::Team;

/// The function that runs a leaf. The second argument holds the leaf's attributes from the XML
/// file.
pub type LeafCode = fn(&mut Planner, &Arguments) -> Status;
/// A leaf of a hex tree: its name, its parameters and its function.
pub type HexLeaf = Leaf<LeafCode>;
/// A behaviour tree that decides for a whole team.
pub type HexTree = Tree<LeafCode>;

/// Every leaf that a hex tree can use. Each file lists its own leaves beside their code.
pub static LEAVES: LazyLock<Vec<HexLeaf>> =
    LazyLock::new(|| [goals::LEAVES, scoring::LEAVES, planning::LEAVES].concat());

/// Reads the tree of one of the teams that come with the game. A human team has no tree of its own,
/// so it gets the basic team's, as a starting point for a person who wants to write one.
pub fn shipped_tree(team: Team) -> Arc<HexTree> {
    let file = match team {
        Team::Report | Team::Human => include_str!("../../../../www/trees/report.xml"),
        Team::Expert => include_str!("../../../../www/trees/hex-expert.xml"),
    };
    Arc::new(Tree::read(file, &LEAVES).expect("the shipped trees are tested"))
}
