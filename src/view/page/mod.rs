//! The page: where each panel goes.

mod dialogs;
mod header;
mod notes;
mod share;
mod transport;

use super::icons::CLOSE;
use super::node::el;
use super::widgets::{button, icon_button, primary};
use super::{Element, Node, Picture};
use crate::app::{Action, App, Phase, Table};
use crate::named::Named;
use crate::settings::{Panel, SettingError, Tab};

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
        .with(el("input").attr("type", "file").flag("hidden", true))
        .with(el("p.unseen").attr("role", "status").with(news(app)))
        .into()
}

/// One for each canvas of the page, in order.
pub fn pictures(app: &App) -> Vec<Picture> {
    app.shown().filter(|_| app.problem.is_none()).map(|table| table.view().picture(app)).collect()
}

fn frame(app: &App) -> Element {
    let view = app.table.view();
    let scores = app.shows(Panel::Scores).then(|| view.scores(app));
    let notes = notes::notes(app);
    el("div.frame")
        .attr("data-game", app.settings.game.name())
        .flag("data-side", scores.is_some() || notes.is_some())
        .flag("data-inspecting", app.tab() != Tab::Closed)
        .flag("data-forked", app.original.is_some())
        .with(app.shows(Panel::Header).then(|| header::header(app)))
        .with(scores)
        .with(stage(app))
        .with(view.hands(app))
        .with(notes)
        .with(app.shows(Panel::Controls).then(|| transport::transport(app)))
}

fn stage(app: &App) -> Element {
    let lang = app.lang();
    let canvas = |selector, label| el(selector).attr("aria-label", label);
    let board = canvas("canvas.board", app.table.view().board_label(lang))
        .attr("role", "application")
        .attr("tabindex", 0)
        .flag("data-steered", app.holds_touches());
    let original = app.original.as_ref().map(|original| {
        let board = canvas("canvas.twin", lang.original()).attr("role", "img");
        el("div.pane").with(fork_title(app, original, false)).with(el("div.fill").with(board))
    });
    let title = app.original.is_some().then(|| fork_title(app, &app.table, true));
    let cover = match app.phase {
        Phase::Countdown(count) => Some(el("div.count").with(count.to_string())),
        _ if app.original.is_some() => None,
        _ => app.table.view().card(app),
    };
    let cover = cover.map(|content| el("div.cover").with(content));
    el("div.stage")
        .with(original)
        .with(el("div.pane").with(title).with(el("div.fill").with(board).with(cover)))
        .with(toast(app))
}

fn fork_title(app: &App, table: &Table, is_fork: bool) -> Element {
    let lang = app.lang();
    let name = if is_fork { lang.the_fork() } else { lang.original() };
    let keep = button(lang.keep(), Action::EndFork { keep: is_fork })
        .attr("aria-label", lang.keep_only(&name));
    el("div.title")
        .with(el("b").with(name))
        .with(el("span").with(table.view().standing(lang)))
        .with(keep)
}

/// A notice, or the fault of a tree that would not stop.
fn toast(app: &App) -> Option<Element> {
    let lang = app.lang();
    let notice =
        app.notice.as_ref().filter(|_| app.dialog.is_none()).map(|notice| lang.notice(notice));
    let dismiss = notice.is_some().then(|| icon_button(CLOSE, lang.close(), Action::Notify(None)));
    let text =
        notice.or_else(|| Some(lang.tree_stopped(&lang.tree_error(&app.table.runaway()?))))?;
    Some(el("div.toast").attr("role", "alert").with(el("p").with(text)).with(dismiss))
}

/// For a screen reader: the latest events, and the scores whenever the match stops.
fn news(app: &App) -> String {
    let (lang, view) = (app.lang(), app.table.view());
    let events = view.news(lang).join(" ");
    match app.phase {
        Phase::Ready | Phase::Playing => events,
        Phase::Countdown(count) => count.to_string(),
        Phase::Paused => format!("{}. {events} {}", lang.paused(), view.standing(lang)),
        Phase::Over => format!("{events} {}", view.standing(lang)),
    }
}

fn refusal(app: &App, problem: &SettingError) -> Element {
    let lang = app.lang();
    let ignore = primary(lang.ignore_setting(), Action::Set(problem.key, String::new()));
    let card = el("div.card")
        .attr("role", "alert")
        .with(el("h2").with(lang.cannot_start()))
        .with(el("p").with(lang.setting_error(problem)))
        .with((!problem.value.is_empty()).then_some(ignore));
    el("div.cover").with(card)
}
