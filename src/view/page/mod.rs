//! The page: where each panel goes.

mod dialogs;
mod header;
mod help;
mod notes;
mod share;
mod transport;

pub(super) use transport::speed_menu;

use super::html::el;
use super::icons::CLOSE;
use super::widgets::{board, button, icon_button, primary};
use super::{Element, Html, Picture, editors, lab, lessons, study};
use crate::app::{Action, App, PlayState, Screen, Table};
use crate::base::named::Named;
use crate::say;
use crate::settings::{Panel, SettingError, Tab};

pub fn page(app: &App) -> Html {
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
    match &app.screen {
        _ if app.problem.is_some() => Vec::new(),
        Screen::Match => app.shown().map(|table| table.view().picture(app)).collect(),
        Screen::Lab(lab) => lab::pictures(app, lab),
        Screen::LevelEditor(editor) => vec![editors::level_picture(app, editor)],
        _ => Vec::new(),
    }
}

fn frame(app: &App) -> Element {
    let header =
        if app.shows(Panel::Header) { Some(header::header(app)) } else { header::way_home(app) };
    // Each screen has a class of its own, so that none inherits another's focus or scroll position.
    let frame = |selector| el(selector).with(header);
    match &app.screen {
        Screen::Match => fill(frame("div.frame"), app),
        Screen::Lab(lab) => lab::fill(frame("div.frame.lab"), app, lab),
        Screen::Study(study) => study::fill(frame("div.frame.experiments"), app, study),
        Screen::Lessons(lesson) => lessons::fill(frame("div.frame.lessons"), app, *lesson),
        Screen::TreeEditor(editor) => {
            editors::fill_tree(frame("div.frame.editor.of-tree"), app, editor)
        }
        Screen::LevelEditor(editor) => {
            editors::fill_level(frame("div.frame.editor.of-level"), app, editor)
        }
    }
}

fn fill(frame: Element, app: &App) -> Element {
    let view = app.table.view();
    let scores = app.shows(Panel::Scores).then(|| view.scores(app));
    let notes = notes::notes(app);
    frame
        .flag("data-side", scores.is_some() || notes.is_some())
        .flag("data-inspecting", app.tab() != Tab::Closed)
        .flag("data-forked", app.original.is_some())
        .with(scores)
        .with(stage(app))
        .with(view.hands(app))
        .with(notes)
        .with(app.shows(Panel::Controls).then(|| transport::transport(app)))
}

fn stage(app: &App) -> Element {
    let lang = app.lang();
    let board = board(app.table.view().board_label(lang), app.holds_touches());
    let original = app.original.as_ref().map(|original| {
        let board =
            el("canvas.twin").attr("aria-label", say!(lang, "original")).attr("role", "img");
        el("div.pane").with(fork_title(app, original, false)).with(el("div.fill").with(board))
    });
    let title = app.original.is_some().then(|| fork_title(app, &app.table, true));
    let cover = match app.phase {
        PlayState::Countdown(count) => Some(el("div.count").with(count.to_string())),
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
    let name = if is_fork { say!(lang, "the-fork") } else { say!(lang, "original") };
    let keep = button(say!(lang, "keep"), Action::EndFork { keep: is_fork })
        .attr("aria-label", say!(lang, "keep-only", which = name));
    el("div.title")
        .with(el("b").with(name))
        .with(el("span").with(table.view().standing(lang)))
        .with(keep)
}

/// A notice, or the fault of a tree that would not stop.
pub(super) fn toast(app: &App) -> Option<Element> {
    let lang = app.lang();
    let notice =
        app.notice.as_ref().filter(|_| app.dialog.is_none()).map(|notice| lang.say(notice));
    let dismiss =
        notice.is_some().then(|| icon_button(CLOSE, say!(lang, "close"), Action::Notify(None)));
    let text = notice.or_else(|| {
        Some(say!(
            lang,
            "tree-stopped",
            fault = lang.say(&app.table.endless_loop().filter(|_| app.shows_match())?)
        ))
    })?;
    Some(el("div.toast").attr("role", "alert").with(el("p").with(text)).with(dismiss))
}

/// For a screen reader: the latest events, and the scores whenever the match stops.
fn news(app: &App) -> String {
    let (lang, view) = (app.lang(), app.table.view());
    match &app.screen {
        Screen::Match => {}
        Screen::Lab(lab) => return lab::news(lang, lab),
        Screen::LevelEditor(editor) => return editors::level_news(lang, editor),
        _ => return String::new(),
    }
    let events = view.news(lang).join(" ");
    match app.phase {
        PlayState::Ready | PlayState::Playing => events,
        PlayState::Countdown(count) => count.to_string(),
        PlayState::Paused => format!("{}. {events} {}", say!(lang, "paused"), view.standing(lang)),
        PlayState::Over => format!("{events} {}", view.standing(lang)),
    }
}

fn refusal(app: &App, problem: &SettingError) -> Element {
    let lang = app.lang();
    let ignore = primary(say!(lang, "ignore-setting"), Action::Set(problem.key, String::new()));
    let card = el("div.card")
        .attr("role", "alert")
        .with(el("h2").with(say!(lang, "cannot-start")))
        .with(el("p").with(lang.say(problem)))
        .with((!problem.value.is_empty()).then_some(ignore));
    el("div.cover").with(card)
}
