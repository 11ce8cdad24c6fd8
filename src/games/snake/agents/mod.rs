//! The snakes' minds (thesis 3.4 and 3.5).
//!
//! Each tick an [`Agent`] reads its mailbox and ticks its behaviour tree. The tree's leaves choose
//! a destination (`strategies`), and head for it with A* (`travel`).

mod agent;
mod expert;
mod leaves;
mod memory;
mod mind;
mod radio;
mod strategies;
#[cfg(test)]
mod tests;
mod thought;
mod travel;

pub use agent::Agent;
pub use expert::{Danger, Experience, Lesson, Trail};
pub use leaves::{LEAVES, Run, SnakeTree, shipped_tree};
pub use memory::{Destination, Intent, Memory, Strategy};
pub use mind::Mind;
pub use radio::{Letter, Message, Radio};
pub use thought::{Drawback, Grounds, Thought};
