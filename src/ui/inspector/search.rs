//! Stepping through a search: its controls, its pseudocode and its queue.

use super::SearchMove;
use crate::ai::search::{Cost, Entry, Moment, Node, Priority, Step};
use crate::base::language::Lang;
use crate::say;
use crate::ui::widgets::{button, icon_button, slider, table};
use crate::ui::{Element, Field, Html, ScreenMessage, el, icons};

const QUEUE_ROWS: usize = 7;

/// Makes the four buttons: to the start, back one expansion, forward one expansion, and forward one
/// line.
pub fn step_buttons<M: ScreenMessage>(lang: Lang, step: fn(SearchMove) -> M) -> [Element; 4] {
    [
        icon_button(icons::TO_START, say!(lang, "to-start"), step(SearchMove::ToExpansion(0))),
        icon_button(icons::LEFT, say!(lang, "expansion-back"), step(SearchMove::Back)),
        icon_button(icons::RIGHT, say!(lang, "expansion-forward"), step(SearchMove::Forward))
            .attr("name", "expand"),
        button(say!(lang, "next-line"), step(SearchMove::Line)),
    ]
}

pub fn expansion_slider<M: ScreenMessage>(
    lang: Lang,
    done: usize,
    all: usize,
    step: fn(SearchMove) -> M,
) -> Element {
    let field = Field::new("expansion", move |count| {
        step(SearchMove::ToExpansion(count.parse().unwrap_or(0)))
    });
    slider(field, say!(lang, "expansions"), done, all)
}

/// `estimate` is what is added to g, such as `h`. `is_found` says whether the search ends on its goal.
pub fn pseudocode(
    lang: Lang,
    (order, estimate): (Priority, &str),
    moment: &Moment,
    is_at_end: bool,
    is_found: bool,
) -> Element {
    let current = match moment.last {
        Some(Step::Expanded(_)) if is_at_end && is_found => 3,
        _ if is_at_end => 7,
        Some(Step::Expanded(_)) => 2,
        _ if moment.current.is_none() => 0,
        _ => 6,
    };
    let line = |(index, (depth, text)): (usize, (u8, String))| {
        el("li").attr("data-depth", depth).attr("aria-current", index == current).with(text)
    };
    el("ol.code").with_all(lines_of_code(lang, order, estimate).into_iter().enumerate().map(line))
}

/// Makes the table of the open list.
/// It shows the figures that `order` uses, and the last column decides.
pub fn queue(
    lang: Lang,
    name: &dyn Fn(Node) -> String,
    (order, estimate): (Priority, &str),
    moment: &Moment,
    cost: fn(Cost) -> String,
) -> Element {
    let shown = match order {
        Priority::Cheapest => 3,
        Priority::Nearest => 2,
        Priority::Oldest | Priority::Newest => 1,
    };
    let row = |Entry { node, g, h, .. }| {
        let figures = [g, h, g + h].into_iter().take(shown).map(cost);
        [name(node)].into_iter().chain(figures).map(Html::from).collect()
    };
    let headings = [
        say!(lang, "open-list", count = moment.marks.len() - moment.expansions),
        "g".into(),
        estimate.into(),
        "f".into(),
    ];
    table(headings.into_iter().take(1 + shown), moment.queue().take(QUEUE_ROWS).map(row))
        .attr("class", "queue")
}

/// Returns the lines of the pseudocode, each with its depth of indentation.
fn lines_of_code(lang: Lang, order: Priority, estimate: &str) -> [(u8, String); 8] {
    let (close, test) = match order {
        Priority::Cheapest => (say!(lang, "code-close-lowest-f"), say!(lang, "code-if-cheaper")),
        Priority::Nearest => (say!(lang, "code-close-lowest-h"), say!(lang, "code-if-cheaper")),
        Priority::Oldest => (say!(lang, "code-close-oldest"), say!(lang, "code-if-new")),
        Priority::Newest => (say!(lang, "code-close-newest"), say!(lang, "code-if-not-closed")),
    };
    let sum =
        if order == Priority::Cheapest { format!(", f = g + {estimate}") } else { String::new() };
    [
        (0, say!(lang, "code-open-start")),
        (0, say!(lang, "code-while-open")),
        (1, close),
        (1, say!(lang, "code-if-goal")),
        (1, say!(lang, "code-each-neighbour")),
        (2, test),
        (3, say!(lang, "code-open-it") + &sum),
        (0, say!(lang, "code-no-path")),
    ]
}
