//! Putting one part's work through its checks, a tick at a time. The page and the marker share it.

use std::ops::RangeInclusive;
use std::sync::Arc;
use std::task::{Poll, ready};

use itertools::Itertools;

use super::query::{OPTIMAL, Query, Searched};
use super::{Assignment, Check, Part};
use crate::base::language::Worded;
use crate::phrase;
use crate::sim::Work;
use crate::sim::experiment::{Stopped, Trial};
use crate::sim::keys::PROGRAM;
use crate::sim::program::{Conversation, Failure, Launcher, Program};

/// How many of the worst matches are kept for each check, for the student to watch.
const WORST_KEPT: usize = 3;
/// Our A* counts in whole units, so its path may be very slightly longer than the best.
const ROUNDING: f64 = 1e-4;

/// What a check has found.
#[derive(Clone, Debug, Default)]
pub struct CheckResult {
    /// The mean over its matches. `None` after a fault.
    pub figure: Option<f64>,
    pub points: f64,
    /// The seeds that fell short of full marks, the worst first, each with its own figure.
    pub worst: Vec<(u32, f64)>,
    /// The number of searches that gave no acceptable path.
    pub missed: usize,
    pub fault: Option<Setback>,
}

impl CheckResult {
    /// Returns the points, or `None` if the machine failed, so that nobody knows what the work earns.
    pub fn earned(&self) -> Option<f64> {
        let is_unknown = self.fault.as_ref().is_some_and(|it| it.failure.is_of_the_machine);
        (!is_unknown).then_some(self.points)
    }
}

#[derive(Clone, Debug)]
pub struct Setback {
    /// The seed on which the work failed, or `None` if there is no match to show.
    pub seed: Option<u32>,
    /// The tick on which a program failed, if that happened in a match.
    pub tick: Option<u32>,
    pub failure: Failure,
}

enum Attempt {
    Match(Trial),
    Search(Box<Query>, Conversation),
}

pub struct Grading {
    assignment: Arc<Assignment>,
    part: usize,
    pub work: Work,
    /// The lecturer's seeds, which replace each check's own.
    seeds: Option<RangeInclusive<u32>>,
    /// The result of each check that is finished.
    pub outcomes: Vec<CheckResult>,
    /// The runs of the current check so far. Each has its seed, its figure, and whether it is a
    /// search that gave no acceptable path.
    runs: Vec<(u32, f64, bool)>,
    attempt: Option<(u32, Attempt)>,
}

impl Grading {
    pub fn new(
        assignment: Arc<Assignment>,
        part: usize,
        work: Work,
        seeds: Option<RangeInclusive<u32>>,
    ) -> Self {
        let mut grading = Self {
            assignment,
            part,
            work,
            seeds,
            outcomes: Vec::new(),
            runs: Vec::new(),
            attempt: None,
        };
        if let Some(fault) = grading.part().objection_to(&grading.work) {
            grading.give_up(fault.into());
        }
        grading
    }

    pub fn part(&self) -> &Part {
        &self.assignment.parts[self.part]
    }

    /// Returns the first seed of the part's first check.
    pub fn first_seed(&self) -> u32 {
        *self.part().checks[0].seeds(self.seeds.as_ref()).start()
    }

    pub fn is_done(&self) -> bool {
        self.outcomes.len() == self.part().checks.len()
    }

    /// Returns the points so far, or `None` if the machine failed during a check.
    pub fn points(&self) -> Option<f64> {
        self.outcomes.iter().try_fold(0.0, |sum, outcome| Some(sum + outcome.earned()?))
    }

    /// Returns the number of matches that are finished, and the number in all.
    pub fn progress(&self) -> [usize; 2] {
        let counts =
            || self.part().checks.iter().map(|check| check.seeds(self.seeds.as_ref()).count());
        [counts().take(self.outcomes.len()).sum::<usize>() + self.runs.len(), counts().sum()]
    }

    /// Stops the grading, and gives each check that is left this failure.
    pub fn give_up(&mut self, failure: Failure) {
        let outcome = CheckResult {
            fault: Some(Setback { seed: None, tick: None, failure }),
            ..CheckResult::default()
        };
        self.outcomes.resize(self.part().checks.len(), outcome);
        (self.runs, self.attempt) = Default::default();
    }

    /// Does a little of the grading, and returns whether it is finished.
    pub fn step(&mut self, launcher: &dyn Launcher) -> Poll<bool> {
        let Self { assignment, part, work, seeds, outcomes, runs, attempt } = self;
        let Some(check) = assignment.parts[*part].checks.get(outcomes.len()) else {
            return Poll::Ready(true);
        };
        let seed =
            attempt.as_ref().map(|it| it.0).or_else(|| check.seeds(seeds.as_ref()).nth(runs.len()));
        let outcome = match seed {
            None => summed_up(check, std::mem::take(runs)),
            Some(seed) => match ready!(play(attempt, check, work, seed, launcher)) {
                Ok(run) => {
                    runs.extend(run.map(|(figure, is_missed)| (seed, figure, is_missed)));
                    return Poll::Ready(false);
                }
                Err(setback) => {
                    (*runs, *attempt) = Default::default();
                    CheckResult { fault: Some(setback), ..CheckResult::default() }
                }
            },
        };
        outcomes.push(outcome);
        Poll::Ready(self.is_done())
    }
}

/// Plays a little of one match or search. Once that is over, returns its figure, and whether it is
/// a search that gave no acceptable path.
fn play(
    attempt: &mut Option<(u32, Attempt)>,
    check: &Check,
    work: &Work,
    seed: u32,
    launcher: &dyn Launcher,
) -> Poll<Result<Option<(f64, bool)>, Setback>> {
    let on_seed = |tick, failure| Setback { seed: Some(seed), tick, failure };
    let stopped = |stopped| match stopped {
        Stopped::Tree(error) => on_seed(None, error.phrase().into()),
        Stopped::Program { fault, .. } => on_seed(Some(fault.tick), *fault.failure),
    };
    let run = match attempt {
        None => {
            *attempt = Some((
                seed,
                begin(check, work, seed, launcher).map_err(|failure| Setback {
                    seed: None,
                    tick: None,
                    failure,
                })?,
            ));
            return Poll::Ready(Ok(None));
        }
        Some((_, Attempt::Match(trial))) => match ready!(trial.step(launcher)).map_err(stopped)? {
            Some(measurement) => {
                let missing = || {
                    on_seed(
                        None,
                        phrase!("nothing-to-measure", what = check.measure.title()).into(),
                    )
                };
                (measurement.figure(check.measure.name).ok_or_else(missing)?, false)
            }
            None => return Poll::Ready(Ok(None)),
        },
        Some((_, Attempt::Search(query, conversation))) => {
            let Searched { expanded, ratio } = ready!(query.ask(conversation, check.wanted))
                .map_err(|failure| on_seed(None, failure))?;
            let limit =
                check.within.unwrap_or(if check.measure == OPTIMAL { 1.0 } else { f64::INFINITY });
            let counts = ratio.is_some_and(|ratio| ratio <= limit + ROUNDING);
            // Otherwise, a search that gave up at once would count as the quickest.
            let expanded = if counts { expanded } else { expanded.max(query.cells() as u64) };
            (if check.measure == OPTIMAL { counts.into() } else { expanded as f64 }, !counts)
        }
    };
    if let Some((_, Attempt::Search(_, conversation))) = attempt.take() {
        conversation.end(&serde_json::json!({}));
    }
    Poll::Ready(Ok(Some(run)))
}

fn begin(
    check: &Check,
    work: &Work,
    seed: u32,
    launcher: &dyn Launcher,
) -> Result<Attempt, Failure> {
    let settings = check.with_work(work, seed);
    let Some(game) = check.game else {
        let program = Program::asked_for(&settings, PROGRAM).map_err(|error| error.cause())?;
        let conversation =
            Conversation::new(launcher, &program.ok_or(phrase!("work-is-empty"))?, 0)?;
        return Ok(Attempt::Search(Query::read(&settings)?.into(), conversation));
    };
    Ok(Attempt::Match(game.trial(&settings, seed).map_err(|error| error.cause())?))
}

fn summed_up(check: &Check, runs: Vec<(u32, f64, bool)>) -> CheckResult {
    let figure = runs.iter().map(|run| run.1).sum::<f64>() / runs.len() as f64;
    let merit = |figure: f64| if check.measure.is_lower_better { -figure } else { figure };
    let short = runs
        .iter()
        .map(|&(seed, figure, _)| (seed, figure))
        .filter(|run| merit(run.1) < merit(check.full_at));
    CheckResult {
        figure: Some(figure),
        points: check.points_for(figure),
        worst: short.sorted_by(|a, b| merit(a.1).total_cmp(&merit(b.1))).take(WORST_KEPT).collect(),
        missed: runs.iter().filter(|run| run.2).count(),
        fault: None,
    }
}
