//! An experiment's matches, as a job that the page does one after another.

use std::task::{Poll, ready};

use super::archive::Archive;
use crate::sim::experiment::{Condition, Experiment, Measurement, Results, Stopped, Trial};
use crate::sim::keys::OWN_FILES;
use crate::sim::program::Program;
use crate::ui::Page;
use crate::ui::job::{Job, JobStatus};

pub struct Trials {
    pub results: Results,
    /// Why the experiment stopped by itself.
    pub fault: Option<Stopped>,
    /// The experiment's programs that nobody here has agreed to run.
    pub unseen_programs: Vec<Program>,
    pub archive: Archive,
    trial: Option<Trial>,
    /// The name of each condition in the archive.
    identities: Vec<String>,
}

impl Trials {
    /// Begins with whatever matches of the experiment have been played before.
    pub fn new(experiment: Experiment, archive: Archive, page: &Page) -> Self {
        let mut trials = Self {
            identities: experiment.conditions.iter().map(Condition::identity).collect(),
            results: Results::new(experiment),
            fault: None,
            unseen_programs: Vec::new(),
            archive,
            trial: None,
        };
        trials.check_consent(page);
        while trials.status() != JobStatus::Finished && trials.recall_next() {}
        trials
    }

    pub fn check_consent(&mut self, page: &Page) {
        let works = OWN_FILES.into_iter().filter_map(|key| self.results.experiment.own_work(key));
        let programs = works.filter_map(|work| work.program().cloned());
        self.unseen_programs =
            programs.filter(|program| !page.python.is_approved(program)).collect();
    }

    /// Takes the next match's result from those that are known already. Returns whether it was known.
    fn recall_next(&mut self) -> bool {
        let (condition, seed) = self.results.experiment.trial(self.results.trials());
        let measurements = &mut self.results.measurements[condition];
        let mut known = self.archive.get(&self.identities[condition], seed);
        if known.is_none() && self.results.experiment.conditions[condition].is_fixed() {
            known = measurements.first().map(|first| Measurement { seed, ..first.clone() });
        }
        let was_known = known.is_some();
        measurements.extend(known);
        was_known
    }
}

impl Job for Trials {
    fn status(&self) -> JobStatus {
        if self.fault.is_some() || self.finished() == self.results.experiment.trials() {
            JobStatus::Finished
        } else if self.unseen_programs.is_empty() {
            JobStatus::Unfinished
        } else {
            JobStatus::Unprepared
        }
    }

    fn finished(&self) -> usize {
        self.results.trials()
    }

    fn step(&mut self, page: &mut Page) -> Poll<()> {
        if self.trial.is_none() && self.recall_next() {
            return Poll::Ready(());
        }
        let experiment = &self.results.experiment;
        let (condition, seed) = experiment.trial(self.results.trials());
        let trial = self.trial.get_or_insert_with(|| experiment.conditions[condition].trial(seed));
        match ready!(trial.step(page.python.own())) {
            Ok(None) => return Poll::Ready(()),
            Ok(Some(measurement)) => self.results.measurements[condition].push(measurement),
            Err(fault) => self.fault = Some(fault),
        }
        self.trial = None;
        Poll::Ready(())
    }

    fn rest(&mut self, page: &Page) {
        self.trial = None;
        self.archive.add(&self.results, page);
    }
}
