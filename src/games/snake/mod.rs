//! One player against a cooperating team, after Guillaume Asselin's thesis.
//!
//! [`rules`] holds the board and knows nothing of minds; [`agents`] reads the board and gives
//! orders; a [`Match`] joins the two, and [`screen`] shows it.

pub mod agents;
#[cfg(not(target_arch = "wasm32"))]
mod command;
mod game;
mod identity;
mod log;
mod records;
pub mod rules;
mod scene;
pub mod screen;
pub mod settings;
mod setup;
mod words;

pub use game::{Change, Match, Summary};
pub use identity::{SnakeColour, seat_named};
pub use log::write_log;
pub use scene::{Scene, SceneName};
pub use setup::{Messages, Player, Setup, Team};

use crate::ui::Feature;

pub fn feature() -> Feature {
    Feature {
        #[cfg(not(target_arch = "wasm32"))]
        command: Some(command::COMMAND),
        ..Feature::game::<screen::SnakeView>()
    }
}
