//! Behaviour trees, in the XML of BehaviorTree.CPP. This layer knows nothing of either game.
//!
//! A [`Document`] is a file as written, whatever nodes it names. Checked against the leaves that
//! a game offers, it becomes a [`Tree`], which can run. A tree never changes; what an agent
//! remembers of it from tick to tick is a [`Progress`].

mod compile;
mod document;
mod edit;
mod error;
mod run;
#[cfg(test)]
mod tests;
mod trace;
mod write;

pub use compile::{Control, Kind, Leaf, LeafRole, NodeId, Parameter, Tree, TreeNode};
pub use document::{Definition, Document, Element};
pub use edit::Move;
pub use error::{TreeError, TreeFault};
pub use run::{Actor, EndlessLoop, Progress, Status};
pub use trace::{Trace, Visit};

/// With subtrees expanded.
pub const MAX_NODES: usize = 2_000;
pub const MAX_DEPTH: usize = 64;
/// Visits in one tick, after which a loop counts as endless.
pub const MAX_VISITS: usize = 10_000;
