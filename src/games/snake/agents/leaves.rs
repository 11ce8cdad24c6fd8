//! Lists every leaf that a Snake behaviour tree can use, and loads the trees that come with the
//! game.
//!
//! A tree is an XML file that names its leaves, such as `<NearestFood/>`. When the file is read,
//! each name is looked up in [`LEAVES`] to find the function that runs the leaf.

use std::sync::{Arc, LazyLock};

use super::expert::{learning, meals, moves, open_ground, trap};
use super::{Mind, conditions, strategies, tactics, travel};
use crate::ai::tree::{Arguments, Leaf, Status, Tree};
use crate::games::snake::{self, Team, look_ahead, reasoning};

/// The function that runs a leaf. The second argument holds the leaf's attributes from the XML
/// file.
pub type LeafCode = fn(&mut Mind, &Arguments) -> Status;
/// A leaf of a Snake tree: its name, its parameters and its function.
pub type SnakeLeaf = Leaf<LeafCode>;
/// A behaviour tree that steers a snake.
pub type SnakeTree = Tree<LeafCode>;

/// Every leaf that a Snake tree can use. Each file lists its own leaves beside their code.
pub static LEAVES: LazyLock<Vec<SnakeLeaf>> = LazyLock::new(|| {
    [
        conditions::LEAVES,
        strategies::LEAVES,
        travel::LEAVES,
        tactics::LEAVES,
        meals::LEAVES,
        open_ground::LEAVES,
        trap::LEAVES,
        moves::LEAVES,
        learning::LEAVES,
        reasoning::LEAVES,
        look_ahead::LEAVES,
        snake::learning::LEAVES,
    ]
    .concat()
});

/// Reads the tree of one of the teams that come with the game.
pub fn shipped_tree(team: Team) -> Arc<SnakeTree> {
    let file = match team {
        Team::Thesis => include_str!("../../../../www/trees/thesis.xml"),
        Team::Nearest => include_str!("../../../../www/trees/nearest.xml"),
        Team::Richest => include_str!("../../../../www/trees/richest.xml"),
        Team::Steal => include_str!("../../../../www/trees/steal.xml"),
        Team::Isolate => include_str!("../../../../www/trees/isolate.xml"),
        Team::Block => include_str!("../../../../www/trees/block.xml"),
        Team::GangUp => include_str!("../../../../www/trees/gang-up.xml"),
        Team::Adaptive => include_str!("../../../../www/trees/adaptive.xml"),
        Team::Expert => include_str!("../../../../www/trees/expert.xml"),
        Team::Gossip => include_str!("../../../../www/trees/gossip.xml"),
        Team::Reasoner => include_str!("../../../../www/trees/reasoner.xml"),
        Team::Minimax => include_str!("../../../../www/trees/minimax.xml"),
        Team::Expectimax => include_str!("../../../../www/trees/expectimax.xml"),
        Team::Mcts => include_str!("../../../../www/trees/mcts.xml"),
        Team::Learner => include_str!("../../../../www/trees/learner.xml"),
    };
    Arc::new(Tree::read(file, &LEAVES).expect("the shipped trees are tested"))
}
