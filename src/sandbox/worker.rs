//! The worker starts Python from the bytes that it is given, and answers the page's questions.
//!
//! It posts `true` once it is ready, a text for each question, and `false` if Python has died.

use js_sys::{Array, Object, Promise, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{MessagePort, Response};

use crate::js::{Js, call, get, on_message, set};
use crate::limits;

const MODULE: &str = include_str!("../../www/python/vivarium.py");
const IMPORT_MODULE: &str =
    "import sys; sys.dont_write_bytecode = True; import vivarium; vivarium._serve_page";

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = import)]
    fn import(url: &JsValue) -> Promise;
}

pub fn start() -> Js {
    call(&js_sys::global(), "postMessage", &[&JsValue::TRUE])?;
    on_message(&js_sys::global(), |event| {
        let port: MessagePort = event.ports().get(0).unchecked_into();
        spawn_local(async move {
            let started =
                serve(event.data(), port.clone()).await.inspect_err(web_sys::console::error_1);
            let _ = port.post_message(&started.is_ok().into());
        });
        Ok(())
    })
}

async fn serve(files: JsValue, port: MessagePort) -> Js {
    let pyodide = load(files).await?;
    call(&get(&pyodide, "FS")?, "writeFile", &[&"vivarium.py".into(), &MODULE.into()])?;
    let answer = call(&pyodide, "runPython", &[&IMPORT_MODULE.into()])?;
    limits::limit_memory()?;
    let deadline = limits::Deadline::new(&pyodide)?;
    on_message(&port.clone(), move |event| {
        let request = Array::from(&event.data());
        let line = deadline.within(request.get(1).as_f64().unwrap_or_default(), || {
            call(&answer, "call", &[&JsValue::NULL, &request.get(0)])
        });
        port.post_message(&line.ok().filter(JsValue::is_string).unwrap_or(JsValue::FALSE))
    })
}

async fn load(files: JsValue) -> Js<JsValue> {
    // Both are `data:` addresses, since WebKit refuses to import from `blob:` here.
    let loader = JsFuture::from(import(&get(&files, "pyodide.mjs")?)).await?;
    let runtime = JsFuture::from(import(&get(&files, "pyodide.asm.mjs")?)).await?;
    let (options, environment) = (Object::new(), Object::new());
    let lock = Uint8Array::new(&get(&files, "pyodide-lock.json")?).to_vec();
    set(&environment, "PYTHONHASHSEED", &"0".into())?;
    set(&options, "env", &environment)?;
    set(&options, "createPyodideModule", &get(&runtime, "default")?)?;
    set(&options, "lockFileContents", &String::from_utf8_lossy(&lock).as_ref().into())?;
    set(&options, "indexURL", &"https://python.invalid/".into())?;
    answer_fetches_from(files)?;
    JsFuture::from(call(&loader, "loadPyodide", &[&options])?.unchecked_into::<Promise>()).await
}

fn answer_fetches_from(files: JsValue) -> Js {
    let fetch = move |address: Object| -> Js<Promise> {
        let address = String::from(address.to_string());
        let bytes = get(&files, address.rsplit('/').next().unwrap_or_default())?;
        if bytes.is_undefined() {
            return Ok(Promise::reject(&"there is no network here".into()));
        }
        let response = Response::new_with_opt_buffer_source(Some(bytes.unchecked_ref()))?;
        call(
            &get(&response, "headers")?,
            "set",
            &[&"Content-Type".into(), &"application/wasm".into()],
        )?;
        Ok(Promise::resolve(&JsValue::from(response)))
    };
    set(
        &js_sys::global(),
        "fetch",
        &Closure::<dyn Fn(Object) -> Js<Promise>>::new(fetch).into_js_value(),
    )
}
