//! Behaviour trees, in the XML of BehaviorTree.CPP. This layer knows nothing of either game.
//!
//! A [`Document`] is a file as written, whatever nodes it names. Checked against the leaves that
//! a game offers, it becomes a [`Tree`], which can run. A tree never changes; what an agent
//! remembers of it from tick to tick is a [`TreeState`].
//!
//! A guard opens a door, and then walks, which takes two ticks. The sequence resumes at the child
//! that was running, so the door is opened only once:
//!
//! ```
//! use vivarium::ai::tree::{Actor, Arguments, Leaf, TreeState, Status, Tree};
//! use vivarium::base::random::{Random, Stream};
//!
//! struct Guard {
//!     done: Vec<&'static str>,
//!     random: Random,
//! }
//!
//! impl Actor<&'static str> for Guard {
//!     fn run_leaf(&mut self, deed: &'static str, _: &Arguments) -> Status {
//!         self.done.push(deed);
//!         if self.done == ["open", "step"] { Status::Running } else { Status::Success }
//!     }
//!
//!     fn random(&mut self) -> &mut Random {
//!         &mut self.random
//!     }
//! }
//!
//! let leaves = [Leaf::action("OpenDoor", "open"), Leaf::action("Walk", "step")];
//! let xml = "<root><BehaviorTree><Sequence><OpenDoor/><Walk/></Sequence></BehaviorTree></root>";
//! let tree = Tree::read(xml, &leaves).unwrap();
//! let mut guard = Guard { done: Vec::new(), random: Random::new(1, Stream::Agent(0)) };
//! let mut tree_state = TreeState::default();
//!
//! assert_eq!(tree.tick(&mut tree_state, &mut guard), Ok(Status::Running));
//! assert_eq!(tree.tick(&mut tree_state, &mut guard), Ok(Status::Success));
//! assert_eq!(guard.done, ["open", "step", "step"]);
//! ```

mod compile;
mod document;
mod edit;
mod error;
mod leaf;
mod run;
#[cfg(test)]
mod tests;
mod trace;
mod write;

pub use compile::{Control, Kind, NodeId, Tree, TreeNode};
pub use document::{Definition, Document, Element};
pub use edit::Move;
pub use error::{TreeError, TreeFault};
pub use leaf::{Arguments, Leaf, LeafRole, Parameter, Port};
pub use run::{Actor, EndlessLoop, Status, TreeState};
pub use trace::{Trace, Visit};

/// With subtrees expanded.
pub const MAX_NODES: usize = 2_000;
pub const MAX_DEPTH: usize = 64;
/// Visits in one tick, after which a loop counts as endless.
pub const MAX_VISITS: usize = 10_000;
