//! Getting Python's files: from beside `embed.js`, or from inside `vivarium-python.html`.

use std::cell::RefCell;

use base64::prelude::{BASE64_STANDARD, Engine};
use js_sys::{Object, Reflect, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{ReadableStreamDefaultReader, Response};

use crate::base::language::Phrase;
use crate::phrase;
use crate::sim::program::sandbox::{FILES, SCRIPT_FILE, edition};
use crate::web::{Js, surroundings, window};

/// The approximate size of all the files, for the progress bar.
/// A compressed response does not give its true size.
const ROUGH_BYTES: f64 = 18_200_000.0;

#[derive(Clone)]
pub struct Files {
    /// What the frame runs.
    pub script: String,
    /// The files for the worker, indexed by name.
    /// The script is a `data:` address, and each other file is bytes.
    pub for_worker: Object,
}

thread_local! {
    static KEPT: RefCell<Option<Files>> = const { RefCell::new(None) };
}

pub async fn python(progress: &dyn Fn(f64)) -> Result<Files, Phrase> {
    if KEPT.with_borrow(Option::is_none) {
        if is_lacking() {
            return Err(phrase!("python-lacking"));
        }
        KEPT.set(fetch_all(progress).await.ok());
    }
    progress(1.0);
    KEPT.with_borrow(Clone::clone).ok_or(phrase!("python-not-fetched"))
}

async fn fetch_all(progress: &dyn Fn(f64)) -> Js<Files> {
    let (mut files, mut bytes_so_far) =
        (Files { script: String::new(), for_worker: Object::new() }, 0.0);
    for name in FILES {
        // A cache must not pair this page with another release's Python.
        let address = surroundings::inline(name).unwrap_or_else(|| {
            format!("{}python/{name}?v={}", surroundings::script_folder(), edition())
        });
        let mut count = |bytes: u32| {
            bytes_so_far += f64::from(bytes);
            progress((bytes_so_far / ROUGH_BYTES).min(0.99));
        };
        let mut file = fetch(&address, &mut count).await?;
        if name == SCRIPT_FILE {
            let bytes = Uint8Array::new(&file).to_vec();
            file = format!("data:text/javascript;base64,{}", BASE64_STANDARD.encode(&bytes)).into();
            files.script = String::from_utf8_lossy(&bytes).into();
        }
        Reflect::set(&files.for_worker, &name.into(), &file)?;
    }
    Ok(files)
}

async fn fetch(address: &str, count: &mut dyn FnMut(u32)) -> Js<JsValue> {
    let response: Response =
        JsFuture::from(window().fetch_with_str(address)).await?.unchecked_into();
    let whole = Response::clone(&response)?.array_buffer()?;
    let reader: ReadableStreamDefaultReader =
        response.body().filter(|_| response.ok()).ok_or("not found")?.get_reader().unchecked_into();
    while let Ok(chunk) = Reflect::get(&JsFuture::from(reader.read()).await?, &"value".into())?
        .dyn_into::<Uint8Array>()
    {
        count(chunk.length());
    }
    JsFuture::from(whole).await
}

/// Says whether this page is a single file with no Python in it.
pub fn is_lacking() -> bool {
    surroundings::is_single_file() && surroundings::inline(SCRIPT_FILE).is_none()
}
