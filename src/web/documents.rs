//! Fetching `documents.js`: from beside `embed.js`, or from inside a single file.

use std::cell::RefCell;

use base64::prelude::{BASE64_STANDARD, Engine};
use js_sys::{Function, Promise, Reflect};
use wasm_bindgen::prelude::{JsCast, JsValue, wasm_bindgen};
use wasm_bindgen_futures::JsFuture;

use super::{Js, surroundings};
use crate::base::documents::{Documents, SCRIPT};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = import)]
    fn import(address: &str) -> Promise;
}

thread_local! {
    static ANSWER: RefCell<Option<Function>> = const { RefCell::new(None) };
}

pub fn fetched() -> Option<Documents> {
    ANSWER.with_borrow(Option::is_some).then_some(Documents(answer))
}

pub async fn fetch() -> Js {
    let address = match surroundings::inline(SCRIPT) {
        Some(script) => format!("data:text/javascript;base64,{}", BASE64_STANDARD.encode(script)),
        None => surroundings::script_folder() + SCRIPT,
    };
    let module = JsFuture::from(import(&address)).await?;
    ANSWER.set(Some(Reflect::get(&module, &"answer".into())?.unchecked_into()));
    Ok(())
}

fn answer(task: &str, text: &str) -> String {
    let call = |answer: &Function| {
        answer.call2(&JsValue::NULL, &task.into(), &text.into()).ok()?.as_string()
    };
    ANSWER.with_borrow(|answer| answer.as_ref().and_then(call)).unwrap_or_default()
}
