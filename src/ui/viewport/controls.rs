//! A viewport's buttons and keys.

use super::{Viewport, ViewportMessage};
use crate::base::language::Lang;
use crate::say;
use crate::ui::picture::swatch_icons;
use crate::ui::widgets::{icon_button, undo_key};
use crate::ui::{Action, Element, KeyPress, ScreenMessage, el, icons};

impl ViewportMessage {
    pub fn of_key(key: KeyPress) -> Option<Self> {
        match key.label {
            "Enter" => Some(Self::Confirm),
            "+" | "=" | "-" => Some(Self::Zoom { is_in: key.label != "-" }),
            _ => key.arrow().map(Self::Arrow),
        }
    }
}

/// Lists the viewport's keys and what they do, for the Help dialog.
pub fn viewport_keys(lang: Lang) -> Vec<(String, String)> {
    vec![
        (say!(lang, "key-arrows"), say!(lang, "help-paint")),
        ("+, −".into(), say!(lang, "help-zoom")),
        undo_key(lang),
    ]
}

/// Makes the button of a tool. `name` is also the name of its [`swatch`](crate::ui::picture::swatch).
pub fn tool(name: &str, text: String, is_chosen: bool, action: impl Into<Action>) -> Element {
    let button = el("button").attr("name", name).attr("aria-pressed", is_chosen).on_click(action);
    button.with_all(swatch_icons(name)).with(text)
}

impl Viewport {
    pub fn zoom_buttons<M: ScreenMessage>(
        &self,
        lang: Lang,
        wrap: fn(ViewportMessage) -> M,
    ) -> Element {
        let zoom =
            |path, label, is_in| icon_button(path, label, wrap(ViewportMessage::Zoom { is_in }));
        let pan = icon_button(icons::PAN, say!(lang, "tool-pan"), wrap(ViewportMessage::TogglePan));
        el("div.zoom-buttons")
            .with(
                zoom(icons::MINUS, say!(lang, "zoom-out"), false)
                    .flag("disabled", !self.is_zoomed()),
            )
            .with(zoom(icons::PLUS, say!(lang, "zoom-in"), true).attr("name", "zoom"))
            .with(
                pan.attr("aria-pressed", self.is_panning)
                    .attr("name", "pan")
                    .flag("disabled", !self.is_zoomed()),
            )
    }
}
