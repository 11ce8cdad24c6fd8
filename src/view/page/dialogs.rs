//! Settings, sharing and help. A dialog covers only the game, never the page that hosts it.

use super::help::help;
use super::share::share;
use crate::app::{Action, App, Dialog, Effect, Field};
use crate::say;
use crate::view::editors::edit_button;
use crate::view::html::el;
use crate::view::widgets::{button, fields, icon_button, primary, toggle};
use crate::view::{Element, icons};

pub fn dialog(app: &App, dialog: Dialog) -> Element {
    let lang = app.lang();
    let (title, body) = match dialog {
        Dialog::Setup => (say!(lang, "setup"), setup(app)),
        Dialog::Share => (say!(lang, "share"), share(app)),
        Dialog::Fork => (say!(lang, "fork-at", tick = app.table.tick()), fork(app)),
        Dialog::Help => (say!(lang, "help"), help(app)),
    };
    let top = el("div.top").with(el("h2").with(title.clone())).with(icon_button(
        icons::CLOSE,
        say!(lang, "close"),
        Action::Escape,
    ));
    let notice = app.notice.as_ref().map(|notice| lang.say(notice));
    let window = el("div.dialog")
        .attr("role", "dialog")
        .attr("aria-label", title)
        .attr("tabindex", -1)
        .with(top)
        .with(body)
        .with(el("p.notice").attr("role", "alert").with(notice));
    el("div.backdrop").with(window)
}

fn setup(app: &App) -> Element {
    let (lang, view, is_snake) = (app.lang(), app.table.view(), app.table.snake().is_some());
    let controls = [view.live_settings(app, Field::Setting), view.fixed_settings(app)].concat();
    let turn_buttons =
        toggle(say!(lang, "turn-buttons"), app.preferences.turn_buttons, Action::ToggleTurnButtons);
    let buttons = el("div.row")
        .with(is_snake.then(|| button(say!(lang, "new-seed"), Action::NewSeed)))
        .with(is_snake.then_some(turn_buttons))
        .with_all(app.settings.game.editors().iter().map(|&editor| edit_button(lang, editor)))
        .with(button(say!(lang, "open-file"), Action::Ask(Effect::Browse)))
        .with(primary(say!(lang, "done"), Action::Escape));
    el("div.body")
        .with(el("p.detail").with(say!(lang, "restarts")))
        .with(fields(lang, controls))
        .with(buttons)
}

fn fork(app: &App) -> Element {
    let lang = app.lang();
    let has_seat = app.table.snake().is_none_or(|table| table.game().world().player().is_some());
    let buttons =
        el("div.row")
            .with(has_seat.then(|| {
                button(say!(lang, "take-over"), Action::TakeOver).attr("name", "take-over")
            }))
            .with(primary(
                if app.original.is_some() { say!(lang, "see-both") } else { say!(lang, "close") },
                Action::Escape,
            ));
    let controls = app.table.view().live_settings(app, Field::Fork);
    el("div.body")
        .with(el("p.detail").with(say!(lang, "about-forks")))
        .with(fields(lang, controls))
        .with(buttons)
}
