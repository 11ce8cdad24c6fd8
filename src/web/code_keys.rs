//! Indenting in the code editor's field.

use wasm_bindgen::JsCast;
use web_sys::{HtmlDocument, HtmlTextAreaElement};

use super::{Js, document};
use crate::ui::KeyPress;
use crate::ui::editor::replacement_for;

/// Returns whether the key was one that indents.
pub fn indent(field: &HtmlTextAreaElement, key: KeyPress) -> Js<bool> {
    let text = field.value();
    let [start, end] = [field.selection_start()?, field.selection_end()?]
        .map(|units| byte_at(&text, units.unwrap_or(0)));
    let Some(change) = replacement_for(key, &text, start..end) else { return Ok(false) };
    field.set_selection_range(
        units_at(&text, change.range.start),
        units_at(&text, change.range.end),
    )?;
    // Only this old call leaves a step that Ctrl+Z can undo.
    let command = if change.text.is_empty() { "delete" } else { "insertText" };
    if !change.text.is_empty() || !change.range.is_empty() {
        document().unchecked_into::<HtmlDocument>().exec_command_with_show_ui_and_value(
            command,
            false,
            &change.text,
        )?;
    }
    let text = field.value();
    field.set_selection_range(
        units_at(&text, change.selection.start),
        units_at(&text, change.selection.end),
    )?;
    Ok(true)
}

/// A browser counts in UTF-16.
fn units_at(text: &str, byte: usize) -> u32 {
    text[..text.floor_char_boundary(byte)].encode_utf16().count() as u32
}

fn byte_at(text: &str, units: u32) -> usize {
    let mut left = units as usize;
    let is_reached = |&(_, sign): &(usize, char)| {
        left.checked_sub(sign.len_utf16()).map(|rest| left = rest).is_none()
    };
    text.char_indices().find(is_reached).map_or(text.len(), |(byte, _)| byte)
}
