//! The quiz's question, and the reason for its last answer.

use super::cost_text;
use crate::ai::search::{Entry, Priority};
use crate::app::{Answer, Lab, Quiz};
use crate::base::language::Lang;
use crate::view::Element;
use crate::view::html::el;
use crate::view::search::node_name;
use crate::view::viewport::zoom_buttons;

pub fn panel(lang: Lang, lab: &Lab, quiz: &Quiz) -> Element {
    let question = if lab.is_at_end() { lang.quiz_over() } else { lang.quiz_question() };
    let answer = quiz.answer.map(|answer| {
        let selector = if matches!(answer, Answer::Right(_) | Answer::Tied { .. }) {
            "p.fine"
        } else {
            "p.warning"
        };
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
                .with(el("span.detail").with(lang.quiz_score(quiz.right, quiz.asked)))
                .with(zoom_buttons(lang, &lab.viewport)),
        )
}

fn explanation(lang: Lang, lab: &Lab, answer: Answer) -> String {
    let (method, name) = (lab.runs[0].method, |node| node_name(lab.viewport.lattice, node));
    let value = |Entry { g, h, .. }| match method.policy().order {
        Priority::Nearest => format!("h = {}", cost_text(h)),
        _ if !method.algorithm.has_heuristic() => format!("g = {}", cost_text(g)),
        _ => format!("f = {} + {} = {}", cost_text(g), cost_text(h), cost_text(g + h)),
    };
    let reason = |entry, is_first| match is_first {
        _ if !method.algorithm.has_ties() => lang.by_age(method.policy(), is_first),
        true => lang.has_lowest(&value(entry)),
        false => lang.has_value(&value(entry)),
    };
    match answer {
        Answer::Right(first) => lang.quiz_right(&name(first.node), &reason(first, true)),
        Answer::Tied { first, guess } => lang.quiz_tie(
            &name(first.node),
            &name(guess.node),
            &cost_text(first.rank.priority()),
            &lang.ties(method.ties),
        ),
        Answer::Wrong { first, guess } => lang.quiz_wrong(
            &name(first.node),
            &reason(first, true),
            &name(guess.node),
            &reason(guess, false),
        ),
        Answer::NotOpen(cell) => lang.quiz_not_open(&name(cell)),
    }
}
