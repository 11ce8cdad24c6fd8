//! One condition on one seed. It is played a tick at a time, so that a page never freezes.

use std::task::{Poll, ready};

use crate::ai::tree::TreeError;
use crate::base::language::{Phrase, Worded};
use crate::base::settings::Settings;
use crate::phrase;
use crate::sim::keys::SEED;
use crate::sim::program::{Cast, Fault, Launcher};
use crate::sim::{Configurable, Game};

/// What an experiment needs of a game.
pub trait Measurable: Configurable {
    /// The settings of a condition's match on this seed.
    fn on_seed(condition: Settings, seed: u32) -> Settings {
        condition.with(SEED, seed)
    }

    /// Once the match is over.
    fn measure(&self, seed: u32) -> Measurement;

    /// What its [`Measurement::score`] is.
    fn score_heading() -> Phrase;

    /// For a game whose score is the turns that it took to win: the most that a match may last.
    fn turn_limit(_setup: &Self::Setup) -> Option<u32> {
        None
    }
}

/// Figures are in thousandths, so that a CSV holds them exactly.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Measurement {
    pub seed: u32,
    /// By the team. `None` with nobody to beat.
    pub won: Option<bool>,
    pub score: Option<i64>,
    pub crashes: Option<i64>,
}

/// Why a match could not be played to its end.
#[derive(Clone, Debug, PartialEq)]
pub enum Stopped {
    Tree(TreeError),
    Program { seed: u32, fault: Fault },
}

impl Worded for Stopped {
    fn phrase(&self) -> Phrase {
        match self {
            Self::Tree(error) => error.phrase(),
            Self::Program { seed, fault } => phrase!("on-seed", seed, fault),
        }
    }
}

/// Asks the programs, and plays a tick. Gives `true`, and plays none, if the game is over.
pub fn play_tick<G: Game>(
    game: &mut G,
    cast: &mut Cast,
    launcher: &dyn Launcher,
    seed: u32,
) -> Poll<Result<bool, Stopped>> {
    let stopped = |fault| Stopped::Program { seed, fault };
    while ready!(cast.next_answer(game, launcher)).map_err(stopped)?.is_some() {}
    if game.is_over() {
        return Poll::Ready(Ok(true));
    }
    game.step();
    Poll::Ready(game.endless_loop().map_or(Ok(false), |error| Err(Stopped::Tree(error))))
}

/// Pending while a program has yet to answer.
type Progress = Poll<Result<Option<Measurement>, Stopped>>;
type Step = dyn FnMut(&dyn Launcher) -> Progress;

pub struct Trial(Box<Step>);

impl Trial {
    pub fn new<G: Measurable>(mut game: G, seed: u32) -> Self {
        let mut cast = Cast::default();
        Self(Box::new(move |launcher| {
            play_tick(&mut game, &mut cast, launcher, seed)
                .map_ok(|is_over| is_over.then(|| game.measure(seed)))
        }))
    }

    /// Plays a tick, or gives the measurement if none is left.
    pub fn step(&mut self, launcher: &dyn Launcher) -> Progress {
        self.0(launcher)
    }

    /// With a launcher that waits for its answers.
    pub fn finish(mut self, launcher: &dyn Launcher) -> Result<Measurement, Stopped> {
        loop {
            if let Poll::Ready(Some(measurement)) = self.step(launcher)? {
                return Ok(measurement);
            }
        }
    }
}
