//! The top bar.

use super::App;
use crate::base::named::Named;
use crate::say;
use crate::sim::keys::GAME;
use crate::ui::icons::icon;
use crate::ui::keys::{LANG, THEME};
use crate::ui::widgets::{choice, icon_button, menu};
use crate::ui::{Action, Effect, Element, Field, Page, el, icons};

pub fn header(app: &App) -> Option<Element> {
    let (page, lang) = (&app.page, app.page.lang());
    let (other_lang, next_theme) = (lang.next(), page.theme().next());
    let tag = other_lang.name().to_ascii_uppercase();
    let language = el("button.tool")
        .attr("lang", other_lang.name())
        .label(format!("{} ({tag})", say!(other_lang, "own-name")))
        .on_click(Action::set(LANG, other_lang.name()))
        .with(tag);
    let theme = icon_button(
        icons::THEME,
        say!(lang, "switch-theme", next = lang.label("theme", next_theme)),
        Action::set(THEME, next_theme.name()),
    );
    let fullscreen = icon_button(
        icons::FULLSCREEN,
        say!(lang, "fullscreen"),
        Action::Ask(Effect::ToggleFullscreen),
    );
    let (place, screen) = app.place().zip(app.screen())?;
    let heading = page.registry.heading_of(place.tab);
    let bar = el("div.header")
        .with(el("span.brand").with(icon(icons::LOGO)).with(el("span").with("Vivarium")))
        .with(tabs(page, heading, heading != place.tab || screen.way_up().is_some()))
        .with_all(screen.header_buttons(page))
        .with(language)
        .with(theme)
        .with(page.host.can_fill_screen.then_some(fullscreen));
    Some(bar)
}

/// Makes a Back button for a page that hides the top bar, so that such a page is not a dead end.
pub fn way_back(app: &App) -> Option<Element> {
    let back =
        el("button.tool").attr("name", "back").on_click(Action::GoBack(app.way_back()?.clone()));
    Some(el("div.header").with(back.with(icon(icons::LEFT)).with(say!(app.page.lang(), "back"))))
}

/// Buttons where there is room, and a menu where there is not.
/// `leads_up` says whether the current tab leads somewhere, such as out of a challenge.
fn tabs(page: &Page, current: &'static str, leads_up: bool) -> Element {
    let lang = page.lang();
    let titled = Vec::from_iter(
        page.registry
            .tabs()
            .filter(|tab| tab.under.is_none())
            .map(|tab| (tab.name, lang.say(&tab.title))),
    );
    let tab = |(name, title): (&'static str, String)| {
        choice(title, name == current, Action::Show(name)).attr("name", name)
    };
    let names = Vec::from_iter(titled.iter().map(|&(name, _)| name));
    let field = Field::new(GAME, move |chosen| {
        Action::Show(names.iter().find(|&&name| name == chosen).unwrap_or(&current))
    });
    let options = titled.iter().map(|(name, title)| (name.to_string(), title.clone()));
    // A menu reports only a change, so it then rests on a hidden twin of the current tab.
    let twin = titled.iter().find(|it| leads_up && it.0 == current).map(|it| {
        el("option").attr("value", "").flag("hidden", true).flag("disabled", true).with(&it.1[..])
    });
    let menu = menu(field, if leads_up { "" } else { current }, options).with(twin);
    el("div.games")
        .with(el("div.tabs").with_all(titled.into_iter().map(tab)))
        .with(menu.label(lang.label("setting", GAME)))
}
