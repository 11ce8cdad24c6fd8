//! "Which is expanded next?", on a board or a graph.

use crate::ai::search::{Cost, Entry, Moment, Node, Ties};
use crate::base::language::Lang;
use crate::say;
use crate::tools::lab::words::{by_age, figure_of, in_units, places_of};
use crate::tools::lab::{Algorithm, Method};
use crate::ui::inspector::Score;
use crate::ui::{Element, el};

/// A second tap on the same node, this soon, is the rest of a double click.
const DOUBLE_CLICK_MS: f64 = 500.0;

/// `A` is a marked answer to one question.
pub struct Quiz<A = Answer> {
    pub score: Score,
    pub answer: Option<A>,
    /// The most expansions that had been shown when the person stepped away. Those no longer score.
    pub revealed: usize,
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
    /// The guess lost by less than the rounded figures show. That counts as right too.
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

impl<A> Default for Quiz<A> {
    fn default() -> Self {
        Self { score: Score::default(), answer: None, revealed: 0, last_tap: None }
    }
}

impl<A> Quiz<A> {
    pub fn panel(
        &self,
        lang: Lang,
        question: String,
        explanation: Option<Element>,
        buttons: Element,
    ) -> Element {
        el("div.hands.quiz")
            .with(
                el("div")
                    .attr("aria-live", "polite")
                    .with(el("p").with(el("b").with(question)))
                    .with(explanation),
            )
            .with(el("div.toolbar").with(self.score.view(lang)).with(buttons))
    }
}

impl Quiz {
    /// Marks a tap on a node, unless it is the rest of a double click. `unit` is the cost that counts as 1.
    pub fn mark(
        &mut self,
        node: Node,
        now_ms: f64,
        moment: &Moment,
        method: Method,
        unit: Cost,
    ) -> Option<Answer> {
        let is_repeated = self
            .last_tap
            .replace((node, now_ms))
            .is_some_and(|(last, then_ms)| last == node && now_ms - then_ms < DOUBLE_CLICK_MS);
        let first = moment.queue().next().filter(|_| !is_repeated)?;
        let (has_ties, shown) =
            (method.algorithm.has_ties(), |entry: Entry| in_units(entry.rank.priority(), unit));
        let answer = match moment.mark(node).filter(|mark| !mark.closed).map(|mark| mark.entry) {
            None => Answer::NotOpen(node),
            Some(guess) if guess == first => Answer::Right(first),
            Some(guess) if has_ties && guess.rank.priority() == first.rank.priority() => {
                Answer::Tied { first, guess }
            }
            Some(guess) if has_ties && shown(guess) == shown(first) => {
                Answer::Close { first, guess }
            }
            Some(guess) => Answer::Wrong { first, guess },
        };
        Some(answer)
    }

    /// The last guess, if it was open and did not go first.
    pub fn passed_over(&self) -> Option<Node> {
        match self.answer? {
            Answer::Tied { guess, .. }
            | Answer::Close { guess, .. }
            | Answer::Wrong { guess, .. } => Some(guess.node),
            Answer::Right(_) | Answer::NotOpen(_) => None,
        }
    }

    /// The reason for the last answer.
    pub fn explanation(
        &self,
        lang: Lang,
        method: Method,
        name: &dyn Fn(Node) -> String,
        unit: Cost,
    ) -> Option<Element> {
        let (answer, cost) = (self.answer?, |cost| in_units(cost, unit));
        let value = |entry @ Entry { g, h, .. }| {
            if method.algorithm == Algorithm::Greedy || !method.algorithm.has_heuristic() {
                return figure_of(method, entry, unit);
            }
            let shown = |cost: Cost| {
                (f64::from(cost) / f64::from(unit) * f64::from(10_u32.pow(places_of(unit)))).round()
            };
            let equals = if shown(g) + shown(h) == shown(g + h) { '=' } else { '≈' };
            format!("f = {} + {} {equals} {}", cost(g), cost(h), cost(g + h))
        };
        let reason = |entry, is_first| match is_first {
            _ if !method.algorithm.has_ties() => by_age(lang, method.policy(), is_first),
            true => say!(lang, "has-lowest", value = value(entry)),
            false => say!(lang, "has-value", value = value(entry)),
        };
        let exactly =
            |entry: Entry| lang.fixed(f64::from(entry.rank.priority()) / f64::from(unit), 3);
        let words = match answer {
            Answer::Right(first) => {
                say!(lang, "quiz-right", cell = name(first.node), reason = reason(first, true))
            }
            Answer::Tied { first, guess } if method.ties == Ties::Name => {
                say!(
                    lang,
                    "quiz-tie-by-name",
                    cell = name(first.node),
                    guess = name(guess.node),
                    value = cost(first.rank.priority())
                )
            }
            Answer::Tied { first, guess } => say!(
                lang,
                "quiz-tie",
                cell = name(first.node),
                guess = name(guess.node),
                value = cost(first.rank.priority()),
                rule = lang.label("ties", method.ties)
            ),
            Answer::Close { first, guess } => say!(
                lang,
                "quiz-close",
                cell = name(first.node),
                value = exactly(first),
                guess = name(guess.node),
                own = exactly(guess)
            ),
            Answer::Wrong { first, guess } => say!(
                lang,
                "quiz-wrong",
                cell = name(first.node),
                reason = reason(first, true),
                guess = name(guess.node),
                own = reason(guess, false)
            ),
            Answer::NotOpen(node) => say!(lang, "quiz-not-open", guess = name(node)),
        };
        Some(el(if answer.is_right() { "p.fine" } else { "p.warning" }).with(words))
    }
}
