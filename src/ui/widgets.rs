//! Small controls that many panels use.

use super::icons::icon;
use super::{Action, Colour, Dialog, Element, Feature, Field, Handler, Html, Page, el, icons};
use crate::base::language::Lang;
use crate::base::named::Named;
use crate::base::settings::Key;
use crate::say;
use crate::ui::picture::swatch_icons;

pub fn button(text: String, action: impl Into<Action>) -> Element {
    el("button").on_click(action).with(text)
}

pub fn primary(text: String, action: impl Into<Action>) -> Element {
    button(text, action).attr("class", "primary")
}

pub fn icon_button(path: &'static str, label: String, action: impl Into<Action>) -> Element {
    el("button.tool").label(label).on_click(action).with(icon(path))
}

/// Makes a button with an icon and a name. The name always shows, since texts refer to it. If room
/// is short, the name is small and below the icon.
pub fn worded_button(path: &'static str, text: String, action: impl Into<Action>) -> Element {
    icon_button(path, text.clone(), action).with(el("span.word").with(text))
}

pub fn sound_button(page: &Page) -> Element {
    let path = if page.has_sound() { icons::SOUND } else { icons::MUTED };
    worded_button(path, say!(page.lang(), "sound"), Action::ToggleSound)
        .attr("name", "sound")
        .attr("aria-pressed", page.has_sound())
}

pub fn toggle(text: String, is_on: bool, action: impl Into<Action>) -> Element {
    el("button.toggle").attr("aria-pressed", is_on).on_click(action).with(text)
}

/// An agent's letter on its colour.
pub fn badge(letter: String, colour: Colour) -> Element {
    el("span.badge")
        .attr("aria-hidden", true)
        .attr("style", format!("background:{colour}"))
        .with(letter)
}

/// Each line is the name of a [`swatch`](super::picture::swatch), and what it means.
pub type Legend = Vec<(&'static str, String)>;

pub fn legend(entries: Legend) -> Element {
    let line = |(name, text): (&str, String)| {
        el("li").attr("data-swatch", name).with_all(swatch_icons(name)).with(text)
    };
    el("ul.legend").with_all(entries.into_iter().map(line))
}

/// The canvas that takes keys and pointers.
pub fn board(label: String, holds_touches: bool) -> Element {
    el("canvas.board")
        .attr("aria-label", label)
        .attr("role", "application")
        .attr("tabindex", 0)
        .flag("data-steered", holds_touches)
}

/// Makes a whole screen of a page to read, with a title and an introduction above its parts.
pub fn sheet_screen(
    page: &Page,
    header: Option<Element>,
    [title, about]: [String; 2],
    parts: Vec<Element>,
) -> Element {
    let intro = el("div.intro").with(el("h1").with(title)).with(el("p").with(about));
    let paper = scroller("div.paper").with(el("div.sheet.home").with(intro).with_all(parts));
    el("div.frame").with(header).with(el("div.stage").with(paper).with(toast(page)))
}

/// Makes a large button that leads to another screen, and says what is there.
pub fn tile(
    name: &str,
    path: &'static str,
    [title, about]: [String; 2],
    action: impl Into<Action>,
) -> Element {
    let words = el("span").with(el("b").with(title)).with(el("span.detail").with(about));
    el("button.tile").attr("name", name).on_click(action).with(icon(path)).with(words)
}

pub fn tiles(title: String, tiles: impl IntoIterator<Item = Element>) -> Element {
    let list = el("ul.contents").with_all(tiles.into_iter().map(|it| el("li").with(it)));
    el("section").with(el("h2").with(title)).with(list)
}

/// Makes the tile of a tool, whose words are `game-NAME` and `about-tool-NAME` in the catalogues.
pub fn tool_tile(lang: Lang, &Feature { name, icon, .. }: &Feature) -> Element {
    tile(name, icon, [lang.label("game", name), lang.label("about-tool", name)], Action::Show(name))
}

/// Makes the line below an assignment's board, which stays bare until the student has run their program.
pub fn unrun_board(lang: Lang) -> Element {
    el("p.comparison.detail").with(say!(lang, "board-unrun"))
}

/// A part that scrolls, by the arrow keys too.
pub fn scroller(selector: &'static str) -> Element {
    el(selector).attr("tabindex", 0).flag("data-scrolls", true)
}

pub fn group(selector: &'static str, label: String) -> Element {
    el(selector).attr("role", "group").attr("aria-label", label)
}

/// One of several buttons, of which one is pressed.
pub fn choice(text: String, is_chosen: bool, action: impl Into<Action>) -> Element {
    button(text, action).attr("aria-pressed", is_chosen)
}

pub fn fields(lang: Lang, controls: Vec<(Key, Element)>) -> Element {
    el("div.fields").with_all(
        controls.into_iter().map(|(key, control)| labelled(lang.label("setting", key), control)),
    )
}

/// A menu of `(value, label)`.
pub fn menu(
    field: Field,
    current: &str,
    options: impl IntoIterator<Item = (String, String)>,
) -> Element {
    let option = |(value, label)| el("option").attr("value", value).with(label);
    control("select", field, current).with_all(options.into_iter().map(option))
}

pub fn menu_of<T: Named>(field: Field, current: T, label: impl Fn(T) -> String) -> Element {
    menu(field, current.name(), T::ALL.iter().map(|&choice| (choice.name().into(), label(choice))))
}

/// `current` is `None` while somebody's own work plays, which is called `own`.
pub fn menu_or_own<T: Named>(
    field: Field,
    current: Option<T>,
    label: impl Fn(T) -> String,
    own: String,
) -> Element {
    let shipped = T::ALL.iter().map(|&choice| (choice.name().into(), label(choice)));
    let own = current.is_none().then(|| (String::new(), own));
    menu(field, current.map_or("", Named::name), own.into_iter().chain(shipped))
}

pub fn number(field: Field, value: impl ToString) -> Element {
    control("input", field, &value.to_string()).attr("inputmode", "numeric")
}

pub fn control(tag: &'static str, field: Field, value: &str) -> Element {
    el(tag).attr("name", field.name).attr("value", value).on(Handler::Change(field))
}

pub fn slider(field: Field, label: String, value: usize, max: usize) -> Element {
    (el("input.slider").attr("type", "range").attr("name", field.name).attr("aria-label", label))
        .attr("max", max)
        .attr("value", value)
        .on(Handler::Input(field))
}

pub fn labelled(label: String, control: Element) -> Element {
    el("label.field").with(el("span").with(label)).with(control)
}

pub fn heading(text: String) -> Element {
    el("h3").with(text)
}

/// Lines of a name and what is said of it.
pub fn facts<N: Into<Html>>(rows: impl IntoIterator<Item = (N, String)>) -> Element {
    el("dl.facts").with_all(
        rows.into_iter().flat_map(|(name, fact)| [el("dt").with(name), el("dd").with(fact)]),
    )
}

pub fn list(items: impl IntoIterator<Item = String>) -> Element {
    el("ul.list").with_all(items.into_iter().map(|item| el("li").with(item)))
}

/// The first cell of each row is its heading.
pub fn table(
    headings: impl IntoIterator<Item = String>,
    rows: impl IntoIterator<Item = Vec<Html>>,
) -> Element {
    let heading = |text: String| {
        if text.is_empty() { el("td") } else { el("th").attr("scope", "col").with(text) }
    };
    let cell = |(index, cell)| {
        if index == 0 { el("th").attr("scope", "row") } else { el("td") }.with(cell)
    };
    let row = |cells: Vec<Html>| el("tr").with_all(cells.into_iter().enumerate().map(cell));
    el("table")
        .with(el("thead").with(el("tr").with_all(headings.into_iter().map(heading))))
        .with(el("tbody").with_all(rows.into_iter().map(row)))
}

/// Says how long ago something was saved, given the time in milliseconds since 1970.
pub fn age(saved_ms: u64, page: &Page) -> String {
    let lang = page.lang();
    let seconds = (page.host.date_ms)().saturating_sub(saved_ms) / 1000;
    match seconds / 60 {
        _ if seconds < 2 => say!(lang, "just-now"),
        ..2 => say!(lang, "seconds-ago", seconds),
        minutes @ ..120 => say!(lang, "minutes-ago", minutes),
        minutes @ ..2880 => say!(lang, "hours-ago", hours = minutes / 60),
        minutes => say!(lang, "days-ago", days = minutes / 1440),
    }
}

pub fn alert(text: String) -> Element {
    el("div.toast").attr("role", "alert").with(el("p").with(text))
}

/// The page's notice, unless a dialog is showing it.
pub fn toast(page: &Page) -> Option<Element> {
    let (lang, notice) = (page.lang(), page.notice.as_ref().filter(|_| page.dialog.is_none())?);
    Some(alert(lang.say(notice)).with(icon_button(
        icons::CLOSE,
        say!(lang, "close"),
        Action::Notify(None),
    )))
}

pub fn share_button(lang: Lang) -> Element {
    worded_button(
        icons::SHARE,
        say!(lang, "share"),
        Action::confirm(Action::Open(Dialog::Share(None))),
    )
}

pub fn help_button(lang: Lang) -> Element {
    icon_button(icons::HELP, say!(lang, "help"), Action::Open(Dialog::Help))
}

/// Lists the keys that pause and step, for the Help dialog of any screen that can be played.
pub fn clock_keys(lang: Lang) -> [(String, String); 2] {
    [
        (say!(lang, "key-space"), say!(lang, "help-pause")),
        (say!(lang, "key-pages"), say!(lang, "help-step")),
    ]
}

pub fn undo_key(lang: Lang) -> (String, String) {
    ("Ctrl+Z".into(), say!(lang, "help-undo"))
}
