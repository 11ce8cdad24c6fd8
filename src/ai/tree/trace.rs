//! The record of a tree's visits.

use super::{NodeId, Status};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Visit {
    pub node: NodeId,
    /// `None` if the tick was abandoned first.
    pub status: Option<Status>,
}

/// Visits in the order in which they began.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Trace(pub Vec<Visit>);

impl Trace {
    pub(super) fn enter(&mut self, node: NodeId) -> usize {
        self.0.push(Visit { node, status: None });
        self.0.len() - 1
    }

    /// The visits to one node, each with its place in the order.
    pub fn of(&self, node: NodeId) -> impl Iterator<Item = (usize, Visit)> {
        self.0.iter().copied().enumerate().filter(move |(_, visit)| visit.node == node)
    }
}
