//! "Which cell is expanded next?"

use super::Lab;
use crate::ai::search::{Entry, Node};
use crate::ui::inspector::SearchMove;

#[derive(Default)]
pub struct Quiz {
    pub asked: u32,
    pub right: u32,
    pub answer: Option<Answer>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Answer {
    Right(Entry),
    /// The guess had the same priority, and lost only the tie-break. That counts as right.
    Tied {
        first: Entry,
        guess: Entry,
    },
    Wrong {
        first: Entry,
        guess: Entry,
    },
    NotOpen(Node),
}

impl Lab {
    pub(super) fn guess(&mut self, cell: Node) {
        let (moment, has_ties) =
            (&self.moments()[0], self.solutions[0].method.algorithm.has_ties());
        let Some(first) = moment.queue().next().filter(|_| !self.is_at_end()) else { return };
        let answer = match moment.mark(cell).filter(|mark| !mark.closed).map(|mark| mark.entry) {
            None => Answer::NotOpen(cell),
            Some(guess) if guess == first => Answer::Right(first),
            Some(guess) if has_ties && guess.rank.priority() == first.rank.priority() => {
                Answer::Tied { first, guess }
            }
            Some(guess) => Answer::Wrong { first, guess },
        };
        let counts = answer != Answer::NotOpen(cell);
        if counts {
            self.go(SearchMove::Forward);
        }
        if let Some(quiz) = &mut self.quiz {
            quiz.asked += u32::from(counts);
            quiz.right += u32::from(matches!(answer, Answer::Right(_) | Answer::Tied { .. }));
            quiz.answer = Some(answer);
        }
    }
}
