//! Puts CodeMirror to work on the page's code: an editor in the place of each plain field, and
//! colours in each listing. The screen still owns the text, and the editor only mirrors the field.

mod editor;
mod extensions;
mod library;

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;
use web_sys::Element;

use self::editor::CodeEditor;
use self::library::{CodeMirror, method};
use super::instance::{Instance, with};
use super::{Js, document};
use crate::base::named::Named;
use crate::ui::editor::Syntax;

#[derive(Default)]
pub struct CodeEditors {
    open: RefCell<Vec<Rc<CodeEditor>>>,
    /// Where the caret was in each document that has been left.
    carets: RefCell<BTreeMap<String, u32>>,
    has_asked: Cell<bool>,
    library: RefCell<Option<CodeMirror>>,
}

impl Instance {
    /// Brings the editors and the listings up to date with the page. CodeMirror is fetched when the
    /// first of them appears. If that fails, they stay plain.
    pub fn update_code(self: &Rc<Self>) -> Js {
        let editors = &self.code_editors;
        let lang = self.app.borrow().page.lang();
        let outdated =
            Vec::from_iter(editors.open.borrow_mut().extract_if(.., |it| it.is_outdated(lang)));
        let had_focus = outdated.iter().any(|editor| editor.has_focus());
        editors
            .carets
            .borrow_mut()
            .extend(outdated.into_iter().map(|it| (it.document.clone(), it.caret())));

        let plain = self
            .shadow
            .query_selector_all("textarea[data-syntax]:only-child, code[data-syntax]")?;
        let library = editors.library.borrow().clone();
        let Some(library) = library else {
            if plain.length() > 0 && !editors.has_asked.replace(true) {
                self.fetch_code_mirror();
            }
            return Ok(());
        };
        for element in (0..plain.length()).filter_map(|index| plain.get(index)) {
            let element: Element = element.unchecked_into();
            let name = element.get_attribute("data-syntax").unwrap_or_default();
            let syntax = Syntax::from_name(&name).ok_or("an unknown syntax")?;
            if element.matches("code")? {
                colour(&library, &element, syntax)?;
                continue;
            }
            let editor = CodeEditor::new(self, &library, element.unchecked_into(), syntax)?;
            let caret = editors.carets.borrow().get(&editor.document).copied();
            editor.take_over(caret, had_focus)?;
            editors.open.borrow_mut().push(Rc::new(editor));
        }
        let open = editors.open.borrow().clone();
        open.iter().try_for_each(|editor| editor.follow_field())
    }

    fn fetch_code_mirror(self: &Rc<Self>) {
        let weak = Rc::downgrade(self);
        spawn_local(async move {
            let library = CodeMirror::fetch().await;
            with(&weak, |instance| {
                instance.code_editors.library.replace(Some(library?));
                instance.update_code()
            });
        });
    }
}

/// Splits a listing's text into pieces, each with the class of its kind of token.
fn colour(library: &CodeMirror, code: &Element, syntax: Syntax) -> Js {
    let text = JsValue::from(code.text_content());
    let tree = method(&extensions::language(library, syntax)?, "parser.parse", &[&text])?;
    code.remove_attribute("data-syntax")?;
    code.set_text_content(None);
    let [of_pieces, of_breaks] = [code.clone(), code.clone()];
    let add_piece =
        Closure::<dyn Fn(String, String) -> Js>::new(move |text: String, classes: String| {
            let piece = document().create_element("span")?;
            piece.set_class_name(&classes);
            piece.set_text_content(Some(&text));
            of_pieces.append_with_node_1(&piece)
        });
    let add_break = Closure::<dyn Fn() -> Js>::new(move || of_breaks.append_with_str_1("\n"));
    let classes = library.get("classHighlighter")?;
    library
        .call("highlightCode", &[&text, &tree, &classes, add_piece.as_ref(), add_break.as_ref()])
        .map(drop)
}
