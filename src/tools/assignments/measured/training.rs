//! Training a student's learner, before a check measures it.

use std::ops::RangeInclusive;
use std::task::{Poll, ready};

use crate::base::language::{Phrase, Worded};
use crate::base::settings::Settings;
use crate::games::snake::learning::{Halt, Training, split};
use crate::phrase;
use crate::sim::keys::{PLAYER, SEED, SIDE};
use crate::sim::program::{Failure, Launcher};
use crate::sim::{Games, Work};
use crate::tools::assignments::{Kind, MOST_SEEDS, Stage};

const TRAIN: &str = "train";

/// How a check trains the work.
pub struct Schooling {
    /// The training screen, with its settings and its first seed.
    pub stage: Stage,
    pub seeds: RangeInclusive<u32>,
}

impl Schooling {
    /// Reads a check's `settings` and `train`. Also returns the match in which the trained work is measured.
    pub fn read(
        settings: Settings,
        train: Option<String>,
        kind: Kind,
        games: &Games,
    ) -> Result<(Self, Stage), Phrase> {
        let seeds =
            Settings::default().with(TRAIN, train.unwrap_or_default()).seeds(TRAIN, MOST_SEEDS);
        let seeds =
            seeds.map_err(|error| error.phrase())?.ok_or(phrase!("json-missing").at(TRAIN))?;
        let stage = Stage::new(settings.with(SEED, seeds.start()), kind, games)
            .map_err(|it| it.at("settings"))?;

        let against =
            Training::read(&stage.settings).map_err(|error| error.phrase())?.learnt.against;
        let judged = Stage::new(against.with(SIDE, PLAYER), Kind::Program, games)?;
        Ok((Self { stage, seeds }, judged))
    }

    /// Starts from nothing, even if the student has handed in a program that is already trained.
    pub fn begin(&self, work: &Work) -> Result<Training, Failure> {
        let (program, _) = split(work.program().ok_or(phrase!("work-is-empty"))?)?;
        Ok(Training::read(&self.stage.with_work(&Work::Python(program)))
            .map_err(|error| error.cause())?)
    }

    /// Trains a little, and returns the trained work once every match has been played.
    pub fn step(
        &self,
        training: &mut Training,
        launcher: &dyn Launcher,
    ) -> Poll<Result<Option<Work>, Failure>> {
        ready!(training.step(launcher)).map_err(|Halt { place: (number, tick), failure }| {
            let reason = phrase!("training-halted", number, tick, failure = failure.reason);
            Failure { reason, ..*failure }
        })?;
        let is_done = training.learnt.scores.len() == self.seeds.clone().count();
        Poll::Ready(Ok(is_done.then(|| training.work())))
    }
}
