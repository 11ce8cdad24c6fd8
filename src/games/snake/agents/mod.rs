//! The snakes' minds (thesis 3.4 and 3.5).
//!
//! Each tick an [`Agent`] reads its mailbox and ticks its behaviour tree. The tree's leaves choose
//! a destination (`strategies`), and head for it with A* (`travel`).

mod agent;
mod choosing;
mod conditions;
mod expert;
mod leaves;
mod mail;
mod memory;
mod mind;
pub mod strategies;
mod strategy_name;
mod tactics;
#[cfg(test)]
mod tests;
mod thought;
mod travel;

pub use agent::{Agent, Senses};
pub use expert::meals::OPEN_GROUND;
pub use expert::{Danger, Experience, LearntGain, Trail};
pub use leaves::{LEAVES, LeafCode, SnakeLeaf, SnakeTree, shipped_tree};
pub use mail::{Letter, Message, Note, StatementLetter, TeamMail};
pub use memory::{Destination, Intent, Memory};
pub use mind::Mind;
pub use strategy_name::StrategyName;
pub use thought::{Drawback, MoveReason, Thought};
