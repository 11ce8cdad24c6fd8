//! A tournament as a job for the page: it reads the entrants, has each qualify, and plays each pairing.

use std::ops::RangeInclusive;
use std::rc::Rc;
use std::task::{Poll, ready};

use crate::sim::program::Failure;
use crate::tools::class::Roster;
use crate::tools::tournament::bout::{Bout, Meeting};
use crate::tools::tournament::entrant::{Entrant, give_pseudonyms};
use crate::tools::tournament::standings::Tournament;
use crate::ui::Page;
use crate::ui::job::{Job, JobStatus};
use crate::ui::programs::Sandbox;

pub struct Rounds {
    pub roster: Roster,
    /// The part of each hand-in that plays.
    pub part: Option<String>,
    pub barred: Vec<&'static str>,
    pub tournament: Tournament,
    /// How many entrants have had their first bout.
    pub qualified: usize,
    /// The pairings, which are known once every entrant has had that bout.
    pub pairs: Vec<[usize; 2]>,
    bout: Option<Bout>,
    sandbox: Option<Rc<Sandbox>>,
    /// The failure of the machine that has stopped the tournament, until a person tries again.
    pub failure: Option<Failure>,
}

impl Rounds {
    pub fn new(
        roster: Roster,
        part: Option<String>,
        barred: Vec<&'static str>,
        seeds: RangeInclusive<u32>,
    ) -> Self {
        Self {
            roster,
            part,
            barred,
            tournament: Tournament::new(Vec::new(), seeds),
            qualified: 0,
            pairs: Vec::new(),
            bout: None,
            sandbox: None,
            failure: None,
        }
    }

    /// Says whether the hand-ins have several parts, and none of them has been chosen to play.
    pub fn lacks_part(&self) -> bool {
        let parts = self.tournament.parts();
        let is_chosen = |name: &String| parts.iter().any(|part| part.eq_ignore_ascii_case(name));
        self.tournament.entrants.len() == self.roster.students.len()
            && !parts.is_empty()
            && !self.part.as_ref().map_or(parts.len() == 1, is_chosen)
    }

    fn read_next_entrant(&mut self) {
        let entrants = &mut self.tournament.entrants;
        let student = &self.roster.students[entrants.len()];
        entrants.push(Entrant::new(student, self.part.as_deref(), &self.barred));
        if entrants.len() == self.roster.students.len() {
            give_pseudonyms(entrants);
        }
    }

    fn qualify_next(&mut self, page: &mut Page) -> Poll<()> {
        let entrant = self.qualified;
        if self.bout.is_none() {
            self.bout = self.tournament.qualifier(entrant);
        }
        // An entrant who is out already has no bout.
        if self.bout.is_some() {
            let Some(meeting) = ready!(self.fight(page)) else {
                return Poll::Ready(());
            };
            self.tournament.qualify(entrant, meeting);
        }
        self.qualified += 1;
        if self.qualified == self.tournament.entrants.len() {
            self.pairs = self.tournament.pairs();
        }
        Poll::Ready(())
    }

    fn play_next_pairing(&mut self, page: &mut Page) -> Poll<()> {
        let pair = self.pairs[self.tournament.meetings.len()];
        if self.bout.is_none() {
            self.bout = Some(Bout::new(self.tournament.works(pair), self.tournament.seeds.clone()));
        }
        if let Some(meeting) = ready!(self.fight(page)) {
            self.tournament.meetings.insert(pair, meeting);
        }
        Poll::Ready(())
    }

    /// Plays a little of the bout that is under way, and returns its result once it is over.
    fn fight(&mut self, page: &mut Page) -> Poll<Option<Meeting>> {
        let sandbox = &*self.sandbox.get_or_insert_with(|| page.python.fresh());
        let bout = self.bout.as_mut().expect("a bout is under way");
        let step = ready!(bout.step(sandbox));
        let is_over = step == Ok(true);
        self.failure = step.err();
        Poll::Ready(self.bout.take_if(|_| is_over).map(|bout| bout.meeting))
    }
}

impl Job for Rounds {
    fn status(&self) -> JobStatus {
        if self.roster.students.is_empty()
            || self.failure.is_some()
            || (self.qualified == 0 && self.lacks_part())
        {
            JobStatus::Unprepared
        } else if self.qualified < self.roster.students.len() || self.finished() < self.pairs.len()
        {
            JobStatus::Unfinished
        } else {
            JobStatus::Finished
        }
    }

    fn finished(&self) -> usize {
        self.tournament.meetings.len()
    }

    fn step(&mut self, page: &mut Page) -> Poll<()> {
        let students = self.roster.students.len();
        if self.tournament.entrants.len() < students {
            self.read_next_entrant();
            Poll::Ready(())
        } else if self.qualified < students {
            self.qualify_next(page)
        } else {
            self.play_next_pairing(page)
        }
    }

    fn rest(&mut self, _: &Page) {
        self.bout = None;
        self.sandbox = None;
    }
}
