//! One vocabulary and one parser for the URL, the element's attributes and the command line.

use strum::{IntoStaticStr, VariantArray, VariantNames};
mod display;
mod files;
mod given;
mod hex;
mod lab;
mod lessons;
mod snake;
#[cfg(test)]
mod tests;

pub use display::{AgentName, Display, Overlay, Panel, Tab, Theme};
pub use files::FileError;
pub use given::{Allowed, Given, Key, Refusal, SettingError};
pub use hex::{hex_change, hex_settings, hex_setup, level};
pub use lab::{METHOD_KEYS, lab_setup};
pub use lessons::Lesson;
pub use snake::{snake_change, snake_settings, snake_setup};

use crate::ai::tree::{Document, Leaf};

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr, VariantArray, VariantNames,
)]
#[strum(serialize_all = "kebab-case")]
pub enum GameName {
    Snake,
    Hex,
    Search,
    Experiments,
    Lessons,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Editor {
    Tree,
    Level,
}

impl GameName {
    /// The one that these settings name, or else imply.
    pub fn of(given: &Given) -> Result<Self, SettingError> {
        let signs = [
            (Key::Level, Self::Hex),
            (Key::Board, Self::Search),
            (Key::Experiment, Self::Experiments),
            (Key::Compare, Self::Experiments),
            (Key::Lesson, Self::Lessons),
        ];
        let implied = signs.into_iter().find(|&(key, _)| given.get(key).is_some());
        let usual =
            if given.choice(Key::Edit)? == Some(Editor::Level) { Self::Hex } else { Self::Snake };
        Ok(given.choice(Key::Game)?.or(implied.map(|(_, game)| game)).unwrap_or(usual))
    }

    pub fn editors(self) -> &'static [Editor] {
        if self == Self::Hex { &[Editor::Tree, Editor::Level] } else { &[Editor::Tree] }
    }

    /// What its trees may use.
    pub fn leaves(self) -> Vec<Leaf> {
        match self {
            Self::Hex => crate::games::hex::agents::LEAVES.iter().map(Leaf::described).collect(),
            _ => crate::games::snake::agents::LEAVES.iter().map(Leaf::described).collect(),
        }
    }

    /// The game that knows more of this tree's leaves.
    pub fn of_tree(document: &Document) -> Self {
        let known = |game: Self| {
            let leaves = game.leaves();
            document.elements().iter().filter_map(|element| element.leaf(&leaves)).count()
        };
        if known(Self::Hex) > known(Self::Snake) { Self::Hex } else { Self::Snake }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Setup {
    Snake(crate::games::snake::Setup),
    Hex(crate::games::hex::Setup),
}

impl Setup {
    /// `seed` is used if none is given. `has_keys` says whether a person could play.
    pub fn read(given: &Given, seed: u32, has_keys: bool) -> Result<Self, SettingError> {
        Ok(match GameName::of(given)? {
            GameName::Snake => Self::Snake(snake_setup(given, seed, has_keys)?),
            GameName::Hex => Self::Hex(hex_setup(given, has_keys)?),
            _ => return Err(given.refuse(Key::Game, Allowed::OneOf(vec!["snake", "hex"]))),
        })
    }

    /// The file of the tree that the team runs; for a person, the report's.
    pub fn tree_source(&self) -> String {
        match self {
            Self::Snake(setup) => setup.team_tree().source.clone(),
            Self::Hex(setup) => setup.team_tree().source.clone(),
        }
    }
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
        Self::read(&Given::default(), 0).expect("the defaults are allowed")
    }
}

impl Settings {
    /// `seed` is used if none is given.
    pub fn read(given: &Given, seed: u32) -> Result<Self, SettingError> {
        Ok(Self {
            game: GameName::of(given)?,
            setup: Setup::read(given, seed, true)?,
            display: Display::read(given)?,
        })
    }
}
