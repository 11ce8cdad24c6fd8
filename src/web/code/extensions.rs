//! What our editor is made of. In CodeMirror, every feature is an extension.

use std::rc::{Rc, Weak};

use js_sys::Array;
use serde_json::json;
use wasm_bindgen::prelude::*;
use web_sys::{DragEvent, HtmlTextAreaElement, InputEvent};

use super::editor::{Marks, attribute, start_of_line, text_in};
use super::library::{CodeMirror, data, method, number, object, property};
use crate::base::language::{Lang, Phrase};
use crate::sim::program::is_of_a_name;
use crate::ui::editor::{Assistance, Suggestion, Syntax, indent_unit};
use crate::ui::{Action, Field, Handler};
use crate::web::Js;
use crate::web::instance::Instance;

/// A Rust function that CodeMirror calls, with up to two arguments.
type Callback = Closure<dyn Fn(JsValue, JsValue) -> Js<JsValue>>;

/// The extensions that need no options.
const PLAIN: [&str; 8] = [
    "bracketMatching",
    "closeBrackets",
    "highlightActiveLineGutter",
    "highlightSelectionMatches",
    "highlightSpecialChars",
    "highlightWhitespace",
    "indentOnInput",
    "search",
];

/// CodeMirror's own words, each with the end of its key in our catalogues.
const WORDS: [(&str, &str); 12] = [
    ("Find", "find"),
    ("Replace", "replacement"),
    ("next", "next"),
    ("previous", "previous"),
    ("match case", "case"),
    ("regexp", "pattern"),
    ("by word", "word"),
    ("replace", "replace"),
    ("replace all", "replace-all"),
    ("close", "close"),
    ("Go to line", "go-to-line"),
    ("Completions", "suggestions"),
];

pub struct Extensions {
    link: Link,
}

/// The way from a callback to the screen that owns the field.
#[derive(Clone)]
struct Link {
    instance: Weak<Instance>,
    library: CodeMirror,
    field: HtmlTextAreaElement,
}

impl Link {
    /// Returns what the screen says of its field at this moment.
    fn typing(&self) -> Option<Field> {
        let handler = self.instance.upgrade()?.dom.try_borrow().ok()?.handler_of(&self.field)?;
        if let Handler::Input(field) = handler { Some(field) } else { None }
    }

    fn assistance(&self) -> Option<Rc<Assistance>> {
        self.typing()?.assistance
    }

    /// Returns `true` if there was an action, which tells CodeMirror that the event has been dealt with.
    fn send(&self, action: Option<Action>) -> Js<JsValue> {
        let Some((instance, action)) = self.instance.upgrade().zip(action) else {
            return Ok(false.into());
        };
        instance.dispatch(action).map(|()| true.into())
    }

    fn undo(&self, is_redo: bool) -> Js<JsValue> {
        self.send(self.assistance().map(|it| (it.undo)(is_redo)))
    }
}

impl Extensions {
    pub fn new(instance: &Rc<Instance>, library: &CodeMirror, field: &HtmlTextAreaElement) -> Self {
        let link = Link {
            instance: Rc::downgrade(instance),
            library: library.clone(),
            field: field.clone(),
        };
        Self { link }
    }

    /// Returns the list of extensions.
    pub fn build(&self, syntax: Syntax, lang: Lang) -> Js<JsValue> {
        let library = self.link.library.clone();
        let words = WORDS
            .map(|(own, key)| (own.to_owned(), json!(lang.say(&Phrase::label("editor", key)))));
        let label =
            json!({"aria-label": attribute(&self.link.field, "aria-label"), "tabindex": "0"});
        let indent =
            self.callback(move |_, state, _| Ok(indent_unit(&text_in(&state)?, syntax).into()));
        let all = Array::from_iter([
            language(&library, syntax)?,
            library.call("syntaxHighlighting", &[&library.get("classHighlighter")?])?,
            library.call("indentUnit.compute", &[&data(json!(["doc"]))?, &indent])?,
            library.call("EditorState.phrases.of", &[&data(words.into_iter().collect())?])?,
            library.call("EditorView.contentAttributes.of", &[&data(label)?])?,
            library.call("EditorView.updateListener.of", &[&self.callback(report_typing)])?,
            library.call("EditorView.decorations.of", &[&self.callback(marked_lines)])?,
            self.line_numbers()?,
            self.suggestions()?,
            self.keys()?,
            self.events()?,
        ]);
        for name in PLAIN {
            all.push(&library.call(name, &[])?);
        }
        Ok(all.into())
    }

    /// The garbage collector frees the function, since CodeMirror's timers may call it after the editor has gone.
    fn callback(&self, work: impl Fn(&Link, JsValue, JsValue) -> Js<JsValue> + 'static) -> JsValue {
        let link = self.link.clone();
        Callback::new(move |first, second| work(&link, first, second)).into_js_value()
    }

    fn line_numbers(&self) -> Js<JsValue> {
        let pick = self.callback(|link, view, block| {
            let line = number(
                &method(&view, "state.doc.lineAt", &[&property(&block, "from")?])?,
                "number",
            )?;
            link.send(link.assistance().and_then(|it| Some(it.pick_line?(line))))
        });
        self.link.library.call(
            "lineNumbers",
            &[&object(&[("domEventHandlers", &object(&[("click", &pick)])?)])?],
        )
    }

    fn suggestions(&self) -> Js<JsValue> {
        let sources = Array::of1(&self.callback(suggest));
        let options = object(&[
            ("override", &sources),
            ("icons", &false.into()),
            ("defaultKeymap", &false.into()),
        ])?;
        self.link.library.call("autocompletion", &[&options])
    }

    fn keys(&self) -> Js<JsValue> {
        let library = self.link.library.clone();
        let [undo, redo] =
            [false, true].map(|is_redo| self.callback(move |link, _, _| link.undo(is_redo)));
        let own = [
            // The page runs the program on this key, so the editor must not add a line as well.
            ("Mod-Enter", self.callback(|_, _, _| Ok(true.into()))),
            ("Mod-z", undo),
            ("Mod-y", redo.clone()),
            ("Mod-Shift-z", redo),
            ("Tab", library.get("acceptCompletion")?),
            ("Enter", self.callback(accept_unless_typed)),
        ];
        let mut keys = Array::new();
        for (key, command) in own {
            keys.push(&object(&[("key", &key.into()), ("run", &command)])?);
        }
        let is_enter = |binding: &JsValue| property(binding, "key") == Ok("Enter".into());
        let of_suggestions = library.get("completionKeymap")?.unchecked_into::<Array>();
        keys.extend(of_suggestions.iter().filter(|it| !is_enter(it)));
        for name in ["closeBracketsKeymap", "searchKeymap", "defaultKeymap", "indentWithTab"] {
            keys = keys.concat(library.get(name)?.unchecked_ref::<Array>());
        }
        library.call("keymap.of", &[&keys])
    }

    fn events(&self) -> Js<JsValue> {
        // The page opens a file that is dropped, so the editor must not insert its text as well.
        let drop = self.callback(|_, event, _| {
            let files =
                event.unchecked_into::<DragEvent>().data_transfer().and_then(|it| it.files());
            Ok(files.is_some_and(|files| files.length() > 0).into())
        });
        // This is how the browser's own menu, or a phone's gesture, asks to undo.
        let input = self.callback(|link, event, _| {
            match &event.unchecked_into::<InputEvent>().input_type()[..] {
                "historyUndo" => link.undo(false),
                "historyRedo" => link.undo(true),
                _ => Ok(false.into()),
            }
        });
        self.link.library.call(
            "EditorView.domEventHandlers",
            &[&object(&[("drop", &drop), ("beforeinput", &input)])?],
        )
    }
}

pub fn language(library: &CodeMirror, syntax: Syntax) -> Js<JsValue> {
    match syntax {
        Syntax::Python => library.get("pythonLanguage"),
        Syntax::Xml => library.get("xmlLanguage"),
        Syntax::Rules => from_grammar(library, include_str!("../../../www/editor/rules.json")),
        Syntax::Markdown => {
            from_grammar(library, include_str!("../../../www/editor/markdown.json"))
        }
    }
}

fn from_grammar(library: &CodeMirror, grammar: &str) -> Js<JsValue> {
    let mode = library.call("simpleMode", &[&js_sys::JSON::parse(grammar)?])?;
    library.call("StreamLanguage.define", &[&mode])
}

fn report_typing(link: &Link, update: JsValue, _: JsValue) -> Js<JsValue> {
    let has_changed = property(&update, "docChanged")?.is_truthy();
    let text = has_changed.then(|| text_in(&property(&update, "state")?)).transpose()?;
    // A change that the screen made itself is in the field already.
    let typed = text.filter(|text| *text != link.field.value());
    link.send(typed.and_then(|text| Some(link.typing()?.enter(text))))
}

fn marked_lines(link: &Link, view: JsValue, _: JsValue) -> Js<JsValue> {
    let (Marks { faulty_line, fault, current_line }, ranges) =
        (Marks::of(&link.field), Array::new());
    let styles = [
        (faulty_line, json!({"class": "faulty-line", "attributes": {"data-fault": fault}})),
        (current_line, json!({"class": "current-line"})),
    ];
    for (line, style) in styles {
        if let Some(start) = start_of_line(&view, line)? {
            ranges.push(&method(
                &link.library.call("Decoration.line", &[&data(style)?])?,
                "range",
                &[&start],
            )?);
        }
    }
    link.library.call("Decoration.set", &[&ranges, &true.into()])
}

/// Returns the line up to the caret, and the part of a name that has been typed at its end.
fn typed_before_caret(state: &JsValue) -> Js<(String, String)> {
    let caret = property(state, "selection.main.head")?;
    let start = property(&method(state, "doc.lineAt", &[&caret])?, "from")?;
    let line = method(state, "sliceDoc", &[&start, &caret])?.as_string().unwrap_or_default();
    let name = line.rsplit(|sign| !is_of_a_name(sign)).next().unwrap_or_default().into();
    Ok((line, name))
}

fn suggest(link: &Link, context: JsValue, _: JsValue) -> Js<JsValue> {
    let (line, name) = typed_before_caret(&property(&context, "state")?)?;
    let is_in_prose =
        method(&context, "tokenBefore", &[&data(json!(["Comment", "String"]))?])?.is_truthy();
    let suggestions = link
        .assistance()
        .filter(|_| !is_in_prose)
        .map(|it| (it.suggest)(&line))
        .unwrap_or_default();
    if suggestions.is_empty() {
        return Ok(JsValue::NULL);
    }
    let option = |Suggestion { name, parameters, description, example }| json!({"label": name, "detail": parameters, "info": format!("{description}\n\n{example}")});
    let from = number(&context, "pos")? as usize - name.encode_utf16().count();
    data(json!({"from": from, "options": Vec::from_iter(suggestions.into_iter().map(option))}))
}

/// Enter takes the chosen suggestion. If that has been typed in full, it starts a new line as usual.
fn accept_unless_typed(link: &Link, view: JsValue, _: JsValue) -> Js<JsValue> {
    let state = property(&view, "state")?;
    let chosen = link.library.call("selectedCompletion", &[&state])?;
    if chosen.is_null() || property(&chosen, "label")? == typed_before_caret(&state)?.1 {
        return Ok(false.into());
    }
    link.library.call("acceptCompletion", &[&view])
}
