//! The agents that steer the snakes.
//!
//! On every tick an [`Agent`] reads its messages and runs its behaviour tree. The tree is a file in
//! `www/trees/`, and its leaves are the Rust functions in this folder. Some leaves ask a question,
//! some choose a destination, and some move the snake one step toward that destination.
//!
//! Read the files in this order:
//!
//! 1. `agent` runs one tick, from reading the messages to giving an order.
//! 2. `mind` is what a leaf can see and do, and `memory` is what is kept between ticks.
//! 3. `conditions` has the leaves that ask questions.
//! 4. [`strategies`] has the leaves that choose a destination, and `choosing` has their shared
//!    code.
//! 5. `travel` finds a path to the destination with A*.
//! 6. `mail` carries messages between teammates.
//! 7. `tactics` has more small leaves, from which you can build better trees.
//! 8. `expert` is a much stronger agent, which predicts how the board will change.
//!
//! The agents that reason are in [`reasoning`](super::reasoning), those that search the game tree
//! are in [`look_ahead`](super::look_ahead), and those that learn are in [`learning`](super::learning).
//!
//! The other files support these. `leaves` lists every leaf, and `thought` and `strategy_name` let
//! the inspector explain what an agent did.
//!
//! The basic agents follow sections 3.4 and 3.5 of Guillaume Asselin's thesis.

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
pub use expert::meals::BEST_MEAL;
pub use expert::open_ground::OPEN_GROUND;
pub use expert::{Danger, Experience, LearntGain, Trail};
pub use leaves::{LEAVES, LeafCode, SnakeLeaf, SnakeTree, shipped_tree};
pub use mail::{Letter, Message, Note, StatementLetter, TeamMail};
pub use memory::{Destination, Intent, Memory};
pub use mind::Mind;
pub use strategy_name::StrategyName;
pub use thought::{Drawback, MoveReason, Prospect, Thought};
