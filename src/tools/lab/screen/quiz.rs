//! "Which cell is expanded next?"

use super::Lab;
use super::view::cost_text;
use crate::ai::search::{Entry, Node};
use crate::ui::inspector::SearchMove;

/// A second tap on the same cell, this soon, is the rest of a double click.
const DOUBLE_CLICK_MS: f64 = 500.0;

#[derive(Default)]
pub struct Quiz {
    pub asked: u32,
    pub right: u32,
    pub answer: Option<Answer>,
    last_tap: Option<(Node, f64)>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Answer {
    Right(Entry),
    /// The guess had the same priority, and lost only the tie-break. That counts as right.
    Tied {
        first: Entry,
        guess: Entry,
    },
    /// It lost by less than the board's rounded figures show. That counts as right too.
    Close {
        first: Entry,
        guess: Entry,
    },
    Wrong {
        first: Entry,
        guess: Entry,
    },
    NotOpen(Node),
}

impl Answer {
    pub fn is_right(self) -> bool {
        matches!(self, Self::Right(_) | Self::Tied { .. } | Self::Close { .. })
    }
}

impl Lab {
    pub(super) fn guess(&mut self, cell: Node, now_ms: f64) {
        let last_tap = self.quiz.as_mut().and_then(|quiz| quiz.last_tap.replace((cell, now_ms)));
        if last_tap
            .is_some_and(|(last, then_ms)| last == cell && now_ms - then_ms < DOUBLE_CLICK_MS)
        {
            return;
        }
        let (moment, has_ties) =
            (&self.moments()[0], self.solutions[0].method.algorithm.has_ties());
        let Some(first) = moment.queue().next().filter(|_| !self.is_at_end()) else { return };
        let answer = match moment.mark(cell).filter(|mark| !mark.closed).map(|mark| mark.entry) {
            None => Answer::NotOpen(cell),
            Some(guess) if guess == first => Answer::Right(first),
            Some(guess) if has_ties && guess.rank.priority() == first.rank.priority() => {
                Answer::Tied { first, guess }
            }
            Some(guess)
                if has_ties
                    && cost_text(guess.rank.priority()) == cost_text(first.rank.priority()) =>
            {
                Answer::Close { first, guess }
            }
            Some(guess) => Answer::Wrong { first, guess },
        };
        let counts = answer != Answer::NotOpen(cell);
        if counts {
            self.go(SearchMove::Forward);
        }
        if let Some(quiz) = &mut self.quiz {
            quiz.asked += u32::from(counts);
            quiz.right += u32::from(answer.is_right());
            quiz.answer = Some(answer);
        }
    }
}
