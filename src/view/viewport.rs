//! The controls that the lab and the editors share.

use super::html::el;
use super::widgets::{choice, icon_button};
use super::{Element, icons};
use crate::app::{Action, Viewport};
use crate::base::language::Lang;

/// `swatch` names a style in the sheets of `www/`.
pub fn tool(swatch: &str, text: String, is_chosen: bool, action: Action) -> Element {
    choice(text, is_chosen, action).attr("data-swatch", swatch).attr("name", swatch)
}

pub fn undo_and_redo(lang: Lang, can_go: impl Fn(bool) -> bool) -> [Element; 2] {
    [(icons::UNDO, lang.undo(), false), (icons::REDO, lang.redo(), true)].map(
        |(path, label, is_redo)| {
            icon_button(path, label, Action::Undo { is_redo }).flag("disabled", !can_go(is_redo))
        },
    )
}

pub fn zoom_buttons(lang: Lang, viewport: &Viewport) -> Element {
    let is_whole = !viewport.is_zoomed();
    el("div.zoom-buttons")
        .with(
            icon_button(icons::MINUS, lang.zoom_out(), Action::Zoom { is_in: false })
                .flag("disabled", is_whole),
        )
        .with(
            icon_button(icons::PLUS, lang.zoom_in(), Action::Zoom { is_in: true })
                .attr("name", "zoom"),
        )
        .with(
            icon_button(icons::PAN, lang.tool_pan(), Action::TogglePan)
                .attr("aria-pressed", viewport.is_panning)
                .attr("name", "pan")
                .flag("disabled", is_whole),
        )
}
