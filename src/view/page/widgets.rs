//! Small controls that many panels use.

use crate::app::{Action, Field};
use crate::named::Named;
use crate::settings::Key;
use crate::view::icons::icon;
use crate::view::node::el;
use crate::view::{Colour, Element, Handler};

pub fn button(text: String, action: Action) -> Element {
    el("button").on_click(action).with(text)
}

pub fn primary(text: String, action: Action) -> Element {
    button(text, action).attr("class", "primary")
}

pub fn icon_button(path: &'static str, label: String, action: Action) -> Element {
    el("button.tool").label(label).on_click(action).with(icon(path))
}

pub fn toggle(text: String, is_on: bool, action: Action) -> Element {
    el("button.toggle").attr("aria-pressed", is_on).on_click(action).with(text)
}

/// An agent's letter on its colour.
pub fn badge(letter: String, colour: Colour) -> Element {
    el("span.badge")
        .attr("aria-hidden", true)
        .attr("style", format!("background:{colour}"))
        .with(letter)
}

/// `swatch` names a style in `www/game.css`.
pub fn legend_entry(swatch: &'static str, text: String) -> Element {
    el("li").attr("data-swatch", swatch).with(text)
}

/// A menu of `(value, label)` for a setting.
pub fn menu(
    key: Key,
    current: &str,
    options: impl IntoIterator<Item = (String, String)>,
) -> Element {
    let option = |(value, label)| el("option").attr("value", value).with(label);
    el("select")
        .attr("name", key.name())
        .attr("value", current)
        .on(Handler::Change(Field::Setting(key)))
        .with_all(options.into_iter().map(option))
}

pub fn menu_of<T: Named>(key: Key, current: T, label: impl Fn(T) -> String) -> Element {
    menu(key, current.name(), T::ALL.iter().map(|&choice| (choice.name().into(), label(choice))))
}

pub fn labelled(label: String, control: Element) -> Element {
    el("label.field").with(el("span").with(label)).with(control)
}
