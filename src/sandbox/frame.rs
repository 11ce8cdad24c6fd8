//! The frame only starts the worker, and hands it Python and the page's port.

use wasm_bindgen::prelude::*;
use web_sys::{Window, Worker, WorkerOptions, WorkerType};

use crate::js::{Js, get, on_message, set};

pub fn start(window: &Window) -> Js {
    let (parent, frame) = (window.parent()?.ok_or("it is not in a frame")?, window.clone());
    parent.post_message(&"vivarium-sandbox".into(), "*")?;
    on_message(window, move |event| {
        if event.source().map(JsValue::from) != Some(parent.clone().into()) {
            return Ok(());
        }
        // Chromium refuses a `blob:` worker here, and Pyodide a classic one.
        let options = WorkerOptions::new();
        options.set_type(WorkerType::Module);
        let script = get(&event.data(), "sandbox.js")?.as_string().ok_or("no script")?;
        let worker = Worker::new_with_options(&script, &options)?;
        let (to_end, to_supply) = (worker.clone(), worker.clone());
        set(&frame, "onpagehide", &Closure::once_into_js(move || to_end.terminate()))?;
        // Its first message says that it is listening.
        on_message(&worker, move |_| {
            to_supply.set_onmessage(None);
            to_supply.post_message_with_transfer(&event.data(), &event.ports())
        })
    })
}
