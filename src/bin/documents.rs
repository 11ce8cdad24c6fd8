//! `documents.js`, which the page fetches when it first meets a lesson or an assignment.

#[cfg(target_arch = "wasm32")]
#[wasm_bindgen::prelude::wasm_bindgen]
pub fn answer(task: &str, text: &str) -> String {
    vivarium::base::documents::Documents::LINKED.0(task, text)
}

fn main() {}
