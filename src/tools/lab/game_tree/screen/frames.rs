//! What the screen steps through. A *frame* is one place of its slider.

use super::TreeLab;
use crate::ai::game_tree::Phase;
use crate::base::language::Lang;
use crate::base::named::Named;
use crate::say;
use crate::tools::lab::game_tree::Working;
use crate::tools::lab::game_tree::marks::{self, Mark};
use crate::tools::lab::game_tree::quiz::{Question, questions};
use crate::tools::lab::game_tree::story::{Event, Narrator, events_of, node_of, steps_of};
use crate::tools::lab::game_tree::working::Run;
use crate::ui::inspector::Framed;

pub enum Plot {
    /// Each frame shows one more event of a depth-first search.
    Story(Vec<Event>),
    /// Each frame asks a question, and shows this many of the events. The last frame shows them all.
    Quiz(Vec<Event>, Vec<(usize, Question)>),
    /// Each frame shows one more phase of this many rollouts, and a last frame shows the result.
    Rollouts(usize),
    /// Each frame shows one more node of our search and of a student's, which have at most this many.
    Comparison(usize),
}

impl Plot {
    pub fn of(working: &Working, is_quiz: bool) -> Self {
        match &working.run {
            Run::MonteCarlo(grown) => Self::Rollouts(grown.rollouts.len()),
            Run::DepthFirst(recording, _) if is_quiz => {
                let events = events_of(recording);
                let questions = questions(working, recording, &events);
                Self::Quiz(events, questions)
            }
            Run::DepthFirst(recording, _) => Self::Story(steps_of(recording)),
        }
    }
}

impl Framed for Plot {
    fn last(&self) -> usize {
        match self {
            Self::Story(events) => events.len(),
            Self::Quiz(_, questions) => questions.len(),
            Self::Rollouts(rollouts) => Phase::ALL.len() * rollouts + 1,
            Self::Comparison(nodes) => nodes - 1,
        }
    }
}

impl TreeLab {
    pub fn frame(&self) -> usize {
        self.walk.stepper.expansions(&self.plot)
    }

    pub fn is_at_end(&self) -> bool {
        self.walk.stepper.is_at_end(&self.plot)
    }

    pub(super) fn question(&self) -> Option<Question> {
        let Plot::Quiz(_, questions) = &self.plot else { return None };
        questions.get(self.frame()).map(|it| it.1)
    }

    /// Returns the rollout, counted from 0, and the phase that are shown.
    pub(super) fn phase(&self) -> Option<(usize, Phase)> {
        let is_within = matches!(self.plot, Plot::Rollouts(_)) && !self.is_at_end();
        self.frame().checked_sub(1).filter(|_| is_within).map(Phase::of_step)
    }

    pub(super) fn marks(&self, lang: Lang) -> Vec<Mark> {
        let (working, frame) = (&self.working, self.frame());
        match (&self.plot, Narrator::new(lang, working)) {
            _ if let Some(own) = &self.own => own.marks(working, frame),
            _ if let Run::MonteCarlo(grown) = &working.run => {
                marks::after_phases(lang, working, grown, frame)
            }
            (Plot::Story(events), Some(narrator)) => {
                marks::after_events(&narrator, &events[..frame], false)
            }
            (Plot::Quiz(events, questions), Some(narrator @ Narrator { recording, .. })) => {
                let shown = questions.get(frame).map_or(events.len(), |it| it.0);
                let mut marks = marks::after_events(&narrator, &events[..shown], true);
                if let Some(question) = self.question() {
                    marks[node_of(recording, question.visit(recording))].is_current = true;
                }
                marks
            }
            _ => marks::blank(working),
        }
    }

    /// Says what the search does in the present frame.
    pub fn account(&self, lang: Lang) -> String {
        let working = &self.working;
        match (&self.plot, &working.run, self.phase()) {
            _ if self.is_at_end() => working.result(lang),
            (_, Run::MonteCarlo(grown), Some((rollout, phase))) => {
                working.tell_phase(lang, grown, rollout, phase)
            }
            (Plot::Story(events), ..)
                if let Some((narrator, last)) =
                    Narrator::new(lang, working).zip(self.frame().checked_sub(1)) =>
            {
                narrator.tell(events[last])
            }
            _ => say!(lang, "search-not-begun"),
        }
    }
}
