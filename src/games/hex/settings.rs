//! The settings that decide a hex match.

use super::agents::LEAVES;
use super::rules::{Level, LevelError};
use super::{Change, LEVEL_NAMES, Match, Setup, Team, shipped_level};
use crate::ai::tree::Leaf;
use crate::base::format::without_mark;
use crate::base::language::Phrase;
use crate::base::named::Named;
use crate::base::settings::{Allowed, Key, SettingError, Settings};
use crate::phrase;
use crate::sim::keys::{PROGRAM, TEAM, TREE};
use crate::sim::program::Program;
use crate::sim::{Configurable, own_tree};

pub const LEVEL: Key = "level";
pub const BUDGET: Key = "budget";

impl Configurable for Match {
    type Setup = Setup;

    const NAME: &str = "hex";
    const KEYS: &[Key] = &[LEVEL, TEAM, BUDGET, TREE, PROGRAM];
    const IMPLIED_BY: &[Key] = &[LEVEL];

    fn read_setup(settings: &Settings, _: u32, has_keyboard: bool) -> Result<Setup, SettingError> {
        let teams = Team::ALL.iter().copied().filter(|&team| has_keyboard || team != Team::Human);
        let program = Program::asked_for(settings, PROGRAM)?;
        if program.is_some() && settings.has(TREE) {
            return Err(settings.refuse(PROGRAM, Allowed::Nothing(phrase!("tree-or-program"))));
        }
        let team =
            settings.choice_among(TEAM, &Vec::from_iter(teams))?.filter(|_| program.is_none());
        Ok(Setup {
            level: level(settings, Level::read)?.into(),
            team: team.unwrap_or(Team::Report),
            tree: own_tree(settings, TREE, &LEAVES)?,
            program,
            budget: budget(settings)?,
        })
    }

    fn write_setup(setup: &Setup) -> Settings {
        let level = match is_shipped(&setup.level) {
            true => Settings::default().with_unless(LEVEL, &setup.level.name[..], LEVEL_NAMES[0]),
            false => Settings::default().with_file(LEVEL, &setup.level.write()),
        };
        level
            .with_unless(TEAM, setup.team.name(), Team::Report.name())
            .with(BUDGET, setup.budget.map_or(String::new(), |nodes| nodes.to_string()))
            .with_file(TREE, setup.tree.as_ref().map_or("", |tree| &tree.source))
            .with_all(setup.program.as_ref().map(Program::setting).unwrap_or_default())
    }

    fn start(setup: Setup) -> Self {
        Self::new(setup)
    }

    fn current_setup(&self) -> &Setup {
        self.setup()
    }

    fn read_change(key: &str, value: &str) -> Result<Option<Change>, SettingError> {
        let settings = Settings::default().with(key, value);
        Ok(match key {
            TEAM => settings.choice(TEAM)?.map(Change::Team),
            BUDGET => Some(Change::Budget(budget(&settings)?)),
            _ => None,
        })
    }

    fn leaves() -> Vec<Leaf> {
        LEAVES.iter().map(Leaf::described).collect()
    }

    fn teams() -> Vec<(&'static str, Phrase)> {
        [Team::Report, Team::Expert]
            .map(|team| (team.name(), Phrase::label("hex-tree", team)))
            .into()
    }

    fn tree_source(setup: &Setup) -> Option<String> {
        Some(setup.team_tree().source.clone())
    }
}

/// Says whether this is an unchanged shipped level, so that its name is enough to load it again.
pub(super) fn is_shipped(level: &Level) -> bool {
    shipped_level(&level.name).as_ref() == Some(level)
}

fn budget(settings: &Settings) -> Result<Option<u32>, SettingError> {
    settings.limit(BUDGET, 1..=u32::MAX)
}

/// Reads the setting `level`, which holds a shipped level's name or a level file.
pub(super) fn level(
    settings: &Settings,
    read: fn(&str) -> Result<Level, LevelError>,
) -> Result<Level, SettingError> {
    let text = settings.file(LEVEL)?.unwrap_or(LEVEL_NAMES[0].into());
    if without_mark(&text).starts_with('{') {
        read(&text).map_err(|error| settings.refuse_file(LEVEL, &error))
    } else {
        shipped_level(&text)
            .ok_or_else(|| settings.refuse(LEVEL, Allowed::OneOf(LEVEL_NAMES.into())))
    }
}
