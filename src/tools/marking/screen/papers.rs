//! Marking a class, as a job that the page does one student after another.

use std::ops::RangeInclusive;
use std::rc::Rc;
use std::sync::Arc;
use std::task::{Poll, ready};

use crate::tools::assignments::Assignment;
use crate::tools::class::Roster;
use crate::tools::marking::paper::USUAL_SECONDS;
use crate::tools::marking::{Paper, Terms};
use crate::ui::Page;
use crate::ui::job::{Job, JobStatus};
use crate::ui::programs::{Sandbox, Status};

/// A longer gap between frames means that the page was hidden or the machine asleep.
const LONGEST_FRAME_SECONDS: f64 = 1.0;

#[derive(Default)]
pub struct Papers {
    pub assignment: Option<Arc<Assignment>>,
    /// The lecturer's seeds, which take the place of the assignment's own.
    pub seeds: Option<RangeInclusive<u32>>,
    pub roster: Roster,
    /// The papers that are marked, in the roster's order.
    pub marked: Vec<Paper>,
    sitting: Option<Sitting>,
    sandbox: Option<Rc<Sandbox>>,
}

/// The paper that is being marked.
struct Sitting {
    paper: Paper,
    seconds: f64,
}

impl Papers {
    pub fn forget_marks(&mut self) {
        self.marked.clear();
        self.sitting = None;
    }
}

impl Job for Papers {
    fn status(&self) -> JobStatus {
        if self.assignment.is_none() || self.roster.students.is_empty() {
            JobStatus::Unprepared
        } else if self.marked.len() < self.roster.students.len() {
            JobStatus::Unfinished
        } else {
            JobStatus::Finished
        }
    }

    fn finished(&self) -> usize {
        self.marked.len()
    }

    fn step(&mut self, page: &mut Page) -> Poll<()> {
        let sitting = self.sitting.get_or_insert_with(|| {
            let assignment = self.assignment.clone().expect("the job is prepared");
            let terms = Terms { assignment, seeds: self.seeds.clone(), runs_programs: true };
            let paper = Paper::new(&self.roster.students[self.marked.len()], &terms);
            Sitting { paper, seconds: 0.0 }
        });
        let sandbox = &*self.sandbox.get_or_insert_with(|| page.python.fresh());
        if ready!(sitting.paper.step(sandbox)) {
            self.marked.extend(self.sitting.take().map(|sitting| sitting.paper));
        }
        Poll::Ready(())
    }

    fn rest(&mut self, _: &Page) {
        self.sitting = None;
        self.sandbox = None;
    }

    /// The time that Python takes to load is not the student's.
    fn charge(&mut self, seconds: f64) {
        if let Some(sitting) = &mut self.sitting
            && !self.sandbox.as_ref().is_some_and(|it| matches!(it.status(), Status::Loading(_)))
        {
            sitting.seconds += seconds.min(LONGEST_FRAME_SECONDS);
            if sitting.seconds > USUAL_SECONDS.into() {
                sitting.paper.run_out_of_time(USUAL_SECONDS);
            }
        }
    }
}
