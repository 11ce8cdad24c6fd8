//! Records which nodes a tick visited, so that the screen can show how an agent decided.

use super::{NodeId, Status};

/// One visit to one node.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Visit {
    /// The node that was visited.
    pub node: NodeId,
    /// What the node returned, or `None` if the tick was stopped before the visit ended.
    pub status: Option<Status>,
}

/// A list of visits in the order in which they began, so a parent comes before its children.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Trace(pub Vec<Visit>);

impl Trace {
    /// Records the start of a visit, and returns its index for `end_visit`.
    pub(super) fn begin_visit(&mut self, node: NodeId) -> usize {
        self.0.push(Visit { node, status: None });
        self.0.len() - 1
    }

    /// Records what the visit at this index returned.
    pub(super) fn end_visit(&mut self, index: usize, status: Status) {
        self.0[index].status = Some(status);
    }

    /// Lists the visits to one node, each with its index in the trace. A node inside a loop may be
    /// visited many times in one tick.
    pub fn of(&self, node: NodeId) -> impl Iterator<Item = (usize, Visit)> {
        let numbered_visits = self.0.iter().copied().enumerate();
        numbered_visits.filter(move |(_, visit)| visit.node == node)
    }
}
