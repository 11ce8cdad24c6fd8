//! Experiments, in the page and on the command line. [`crate::sim::experiment`] plays them.

use crate::base::named::Named;
mod archive;
mod builder;
mod chart;
#[cfg(not(target_arch = "wasm32"))]
pub mod command;
mod finding;
#[cfg(not(target_arch = "wasm32"))]
mod join;
mod presets;
mod screen;
mod trials;
mod view;
pub(super) mod words;

pub use presets::Preset;
pub use screen::{ExperimentMessage, ExperimentScreen};

use crate::base::settings::{Key, SettingError, Settings};
use crate::sim::experiment::{Experiment, groups_in};
use crate::sim::keys::{COMPARE, GAME, PLAYER, PROGRAM, RULES, SEEDS, TREE};
use crate::sim::{AnyGame, Games};
use crate::ui::{Feature, opener};

pub const EXPERIMENT: Key = "experiment";
const NAME: &str = "experiments";

pub fn feature() -> Feature {
    Feature {
        keys: &[EXPERIMENT, COMPARE, SEEDS, TREE, RULES, PROGRAM, PLAYER],
        implied_by: &[EXPERIMENT, COMPARE],
        screen: Some(opener::<ExperimentScreen>()),
        ..Feature::named(NAME)
    }
}

/// Reads an experiment from the settings `experiment`, `compare`, `seeds` and `tree`.
pub fn read(settings: &Settings, games: &Games) -> Result<Experiment, SettingError> {
    let preset = settings.choice(EXPERIMENT)?.unwrap_or(Preset::Strategies);
    let (preset, groups) = match settings.get(COMPARE) {
        Some(text) => (Preset::Custom, groups_in(text)),
        None => (preset, preset.groups([TREE, PROGRAM].into_iter().find(|key| settings.has(key)))),
    };
    let mut experiment = Experiment::new(preset.name(), groups, settings, games)?;
    experiment.conditions.iter_mut().for_each(|it| it.published = preset.published(&it.words));
    Ok(experiment)
}

/// The settings that measure a tree or a program of one's own against the game's teams.
pub fn measuring(game: &dyn AnyGame, key: Key, file: &str) -> Settings {
    let compare = |conditions| Settings::default().with(COMPARE, conditions);
    let settings = match Preset::for_trees_of(game.name()) {
        _ if key == PLAYER => compare(
            ["own", "novice", "nearest", "expert"]
                .map(|it| format!("side=player player={it}"))
                .join(";"),
        ),
        Some(preset) => Settings::default().with(EXPERIMENT, preset.name()),
        None => compare(format!("game={0};game={0} {key}=own", game.name())),
    };
    let seeds = if key == TREE { "1..100" } else { "1..20" };
    settings.with(GAME, NAME).with(SEEDS, seeds).with_exact_file(key, file)
}
