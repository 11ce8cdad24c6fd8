//! Agents that choose a move by searching the game tree.
//!
//! The searches themselves are in [`crate::ai::game_tree`], and know nothing of Snake. Read the files
//! here in this order:
//!
//! 1. `position` is one possible future of the board.
//! 2. `model` describes Snake as a game in which the snakes take turns.
//! 3. `evaluation` says how good a position is.
//! 4. `search` runs one of the searches on that model, within a limit on its work.
//! 5. `leaves` lets a behaviour tree use it.
//!
//! `view` shows the search in the page.

mod evaluation;
mod leaves;
mod model;
mod position;
mod search;
pub mod view;

pub use evaluation::Term;
pub use leaves::{LEAVES, methods_in};
pub use model::Model;
pub use position::{Mover, Position};
pub use search::{EXPLORATION, Effort, LookAhead, MOST_DEPTH, MOST_ROLLOUTS, Method, Searched};
