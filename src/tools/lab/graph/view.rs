//! How a graph's screen looks.

use itertools::Itertools;

use super::Edge;
use super::drawing::Change;
use crate::base::language::Lang;
use crate::say;
use crate::tools::lab::controls::{
    brief_side, method_fields, quiz_switch, stepping_bar, text_editor,
};
use crate::tools::lab::graph::drawing::Selection;
use crate::tools::lab::graph::{GRAPH, GraphLab, GraphMessage, Network, UNIT, Working};
use crate::tools::lab::settings::{FIRST, GOAL, START};
use crate::tools::lab::words::in_units;
use crate::tools::lab::{Quiz, walkthrough};
use crate::ui::inspector::search::pseudocode;
use crate::ui::inspector::{SearchMove, Tab, tab_panel};
use crate::ui::widgets::{button, control, icon_button, toast, toggle};
use crate::ui::{Action, Board, Element, Field, Page, Panel, el, icons, widgets};

pub fn fill(frame: Element, page: &Page, lab: &GraphLab) -> Element {
    let lang = page.lang();
    let [name, standing] = title(lang, lab);
    let title = el("div.title")
        .attr("role", "status")
        .with(el("b").with(name))
        .with(el("span").with(standing));
    let board = widgets::board(lang.label("game", super::NAME), lab.is_drawing);
    let pane = el("div.pane")
        .with(page.shows(Panel::Scores).then_some(title))
        .with(el("div.fill").with(board));
    let hands = lab
        .walk
        .quiz
        .as_ref()
        .map(|it| quiz(lang, lab, it))
        .or_else(|| page.shows(Panel::Overlays).then(|| tools(lang, lab)));
    let side = side(page, lab);
    frame
        .flag("data-side", side.as_ref().is_some_and(|it| it.attribute("data-brief").is_none()))
        .with(el("div.stage").with(pane).with(toast(page)))
        .with(hands)
        .with(side)
        .with(page.shows(Panel::Controls).then(|| transport(lang, lab)))
}

/// Returns the search's name, and how it stands at the step that is shown.
pub fn title(lang: Lang, lab: &GraphLab) -> [String; 2] {
    let standing = if lab.is_at_end() {
        lab.working.result(lang)
    } else {
        say!(lang, "expanded-so-far", count = lab.expansions())
    };
    [lang.label("algorithm", lab.working.method.algorithm), standing]
}

/// The buttons are in alphabetical order, which gives nothing away.
fn quiz(lang: Lang, lab: &GraphLab, quiz: &Quiz) -> Element {
    let (name, moment) = (|node| lab.working.network.name(node), lab.moment());
    let open = moment.queue().filter(|_| !lab.is_at_end()).map(|entry| entry.node).sorted();
    let buttons = open.map(|node| {
        button(name(node), GraphMessage::Guess(node)).attr("name", format!("guess-{}", name(node)))
    });
    let question =
        if lab.is_at_end() { say!(lang, "search-over") } else { say!(lang, "which-is-next") };
    quiz.panel(
        lang,
        question,
        quiz.explanation(lang, lab.working.method, &name, UNIT),
        el("div.switches.guesses").flag("data-single-clicks", true).with_all(buttons),
    )
}

fn tools(lang: Lang, lab: &GraphLab) -> Element {
    let network = &lab.working.network;
    let change = |text, name, change| button(text, GraphMessage::Change(change)).attr("name", name);
    let figure = |label: String, value| {
        let field = Field::new("figure", |text| GraphMessage::Change(Change::Figure(text)));
        el("label.inline")
            .with(label)
            .with(control("input", field, &in_units(value, UNIT)).attr("inputmode", "decimal"))
    };
    let remove = icon_button(
        icons::REMOVE,
        say!(lang, "graph-remove"),
        GraphMessage::Change(Change::Remove),
    )
    .attr("name", "remove");
    let selected = match lab.selection {
        Some(Selection::Node(node)) if lab.is_joining => el("div.switches")
            .with(el("p.detail").with(say!(lang, "graph-pick-other", node = network.name(node))))
            .with(button(say!(lang, "cancel"), GraphMessage::ToggleJoining)),
        Some(Selection::Node(node)) => el("div.switches")
            .with(figure(format!("h({})", network.name(node)), network.nodes[node].h))
            .with(
                button(say!(lang, "graph-add-edge"), GraphMessage::ToggleJoining)
                    .attr("name", "add-edge"),
            )
            .with(change(lang.label("setting", START), START, Change::MakeStart))
            .with(
                change(lang.label("setting", GOAL), GOAL, Change::ToggleGoal)
                    .attr("aria-pressed", network.goals.contains(&node)),
            )
            .with(remove.flag("disabled", network.is_an_end(node))),
        Some(Selection::Edge(edge)) => {
            let Edge { from, to, cost, .. } = network.edges[edge];
            el("div.switches")
                .with(figure(format!("{}–{}", network.name(from), network.name(to)), cost))
                .with(change(say!(lang, "graph-direction"), "direction", Change::Direction))
                .with(remove)
        }
        None => el("p.detail").with(say!(lang, "about-drawing")),
    };
    let bar = el("div.toolbar")
        .with(
            toggle(say!(lang, "graph-draw"), lab.is_drawing, GraphMessage::ToggleDrawing)
                .attr("name", "draw"),
        )
        .with_all(lab.undo_stack.buttons(lang, |is_redo| GraphMessage::Undo { is_redo }));
    el("div.hands").with(bar).with(lab.is_drawing.then(|| el("div.selected").with(selected)))
}

fn side(page: &Page, lab: &GraphLab) -> Option<Element> {
    // The open list would give the quiz away.
    let (lang, may_look) = (page.lang(), lab.walk.quiz.is_none() || lab.is_at_end());
    let has_tabs = page.shows(Panel::Inspector) && may_look;
    let is_stepped =
        lab.walk.tab == Tab::SEARCH && may_look && (has_tabs || page.shows(Panel::Tab));
    let tab = if is_stepped { Tab::SEARCH } else { Tab::CLOSED };
    let body = match tab {
        Tab::SEARCH => tab_panel(tab).with_all(steps(lang, lab, has_tabs)),
        _ if page.shows(Panel::Inspector) || page.shows(Panel::Caption) => {
            tab_panel(tab).with_all(choices(lang, lab))
        }
        _ => return page.shows(Panel::Legend).then(|| brief_side(lab.legend(page))),
    };
    let tabs = has_tabs.then(|| walkthrough::tabs(lang, tab));
    Some(el("div.side").with(tabs).with(body.with(widgets::legend(lab.legend(page)))))
}

fn steps(lang: Lang, lab: &GraphLab, is_whole: bool) -> Vec<Element> {
    let Working { method, path, recording, .. } = &lab.working;
    let finished = lab.expansions()
        - usize::from(lab.walk.stepper.is_between_expansions(recording) && lab.expansions() > 0);
    let mut parts = vec![lab.working.table(lang, finished)];
    if is_whole {
        let order = (method.policy().order, method.estimate_name());
        parts.push(el("div.columns").with(pseudocode(
            lang,
            order,
            &lab.moment(),
            lab.is_at_end(),
            path.is_some(),
        )));
        parts.push(el("p.detail").with(lab.working.conventions(lang)));
        parts.push(el("div.switches").with_all(exports(lang)));
    }
    parts
}

pub fn exports(lang: Lang) -> [Element; 2] {
    [
        button(say!(lang, "save-table"), GraphMessage::SaveTable).attr("name", "save-table"),
        button(say!(lang, "save-worksheet"), GraphMessage::SaveWorksheet)
            .attr("name", "save-worksheet"),
    ]
}

fn choices(lang: Lang, lab: &GraphLab) -> Vec<Element> {
    let buttons = el("div.switches")
        .with(quiz_switch(lang, lab.walk.is_quiz()))
        .with(
            button(say!(lang, "new-exercise"), GraphMessage::NewExercise).attr("name", "exercise"),
        )
        .with(
            button(say!(lang, "to-boards"), Action::Show(crate::tools::lab::NAME))
                .attr("name", "boards"),
        );
    let typed = lab.refused.as_ref().map_or_else(|| lab.text(), |it| it.0.clone());
    let warning =
        lab.refused.as_ref().map(|it| it.1.clone()).or_else(|| Network::doubt_about(&typed));
    let typing = text_editor(lang, GRAPH, &typed, warning, say!(lang, "about-graph-text"));
    let findings = el("div").with(lab.shows_audit().then(|| lab.working.findings(lang)));
    vec![method_fields(lang, FIRST, Some(lab.working.method), false), buttons, findings, typing]
}

fn transport(lang: Lang, lab: &GraphLab) -> Element {
    let (place, is_free) =
        ((lab.expansions(), lab.working.recording.expansions().count()), !lab.walk.is_quiz());
    let labels =
        [say!(lang, "expansion-back"), say!(lang, "expansion-forward"), say!(lang, "expansions")];
    let line = button(say!(lang, "next-line"), GraphMessage::Step(SearchMove::Line));
    stepping_bar(lang, place, is_free, GraphMessage::Step, labels)
        .with((is_free && lab.walk.tab == Tab::SEARCH).then_some(line))
}
