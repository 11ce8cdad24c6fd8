//! The choices that decide a search of an exam tree, and their settings.

use strum::{IntoStaticStr, VariantArray, VariantNames};

use crate::ai::game_tree::exam_tree::MOST_LEVELS;
use crate::ai::game_tree::{DepthFirst, Prune};
use crate::base::named::Named;
use crate::base::settings::{Allowed, Key, SettingError, Settings};
use crate::phrase;
use crate::sim::keys::{DEPTH, ROLLOUTS, SEED};

pub const ALGORITHM: Key = "algorithm";
pub const PRUNE: Key = "prune";
pub const ROUNDS: Key = "rounds";
const MOST_ROLLOUTS: u32 = 20_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Algorithm {
    Minimax,
    AlphaBeta,
    Expectimax,
    Mcts,
}

/// Says where the search stops, and takes a node's estimate instead of searching below it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Limit {
    None,
    Levels(u32),
    /// A round is a move by Max with all the replies to it, so a new one starts at each max node.
    Rounds(u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Method {
    pub algorithm: Algorithm,
    pub prune: Prune,
    pub limit: Limit,
    pub rollouts: u32,
    /// The seed of Monte Carlo search's random moves.
    pub seed: u32,
}

impl Method {
    pub const USUAL: Self = Self {
        algorithm: Algorithm::AlphaBeta,
        prune: Prune::Equal,
        limit: Limit::None,
        rollouts: 1000,
        seed: 1,
    };

    pub fn read(settings: &Settings) -> Result<Self, SettingError> {
        let deepest = 1..=MOST_LEVELS as u32;
        let limit =
            match (settings.whole(DEPTH, deepest.clone())?, settings.whole(ROUNDS, deepest)?) {
                (None, None) => Limit::None,
                (Some(levels), None) => Limit::Levels(levels),
                (None, Some(rounds)) => Limit::Rounds(rounds),
                _ => {
                    return Err(
                        settings.refuse(ROUNDS, Allowed::Nothing(phrase!("depth-or-rounds")))
                    );
                }
            };
        Ok(Self {
            algorithm: settings.choice(ALGORITHM)?.unwrap_or(Self::USUAL.algorithm),
            prune: settings.choice(PRUNE)?.unwrap_or(Self::USUAL.prune),
            limit,
            rollouts: settings.whole(ROLLOUTS, 1..=MOST_ROLLOUTS)?.unwrap_or(Self::USUAL.rollouts),
            seed: settings.whole(SEED, 0..=u32::MAX)?.unwrap_or(Self::USUAL.seed),
        })
    }

    pub fn write(self) -> Settings {
        Settings::default()
            .with_unless(ALGORITHM, self.algorithm.name(), Self::USUAL.algorithm.name())
            .with_unless(PRUNE, self.prune.name(), Self::USUAL.prune.name())
            .with_all(self.limit.setting())
            .with_unless(ROLLOUTS, self.rollouts, Self::USUAL.rollouts)
            .with_unless(SEED, self.seed, Self::USUAL.seed)
    }

    /// Returns the search, unless it is Monte Carlo search.
    pub fn depth_first(self) -> Option<DepthFirst> {
        match self.algorithm {
            Algorithm::Minimax => Some(DepthFirst::Minimax),
            Algorithm::AlphaBeta => Some(DepthFirst::AlphaBeta(self.prune)),
            Algorithm::Expectimax => Some(DepthFirst::Expectimax),
            Algorithm::Mcts => None,
        }
    }

    pub fn has_bounds(self) -> bool {
        self.algorithm == Algorithm::AlphaBeta
    }
}

impl Limit {
    pub fn setting(self) -> Settings {
        match self {
            Self::None => Settings::default(),
            Self::Levels(levels) => Settings::default().with(DEPTH, levels),
            Self::Rounds(rounds) => Settings::default().with(ROUNDS, rounds),
        }
    }
}
