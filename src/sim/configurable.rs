//! A game's set-up, and the settings that describe it.

use std::sync::Arc;

use super::Game;
use crate::ai::tree::{Leaf, Tree};
use crate::base::language::Phrase;
use crate::base::settings::{Key, SettingError, Settings};

pub trait Configurable: Game {
    /// Everything that decides a match, apart from what a person does in it.
    type Setup: Clone + PartialEq;

    /// The value of the setting `game`.
    const NAME: &'static str;
    /// The settings that [`Self::read_setup`] reads.
    const KEYS: &'static [Key];
    /// The settings that only this game has. If one of them is given, `game` may be left out.
    const IMPLIED_BY: &'static [Key] = &[];

    /// `seed` is used if none is given. `has_keyboard` says whether a person could play.
    fn read_setup(
        settings: &Settings,
        seed: u32,
        has_keyboard: bool,
    ) -> Result<Self::Setup, SettingError>;

    /// Writes a set-up as settings that the page can read back. Defaults may be left out.
    fn write_setup(setup: &Self::Setup) -> Settings;

    fn start(setup: Self::Setup) -> Self;

    /// Returns the current set-up, which includes the effect of any change.
    fn current_setup(&self) -> &Self::Setup;

    /// Reads a new value for a setting in the middle of a match. Returns `None` if that setting
    /// cannot change during a match.
    fn read_change(_key: &str, _value: &str) -> Result<Option<Self::Change>, SettingError> {
        Ok(None)
    }

    /// Lists the leaves that the game's trees may use. A game without trees has none.
    fn leaves() -> Vec<Leaf> {
        Vec::new()
    }

    /// The teams whose trees ship, each by its name, with its title.
    fn teams() -> Vec<(&'static str, Phrase)> {
        Vec::new()
    }

    /// The file of the tree that the team runs.
    fn tree_source(_setup: &Self::Setup) -> Option<String> {
        None
    }
}

/// Reads a setting that holds a tree, for a game with these leaves.
pub fn own_tree<Code: Copy>(
    settings: &Settings,
    key: Key,
    leaves: &[Leaf<Code>],
) -> Result<Option<Arc<Tree<Code>>>, SettingError> {
    let tree = settings.file(key)?.map(|text| Tree::read(&text, leaves).map(Arc::new));
    tree.transpose().map_err(|error| settings.refuse_file(key, &error))
}
