//! One player against a cooperating team, after Guillaume Asselin's thesis.
//!
//! [`rules`] holds the board and knows nothing of minds; [`agents`] reads the board and gives
//! orders; a [`Match`] joins the two.

pub mod agents;
mod game;
mod identity;
mod log;
pub mod rules;
mod scene;
mod setup;
pub mod words;

pub use game::{Change, Match, Summary};
pub use identity::{SnakeColour, seat_named};
pub use log::write_log;
pub use scene::{Scene, SceneName};
pub use setup::{Messages, Player, Setup, Team};
