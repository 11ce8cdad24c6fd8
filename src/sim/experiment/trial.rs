//! One condition on one seed. It is played a tick at a time, so that a page never freezes.

use std::task::{Poll, ready};

use super::{Measurable, Measurement};
use crate::ai::tree::TreeError;
use crate::base::language::{Phrase, Worded};
use crate::phrase;
use crate::sim::Game;
use crate::sim::program::{Cast, Fault, Launcher};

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

/// This is `Pending` while a program has yet to answer, and has the measurement once the match is over.
type AfterTick = Poll<Result<Option<Measurement>, Stopped>>;
type Step = dyn FnMut(&dyn Launcher) -> AfterTick;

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
    pub fn step(&mut self, launcher: &dyn Launcher) -> AfterTick {
        self.0(launcher)
    }

    /// Plays the trial to its end. The launcher must be one that waits for its programs' answers.
    pub fn finish(mut self, launcher: &dyn Launcher) -> Result<Measurement, Stopped> {
        loop {
            if let Poll::Ready(Some(measurement)) = self.step(launcher)? {
                return Ok(measurement);
            }
        }
    }
}
