//! Reaching JavaScript objects that have no bindings.

use js_sys::{Array, Function, Reflect};
use wasm_bindgen::prelude::*;
use web_sys::{MessageEvent, Worker, WorkerOptions, WorkerType};

pub type Js<T = ()> = Result<T, JsValue>;

pub fn get(object: &JsValue, name: &str) -> Js<JsValue> {
    Reflect::get(object, &name.into())
}

pub fn set(object: &JsValue, name: &str, value: &JsValue) -> Js {
    Reflect::set(object, &name.into(), value).map(drop)
}

pub fn has_global(name: &str) -> bool {
    get(&js_sys::global(), name).is_ok_and(|value| !value.is_undefined())
}

pub fn call(object: &JsValue, method: &str, arguments: &[&JsValue]) -> Js<JsValue> {
    get(object, method)?.unchecked_into::<Function>().apply(object, &Array::from_iter(arguments))
}

pub fn on_message(target: &JsValue, handle: impl FnMut(MessageEvent) -> Js + 'static) -> Js {
    set(target, "onmessage", &Closure::<dyn FnMut(MessageEvent) -> Js>::new(handle).into_js_value())
}

/// Starts this same program again, in a worker. `script` is its text, as a `data:` address, since
/// neither the page's frame nor Deno may load anything else.
pub fn new_worker(script: &str) -> Js<Worker> {
    let options = WorkerOptions::new();
    options.set_type(WorkerType::Module);
    Worker::new_with_options(script, &options)
}
