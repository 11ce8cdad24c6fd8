//! Measuring one seed, a tick at a time: first the baseline's match, and then the student's.

use std::task::{Poll, ready};

use super::{Measured, OPTIMAL};
use crate::base::settings::Settings;
use crate::phrase;
use crate::sim::Work;
use crate::sim::experiment::Trial;
use crate::sim::program::{Failure, Launcher};
use crate::tools::assignments::interview::Interview;
use crate::tools::assignments::outcome::Setback;
use crate::tools::assignments::query::{Query, Searched};

/// What one seed has given.
pub struct Run {
    pub seed: u32,
    pub figure: f64,
    pub baseline: Option<f64>,
    /// Whether it was a search that gave no acceptable path.
    pub is_missed: bool,
}

pub struct Measuring {
    seed: u32,
    /// The baseline's match, until it is over.
    baseline: Option<Trial>,
    own: Attempt,
}

enum Attempt {
    Match(Trial),
    Search(Box<Query>, Interview),
}

impl Measured {
    pub fn begin(
        &self,
        work: &Work,
        seed: u32,
        launcher: &dyn Launcher,
    ) -> Result<Measuring, Failure> {
        let stage = self.stage(seed);
        let unplayed = self.baseline.as_ref().filter(|_| self.baseline_on(seed).is_none());
        let unplayed = unplayed.map(|it| stage.settings.clone().with_all(it.settings.clone()));
        let Some(game) = stage.game else {
            if let Some(settings) = unplayed {
                let query = Query::read(&settings)?;
                self.note_baseline(seed, self.figure_of(&query, &query.run()).0);
            }
            let query = Query::read(&stage.settings)?.into();
            let own = Attempt::Search(query, Interview::begin(work, launcher)?);
            return Ok(Measuring { seed, baseline: None, own });
        };
        let trial = |settings: Settings| game.trial(&settings, seed).map_err(|error| error.cause());
        let own = Attempt::Match(trial(stage.with_work(work))?);
        Ok(Measuring { seed, baseline: unplayed.map(trial).transpose()?, own })
    }

    fn baseline_on(&self, seed: u32) -> Option<f64> {
        self.baseline.as_ref()?.figures.lock().expect("no holder panics").get(&seed).copied()
    }

    fn note_baseline(&self, seed: u32, figure: f64) {
        if let Some(baseline) = &self.baseline {
            baseline.figures.lock().expect("no holder panics").insert(seed, figure);
        }
    }

    /// Returns a search's figure, and whether it gave no acceptable path.
    fn figure_of(&self, query: &Query, searched: &Searched) -> (f64, bool) {
        let usual_limit = if self.measure == OPTIMAL { 1.0 } else { f64::MAX };
        let limit = self.within.unwrap_or(usual_limit);
        let is_missed = query.fault_in(searched.path.as_deref(), limit).is_some();
        let figure = match (self.measure == OPTIMAL, is_missed) {
            (true, _) => f64::from(!is_missed),
            // Otherwise, a search that gave up at once would count as the quickest.
            (false, true) => searched.expanded.max(query.cells() as u64) as f64,
            (false, false) => searched.expanded as f64,
        };
        (figure, is_missed)
    }

    /// Plays a tick of a match, and returns its figure if it is over.
    fn play(
        &self,
        trial: &mut Trial,
        launcher: &dyn Launcher,
    ) -> Poll<Result<Option<f64>, Setback>> {
        let Some(measurement) = ready!(trial.step(launcher))? else { return Poll::Ready(Ok(None)) };
        let missing = || Failure::from(phrase!("nothing-to-measure", what = self.measure.title()));
        Poll::Ready(Ok(Some(measurement.figure(self.measure.name).ok_or_else(missing)?)))
    }
}

impl Measuring {
    /// Plays a little, and returns the run once it is over.
    pub fn step(
        &mut self,
        check: &Measured,
        launcher: &dyn Launcher,
    ) -> Poll<Result<Option<Run>, Setback>> {
        let seed = self.seed;
        if let Some(trial) = &mut self.baseline {
            if let Some(figure) = ready!(check.play(trial, launcher))? {
                check.note_baseline(seed, figure);
                self.baseline = None;
            }
            return Poll::Ready(Ok(None));
        }
        let figure = match &mut self.own {
            Attempt::Match(trial) => ready!(check.play(trial, launcher))?.map(|it| (it, false)),
            Attempt::Search(query, interview) => {
                let searched = ready!(interview.ask(|it| query.ask(it, check.wanted)))?;
                Some(check.figure_of(query, &searched))
            }
        };
        let baseline = check.baseline_on(seed);
        Poll::Ready(Ok(figure.map(|(figure, is_missed)| Run { seed, figure, baseline, is_missed })))
    }
}
