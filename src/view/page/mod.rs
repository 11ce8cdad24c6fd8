//! The page: where each panel goes.

mod controls;
mod cover;
mod dialogs;
mod header;
pub(super) mod widgets;

use super::node::el;
use super::{Element, Node, Picture, snake};
use crate::app::{Action, App};
use crate::named::Named;
use crate::settings::{Panel, SettingError};

pub fn page(app: &App) -> Node {
    let frame = match &app.problem {
        Some(problem) => refusal(app, problem),
        None => frame(app),
    };
    el("div.app")
        .attr("lang", app.lang().name())
        .attr("data-theme", app.theme().name())
        // A press anywhere keeps the focus inside the game.
        .attr("tabindex", -1)
        .with(frame.flag("inert", app.dialog.is_some()))
        .with(app.dialog.map(|dialog| dialogs::dialog(app, dialog)))
        .with(el("p.unseen").attr("role", "status").with(snake::news(app)))
        .into()
}

/// One for each canvas of the page, in order.
pub fn pictures(app: &App) -> Vec<Picture> {
    if app.problem.is_some() { Vec::new() } else { vec![snake::picture(app, app.shown())] }
}

fn frame(app: &App) -> Element {
    let shows = |panel| app.settings.display.panels.contains(&panel);
    let scores = shows(Panel::Scores).then(|| snake::scores(app));
    let caption = snake::caption(app).filter(|_| shows(Panel::Caption));
    let overlays = shows(Panel::Overlays).then(|| controls::overlays(app));
    let has_side = scores.is_some() || caption.is_some() || overlays.is_some();
    let notes = (caption.is_some() || overlays.is_some()).then(|| {
        el("div.notes").attr("tabindex", 0).flag("data-scrolls", true).with(caption).with(overlays)
    });
    let has_turn_buttons = app.preferences.turn_buttons && app.table.has_human();
    el("div.frame")
        .flag("data-side", has_side)
        .with(shows(Panel::Header).then(|| header::header(app)))
        .with(scores)
        .with(stage(app))
        .with(has_turn_buttons.then(|| controls::turn_buttons(app)))
        .with(notes)
        .with(shows(Panel::Controls).then(|| controls::transport(app)))
}

fn stage(app: &App) -> Element {
    let board = el("canvas.board")
        .attr("tabindex", 0)
        .attr("role", "application")
        .attr("aria-label", app.lang().snake_board())
        .flag("data-steered", app.holds_touches());
    el("div.stage").with(board).with(cover::cover(app))
}

fn refusal(app: &App, problem: &SettingError) -> Element {
    let lang = app.lang();
    let ignore = widgets::primary(lang.ignore_setting(), Action::Set(problem.key, String::new()));
    let card = el("div.card")
        .attr("role", "alert")
        .with(el("h2").with(lang.cannot_start()))
        .with(el("p").with(lang.setting_error(problem)))
        .with((!problem.value.is_empty()).then_some(ignore));
    el("div.cover").with(card)
}
