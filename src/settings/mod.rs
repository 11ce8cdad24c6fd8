//! One vocabulary and one parser for the URL, the element's attributes and the command line.

mod display;
mod files;
mod given;
mod hex;
mod snake;
#[cfg(test)]
mod tests;

pub use display::{AgentName, Display, Overlay, Panel, Tab, Theme};
pub use files::FileError;
pub use given::{Allowed, Given, Key, SettingError};
pub use hex::{hex_change, hex_settings, hex_setup};
pub use snake::{snake_change, snake_settings, snake_setup};

use crate::named::named_enum;

named_enum! {
    pub enum GameName {
        Snake = "snake",
        Hex = "hex",
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Setup {
    Snake(crate::snake::Setup),
    Hex(crate::hex::Setup),
}

/// Everything that a page can be told.
#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    pub game: GameName,
    pub setup: Setup,
    pub display: Display,
}

impl Default for Settings {
    fn default() -> Self {
        Self::read(&Given::default(), 0).expect("nothing given is nothing wrong")
    }
}

impl Settings {
    /// `seed` is used if none is given.
    pub fn read(given: &Given, seed: u32) -> Result<Self, SettingError> {
        let implied = if given.get(Key::Level).is_some() { GameName::Hex } else { GameName::Snake };
        let game = given.choice(Key::Game)?.unwrap_or(implied);
        let setup = match game {
            GameName::Snake => Setup::Snake(snake_setup(given, seed, true)?),
            GameName::Hex => Setup::Hex(hex_setup(given, true)?),
        };
        Ok(Self { game, setup, display: Display::read(given)? })
    }
}
