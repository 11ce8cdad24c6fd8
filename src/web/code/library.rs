//! Fetching CodeMirror, and calling it by the names in its reference manual.

use js_sys::{Array, Function, JSON, Object, Promise, Reflect};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

use crate::base::checksum::Checksum;
use crate::ui::editor::EDITOR_FILE;
use crate::web::{Js, surroundings};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = import)]
    fn import_module(address: &str) -> Promise;
}

/// The module that `./dev` has bundled, which exports all of CodeMirror's names.
#[derive(Clone)]
pub struct CodeMirror(JsValue);

impl CodeMirror {
    /// Imports it from beside `embed.js`, or from inside a single file.
    pub async fn fetch() -> Js<Self> {
        let address = surroundings::inline(EDITOR_FILE).unwrap_or_else(|| {
            // A cache must not pair this page with another release's editor.
            let edition = Checksum::of_text(include_str!("../../../www/editor/package.json"));
            format!("{}{EDITOR_FILE}?v={edition}", surroundings::script_folder())
        });
        JsFuture::from(import_module(&address)).await.map(Self)
    }

    pub fn get(&self, path: &str) -> Js<JsValue> {
        property(&self.0, path)
    }

    pub fn call(&self, path: &str, arguments: &[&JsValue]) -> Js<JsValue> {
        method(&self.0, path, arguments)
    }

    pub fn construct(&self, class: &str, options: &JsValue) -> Js<JsValue> {
        Reflect::construct(self.get(class)?.unchecked_ref::<Function>(), &Array::of1(options))
    }
}

/// Follows a path of properties, such as `state.doc.length`.
pub fn property(object: &JsValue, path: &str) -> Js<JsValue> {
    path.split_terminator('.')
        .try_fold(object.clone(), |object, name| Reflect::get(&object, &name.into()))
}

/// Calls the method at the end of a path of properties, such as `state.doc.lineAt`.
pub fn method(object: &JsValue, path: &str, arguments: &[&JsValue]) -> Js<JsValue> {
    let (owner, name) = path.rsplit_once('.').unwrap_or(("", path));
    let owner = property(object, owner)?;
    property(&owner, name)?.unchecked_into::<Function>().apply(&owner, &Array::from_iter(arguments))
}

pub fn number(object: &JsValue, path: &str) -> Js<u32> {
    Ok(property(object, path)?.as_f64().ok_or("not a number")? as u32)
}

/// Makes an object whose properties may be functions, or CodeMirror's own values.
pub fn object(properties: &[(&str, &JsValue)]) -> Js<JsValue> {
    let object = Object::new();
    for (name, value) in properties {
        Reflect::set(&object, &(*name).into(), value)?;
    }
    Ok(object.into())
}

pub fn data(value: serde_json::Value) -> Js<JsValue> {
    JSON::parse(&value.to_string())
}
