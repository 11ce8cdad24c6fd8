//! How the search lab looks.

mod board;
mod panels;
mod quiz;

pub use board::pictures;

use super::html::el;
use super::inspector::search::step_buttons;
use super::page::{speed_menu, toast};
use super::search::node_name;
use super::viewport::{tool, undo_and_redo, zoom_buttons};
use super::widgets::{group, icon_button, slider};
use super::{Element, icons, widgets};
use crate::ai::search::{Cost, STRAIGHT};
use crate::app::{Action, App, Field, Lab, SearchMove, Solution};
use crate::base::format::fixed;
use crate::base::language::Lang;
use crate::say;
use crate::settings::Panel;
use crate::tools::lab::WALL;
use crate::tools::lab::words::search_result;

/// The costs that the tools paint, besides walls and plain ground.
const TERRAINS: [u8; 2] = [3, 9];

/// In cells, to one decimal place.
fn cost_text(cost: Cost) -> String {
    fixed(f64::from(cost) / f64::from(STRAIGHT), 1).trim_end_matches(".0").into()
}

pub fn fill(frame: Element, app: &App, lab: &Lab) -> Element {
    let side = panels::side(app, lab);
    let hands = lab.quiz.as_ref().map(|quiz| quiz::panel(app.lang(), lab, quiz));
    frame
        .flag("data-side", side.is_some())
        .flag("data-forked", lab.runs.len() > 1)
        .with(
            el("div.stage")
                .with_all((0..lab.runs.len()).map(|run| pane(app, lab, run)))
                .with(toast(app)),
        )
        .with(hands.or_else(|| app.shows(Panel::Overlays).then(|| tools(app.lang(), lab))))
        .with(side)
        .with(app.shows(Panel::Controls).then(|| transport(app, lab)))
}

fn result(lang: Lang, lab: &Lab, run: &Solution) -> String {
    search_result(
        lang,
        &run.verdict,
        run.verdict.path().map(|path| lab.terrain.length(path)),
        run.expanded,
    )
}

/// For a screen reader.
pub fn news(lang: Lang, lab: &Lab) -> String {
    let cursor = lab
        .viewport
        .cursor
        .map(|cell| say!(lang, "cursor-at", cell = node_name(lab.viewport.lattice, cell)));
    Vec::from_iter(cursor.into_iter().chain(lab.runs.iter().map(|run| result(lang, lab, run))))
        .join(" ")
}

fn pane(app: &App, lab: &Lab, index: usize) -> Element {
    let (lang, run, done) = (app.lang(), &lab.runs[index], lab.moments()[index].expansions);
    let standing = if lab.is_at_end() || done as u64 == run.expanded {
        result(lang, lab, run)
    } else {
        say!(lang, "expanded-so-far", count = done)
    };
    let title = el("div.title")
        .with(el("b").with(lang.label("algorithm", run.method.algorithm)))
        .with(el("span").with(standing));
    el("div.pane")
        .with(app.shows(Panel::Scores).then_some(title))
        .with(el("div.fill").with(widgets::board(say!(lang, "lab-board"), true)))
}

fn tools(lang: Lang, lab: &Lab) -> Element {
    let paint = |swatch: &str, text, cost| {
        tool(swatch, text, lab.paint == cost && !lab.viewport.is_panning, Action::Paint(cost))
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
            .with_all(undo_and_redo(lang, |way| lab.history.can_go(way)))
            .with(zoom_buttons(lang, &lab.viewport)),
    )
}

fn transport(app: &App, lab: &Lab) -> Element {
    let (lang, [start, back, forward, line]) = (app.lang(), step_buttons(app.lang()));
    let (path, label) = if lab.playing.is_some() {
        (icons::PAUSE, say!(lang, "pause"))
    } else {
        (icons::PLAY, say!(lang, "run"))
    };
    let slider = slider(
        Field::SearchStep,
        say!(lang, "expansions"),
        lab.expansions(),
        lab.lead().expansions().count(),
    );
    el("div.transport")
        .with_all([
            start,
            back,
            icon_button(path, label, Action::TogglePause).flag("data-main", true),
            forward,
        ])
        .with(icon_button(
            icons::TO_END,
            say!(lang, "to-end"),
            Action::StepSearch(SearchMove::ToExpansion(usize::MAX)),
        ))
        .with(el("div.track").with(slider))
        .with((lab.runs.len() == 1).then_some(line))
        .with(speed_menu(app))
}
