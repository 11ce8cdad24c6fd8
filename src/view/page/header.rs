//! The top bar.

use crate::app::{Action, App, Dialog, Effect, Field, Screen};
use crate::base::named::Named;
use crate::say;
use crate::settings::{Editor, GameName, Key, Lesson};
use crate::view::html::el;
use crate::view::icons::icon;
use crate::view::widgets::{icon_button, menu_of, worded_button};
use crate::view::{Element, icons, lessons};

pub fn header(app: &App) -> Element {
    let lang = app.lang();
    let (other_lang, next_theme) = (lang.next(), app.theme().next());
    let language = el("button.tool")
        .attr("lang", other_lang.name())
        .label(format!(
            "{} ({})",
            say!(other_lang, "own-name"),
            other_lang.name().to_ascii_uppercase()
        ))
        .on_click(Action::Set(Key::Lang, other_lang.name().into()))
        .with(other_lang.name().to_ascii_uppercase());
    let theme = Action::Set(Key::Theme, next_theme.name().into());
    let fullscreen = Action::Ask(Effect::ToggleFullscreen);

    el("div.header")
        .with(el("span.brand").with(icon(icons::LOGO)).with(el("span").with("Vivarium")))
        .with(games(app))
        .with(app.shows_match().then(|| {
            worded_button(
                icons::EDIT,
                say!(lang, "build"),
                Action::Set(Key::Edit, Editor::Tree.name().into()),
            )
            .attr("name", "build")
        }))
        .with(
            app.shows_match().then(|| {
                worded_button(icons::SETUP, say!(lang, "setup"), Action::Open(Dialog::Setup))
            }),
        )
        // The homework's editor has its own, and that link is the one with the work in it.
        .with(
            (!matches!(app.screen, Screen::Lessons(Some(Lesson::Homework)))).then(|| {
                worded_button(icons::SHARE, say!(lang, "share"), Action::Open(Dialog::Share))
            }),
        )
        .with(
            (app.settings.game != GameName::Lessons)
                .then(|| icon_button(icons::HELP, say!(lang, "help"), Action::Open(Dialog::Help))),
        )
        .with(language)
        .with(icon_button(
            icons::THEME,
            say!(lang, "switch-theme", next = lang.label("theme", next_theme)),
            theme,
        ))
        .with(
            app.host
                .can_fill_screen
                .then(|| icon_button(icons::FULLSCREEN, say!(lang, "fullscreen"), fullscreen)),
        )
}

/// In place of the bar, so that no page is a dead end without it.
pub fn way_home(app: &App) -> Option<Element> {
    let back =
        el("button.tool").attr("name", "back").on_click(Action::GoBack(app.way_home()?.clone()));
    Some(el("div.header").with(back.with(icon(icons::LEFT)).with(say!(app.lang(), "back"))))
}

/// Buttons where there is room, and a menu where there is not.
fn games(app: &App) -> Element {
    let (lang, current) = (app.lang(), app.settings.game);
    let tab = |&game: &GameName| {
        let is_current = game == current;
        let tab = el("button")
            .attr("name", game.name())
            .attr("aria-pressed", is_current)
            .with(lang.label("game", game));
        // The current tab leads back to its game, or to the list of lessons.
        tab.on_click(match game {
            _ if !is_current => Action::Set(Key::Game, game.name().into()),
            GameName::Lessons => lessons::open(None),
            _ => Action::Set(Key::Edit, String::new()),
        })
    };
    let menu = menu_of(Field::Setting(Key::Game), current, |game| lang.label("game", game));
    el("div.games")
        .with(el("div.tabs").with_all(GameName::ALL.iter().map(tab)))
        .with(menu.label(lang.label("setting", Key::Game)))
}
