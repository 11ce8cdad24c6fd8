//! The settings that decide a hex run.

use super::{Allowed, FileError, Given, Key, SettingError};
use crate::format::without_mark;
use crate::hex::agents::LEAVES;
use crate::hex::rules::Level;
use crate::hex::{LEVEL_NAMES, Setup, Team, shipped_level};
use crate::named::Named;

/// `has_keys` says whether a person could play.
pub fn hex_setup(given: &Given, has_keys: bool) -> Result<Setup, SettingError> {
    let teams = Team::ALL.iter().copied().filter(|&team| has_keys || team != Team::Human);
    Ok(Setup {
        level: level(given)?.into(),
        team: given.choice_among(Key::Team, &Vec::from_iter(teams))?.unwrap_or(Team::Report),
        tree: given.tree(LEAVES)?,
        budget: budget(given)?,
    })
}

pub fn budget(given: &Given) -> Result<Option<u32>, SettingError> {
    match given.get(Key::Budget) {
        Some(none) if none.eq_ignore_ascii_case("none") => Ok(None),
        _ => given.whole(Key::Budget, 1..=u32::MAX),
    }
}

/// A shipped level's name, or a level file.
fn level(given: &Given) -> Result<Level, SettingError> {
    let text = given.file(Key::Level)?.unwrap_or(LEVEL_NAMES[0].into());
    if without_mark(&text).starts_with('{') {
        Level::read(&text).map_err(|error| given.refuse_file(Key::Level, FileError::Level(error)))
    } else {
        shipped_level(&text)
            .ok_or_else(|| given.refuse(Key::Level, Allowed::OneOf(LEVEL_NAMES.into())))
    }
}
