//! The choices that decide a run on a grid world, and their settings.

use strum::{IntoStaticStr, VariantArray, VariantNames};

use crate::base::named::Named;
use crate::base::settings::{Key, SettingError, Settings};
use crate::sim::keys::{ALPHA, EPSILON, SEED};

pub const ALGORITHM: Key = "algorithm";
/// A second algorithm, which is shown beside the first.
pub const VERSUS: Key = "versus";
pub const EPISODES: Key = "episodes";
const MOST_EPISODES: u32 = 20_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Algorithm {
    ValueIteration,
    PolicyIteration,
    QLearning,
    Sarsa,
}

impl Algorithm {
    /// Says whether it learns from experience, rather than from the rules.
    pub fn is_learner(self) -> bool {
        matches!(self, Self::QLearning | Self::Sarsa)
    }
}

/// Only a learner uses the fields after the first.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Method {
    pub algorithm: Algorithm,
    pub episodes: u32,
    pub alpha: f64,
    pub epsilon: f64,
    pub seed: u32,
}

impl Method {
    pub const USUAL: Self = Self {
        algorithm: Algorithm::ValueIteration,
        episodes: 500,
        alpha: 0.5,
        epsilon: 0.1,
        seed: 1,
    };

    pub fn read(settings: &Settings) -> Result<Self, SettingError> {
        let usual = Self::USUAL;
        Ok(Self {
            algorithm: settings.choice(ALGORITHM)?.unwrap_or(usual.algorithm),
            episodes: settings.whole(EPISODES, 1..=MOST_EPISODES)?.unwrap_or(usual.episodes),
            alpha: settings.decimal(ALPHA, 0.0..=1.0)?.unwrap_or(usual.alpha),
            epsilon: settings.decimal(EPSILON, 0.0..=1.0)?.unwrap_or(usual.epsilon),
            seed: settings.whole(SEED, 0..=u32::MAX)?.unwrap_or(usual.seed),
        })
    }

    pub fn write(self) -> Settings {
        let usual = Self::USUAL;
        Settings::default()
            .with_unless(ALGORITHM, self.algorithm.name(), usual.algorithm.name())
            .with_unless(EPISODES, self.episodes, usual.episodes)
            .with_unless(ALPHA, self.alpha, usual.alpha)
            .with_unless(EPSILON, self.epsilon, usual.epsilon)
            .with_unless(SEED, self.seed, usual.seed)
    }
}
