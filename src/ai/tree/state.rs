//! What an agent remembers about its tree from one tick to the next.
//!
//! This memory is kept apart from the tree itself, so that many agents can share one tree.

use super::Status;

/// Records how far one agent has got in a tree. Start with `TreeState::default()`.
///
/// Whatever a leaf must remember, such as the path that it is following, belongs to the agent and
/// is not stored here.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct TreeState {
    /// The state of each node, indexed by `NodeId`. The list is empty before the first tick.
    pub(super) nodes: Vec<NodeState>,
}

/// What an agent remembers about one node.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct NodeState {
    /// What the node returned on its latest visit. This goes back to `None` when the parent finishes,
    /// or when the parent halts this node. `Parallel` and `RandomFallback` read it to learn which of
    /// their children have had their turn.
    pub status: Option<Status>,
    /// A sequence or a fallback keeps the position of its current child here. An `IfThenElse`
    /// keeps the position of the branch that it chose, and a loop counts its repetitions.
    pub counter: usize,
    /// The final status of the child of a `RunOnce`, once that child has finished.
    pub once_result: Option<Status>,
}

impl TreeState {
    /// Tells whether any node has moved on since the state `before`: its counter has changed, or it
    /// is a `RunOnce` that has finished. The statuses of the nodes are not compared.
    pub fn differs_from(&self, before: &Self) -> bool {
        for (id, now) in self.nodes.iter().enumerate() {
            let earlier = before.nodes.get(id).copied().unwrap_or_default();
            if now.counter != earlier.counter || now.once_result != earlier.once_result {
                return true;
            }
        }
        false
    }
}
