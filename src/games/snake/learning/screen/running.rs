//! Starting, pausing and stepping the training.

use super::TrainingScreen;
use super::session::Pace;
use crate::base::language::Lang;
use crate::say;
use crate::sim::Game;
use crate::sim::keys::PROGRAM;
use crate::sim::program::Program;
use crate::ui::inspector::{SearchMove, Tab};
use crate::ui::job::{Job, JobStatus};
use crate::ui::programs::Console;
use crate::ui::{Page, PlayState, Readout, Running};

impl TrainingScreen {
    /// Says whether training may run. A program that came by a link must first be shown to its reader.
    pub(super) fn is_approved(&self, page: &Page) -> bool {
        self.given_program().is_none_or(|it| page.python.is_approved(&it))
    }

    /// Returns the student's program as it was opened, with anything that it had learnt by then.
    pub(super) fn given_program(&self) -> Option<Program> {
        Program::asked_for(self.origin.as_ref()?, PROGRAM).ok()?
    }

    /// Plays on, after any halt, and beyond the goal if that has been reached.
    fn start(&mut self, ticks: Option<u32>, page: &mut Page) {
        let session = &mut self.runner.job;
        (session.halt, session.ticks_left, self.ticks_back) = (None, ticks, 0);
        if session.status() == JobStatus::Finished {
            session.goal = Self::usual_goal(session.finished()).max(session.finished() + 1);
        }
        if self.is_approved(page) {
            self.training().program.iter().for_each(|program| page.python.approve(program));
            self.runner.start();
        }
    }

    /// Shows a tick of the match that comes next, playing up to it if need be.
    pub(super) fn go_to_tick(&mut self, tick: u32, page: &mut Page) {
        let (game, number) = (self.training().game(), self.matches() + 1);
        let tick = tick.min(game.setup().ticks - 1);
        let mut latest_first = self.training().moments.iter().rev();
        match latest_first.position(|it| (it.number, it.game.tick()) == (number, tick)) {
            Some(back) => {
                self.runner.halt(page);
                self.ticks_back = back;
            }
            None => {
                self.runner.job.training.drop_match();
                self.runner.job.training.moments.retain(|it| it.number < number);
                self.start(Some(tick + 1), page);
            }
        }
    }

    /// Goes to another of the ticks that are kept, or plays one more.
    pub(super) fn step(&mut self, movement: SearchMove, page: &mut Page) {
        self.runner.halt(page);
        let oldest = self.training().moments.len().saturating_sub(1);
        match movement {
            SearchMove::Back => self.ticks_back = (self.ticks_back + 1).min(oldest),
            SearchMove::ToExpansion(place) => self.ticks_back = oldest.saturating_sub(place),
            SearchMove::Forward | SearchMove::Line if self.ticks_back > 0 => self.ticks_back -= 1,
            SearchMove::Forward | SearchMove::Line => self.start(Some(1), page),
        }
        self.tab = Tab::WHY;
    }

    /// Lets the runner work, and then saves any match that has ended. Returns whether there is news.
    fn work(&mut self, page: &mut Page, work: impl FnOnce(&mut Self, &mut Page) -> bool) -> bool {
        let place = |it: &Self| it.moment().map(|it| (it.number, it.game.tick()));
        let before = place(self);
        let is_due = work(self, page);
        if self.runner.job.status() != JobStatus::Unfinished {
            self.runner.halt(page);
            self.runner.job.ticks_left = None;
        }
        self.save(page);
        is_due || (self.runner.job.pace != Pace::Full && place(self) != before)
    }
}

impl Running for TrainingScreen {
    fn readout(&self) -> Readout {
        let readout = self.runner.readout();
        let is_paused = readout.play == PlayState::Ready && self.moment().is_some();
        Readout { play: if is_paused { PlayState::Paused } else { readout.play }, ..readout }
    }

    fn play(&mut self, page: &mut Page) {
        self.given_program().iter().for_each(|program| page.python.approve(program));
        self.start(None, page);
    }

    fn advance(&mut self, elapsed_ms: f64, page: &mut Page) -> bool {
        self.runner.is_running() && self.work(page, |it, page| it.runner.advance(elapsed_ms, page))
    }

    /// Only training at full speed goes on in a hidden tab, since any other pace is for watching.
    fn has_unseen_work(&self) -> bool {
        self.runner.has_unseen_work() && self.runner.job.pace == Pace::Full
    }

    fn consult(&mut self, page: &mut Page) -> bool {
        let is_asking = self.runner.is_waiting() && !self.runner.job.is_ahead_of_pace();
        is_asking && self.work(page, |it, page| it.runner.consult(page))
    }

    fn stop(&mut self, page: &mut Page) {
        self.runner.halt(page);
        self.runner.job.training.drop_match();
    }

    fn console(&self, lang: Lang) -> Console {
        let line = |(tick, text): &(u32, String)| (say!(lang, "tick-label", tick), text.clone());
        let halt = self.runner.job.halt.as_ref();
        Console {
            printed: self.training().printed.iter().map(line).collect(),
            failure: halt.map(|halt| (lang.say(halt), (*halt.failure).clone())),
        }
    }
}
