//! One student's work, on its way through the checks.

use std::ops::RangeInclusive;
use std::sync::Arc;
use std::task::Poll;

use itertools::Itertools;

use super::placing::{Placed, place};
use crate::base::checksum::Checksum;
use crate::base::language::{Phrase, Worded};
use crate::phrase;
use crate::sim::Work;
use crate::sim::program::{Failure, Launcher};
use crate::tools::assignments::{Assignment, Grading, Part};
use crate::tools::class::{Found, Student};

/// The default time limit for all of one student's checks, so that nobody's work can hold up the
/// class for long.
pub const USUAL_SECONDS: u32 = 900;

pub struct Paper {
    pub name: String,
    pub id: String,
    pub assignment: Arc<Assignment>,
    /// The grading of each part, or `None` if it has no work or its program may not be run.
    pub gradings: Vec<Option<Grading>>,
    pub prose: String,
    pub remarks: Vec<Phrase>,
    doubts: Vec<Phrase>,
    /// The paths of all the files that the student handed in.
    paths: Vec<String>,
    /// Two papers with the same fingerprint have the same work.
    pub(super) fingerprint: Option<Checksum>,
}

/// What a class is marked by.
#[derive(Clone)]
pub struct Terms {
    pub assignment: Arc<Assignment>,
    /// The lecturer's seeds, which replace the assignment's own.
    pub seeds: Option<RangeInclusive<u32>>,
    pub runs_programs: bool,
}

impl Paper {
    pub fn new(student: &Student, terms: &Terms) -> Self {
        let assignment = &terms.assignment;
        let found = Found::among(&student.files);
        let Placed { works, mut doubts, remarks } = place(&found, assignment);
        let fingerprint = fingerprint(assignment, &works);
        let is_held_back = |work: &Work| work.program().is_some() && !terms.runs_programs;
        if works.iter().flatten().any(is_held_back) {
            doubts.push(phrase!("programs-not-run"));
        }
        let grading = |(part, work): (usize, Option<Work>)| {
            let work = work.filter(|work| !is_held_back(work))?;
            Some(Grading::new(assignment.clone(), part, work, terms.seeds.clone()))
        };
        Self {
            name: student.name.clone(),
            id: student.id.clone(),
            assignment: assignment.clone(),
            gradings: works.into_iter().enumerate().map(grading).collect(),
            prose: found.prose,
            remarks,
            doubts,
            paths: found.paths,
            fingerprint,
        }
    }

    pub fn is_done(&self) -> bool {
        self.gradings.iter().flatten().all(Grading::is_done)
    }

    /// Counts the checks that are finished.
    pub fn checks_done(&self) -> usize {
        self.gradings.iter().flatten().map(|grading| grading.outcomes.len()).sum()
    }

    /// Does a little of the marking, and returns whether it is finished.
    pub fn step(&mut self, launcher: &dyn Launcher) -> Poll<bool> {
        match self.gradings.iter_mut().flatten().find(|grading| !grading.is_done()) {
            Some(grading) => grading.step(launcher).map(|_| false),
            None => Poll::Ready(true),
        }
    }

    /// How fast a machine is should not decide a grade, so this leaves the student without one.
    pub fn run_out_of_time(&mut self, seconds: u32) {
        self.doubts.push(phrase!("marking-too-slow", seconds));
        self.gradings.iter_mut().flatten().for_each(|grading| {
            grading.give_up(Failure::of_the_machine(phrase!("check-not-finished")))
        });
    }

    /// Lists one failure of each part that has any: the machine's if there is one, or else the first.
    fn failures(&self) -> impl Iterator<Item = (&Part, &Failure)> {
        self.gradings.iter().flatten().filter_map(|grading| {
            let failures = grading.outcomes.iter().filter_map(|it| it.failure());
            Some((grading.part(), failures.min_by_key(|failure| !failure.is_of_the_machine)?))
        })
    }

    /// Says whether the sandbox failed during some check, through no fault of the student's.
    pub fn has_sandbox_failed(&self) -> bool {
        let is_timed_out = |failure: &Failure| failure.reason == phrase!("check-not-finished");
        self.failures().any(|(_, failure)| failure.is_of_the_machine && !is_timed_out(failure))
    }

    /// Lists the reasons why a person must look at the paper before it has a grade.
    fn doubts(&self) -> Vec<Phrase> {
        let outcomes = self.gradings.iter().flatten().flat_map(|grading| &grading.outcomes);
        let missing = outcomes.filter_map(|it| it.failure()?.missing.as_deref());
        // The program may well work on the student's own machine, where that file is within reach.
        let unreached = |name: &str| {
            let is_it = |step: &str| {
                [step, step.split('.').next().unwrap_or(step)]
                    .iter()
                    .any(|it| it.eq_ignore_ascii_case(name))
            };
            let file = self.paths.iter().find(|path| path.split('/').any(is_it))?;
            Some(phrase!("file-out-of-reach", file))
        };
        self.doubts.iter().cloned().chain(missing.unique().filter_map(unreached)).collect()
    }

    /// Returns the grade, or `None` if a person must look at the paper first.
    pub fn grade(&self) -> Option<f64> {
        let points =
            self.gradings.iter().flatten().try_fold(0.0, |sum, it| Some(sum + it.points()?))?;
        self.doubts().is_empty().then(|| (100.0 * points).round() / 100.0)
    }

    pub fn errors(&self) -> Vec<Phrase> {
        let faults = self.failures().filter(|(_, it)| it.reason != phrase!("check-not-finished"));
        // One file may have served for several parts, and its fault is told once.
        let alike = faults.chunk_by(|(_, failure)| failure.phrase());
        let faults = alike
            .into_iter()
            .map(|(fault, parts)| fault.at(&parts.map(|it| &it.0.name).join(", ")));
        self.doubts().into_iter().chain(faults).collect()
    }
}

/// Hashes a student's works, so that two students with the same works get the same hash, however the
/// files are laid out. Returns `None` if the student has changed none of the starters.
fn fingerprint(assignment: &Assignment, works: &[Option<Work>]) -> Option<Checksum> {
    let own_essence = |(part, work): (&Part, &Option<Work>)| {
        work.as_ref().filter(|work| !part.is_untouched(work)).map(Work::essence)
    };
    let essences = assignment.parts.iter().zip(works).map(own_essence).collect_vec();
    if essences.iter().all(Option::is_none) {
        return None;
    }
    let joined = essences.into_iter().map(Option::unwrap_or_default).join("\0");
    Some(Checksum::of(joined.bytes().map(i32::from)))
}
