//! The top bar.

use super::App;
use crate::base::named::Named;
use crate::base::settings::Settings;
use crate::say;
use crate::sim::keys::GAME;
use crate::ui::icons::icon;
use crate::ui::keys::{LANG, THEME};
use crate::ui::widgets::{choice, icon_button, menu};
use crate::ui::{Action, Effect, Element, Field, Place, Section, el, icons};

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

    let bar = el("div.header")
        .with(el("span.brand").with(icon(icons::LOGO)).with(el("span").with("Vivarium")))
        .with(places(app, place, screen.way_up().is_some()))
        .with_all(screen.header_buttons(page))
        .with(language)
        .with(theme)
        .with(page.host.can_fill_screen.then_some(fullscreen.attr("name", "fullscreen")));
    Some(bar)
}

/// Makes a Back button for a page that hides the top bar, so that such a page is not a dead end.
pub fn way_back(app: &App) -> Option<Element> {
    let back =
        el("button.tool").attr("name", "back").on_click(Action::GoBack(app.way_back()?.clone()));
    Some(el("div.header").with(back.with(icon(icons::LEFT)).with(say!(app.page.lang(), "back"))))
}

/// Makes the way to each section, and inside Play to each game. They are tabs where there is room, and a
/// menu where there is not. `leads_up` says whether the screen lies below its own entry, as a challenge does.
fn places(app: &App, place: Place, leads_up: bool) -> Element {
    let (lang, registry) = (app.page.lang(), &app.page.registry);
    let here = registry.section_of(place);
    let games = Vec::from_iter(
        registry
            .tabs_of(Section::Play)
            .map(|it| (it.name, lang.say(&it.title), Action::Show(it.name))),
    );
    let latest_game =
        app.screens.iter().rev().find_map(|(place, _)| games.iter().find(|it| it.0 == place.tab));
    let section = |&section: &Section| {
        let way = match section {
            Section::Play => latest_game.or(games.first())?.2.clone(),
            _ => Action::Visit(
                Settings::default().with(GAME, registry.tabs_of(section).next()?.name),
            ),
        };
        Some((section.name(), lang.label("section", section), way))
    };
    let sections = Vec::from_iter(Section::ALL.iter().filter_map(section));
    let tabs = |selector, prefix: &str, entries: &[Entry], current: &str| {
        let tab = |(name, title, way): &Entry| {
            choice(title.clone(), *name == current, way.clone())
                .attr("name", format!("{prefix}{name}"))
        };
        el(selector).with_all(entries.iter().map(tab))
    };
    let is_home = registry.tabs_of(here).next().is_some_and(|it| it.name == place.tab);
    let (current, is_below) = if here == Section::Play {
        (place.tab, leads_up)
    } else {
        (here.name(), leads_up || !is_home)
    };
    let entries = games
        .iter()
        .chain(sections.iter().filter(|it| it.0 != Section::Play.name()))
        .cloned()
        .collect();
    el("div.places")
        .attr("data-section", here.name())
        .with(tabs("div.tabs.sections", "section-", &sections, here.name()))
        .with((here == Section::Play).then(|| tabs("div.tabs.games", "", &games, place.tab)))
        .with(places_menu(entries, current, is_below).label(say!(lang, "go-to")))
}

/// A place's name, its title, and the way there.
type Entry = (&'static str, String, Action);

fn places_menu(entries: Vec<Entry>, current: &str, is_below: bool) -> Element {
    let options =
        Vec::from_iter(entries.iter().map(|(name, title, _)| (name.to_string(), title.clone())));
    // A menu reports only a change. So below its entry, it rests on a hidden twin of that entry.
    let twin = entries.iter().find(|it| is_below && it.0 == current).map(|it| {
        el("option").attr("value", "").flag("hidden", true).flag("disabled", true).with(&it.1[..])
    });
    let field = Field::new(GAME, move |chosen| {
        entries.iter().find(|it| it.0 == chosen).map_or(Action::Notify(None), |it| it.2.clone())
    });
    menu(field, if is_below { "" } else { current }, options).with(twin)
}
