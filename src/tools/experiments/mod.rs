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
use crate::sim::Games;
use crate::sim::experiment::{Experiment, groups_in};
use crate::sim::keys::{COMPARE, LEARNT, PLAYER, PROGRAM, RULES, SEEDS, TREE};
use crate::ui::editor::{EXPERIMENTS, Measuring};
use crate::ui::icons;
use crate::ui::{Feature, opener};

pub const EXPERIMENT: Key = "experiment";

pub fn feature() -> Feature {
    Feature {
        keys: &[EXPERIMENT, COMPARE, SEEDS, TREE, RULES, LEARNT, PROGRAM, PLAYER],
        implied_by: &[EXPERIMENT, COMPARE],
        screen: Some(opener::<ExperimentScreen>()),
        icon: icons::CHART,
        ..Feature::named(EXPERIMENTS)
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

/// Returns the settings that compare a tree or a program with the shipped teams, or with the bots.
pub fn against_shipped(measuring: &Measuring) -> Settings {
    let (game, role) = (measuring.game.name(), measuring.role);
    let preset = Preset::for_trees_of(game).filter(|_| role != PLAYER);
    let rivals = match preset {
        Some(preset) => preset.groups(Some(role)).concat(),
        None if role == PLAYER => ["own", "novice", "nearest", "expert"]
            .map(|it| format!("side=player player={it}"))
            .into(),
        None => vec![format!("game={game}"), format!("game={game} {role}=own")],
    };
    let settings =
        measuring.comparing(&rivals).with(SEEDS, if role == TREE { "1..100" } else { "1..20" });
    match preset.filter(|_| measuring.common_settings() == Settings::default()) {
        Some(preset) => settings.without(&[COMPARE]).with(EXPERIMENT, preset.name()),
        None => settings,
    }
}
