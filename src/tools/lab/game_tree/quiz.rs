//! The questions that the quiz asks about a depth-first search, and the marking of their answers.

use itertools::Itertools;

use super::story::{Event, Narrator, node_of};
use super::working::is_same;
use super::{Working, figure};
use crate::ai::game_tree::exam_tree::NodeId;
use crate::ai::game_tree::{ExamTree, Recording, Turn, Window};
use crate::say;

/// An answer that is typed may be rounded to two decimal places.
const TOLERANCE: f64 = 0.005_000_1;
/// With more possible answers than this, the answer is typed. So it is if there is only one.
const MOST_CHOICES: usize = 10;

/// Each question holds a place in the search's [`Recording`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    /// Which α and β does this node receive?
    Bounds(usize),
    /// This child has returned. Are its later siblings pruned?
    Cut(usize),
    /// Which value does this node return?
    Value(usize),
    /// Which move is made at the root?
    Move,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Guess {
    Bounds(Window),
    Cut(bool),
    Value(f64),
    Move(NodeId),
}

/// A guess that has been marked.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Answer {
    pub question: Question,
    pub guess: Guess,
    pub is_right: bool,
}

/// Lists the questions, each with the number of events that are shown while it is asked.
pub fn questions(
    working: &Working,
    recording: &Recording<NodeId>,
    events: &[Event],
) -> Vec<(usize, Question)> {
    let has_bounds = working.method.has_bounds();
    // Nothing is ever cut at the root or at a chance node, so the quiz does not ask there.
    let could_cut =
        |visit: usize| has_bounds && visit != 0 && recording.visits[visit].turn != Turn::Chance;
    let question = |(shown, &event): (usize, &Event)| match event {
        Event::Enter(visit) if has_bounds && visit != 0 => Some((shown, Question::Bounds(visit))),
        Event::GoOn(child) if recording.parent(child).is_some_and(could_cut) => {
            Some((shown, Question::Cut(child)))
        }
        Event::Cut(visit) => Some((shown, Question::Cut(recording.children(visit).last()?))),
        Event::Return(visit) if !recording.visits[visit].moves.is_empty() => {
            Some((shown, Question::Value(visit)))
        }
        Event::Enter(_) | Event::GoOn(_) | Event::Return(_) => None,
    };
    let last = recording.decision().best_move.map(|_| (events.len() - 1, Question::Move));
    events.iter().enumerate().filter_map(question).chain(last).collect()
}

impl Question {
    /// Returns the place in the recording of the node that the question is about.
    pub fn visit(self, recording: &Recording<NodeId>) -> usize {
        match self {
            Self::Bounds(visit) | Self::Value(visit) => visit,
            Self::Cut(child) => recording.parent(child).unwrap_or(0),
            Self::Move => 0,
        }
    }

    pub fn in_words(self, narrator: &Narrator) -> String {
        let (lang, name) = (narrator.lang, narrator.name(self.visit(narrator.recording)));
        match self {
            Self::Bounds(_) => say!(lang, "ask-bounds", name),
            Self::Cut(child) => {
                let value = figure(lang, narrator.recording.visits[child].decision.value);
                say!(lang, "ask-cut", name, child = narrator.name(child), value)
            }
            Self::Value(_) => say!(lang, "ask-value", name),
            Self::Move => say!(lang, "ask-move", name),
        }
    }

    /// Lists the numbers that are offered as answers, in rising order, which gives nothing away.
    /// Returns `None` if the answer has to be typed.
    pub fn choices(self, working: &Working, recording: &Recording<NodeId>) -> Option<Vec<f64>> {
        let (visit, game) = (self.visit(recording), &working.game);
        let returned = |child: usize| recording.visits[child].decision.value;
        let values = match self {
            // A bound is a value that some child of a node above has returned.
            Self::Bounds(_) => {
                let above =
                    std::iter::successors(recording.parent(visit), |&it| recording.parent(it));
                let earlier = above
                    .flat_map(|it| recording.children(it))
                    .filter(|&it| recording.visits[it].end <= visit);
                earlier.map(returned).chain([f64::NEG_INFINITY, f64::INFINITY]).collect_vec()
            }
            _ if recording.visits[visit].turn == Turn::Chance => return None,
            // The usual wrong answers are a leaf that was pruned, and the bound itself.
            _ => {
                let Window { alpha, beta } = recording.visits[visit].window;
                let pruned =
                    recording.pruned(visit).iter().filter(|&&it| game.children(it).is_empty());
                let others =
                    pruned.filter_map(|&it| game.tree.nodes[it].value).chain([alpha, beta]);
                recording
                    .children(visit)
                    .map(returned)
                    .chain(others.filter(|it| it.is_finite()))
                    .collect()
            }
        };
        let choices = values
            .into_iter()
            .sorted_by(f64::total_cmp)
            .dedup_by(|&a, &b| is_same(a, b))
            .collect_vec();
        ((2..=MOST_CHOICES).contains(&choices.len()) || matches!(self, Self::Bounds(_)))
            .then_some(choices)
    }

    /// Marks a guess. Returns `None` if it is an answer to another kind of question.
    pub fn mark(
        self,
        guess: Guess,
        working: &Working,
        recording: &Recording<NodeId>,
    ) -> Option<Answer> {
        let visit = &recording.visits[self.visit(recording)];
        let is_right = match (self, guess) {
            (Self::Bounds(_), Guess::Bounds(Window { alpha, beta })) => {
                is_same(alpha, visit.window.alpha) && is_same(beta, visit.window.beta)
            }
            (Self::Cut(child), Guess::Cut(cuts)) => {
                cuts == (recording.visits[child].end == visit.end)
            }
            (Self::Value(_), Guess::Value(value)) => {
                is_same(value, visit.decision.value)
                    || (self.choices(working, recording).is_none()
                        && (value - visit.decision.value).abs() <= TOLERANCE)
            }
            (Self::Move, Guess::Move(child)) => working.is_a_best_move(child),
            _ => return None,
        };
        Some(Answer { question: self, guess, is_right })
    }
}

impl Answer {
    /// Says whether the guess was right, and gives the reason for the right answer.
    pub fn in_words(self, narrator: &Narrator) -> String {
        let &Narrator { lang, working, recording, .. } = narrator;
        let verdict = match self.guess {
            _ if self.is_right => say!(lang, "answer-right"),
            Guess::Cut(true) => say!(lang, "wrong-cut"),
            Guess::Cut(false) => say!(lang, "missed-cut"),
            _ => say!(lang, "answer-wrong"),
        };
        let visit = self.question.visit(recording);
        let reason = match (self.question, self.guess) {
            (Question::Bounds(_), _) if self.is_right => narrator.bounds_received(visit),
            (Question::Bounds(_), _) => {
                format!("{} {}", narrator.bounds_received(visit), say!(lang, "meaning-of-bounds"))
            }
            (Question::Cut(_), Guess::Cut(cuts)) if cuts == self.is_right => {
                narrator.reason_to_cut(visit)
            }
            (Question::Cut(child), _) => narrator.reason_to_go_on(child),
            (Question::Value(_), _) => narrator.value_returned(visit),
            (Question::Move, guess) => {
                let best = recording.best_child(0).expect("the root has a move");
                let (name, value) = (narrator.name(best), figure(lang, recording.decision().value));
                match guess {
                    Guess::Move(child) if child != node_of(recording, best) && self.is_right => {
                        say!(lang, "move-ties", name, value)
                    }
                    Guess::Move(child) if !self.is_right => {
                        let (guess, worth) =
                            (working.tree().name(child), figure(lang, working.true_value(child)));
                        say!(
                            lang,
                            "move-is-worse",
                            name,
                            value,
                            guess,
                            worth,
                            root = working.tree().name(ExamTree::ROOT)
                        )
                    }
                    _ => say!(lang, "move-gives-value", name, value),
                }
            }
        };
        format!("{verdict} {reason}")
    }
}
