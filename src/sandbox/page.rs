//! The sandbox in the page: a frame with no origin, and a worker inside it. The frame's policy forbids
//! the network, and the worker inherits that. `src/web/python/` is the other end.

use js_sys::Uint8Array;
use vivarium::sim::program::sandbox::{
    INTERPRETER_FILE, LIBRARY_FILE, MEMORY_FILE, SCRIPT_FILE, edition,
};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;
use web_sys::MessagePort;

use crate::host::Host;
use crate::interpreter::Python;
use crate::js::{Js, call, get, new_worker, on_message, set};

/// Runs in the frame, which only hands the worker Python's files and the page's port.
pub fn start_worker() -> Js {
    let frame = web_sys::window().ok_or("it has no window")?;
    let parent = frame.parent()?.ok_or("it is not in a frame")?;
    parent.post_message(&"vivarium-sandbox".into(), "*")?;
    on_message(&frame.clone(), move |event| {
        if event.source().map(JsValue::from) != Some(parent.clone().into()) {
            return Ok(());
        }
        let worker = new_worker(&get(&event.data(), SCRIPT_FILE)?.as_string().ok_or("no script")?)?;
        let (to_end, to_supply) = (worker.clone(), worker.clone());
        set(&frame, "onpagehide", &Closure::once_into_js(move || to_end.terminate()))?;
        // Its first message says that it is listening.
        on_message(&worker, move |_| {
            to_supply.set_onmessage(None);
            to_supply.post_message_with_transfer(&event.data(), &event.ports())
        })
    })
}

/// Runs in the worker. It posts its edition once it is ready, and then an outcome for each question.
/// If it fails, it posts `false`.
pub fn serve() -> Js {
    call(&js_sys::global(), "postMessage", &[&JsValue::TRUE])?;
    on_message(&js_sys::global(), |event| {
        let port: MessagePort = event.ports().get(0).unchecked_into();
        spawn_local(async move {
            let started = answer_questions(event.data(), port.clone()).await;
            let _ = post(&port, started.map(|()| edition()));
        });
        Ok(())
    })
}

async fn answer_questions(files: JsValue, port: MessagePort) -> Js {
    let file = |name| Ok::<_, JsValue>(Uint8Array::new(&get(&files, name)?));
    let python = Python::compile(&file(INTERPRETER_FILE)?, file(LIBRARY_FILE)?.to_vec()).await?;
    let mut host = Host::new(python, &file(MEMORY_FILE)?.to_vec())?;
    on_message(&port.clone(), move |event| {
        post(&port, host.answer(event.data().as_string().unwrap_or_default().as_bytes()))
    })
}

fn post(port: &MessagePort, text: Js<String>) -> Js {
    port.post_message(
        &text.inspect_err(web_sys::console::error_1).map_or(JsValue::FALSE, JsValue::from),
    )
}
