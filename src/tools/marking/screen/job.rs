//! Marking a class, as a job that the page does one student after another.

use std::rc::Rc;
use std::task::{Poll, ready};

use super::class::Class;
use crate::tools::marking::Sitting;
use crate::tools::marking::paper::USUAL_SECONDS;
use crate::ui::Page;
use crate::ui::job::{Job, JobStatus};
use crate::ui::programs::{Sandbox, Status};

#[derive(Default)]
pub struct Marking {
    pub class: Class,
    /// The place of the paper that is being marked, its sitting, and the seconds that it has taken.
    current: Option<(usize, Sitting, f64)>,
    sandbox: Option<Rc<Sandbox>>,
}

impl Marking {
    /// Returns the class, for a change after which the paper that is under way must begin again.
    pub fn interrupt(&mut self) -> &mut Class {
        self.current = None;
        &mut self.class
    }

    fn first_unfinished(&self) -> Option<usize> {
        self.class.papers.iter().position(|paper| !paper.is_done())
    }
}

impl Job for Marking {
    fn status(&self) -> JobStatus {
        let Class { terms, roster, papers, refusals, is_fetching, .. } = &self.class;
        if *is_fetching {
            JobStatus::Unfinished
        } else if terms.is_none() || roster.students.is_empty() || !refusals.is_empty() {
            JobStatus::Unprepared
        } else if self.current.is_some()
            || papers.len() < roster.students.len()
            || self.first_unfinished().is_some()
        {
            JobStatus::Unfinished
        } else {
            JobStatus::Finished
        }
    }

    fn finished(&self) -> usize {
        self.class.papers.iter().filter(|paper| paper.is_done()).count()
    }

    /// Every paper is read before any is run, so the lecturer can look at the doubtful ones meanwhile.
    fn step(&mut self, page: &mut Page) -> Poll<()> {
        if self.class.is_fetching {
            return if self.class.receive(page) { Poll::Ready(()) } else { Poll::Pending };
        }
        if self.class.papers.len() < self.class.roster.students.len() {
            let paper = self.class.paper(self.class.papers.len());
            self.class.papers.push(paper);
            return Poll::Ready(());
        }
        let Some((place, sitting, _)) = &mut self.current else {
            self.current = self.first_unfinished().map(|place| (place, Sitting::default(), 0.0));
            // An earlier student may have handed in the same work.
            self.current
                .iter()
                .for_each(|it| self.class.results.fill(&mut self.class.papers[it.0]));
            return Poll::Ready(());
        };
        let paper = &mut self.class.papers[*place];
        let sandbox = &*self.sandbox.get_or_insert_with(|| page.python.fresh());
        let finished_part = ready!(sitting.step(paper, sandbox));
        let to_keep = finished_part.and_then(|part| self.class.results.note(paper, part));
        self.current.take_if(|_| paper.is_done());
        if let Some((name, bytes)) = to_keep {
            self.class.put(name, bytes.into(), page);
        }
        Poll::Ready(())
    }

    fn rest(&mut self, _: &Page) {
        self.current = None;
        self.sandbox = None;
    }

    /// The time that Python takes to load is not the student's.
    fn charge(&mut self, elapsed: f64) {
        if let Some((place, _, seconds)) = &mut self.current
            && !self.sandbox.as_ref().is_some_and(|it| matches!(it.status(), Status::Loading(_)))
        {
            *seconds += elapsed;
            if *seconds > USUAL_SECONDS.into() {
                self.class.papers[*place].run_out_of_time(USUAL_SECONDS);
            }
        }
    }
}
