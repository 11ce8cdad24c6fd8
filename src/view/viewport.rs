//! The controls that the lab and the editors share.

use super::html::el;
use super::widgets::{choice, icon_button};
use super::{Element, icons};
use crate::app::{Action, Viewport};
use crate::base::language::Lang;
use crate::say;

/// `swatch` names a style in the sheets of `www/`.
pub fn tool(swatch: &str, text: String, is_chosen: bool, action: Action) -> Element {
    choice(text, is_chosen, action).attr("data-swatch", swatch).attr("name", swatch)
}

pub fn undo_and_redo(lang: Lang, can_go: impl Fn(bool) -> bool) -> [Element; 2] {
    [(icons::UNDO, say!(lang, "undo"), false), (icons::REDO, say!(lang, "redo"), true)].map(
        |(path, label, is_redo)| {
            icon_button(path, label, Action::Undo { is_redo }).flag("disabled", !can_go(is_redo))
        },
    )
}

pub fn zoom_buttons(lang: Lang, viewport: &Viewport) -> Element {
    let is_whole = !viewport.is_zoomed();
    el("div.zoom-buttons")
        .with(
            icon_button(icons::MINUS, say!(lang, "zoom-out"), Action::Zoom { is_in: false })
                .flag("disabled", is_whole),
        )
        .with(
            icon_button(icons::PLUS, say!(lang, "zoom-in"), Action::Zoom { is_in: true })
                .attr("name", "zoom"),
        )
        .with(
            icon_button(icons::PAN, say!(lang, "tool-pan"), Action::TogglePan)
                .attr("aria-pressed", viewport.is_panning)
                .attr("name", "pan")
                .flag("disabled", is_whole),
        )
}
