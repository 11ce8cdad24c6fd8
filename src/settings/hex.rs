//! The settings that decide a hex run.

use super::{Allowed, FileError, GameName, Given, Key, SettingError};
use crate::base::format::without_mark;
use crate::base::named::Named;
use crate::games::hex::agents::LEAVES;
use crate::games::hex::rules::{Level, LevelError};
use crate::games::hex::{Change, LEVEL_NAMES, Setup, Team, shipped_level};

/// `has_keys` says whether a person could play.
pub fn hex_setup(given: &Given, has_keys: bool) -> Result<Setup, SettingError> {
    let teams = Team::ALL.iter().copied().filter(|&team| has_keys || team != Team::Human);
    Ok(Setup {
        level: level(given, Level::read)?.into(),
        team: given.choice_among(Key::Team, &Vec::from_iter(teams))?.unwrap_or(Team::Report),
        tree: given.tree(&LEAVES)?,
        budget: budget(given)?,
    })
}

/// A setting that can change in the middle of a run. `None` for the others.
pub fn hex_change(key: Key, value: &str) -> Result<Option<Change>, SettingError> {
    let given = Given::default().with(key, value);
    Ok(match key {
        Key::Team => given.choice(key)?.map(Change::Team),
        Key::Budget => Some(Change::Budget(budget(&given)?)),
        _ => None,
    })
}

/// Every setting, with the level in full, so that it means the same to any later release.
pub fn hex_settings(setup: &Setup) -> Given {
    Given::default()
        .with(Key::Game, GameName::Hex.name())
        .with(Key::Level, setup.level.write())
        .with(Key::Team, setup.team.name())
        .with(Key::Tree, setup.tree.as_ref().map_or("", |tree| &tree.source))
        .with(Key::Budget, setup.budget.map_or("none".into(), |budget| budget.to_string()))
}

fn budget(given: &Given) -> Result<Option<u32>, SettingError> {
    match given.get(Key::Budget) {
        Some(none) if none.eq_ignore_ascii_case("none") => Ok(None),
        _ => given.whole(Key::Budget, 1..=u32::MAX),
    }
}

/// A shipped level's name, or a level file.
pub fn level(
    given: &Given,
    read: fn(&str) -> Result<Level, LevelError>,
) -> Result<Level, SettingError> {
    let text = given.file(Key::Level)?.unwrap_or(LEVEL_NAMES[0].into());
    if without_mark(&text).starts_with('{') {
        read(&text).map_err(|error| given.refuse_file(Key::Level, FileError::Level(error)))
    } else {
        shipped_level(&text)
            .ok_or_else(|| given.refuse(Key::Level, Allowed::OneOf(LEVEL_NAMES.into())))
    }
}
