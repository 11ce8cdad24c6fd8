//! The registry of Snake's leaves, each of which is defined beside its code, and the trees that ship.

use std::sync::{Arc, LazyLock};

use super::expert::{learning, meals, moves};
use super::{Mind, conditions, strategies, travel};
use crate::ai::tree::{Arguments, Leaf, Status, Tree};
use crate::games::snake::Team;

pub type LeafCode = fn(&mut Mind, &Arguments) -> Status;
pub type SnakeLeaf = Leaf<LeafCode>;
pub type SnakeTree = Tree<LeafCode>;

pub static LEAVES: LazyLock<Vec<SnakeLeaf>> = LazyLock::new(|| {
    let thesis = [conditions::LEAVES, strategies::LEAVES, travel::LEAVES];
    [
        &thesis[..],
        &[
            super::tactics::LEAVES,
            meals::LEAVES,
            moves::LEAVES,
            learning::LEAVES,
            crate::games::snake::reasoning::LEAVES,
        ],
    ]
    .concat()
    .concat()
});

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
    };
    Arc::new(Tree::read(file, &LEAVES).expect("what ships is tested"))
}
