//! Lets us watch a depth-first search of a game tree, without changing what it does.

use super::{Decision, Turn, Window};

/// Is told about each thing that a search does. Pass `&mut ()` if nobody is watching.
pub trait Observer<Move> {
    /// The search has entered a node, with these bounds. It will try the moves in this order. A leaf
    /// has no moves, and nor has a node at the depth limit.
    fn enter(&mut self, turn: Turn, moves: &[Move], window: Window);

    /// A child has returned its value, which leaves the present node with this value and these bounds.
    fn update(&mut self, value: f64, window: Window);

    /// The search is leaving the present node. Any moves that it has not tried are pruned.
    fn leave(&mut self, decision: Decision<Move>);
}

impl<Move> Observer<Move> for () {
    fn enter(&mut self, _: Turn, _: &[Move], _: Window) {}

    fn update(&mut self, _: f64, _: Window) {}

    fn leave(&mut self, _: Decision<Move>) {}
}
