//! The leaf with which a behaviour tree plays what has been learnt. The agent does not explore, and
//! learns nothing more.

use std::sync::Arc;

use super::Learnt;
use crate::ai::tree::{Kind, Status};
use crate::games::snake::agents::{Mind, MoveReason, SnakeLeaf, SnakeTree};

/// The leaves that this file offers to behaviour trees.
pub const LEAVES: &[SnakeLeaf] = &[SnakeLeaf::action("LearntMove", |mind, _| learnt_move(mind))];

/// Says whether a tree has this leaf.
pub fn plays_learnt(tree: &SnakeTree) -> bool {
    tree.nodes
        .iter()
        .any(|node| matches!(node.kind, Kind::Leaf(leaf) if leaf.name == LEAVES[0].name))
}

/// Orders the move with the highest Q-value. The leaf always succeeds.
fn learnt_move(mind: &mut Mind) -> Status {
    let learnt = mind.learnt.unwrap_or_else(|| Learnt::shipped());
    let viewed = learnt.model.view(mind.world, mind.seat).expect("a match refuses other models");
    let valuation = learnt.model.value(viewed, mind.me().choices());

    mind.step_to(mind.me().head().step(valuation.ways[valuation.best()]), MoveReason::Learnt);
    mind.record(|thought| thought.valuation = Some((Arc::clone(learnt), valuation)));
    Status::Success
}
