//! A game, for code that learns only at run time which one it has.

use std::marker::PhantomData;
use std::task::Poll;

use super::experiment::{Measurable, Measure, Trial};
use super::keys::{GAME, TREE};
use super::replay;
use super::replay::{Recordable, ReplayError};
use crate::ai::tree::{Document, Leaf, Tree, TreeError};
use crate::base::language::Phrase;
use crate::base::settings::{Key, SettingError, Settings};
use crate::sim::experiment::Stopped;
use crate::sim::program::NoPrograms;

/// Each method does the same as the one of that name in [`Configurable`](super::Configurable) or
/// [`Measurable`].
pub trait AnyGame: Sync {
    fn name(&self) -> &'static str;

    fn keys(&self) -> &'static [Key];

    fn implied_by(&self) -> &'static [Key];

    fn leaves(&self) -> Vec<Leaf>;

    fn teams(&self) -> Vec<(&'static str, Phrase)>;

    fn score_heading(&self) -> Phrase;

    fn on_seed(&self, condition: Settings, seed: u32) -> Settings;

    /// Refuses settings that describe no match.
    fn check(&self, settings: &Settings) -> Result<(), SettingError>;

    fn tree_source(&self, settings: &Settings) -> Result<Option<String>, SettingError>;

    fn measures(&self, settings: &Settings) -> Vec<Measure>;

    fn about_score(&self, settings: &Settings) -> Phrase;

    /// Starts a match between agents alone.
    fn trial(&self, settings: &Settings, seed: u32) -> Result<Trial, SettingError>;

    /// Plays a replay through, and says how it ends.
    fn report_replay(&self, text: &str, is_json: bool) -> Result<String, ReplayError>;
}

pub fn any_game<G: Recordable + Measurable>() -> &'static dyn AnyGame {
    &Erased::<G>(PhantomData)
}

struct Erased<G>(PhantomData<fn() -> G>);

impl<G: Recordable + Measurable> AnyGame for Erased<G> {
    fn name(&self) -> &'static str {
        G::NAME
    }

    fn keys(&self) -> &'static [Key] {
        G::KEYS
    }

    fn implied_by(&self) -> &'static [Key] {
        G::IMPLIED_BY
    }

    fn leaves(&self) -> Vec<Leaf> {
        G::leaves()
    }

    fn teams(&self) -> Vec<(&'static str, Phrase)> {
        G::teams()
    }

    fn score_heading(&self) -> Phrase {
        G::score_heading()
    }

    fn on_seed(&self, condition: Settings, seed: u32) -> Settings {
        G::on_seed(condition, seed).with(GAME, G::NAME)
    }

    fn check(&self, settings: &Settings) -> Result<(), SettingError> {
        G::read_setup(settings, 0, true).map(drop)
    }

    fn tree_source(&self, settings: &Settings) -> Result<Option<String>, SettingError> {
        Ok(G::tree_source(&G::read_setup(settings, 0, true)?))
    }

    fn measures(&self, settings: &Settings) -> Vec<Measure> {
        G::measures(settings)
    }

    fn about_score(&self, settings: &Settings) -> Phrase {
        G::about_score(settings)
    }

    fn trial(&self, settings: &Settings, seed: u32) -> Result<Trial, SettingError> {
        Ok(Trial::new(G::start(G::read_setup(settings, seed, false)?), seed))
    }

    fn report_replay(&self, text: &str, is_json: bool) -> Result<String, ReplayError> {
        Ok(G::report(&replay::read::<G>(text)?, is_json))
    }
}

impl dyn AnyGame {
    /// The first fault that reading `tree` finds, or playing it for `ticks` on each of `matches`
    /// seeds. An endless loop shows only when it is reached.
    pub fn fault_in(&self, tree: &str, matches: u32, ticks: u32) -> Option<TreeError> {
        let on_seed = |seed| {
            let settings = self.on_seed(Settings::default().with_file(TREE, tree), seed);
            let mut trial = self.trial(&settings, seed).ok()?;
            let is_going_on = |step: &_| matches!(step, Poll::Ready(Ok(None)));
            match (0..ticks).map(|_| trial.step(&NoPrograms)).find(|step| !is_going_on(step))? {
                Poll::Ready(Err(Stopped::Tree(error))) => Some(error),
                _ => None,
            }
        };
        Tree::read(tree, &self.leaves()).err().or_else(|| (1..=matches).find_map(on_seed))
    }
}

impl PartialEq for dyn AnyGame {
    fn eq(&self, other: &Self) -> bool {
        self.name() == other.name()
    }
}

impl std::fmt::Debug for dyn AnyGame {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.write_str(self.name())
    }
}

/// Every game. The first is the default.
#[derive(Clone)]
pub struct Games(pub Vec<&'static dyn AnyGame>);

impl Games {
    pub fn names(&self) -> Vec<&'static str> {
        self.0.iter().map(|game| game.name()).collect()
    }

    pub fn named(&self, name: &str) -> Option<&'static dyn AnyGame> {
        self.0.iter().copied().find(|game| game.name() == name)
    }

    /// Returns the game that these settings name, or else the one that they imply.
    pub fn of(&self, settings: &Settings) -> Result<&'static dyn AnyGame, SettingError> {
        let named = settings.choice_among(GAME, &self.names())?.and_then(|name| self.named(name));
        let is_implied =
            |game: &&dyn AnyGame| game.implied_by().iter().any(|key| settings.has(key));
        Ok(named.or(self.0.iter().copied().find(is_implied)).unwrap_or(self.0[0]))
    }

    /// Returns the game that knows the most of this tree's leaves.
    pub fn of_tree(&self, document: &Document) -> &'static dyn AnyGame {
        let unknown = |game: &&dyn AnyGame| {
            let leaves = game.leaves();
            document.elements().iter().filter(|element| element.leaf(&leaves).is_none()).count()
        };
        self.0.iter().copied().min_by_key(unknown).expect("there is a game")
    }
}
