//! One student's work, on its way through the checks.

use std::ops::RangeInclusive;
use std::sync::Arc;
use std::task::Poll;

use itertools::Itertools;

use super::placing::{Placed, place};
use super::{Found, Student};
use crate::base::checksum::Checksum;
use crate::base::documents::Documents;
use crate::base::language::{Phrase, Worded};
use crate::phrase;
use crate::sim::program::{Failure, Launcher};
use crate::tools::assignments::{Assignment, Grading, Part};
use crate::ui::received::essence;

/// For all of one student's checks, so that nobody's work can hold up the class for long.
pub const USUAL_SECONDS: u32 = 900;

pub struct Paper {
    pub name: String,
    pub id: String,
    pub assignment: Arc<Assignment>,
    /// By part.
    pub gradings: Vec<Option<Grading>>,
    pub prose: String,
    pub remarks: Vec<Phrase>,
    doubts: Vec<Phrase>,
    /// The same for the same work, however it is laid out. A starter is nobody's work.
    pub(super) fingerprint: Option<Checksum>,
}

/// What a class is marked by.
#[derive(Clone)]
pub struct Terms {
    pub assignment: Arc<Assignment>,
    /// In place of the assignment's own.
    pub seeds: Option<RangeInclusive<u32>>,
    pub runs_programs: bool,
}

impl Paper {
    pub fn new(
        student: &Student,
        Terms { assignment, seeds, runs_programs }: &Terms,
        documents: Documents,
    ) -> Self {
        let found = Found::among(&student.files, documents);
        let Placed { works, mut doubts, remarks } = place(&found, assignment);
        let own =
            assignment.parts.iter().zip(&works).map(|(part, work)| {
                work.as_deref().filter(|it| !part.is_untouched(it)).map(essence)
            });
        let own = Vec::from_iter(own);
        let essences = own.iter().map(|it| it.as_deref().unwrap_or_default()).join("\0");
        let fingerprint =
            own.iter().any(Option::is_some).then(|| Checksum::of(essences.bytes().map(i32::from)));
        let is_held_back = |part: usize| assignment.parts[part].kind.is_python() && !runs_programs;
        doubts.extend(
            works
                .iter()
                .enumerate()
                .any(|(part, work)| work.is_some() && is_held_back(part))
                .then(|| phrase!("programs-not-run")),
        );
        let grading = |(part, work): (usize, Option<String>)| {
            Some(Grading::new(
                assignment.clone(),
                part,
                work.filter(|_| !is_held_back(part))?,
                seeds.clone(),
            ))
        };
        let (name, id, gradings) = (
            student.name.clone(),
            student.id.clone(),
            works.into_iter().enumerate().map(grading).collect(),
        );
        Self {
            name,
            id,
            assignment: assignment.clone(),
            gradings,
            prose: found.prose,
            remarks,
            doubts,
            fingerprint,
        }
    }

    pub fn programs(&self) -> impl Iterator<Item = &str> {
        self.gradings
            .iter()
            .flatten()
            .filter(|it| it.part().kind.is_python())
            .map(|it| &it.work[..])
    }

    /// Gives whether it is done.
    pub fn step(&mut self, launcher: &dyn Launcher) -> Poll<bool> {
        match self.gradings.iter_mut().flatten().find(|grading| !grading.is_done()) {
            Some(grading) => grading.step(launcher).map(|_| false),
            None => Poll::Ready(true),
        }
    }

    /// How fast a machine is should not decide a grade, so this leaves the student without one.
    pub fn run_out_of_time(&mut self, seconds: u32) {
        self.doubts.push(phrase!("marking-too-slow", seconds));
        self.gradings
            .iter_mut()
            .flatten()
            .for_each(|grading| grading.give_up(phrase!("check-not-finished")));
    }

    fn failures(&self) -> impl Iterator<Item = (&Part, &Failure)> {
        self.gradings.iter().flatten().filter_map(|grading| {
            Some((
                grading.part(),
                &grading.outcomes.iter().find_map(|outcome| outcome.fault.as_ref())?.failure,
            ))
        })
    }

    /// `None` if a person must look first.
    pub fn grade(&self) -> Option<f64> {
        let is_certain = self.doubts.is_empty()
            && !self.failures().any(|(_, failure)| failure.is_of_the_machine());
        let points =
            self.gradings.iter().flatten().fold(0.0, |sum, grading| sum + grading.points());
        is_certain.then(|| (100.0 * points).round() / 100.0)
    }

    pub fn errors(&self) -> Vec<Phrase> {
        let faults = self.failures().filter(|(_, it)| it.reason != phrase!("check-not-finished"));
        // One file may have served for several parts, and its fault is told once.
        let alike = faults.chunk_by(|(_, failure)| failure.phrase());
        let faults = alike
            .into_iter()
            .map(|(fault, parts)| fault.at(&parts.map(|it| &it.0.name).join(", ")));
        self.doubts.iter().cloned().chain(faults).collect()
    }
}
