//! One vocabulary and one parser for the URL, the element's attributes and the command line.

mod display;
mod files;
mod given;
mod hex;
mod snake;
#[cfg(test)]
mod tests;

pub use display::{AgentName, Display, Overlay, Panel, Theme};
pub use files::FileError;
pub use given::{Allowed, Given, Key, SettingError};
pub use hex::hex_setup;
pub use snake::snake_setup;

use crate::named::named_enum;
use crate::snake::Setup;

named_enum! {
    pub enum GameName {
        Snake = "snake",
    }
}

/// Everything that a page can be told.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Settings {
    pub setup: Setup,
    pub display: Display,
}

impl Settings {
    /// `seed` is used if none is given.
    pub fn read(given: &Given, seed: u32) -> Result<Self, SettingError> {
        given.choice::<GameName>(Key::Game)?;
        let setup = snake_setup(given, seed, true)?;
        Ok(Self { setup, display: Display::read(given)? })
    }
}
