//! Stepping through a search: its controls, its pseudocode and its queue.

use crate::app::{Action, App, Field, Stride};
use crate::geometry::Lattice;
use crate::language::Lang;
use crate::search::{Cost, Entry, Moment, Recording, Step};
use crate::view::node::el;
use crate::view::search::node_name;
use crate::view::widgets::{button, icon_button, slider, table, toggle};
use crate::view::{Element, Node, icons};

const QUEUE_ROWS: usize = 7;

pub fn controls(app: &App, search: &Recording, title: &str) -> Element {
    let (lang, all) = (app.lang(), search.expansions().count());
    let done = app.stepper.expansions(search);
    let stride = |path, label, stride| icon_button(path, label, Action::StepSearch(stride));
    let buttons = el("div.strides")
        .with(stride(icons::TO_START, lang.to_start(), Stride::ToExpansion(0)))
        .with(stride(icons::LEFT, lang.expansion_back(), Stride::Back))
        .with(
            stride(icons::RIGHT, lang.expansion_forward(), Stride::Forward).attr("name", "expand"),
        )
        .with(button(lang.next_line(), Action::StepSearch(Stride::Line)))
        .with(toggle(lang.zoom(), app.stepper.is_zoomed, Action::ToggleZoom).attr("name", "zoom"));
    el("div.stepper")
        .with(el("p").with(el("b").with(title)).with(" ").with(lang.expansion_of(done, all)))
        .with(buttons)
        .with(slider(Field::SearchStep, lang.expansions(), done, all))
}

pub fn pseudocode(lang: Lang, moment: &Moment, is_at_end: bool) -> Element {
    let has_arrived =
        moment.current.and_then(|node| moment.mark(node)).is_some_and(|mark| mark.entry.h == 0);
    let current = match moment.last {
        Some(Step::Expanded(_)) if is_at_end && has_arrived => 3,
        _ if is_at_end => 7,
        Some(Step::Expanded(_)) => 2,
        _ if moment.current.is_none() => 0,
        _ => 6,
    };
    let line = |(index, (depth, text)): (usize, (u8, String))| {
        el("li").attr("data-depth", depth).attr("aria-current", index == current).with(text)
    };
    el("ol.code").with_all(lang.pseudocode().into_iter().enumerate().map(line))
}

pub fn queue(
    lang: Lang,
    lattice: Lattice,
    moment: &Moment,
    cost: impl Fn(Cost) -> String,
) -> Element {
    let queue: Vec<Entry> = moment.queue().collect();
    let row = |entry: &Entry| {
        let cells =
            [node_name(lattice, entry.node), cost(entry.g), cost(entry.h), cost(entry.g + entry.h)];
        cells.map(Node::from).to_vec()
    };
    let headings = [lang.open_list(queue.len()), "g".into(), "h".into(), "f".into()];
    table(headings, queue.iter().take(QUEUE_ROWS).map(row)).attr("class", "queue")
}
