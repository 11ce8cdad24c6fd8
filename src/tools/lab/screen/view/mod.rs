//! How the search lab looks.

mod board;
mod panels;
mod program;

pub use board::pictures;
pub use panels::legend;

use itertools::Itertools;

use super::{Lab, LabMessage, Solution};
use crate::ai::search::{Cost, STRAIGHT};
use crate::base::language::Lang;
use crate::say;
use crate::tools::lab::words::{in_units, search_result};
use crate::tools::lab::{Algorithm, Method, Quiz, WALL};
use crate::ui::inspector::search::{expansion_slider, step_buttons};
use crate::ui::inspector::{SearchMove, Tab};
use crate::ui::panes::Framing;
use crate::ui::picture::node_name;
use crate::ui::viewport::tool;
use crate::ui::widgets::{group, icon_button, toast};
use crate::ui::{Board, Element, Page, Panel, el, icons, widgets};

/// The costs that the tools paint, besides walls and plain ground.
const TERRAINS: [u8; 2] = [3, 9];

fn cost_text(cost: Cost) -> String {
    in_units(cost, STRAIGHT)
}

fn quiz_panel(lang: Lang, lab: &Lab, quiz: &Quiz) -> Element {
    let question =
        if lab.is_at_end() { say!(lang, "quiz-over") } else { say!(lang, "quiz-question") };
    let name = |node| node_name(lab.viewport.lattice, node);
    let explanation = quiz.explanation(lang, lab.solutions[0].method, &name, STRAIGHT);
    quiz.panel(lang, question, explanation, lab.viewport.zoom_buttons(lang, LabMessage::Viewport))
}

pub fn fill(frame: Element, page: &Page, lab: &Lab) -> Element {
    let (lang, shown) = (page.lang(), lab.shown_solutions(page));
    let panes = shown.iter().map(|&solution| pane(page, lab, solution));
    let stage = el("div.stage").with_all(panes).with(toast(page));
    if page.framing == Framing::InAssignment {
        return match &lab.own {
            None => {
                let board = el("div.fill")
                    .with(widgets::board(say!(lang, "lab-board"), lab.holds_touches()));
                frame.with(stage.with(el("div.pane").with(board))).with(widgets::unrun_board(lang))
            }
            Some(own) => frame
                .with(stage)
                .with(lab.is_answered().then(|| panels::findings_alone(page, lab, own)))
                .with(lab.is_answered().then(|| transport(page, lab))),
        };
    }
    let side = panels::side(page, lab);
    let hands = lab.walk.quiz.as_ref().map(|quiz| quiz_panel(page.lang(), lab, quiz));
    frame
        .flag("data-side", side.as_ref().is_some_and(|it| it.attribute("data-brief").is_none()))
        .flag("data-inspecting", lab.walk.tab == Tab::SEARCH)
        .flag("data-forked", shown.len() > 1)
        .with(stage)
        .with(hands.or_else(|| page.shows(Panel::Overlays).then(|| tools(page.lang(), lab))))
        .with(side)
        .with(page.shows(Panel::Controls).then(|| transport(page, lab)))
}

fn result(lang: Lang, lab: &Lab, solution: &Solution) -> String {
    search_result(
        lang,
        &solution.verdict,
        solution.verdict.path().map(|path| lab.terrain.length(path)),
        solution.expanded,
    )
}

pub fn titles(page: &Page, lab: &Lab) -> Vec<String> {
    lab.shown_solutions(page)
        .into_iter()
        .map(|index| title(page.lang(), lab, index).join(" · "))
        .collect()
}

/// Returns a search's name, and how it stands at the step that is shown.
fn title(lang: Lang, lab: &Lab, index: usize) -> [String; 2] {
    let (solution, done) = (&lab.solutions[index], lab.moments()[index].expansions);
    let [name, ending] = match lab.own.as_ref().filter(|_| lab.is_own(index)) {
        Some(own) => program::title(lang, lab, own),
        None => [method_name(lang, lab, solution.method), result(lang, lab, solution)],
    };
    let has_ended = lab.is_at_end() || done as u64 == solution.expanded;
    [name, if has_ended { ending } else { say!(lang, "expanded-so-far", count = done) }]
}

/// Names a search by its algorithm. Beside another search with the same algorithm, it also gives the
/// choices in which the two differ.
fn method_name(lang: Lang, lab: &Lab, method: Method) -> String {
    let (methods, algorithm) = (lab.methods(), method.algorithm);
    let differs = |is_other: &dyn Fn(&Method) -> bool| {
        methods.iter().any(|it| it.algorithm == algorithm && is_other(it))
    };
    let choices = [
        (algorithm.has_heuristic() && differs(&|it| it.heuristic != method.heuristic))
            .then(|| lang.label("heuristic", method.heuristic)),
        (algorithm == Algorithm::Weighted && differs(&|it| it.weight != method.weight))
            .then(|| format!("w = {}", lang.decimal(f64::from(method.weight) / 100.0))),
        (algorithm.has_ties() && differs(&|it| it.ties != method.ties))
            .then(|| lang.label("ties", method.ties)),
    ];
    [lang.label("algorithm", algorithm)].into_iter().chain(choices.into_iter().flatten()).join(", ")
}

/// Describes the cursor's position and each search's result, for a screen reader.
pub fn news(page: &Page, lab: &Lab) -> String {
    let lang = page.lang();
    let cursor = lab
        .viewport
        .cursor
        .map(|cell| say!(lang, "cursor-at", cell = node_name(lab.viewport.lattice, cell)));
    Vec::from_iter(cursor.into_iter().chain(
        lab.shown_solutions(page).into_iter().map(|index| title(lang, lab, index)[1].clone()),
    ))
    .join(" ")
}

fn pane(page: &Page, lab: &Lab, index: usize) -> Element {
    let lang = page.lang();
    let [name, standing] = title(lang, lab, index);
    let name = match page.framing != Framing::Whole && lab.is_answered() {
        true => whose_search(lang, lab, index),
        false => el("b").with(name),
    };
    let title = el("div.title").with(name).with(el("span").with(standing));
    el("div.pane").with(page.shows(Panel::Scores).then_some(title)).with(
        el("div.fill")
            .with(widgets::board(say!(lang, "lab-board"), lab.holds_touches()))
            .with((lab.is_searching && index == 0).then(|| progress(lang, lab)))
            .with(
                lab.own
                    .as_ref()
                    .filter(|_| lab.is_own(index))
                    .and_then(|own| program::cover(page, own)),
            ),
    )
}

/// Makes the tabs that put either the student's search or ours on a single board.
fn whose_search(lang: Lang, lab: &Lab, shown: usize) -> Element {
    let tab = |(index, name)| {
        let [text, _] = title(lang, lab, index);
        widgets::choice(text, index == shown, LabMessage::ShowOurs(index == 0)).attr("name", name)
    };
    el("div.tabs").with_all([(1, "own-search"), (0, "our-search")].map(tab))
}

fn progress(lang: Lang, lab: &Lab) -> Element {
    let count: u64 = lab.solutions.iter().chain(&lab.sure).map(|solution| solution.expanded).sum();
    let cancel =
        widgets::button(say!(lang, "cancel"), LabMessage::StopSearching).attr("name", "cancel");
    el("div.cover")
        .with(el("div.card").with(el("p").with(say!(lang, "expanded-so-far", count))).with(cancel))
}

fn tools(lang: Lang, lab: &Lab) -> Element {
    let paint = |swatch: &str, text, cost| {
        tool(swatch, text, lab.paint == cost && !lab.viewport.is_panning, LabMessage::Paint(cost))
    };
    let terrain = |cost| {
        paint(&format!("cost-{cost}"), say!(lang, "tool-cost", cost), cost)
            .flag("disabled", !lab.terrain.board.can_have_terrain())
    };
    let paints = group("div.switches.tools", say!(lang, "tools"))
        .with(paint("blocked", say!(lang, "tool-wall"), WALL))
        .with_all(TERRAINS.map(terrain))
        .with(paint("erase", say!(lang, "tool-erase"), 1));
    el("div.hands").with(paints).with(
        el("div.toolbar")
            .with_all(lab.undo_stack.buttons(lang, |is_redo| LabMessage::Undo { is_redo }))
            .with(lab.viewport.zoom_buttons(lang, LabMessage::Viewport)),
    )
}

fn transport(page: &Page, lab: &Lab) -> Element {
    let (lang, [start, back, forward, line]) =
        (page.lang(), step_buttons(page.lang(), LabMessage::StepSearch));
    let (path, label) = if lab.playing.is_some() {
        (icons::PAUSE, say!(lang, "pause"))
    } else {
        (icons::PLAY, say!(lang, "run"))
    };
    let slider = expansion_slider(
        lang,
        lab.expansions(),
        lab.lead().expansions().count(),
        LabMessage::StepSearch,
    );
    el("div.transport")
        .with_all([
            start,
            back,
            icon_button(path, label, LabMessage::TogglePause).flag("data-main", true),
            forward,
        ])
        .with(icon_button(
            icons::TO_END,
            say!(lang, "to-end"),
            LabMessage::StepSearch(SearchMove::ToExpansion(usize::MAX)),
        ))
        .with(el("div.track").with(slider))
        .with((lab.solutions.len() == 1 && lab.walk.quiz.is_none()).then_some(line))
        .with(lab.speed.menu(lang))
}
