//! What the screen steps through, and which frame of each run it shows.

use super::WorldLab;
use crate::tools::lab::mdp::Run;
use crate::tools::lab::mdp::quiz::Question;
use crate::ui::inspector::{Framed, SearchMove};

pub enum Plot {
    /// Each place of the slider is one of this many steps of the leading run.
    Steps(usize),
    /// Each place asks a question. The last one shows the answer to the last question.
    Quiz(Vec<Question>),
}

impl Framed for Plot {
    fn last(&self) -> usize {
        match self {
            Self::Steps(count) => *count,
            Self::Quiz(questions) => questions.len(),
        }
    }
}

impl WorldLab {
    /// Returns the run that the slider steps through: the first learner, or else the longer run.
    pub(super) fn lead(&self) -> &Run {
        let learner = self.runs.iter().find(|run| run.method.algorithm.is_learner());
        learner.or(self.runs.iter().max_by_key(|run| run.last_frame())).expect("there is a run")
    }

    /// Returns the place of the slider.
    pub fn place(&self) -> usize {
        self.walk.stepper.expansions(&self.plot)
    }

    pub fn is_at_end(&self) -> bool {
        self.walk.stepper.is_at_end(&self.plot)
    }

    pub(super) fn question(&self) -> Option<Question> {
        let Plot::Quiz(questions) = &self.plot else { return None };
        questions.get(self.place()).copied()
    }

    /// Returns the frame of this run that is shown.
    pub fn frame_of(&self, run: &Run) -> usize {
        match &self.plot {
            Plot::Quiz(_) if let Some(question) = self.question() => question.frame,
            Plot::Quiz(questions) => questions.last().map_or(run.last_frame(), |it| it.frame + 1),
            Plot::Steps(_) if std::ptr::eq(run, self.lead()) => self.place(),
            Plot::Steps(_) if self.is_at_end() => run.last_frame(),
            Plot::Steps(_) => run.frame_beside(self.lead(), self.place()),
        }
    }

    pub(super) fn step(&mut self, movement: SearchMove) {
        self.walk.go(movement, &self.plot);
        self.guess.clear();
    }

    pub(super) fn step_episode(&mut self, is_forward: bool) {
        let (now, mut ends) = (self.place(), self.lead().episode_ends().iter().copied());
        let place = if is_forward {
            ends.find(|&end| end > now).unwrap_or(now)
        } else {
            ends.rfind(|&end| end < now).unwrap_or(0)
        };
        self.step(SearchMove::ToExpansion(place));
    }
}
