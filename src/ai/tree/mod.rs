//! Behaviour trees, which decide what an agent does next.
//!
//! # The idea
//!
//! The *leaves* of a behaviour tree are small pieces of the game's code. A leaf is either a
//! *condition*, such as "Is the door open?", or an *action*, such as "Walk". The nodes above the
//! leaves are *control nodes*, which decide which leaves run. A sequence runs its children until
//! one fails, and a fallback tries its children until one succeeds.
//!
//! Each time that the agent must decide, the game *ticks* the tree: it visits the root, which
//! visits some of its children, and so on. Every visit returns a [`Status`], which is usually
//! success, failure or "still running". To *halt* a node that is still running is to give it up, so that
//! it starts afresh on its next visit.
//!
//! Trees are written in the XML format of BehaviorTree.CPP, a library that is widely used in
//! robotics. A [`Document`] holds such a file as it was written. Checking it against the leaves
//! that a game offers gives a [`Tree`], which can run. A tree never changes, so each agent keeps
//! what it must remember between ticks in a [`TreeState`] of its own.
//!
//! # Reading order
//!
//! 1. `actor.rs`, `control.rs`, `leaf.rs` and `nodes.rs` define what a tree is made of.
//! 2. `run.rs` runs a tick, using the memory in `state.rs`, and `trace.rs` records the tick.
//! 3. `composites.rs` and `decorators.rs` give the rule of each control node.
//! 4. `document.rs`, `read.rs` and `compile.rs` turn a file into a tree.
//! 5. `edit.rs` and `write.rs` serve the tree editor.
//!
//! # Example
//!
//! A guard opens a door and then walks, which takes two ticks. The sequence resumes at the child
//! that was running, so the guard opens the door only once.
//!
//! ```
//! use vivarium::ai::tree::{Actor, Arguments, Leaf, Status, Tree, TreeState};
//! use vivarium::base::random::{Random, Stream};
//!
//! struct Guard {
//!     done: Vec<&'static str>,
//!     random: Random,
//! }
//!
//! impl Actor<&'static str> for Guard {
//!     fn run_leaf(&mut self, action: &'static str, _: &Arguments) -> Status {
//!         self.done.push(action);
//!         // The first step does not finish the walk.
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

mod actor;
mod compile;
mod composites;
mod control;
mod decorators;
mod document;
mod edit;
mod error;
mod leaf;
mod nodes;
mod read;
mod run;
mod state;
#[cfg(test)]
mod tests;
mod trace;
mod write;

pub use actor::{Actor, Status};
pub use control::Control;
pub use document::{Definition, Document, Element};
pub use edit::Move;
pub use error::{TreeError, TreeFault};
pub use leaf::{Arguments, Leaf, LeafRole, Parameter, Port};
pub use nodes::{Kind, NodeId, Tree, TreeNode};
pub use run::EndlessLoop;
pub use state::TreeState;
pub use trace::{Trace, Visit};

/// The most nodes that a file may have. The limit applies again once every `SubTree` has its own
/// copy of the tree that it names, because a short file can expand into a huge tree.
pub const MAX_NODES: usize = 2_000;
/// The most levels that a tree may have. This limit keeps the recursion from overflowing the stack.
pub const MAX_DEPTH: usize = 64;
/// The most visits that one tick may make. A tick that needs more is treated as an endless loop.
pub const MAX_VISITS: usize = 10_000;

/// Checks the number of nodes so far, and the depth of the latest node, against the limits.
fn check_limits(nodes: usize, depth: usize) -> Result<(), TreeFault> {
    if nodes > MAX_NODES {
        Err(TreeFault::TooManyNodes)
    } else if depth > MAX_DEPTH {
        Err(TreeFault::TooDeep)
    } else {
        Ok(())
    }
}
