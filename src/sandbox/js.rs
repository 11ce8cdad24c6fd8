//! Reaching JavaScript objects that have no bindings, as Pyodide's have not.

use js_sys::{Array, Function, Reflect};
use wasm_bindgen::prelude::*;
use web_sys::MessageEvent;

pub type Js<T = ()> = Result<T, JsValue>;

pub fn get(object: &JsValue, name: &str) -> Js<JsValue> {
    Reflect::get(object, &name.into())
}

pub fn set(object: &JsValue, name: &str, value: &JsValue) -> Js {
    Reflect::set(object, &name.into(), value).map(drop)
}

pub fn call(object: &JsValue, method: &str, arguments: &[&JsValue]) -> Js<JsValue> {
    get(object, method)?.unchecked_into::<Function>().apply(object, &Array::from_iter(arguments))
}

pub fn on_message(target: &JsValue, handle: impl FnMut(MessageEvent) -> Js + 'static) -> Js {
    set(target, "onmessage", &Closure::<dyn FnMut(MessageEvent) -> Js>::new(handle).into_js_value())
}
