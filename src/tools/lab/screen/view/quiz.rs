//! The quiz's question, and the reason for its last answer.

use super::{Cost, STRAIGHT, cost_text};
use crate::ai::search::{Entry, Priority};
use crate::base::language::Lang;
use crate::say;
use crate::tools::lab::screen::{Answer, Lab, LabMessage, Quiz};
use crate::tools::lab::words::by_age;
use crate::ui::picture::node_name;
use crate::ui::{Element, el};

pub fn panel(lang: Lang, lab: &Lab, quiz: &Quiz) -> Element {
    let question =
        if lab.is_at_end() { say!(lang, "quiz-over") } else { say!(lang, "quiz-question") };
    let answer = quiz.answer.map(|answer| {
        let selector = if answer.is_right() { "p.fine" } else { "p.warning" };
        el(selector).with(explanation(lang, lab, answer))
    });
    el("div.hands.quiz")
        .with(
            el("div")
                .attr("aria-live", "polite")
                .with(el("p").with(el("b").with(question)))
                .with(answer),
        )
        .with(
            el("div.toolbar")
                .with(el("span.detail").with(say!(
                    lang,
                    "quiz-score",
                    right = quiz.right,
                    asked = quiz.asked
                )))
                .with(lab.viewport.zoom_buttons(lang, LabMessage::Viewport)),
        )
}

fn explanation(lang: Lang, lab: &Lab, answer: Answer) -> String {
    let (method, name) = (lab.solutions[0].method, |node| node_name(lab.viewport.lattice, node));
    let value = |Entry { g, h, .. }| match method.policy().order {
        Priority::Nearest => format!("h = {}", cost_text(h)),
        _ if !method.algorithm.has_heuristic() => format!("g = {}", cost_text(g)),
        _ => {
            let tenths = |cost: Cost| (10 * cost + STRAIGHT / 2) / STRAIGHT;
            let equals = if tenths(g) + tenths(h) == tenths(g + h) { '=' } else { '≈' };
            format!("f = {} + {} {equals} {}", cost_text(g), cost_text(h), cost_text(g + h))
        }
    };
    let reason = |entry, is_first| match is_first {
        _ if !method.algorithm.has_ties() => by_age(lang, method.policy(), is_first),
        true => say!(lang, "has-lowest", value = value(entry)),
        false => say!(lang, "has-value", value = value(entry)),
    };
    match answer {
        Answer::Right(first) => {
            say!(lang, "quiz-right", cell = name(first.node), reason = reason(first, true))
        }
        Answer::Tied { first, guess } => say!(
            lang,
            "quiz-tie",
            cell = name(first.node),
            guess = name(guess.node),
            value = cost_text(first.rank.priority()),
            rule = lang.label("ties", method.ties)
        ),
        Answer::Close { first, guess } => {
            let exactly = |entry: Entry| {
                lang.fixed(f64::from(entry.rank.priority()) / f64::from(STRAIGHT), 3)
            };
            say!(
                lang,
                "quiz-close",
                cell = name(first.node),
                value = exactly(first),
                guess = name(guess.node),
                own = exactly(guess)
            )
        }
        Answer::Wrong { first, guess } => say!(
            lang,
            "quiz-wrong",
            cell = name(first.node),
            reason = reason(first, true),
            guess = name(guess.node),
            own = reason(guess, false)
        ),
        Answer::NotOpen(cell) => say!(lang, "quiz-not-open", guess = name(cell)),
    }
}
