//! Putting one part's work through its checks, a tick at a time. The page and the marker share it.

use std::ops::RangeInclusive;
use std::sync::Arc;
use std::task::{Poll, ready};

use super::cases::{Attempt, Progress};
use super::check::Test;
use super::measured::{Measuring, Run};
use super::{Assignment, Check, CheckResult, Finding, Part, Setback};
use crate::games::snake::learning::Training;
use crate::sim::Work;
use crate::sim::program::{Failure, Launcher};

pub struct Grading {
    assignment: Arc<Assignment>,
    part: usize,
    pub work: Work,
    /// The lecturer's seeds, which replace each check's own.
    seeds: Option<RangeInclusive<u32>>,
    /// The result of each check that is finished.
    pub outcomes: Vec<CheckResult>,
    current: Current,
}

/// How far the check that is under way has come.
#[derive(Default)]
struct Current {
    /// The number of seeds or cases that are done.
    done: usize,
    runs: Vec<Run>,
    measuring: Option<Measuring>,
    attempt: Option<Attempt>,
    /// The training that comes before a learner is measured, and then the work that it has given.
    training: Option<Training>,
    trained: Option<Work>,
}

impl Grading {
    pub fn new(
        assignment: Arc<Assignment>,
        part: usize,
        work: Work,
        seeds: Option<RangeInclusive<u32>>,
    ) -> Self {
        let (outcomes, current) = Default::default();
        let mut grading = Self { assignment, part, work, seeds, outcomes, current };
        if let Some(fault) = grading.part().objection_to(&grading.work) {
            grading.give_up(fault.into());
        }
        grading
    }

    pub fn part(&self) -> &Part {
        &self.assignment.parts[self.part]
    }

    pub fn is_done(&self) -> bool {
        self.outcomes.len() == self.part().checks.len()
    }

    /// Returns the points so far, or `None` if the machine failed during a check.
    pub fn points(&self) -> Option<f64> {
        CheckResult::total(&self.outcomes)
    }

    /// Returns the assignment, and the place of the part in it.
    pub fn subject(&self) -> (&Assignment, usize) {
        (&self.assignment, self.part)
    }

    /// Returns the number of seeds and cases that are finished, and the number in all.
    pub fn progress(&self) -> [usize; 2] {
        let counts = || self.part().checks.iter().map(|it| it.runs(self.seeds.as_ref()).count());
        [counts().take(self.outcomes.len()).sum::<usize>() + self.current.done, counts().sum()]
    }

    /// Stops the grading, and gives each check that is left this failure.
    pub fn give_up(&mut self, failure: Failure) {
        self.outcomes.resize(self.part().checks.len(), CheckResult::stopped(failure.into()));
        self.current = Current::default();
    }

    /// Does a little of the grading, and returns whether it is finished.
    pub fn step(&mut self, launcher: &dyn Launcher) -> Poll<bool> {
        let Some(check) = self.assignment.parts[self.part].checks.get(self.outcomes.len()) else {
            return Poll::Ready(true);
        };
        let outcome = match check.runs(self.seeds.as_ref()).nth(self.current.done) {
            None => Some(self.current.sum_up(check)),
            Some(run) => ready!(self.current.step(
                &self.assignment.parts[self.part],
                check,
                run,
                &self.work,
                launcher
            ))
            .unwrap_or_else(|setback| Some(CheckResult::stopped(setback))),
        };
        if let Some(outcome) = outcome {
            self.outcomes.push(outcome);
            self.current = Current::default();
        }
        Poll::Ready(self.is_done())
    }
}

impl Current {
    /// Plays a little of one seed or case. Returns the check's result if that has settled it.
    fn step(
        &mut self,
        part: &Part,
        check: &Check,
        run: u32,
        work: &Work,
        launcher: &dyn Launcher,
    ) -> Poll<Result<Option<CheckResult>, Setback>> {
        let on_this_run = |setback| Setback { run: Some(run), ..setback };
        match (&check.test, &mut self.measuring, &mut self.attempt) {
            (Test::Measured(measured), ..)
                if let Some(schooling) = measured.training()
                    && self.trained.is_none() =>
            {
                match &mut self.training {
                    None => self.training = Some(schooling.begin(work)?),
                    Some(training) => self.trained = ready!(schooling.step(training, launcher))?,
                }
            }
            (Test::Measured(measured), None, _) => {
                let work = self.trained.as_ref().unwrap_or(work);
                self.measuring = Some(measured.begin(work, run, launcher)?);
            }
            (Test::Measured(measured), Some(measuring), _) => {
                if let Some(run) =
                    ready!(measuring.step(measured, launcher)).map_err(on_this_run)?
                {
                    self.runs.push(run);
                    (self.done, self.measuring) = (self.done + 1, None);
                }
            }
            (Test::Question(asked), ..) => {
                let (points, finding) = match asked.mark(check, part, work.text()) {
                    Ok(None) => (check.points, Finding::Right),
                    Ok(Some(miss)) => (0.0, Finding::Wrong(run, miss.into())),
                    Err(doubt) => (0.0, Finding::Doubtful(doubt)),
                };
                return Poll::Ready(Ok(Some(CheckResult { points, finding })));
            }
            (Test::Cases(cases), _, None) => {
                self.attempt = Some(cases[run as usize].begin(work, launcher)?);
            }
            (Test::Cases(_), _, Some(attempt)) => {
                match ready!(attempt(launcher)).map_err(on_this_run)? {
                    Progress::Unfinished => {}
                    Progress::Right => (self.done, self.attempt) = (self.done + 1, None),
                    Progress::Wrong(miss) => {
                        let finding = Finding::Wrong(run, miss);
                        return Poll::Ready(Ok(Some(CheckResult { points: 0.0, finding })));
                    }
                }
            }
        }
        Poll::Ready(Ok(None))
    }

    /// Makes the result of a check whose seeds have all been played, or whose cases were all right.
    fn sum_up(&self, check: &Check) -> CheckResult {
        let Some(measured) = check.measured() else {
            return CheckResult { points: check.points, finding: Finding::Right };
        };
        let figures = measured.sum_up(&self.runs);
        let points = measured.points_for(&figures, check.points);
        CheckResult { points, finding: Finding::Measured(figures) }
    }
}
