//! One CodeMirror editor, kept equal to the plain field that it hides.

use std::cell::RefCell;
use std::rc::Rc;

use serde_json::json;
use wasm_bindgen::prelude::*;
use web_sys::HtmlTextAreaElement;

use super::extensions::Extensions;
use super::library::{CodeMirror, data, method, number, object, property};
use crate::base::language::Lang;
use crate::ui::editor::Syntax;
use crate::web::instance::Instance;
use crate::web::{Js, log_failure};

pub struct CodeEditor {
    library: CodeMirror,
    /// CodeMirror's `EditorView`.
    view: JsValue,
    field: HtmlTextAreaElement,
    pub document: String,
    lang: Lang,
    marks: RefCell<Marks>,
}

/// The lines that the screen wants to stand out. They count from 1, and 0 stands for none.
#[derive(Clone, Default, PartialEq)]
pub struct Marks {
    pub faulty_line: u32,
    pub fault: String,
    pub current_line: u32,
}

impl Marks {
    pub fn of(field: &HtmlTextAreaElement) -> Self {
        let line = |name| attribute(field, name).parse().unwrap_or(0);
        Self {
            faulty_line: line("data-faulty-line"),
            fault: attribute(field, "data-fault"),
            current_line: line("data-current-line"),
        }
    }
}

pub fn attribute(field: &HtmlTextAreaElement, name: &str) -> String {
    field.get_attribute(name).unwrap_or_default()
}

pub fn text_in(state: &JsValue) -> Js<String> {
    Ok(method(state, "doc.toString", &[])?.as_string().unwrap_or_default())
}

impl CodeEditor {
    pub fn new(
        instance: &Rc<Instance>,
        library: &CodeMirror,
        field: HtmlTextAreaElement,
        syntax: Syntax,
    ) -> Js<Self> {
        let lang = instance.app.borrow().page.lang();
        let extensions = Extensions::new(instance, library, &field).build(syntax, lang)?;
        let options = object(&[
            ("doc", &field.value().into()),
            ("extensions", &extensions),
            ("root", &instance.shadow),
        ])?;
        Ok(Self {
            library: library.clone(),
            view: library.construct("EditorView", &options)?,
            document: attribute(&field, "data-document"),
            field,
            lang,
            marks: RefCell::default(),
        })
    }

    /// Takes the field's place. Somebody who had begun to type in the field just goes on.
    pub fn take_over(&self, caret: Option<u32>, takes_focus: bool) -> Js {
        let is_in_use = self.field.matches(":focus")?;
        let selection = match is_in_use {
            true => [self.field.selection_start()?, self.field.selection_end()?],
            false => [caret; 2],
        };
        let length = number(&self.view, "state.doc.length")?;
        let [anchor, head] = selection.map(|place| place.unwrap_or(0).min(length));
        self.field.after_with_node_1(property(&self.view, "dom")?.unchecked_ref())?;
        self.dispatch(
            json!({"selection": {"anchor": anchor, "head": head}, "scrollIntoView": head > 0}),
        )?;
        if is_in_use || takes_focus {
            method(&self.view, "focus", &[])?;
        }
        Ok(())
    }

    /// Says whether the field has gone, or now shows another document or language.
    pub fn is_outdated(&self, lang: Lang) -> bool {
        !self.field.is_connected()
            || lang != self.lang
            || attribute(&self.field, "data-document") != self.document
    }

    pub fn has_focus(&self) -> bool {
        property(&self.view, "hasFocus").is_ok_and(|it| it.is_truthy())
    }

    pub fn caret(&self) -> u32 {
        number(&self.view, "state.selection.main.head").unwrap_or(0)
    }

    /// Takes up whatever the screen has changed: the text, after an undo for example, and the marks.
    pub fn follow_field(&self) -> Js {
        let (shown, wanted) = (text_in(&property(&self.view, "state")?)?, self.field.value());
        if shown != wanted {
            self.replace_text(&shown, &wanted)?;
        }
        let marks = Marks::of(&self.field);
        if self.marks.replace(marks.clone()) != marks {
            self.show_marks(&marks)?;
        }
        Ok(())
    }

    /// Replaces only the part that differs, and puts the caret there.
    fn replace_text(&self, shown: &str, wanted: &str) -> Js {
        let start: usize = shown
            .chars()
            .zip(wanted.chars())
            .take_while(|(a, b)| a == b)
            .map(|it| it.0.len_utf8())
            .sum();
        let ends = shown[start..].chars().rev().zip(wanted[start..].chars().rev());
        let end: usize = ends.take_while(|(a, b)| a == b).map(|it| it.0.len_utf8()).sum();
        // CodeMirror counts in UTF-16.
        let units = |text: &str| text.encode_utf16().count();
        let (from, to, insert) = (
            units(&shown[..start]),
            units(&shown[..shown.len() - end]),
            &wanted[start..wanted.len() - end],
        );
        // A text that has come from outside, such as a file, is to be read from its first change.
        let caret = if self.has_focus() { from + units(insert) } else { from };
        self.dispatch(json!({
            "changes": {"from": from, "to": to, "insert": insert},
            "selection": {"anchor": caret},
            "scrollIntoView": true,
        }))
    }

    /// Redraws the marks. A mistake that has no words comes and goes with each keystroke, so the editor
    /// does not scroll to it.
    fn show_marks(&self, marks: &Marks) -> Js {
        let line = match marks.current_line {
            0 if !marks.fault.is_empty() => marks.faulty_line,
            line => line,
        };
        let Some(start) = start_of_line(&self.view, line)? else { return self.dispatch(json!({})) };
        let margin = data(json!({"yMargin": 60, "xMargin": 60}))?;
        let scroll = self.library.call("EditorView.scrollIntoView", &[&start, &margin])?;
        method(&self.view, "dispatch", &[&object(&[("effects", &scroll)])?]).map(drop)
    }

    fn dispatch(&self, transaction: serde_json::Value) -> Js {
        method(&self.view, "dispatch", &[&data(transaction)?]).map(drop)
    }
}

/// Returns the position at which a line starts, or `None` if the text has no such line.
pub fn start_of_line(view: &JsValue, line: u32) -> Js<Option<JsValue>> {
    let is_there = (1..=number(view, "state.doc.lines")?).contains(&line);
    is_there
        .then(|| property(&method(view, "state.doc.line", &[&line.into()])?, "from"))
        .transpose()
}

impl Drop for CodeEditor {
    fn drop(&mut self) {
        log_failure(method(&self.view, "destroy", &[]).map(drop));
    }
}
