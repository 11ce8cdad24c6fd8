//! "What is the next value?" The board shows the numbers that are needed, and the person does the update.

use super::story::Narrator;
use super::{Record, Run};
use crate::ai::learning::grid_world::Tile;
use crate::ai::learning::{State, best_actions};
use crate::say;

const MOST_QUESTIONS: usize = 8;
/// The board shows two decimal places. An answer that is worked out from those, and is then rounded
/// to two places itself, is off by no more than this.
const TOLERANCE: f64 = 0.0101;
/// A question is asked only if the value changes by more than this, so that repeating the old value is wrong.
const LEAST_CHANGE: f64 = 3.0 * TOLERANCE;
/// The board shows two decimal places only for numbers below this.
const LARGEST_VALUE: f64 = 99.0;

/// A question about the step that follows a frame.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Question {
    pub frame: usize,
    pub state: State,
    pub right: f64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Answer {
    pub question: Question,
    pub guess: f64,
}

/// Chooses the steps to ask about. An evaluation of policy iteration cannot be done by hand, so it has none.
pub fn questions(run: &Run) -> Vec<Question> {
    let mut questions = Vec::<Question>::new();
    match &run.record {
        Record::Evaluations(_) => {}
        Record::Sweeps(history) => {
            for (frame, pair) in history.windows(2).enumerate() {
                let change = |state: State| (pair[1][state] - pair[0][state]).abs();
                let is_fit = |&state: &State| {
                    run.world.tiles[state] == Tile::Floor && change(state) > LEAST_CHANGE
                };
                // A cell that has not been asked about comes first.
                let is_new = |state: State| questions.iter().all(|it| it.state != state);
                let cells = (0..run.mdp.state_count()).filter(is_fit).rev();
                let state = cells.max_by(|&a, &b| {
                    is_new(a).cmp(&is_new(b)).then(change(a).total_cmp(&change(b)))
                });
                if questions.len() == MOST_QUESTIONS
                    || pair[0].iter().any(|it| it.abs() > LARGEST_VALUE)
                {
                    break;
                }
                questions.extend(state.map(|state| Question {
                    frame,
                    state,
                    right: pair[1][state],
                }));
            }
        }
        Record::Experiences { updates, .. } => {
            for (frame, update) in updates.iter().enumerate() {
                let (correction, right) =
                    (update.correction, update.correction.corrected(run.method.alpha));
                // After two easy updates, the next state must matter.
                let is_fit = (right - correction.estimate).abs() > LEAST_CHANGE
                    && (questions.len() < 2 || correction.future != 0.0)
                    && correction.estimate.abs().max(correction.future.abs()) <= LARGEST_VALUE
                    && questions.iter().all(|it| it.right != right);
                if is_fit && questions.len() < MOST_QUESTIONS {
                    questions.push(Question { frame, state: update.experience.state, right });
                }
            }
        }
    }
    questions
}

impl Question {
    pub fn in_words(self, narrator: &Narrator) -> String {
        let (Narrator { lang, run }, cell) = (*narrator, narrator.cell(self.state));
        let Some(update) = run.updates().get(self.frame) else {
            return say!(lang, "what-is-next-value", cell, count = self.frame + 1);
        };
        let action = narrator.action(self.state, update.experience.action);
        format!(
            "{} {}",
            narrator.experience(update),
            say!(lang, "what-is-next-q-value", cell, action)
        )
    }
}

impl Answer {
    pub fn is_right(self) -> bool {
        (self.guess - self.question.right).abs() <= TOLERANCE
    }

    /// Gives the verdict, and then works the update out.
    pub fn in_words(self, narrator: &Narrator) -> String {
        let (Narrator { lang, run }, Question { frame, state, .. }) = (*narrator, self.question);
        let working = match run.updates().get(frame) {
            Some(update) => narrator.correction(update),
            None => {
                let before = run.at(frame);
                let best = best_actions(&before.q[state])[0];
                let (action, sum) =
                    (narrator.action(state, best), narrator.bellman(&before.values, state, best));
                say!(lang, "best-action-gives", cell = narrator.cell(state), action, sum)
            }
        };
        match self.is_right() {
            true => say!(lang, "value-is-right", working),
            false => say!(lang, "value-is-wrong", guess = self.guess, working),
        }
    }
}
