//! What the browser and the host page say, when an element starts.

use wasm_bindgen::prelude::*;
use web_sys::{HtmlElement, MediaQueryList, Storage};

use super::{document, window};
use crate::app::{Host, Slot};
use crate::base::language::Lang;
use crate::base::named::Named;
use crate::settings::{Given, Key, Theme};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(thread_local_v2, js_namespace = ["import", "meta"], js_name = url)]
    static SCRIPT_URL: String;
}

/// The folder that `embed.js` came from.
pub fn script_folder() -> String {
    SCRIPT_URL.with(|url| without_query(url).trim_end_matches(|sign| sign != '/').into())
}

fn without_query(url: &str) -> &str {
    url.split(['?', '#']).next().unwrap_or_default()
}

pub fn is_standalone(element: &HtmlElement) -> bool {
    element.has_attribute("standalone")
}

pub fn is_framed() -> bool {
    window().parent() != Ok(Some(window()))
}

pub fn is_single_file() -> bool {
    document().get_element_by_id("vivarium-inline").is_some()
}

pub fn host(element: &HtmlElement) -> Host {
    let standalone = is_standalone(element);
    let page = window().location().href().unwrap_or_default();
    Host {
        standalone,
        address: if standalone || is_single_file() {
            without_query(&page).into()
        } else {
            script_folder() + "index.html"
        },
        lang: browser_lang(),
        theme: system_theme(),
        reduced_motion: media("(prefers-reduced-motion: reduce)")
            .is_some_and(|query| query.matches()),
        can_fill_screen: document().fullscreen_enabled(),
        fresh_seed: || getrandom::u32().unwrap_throw() % 1_000_000,
        now_ms: || window().performance().map_or(0.0, |clock| clock.now()),
        recall: |slot| storage()?.get_item(slot.name()).ok()?,
    }
}

/// The element's attributes and then, on the stand-alone page, the URL's query and fragment.
pub fn given(element: &HtmlElement) -> Given {
    let mut given = Given::default();
    for &key in Key::ALL {
        given.set(key, element.get_attribute(key.name()).as_deref());
    }
    if is_standalone(element) {
        let location = window().location();
        [location.search(), location.hash()]
            .iter()
            .flatten()
            .for_each(|part| given.read_query(part));
    }
    given
}

pub fn browser_lang() -> Lang {
    window().navigator().language().as_deref().and_then(Lang::from_tag).unwrap_or(Lang::En)
}

fn media(query: &str) -> Option<MediaQueryList> {
    window().match_media(query).ok().flatten()
}

pub fn prefers_light() -> Option<MediaQueryList> {
    media("(prefers-color-scheme: light)")
}

pub fn system_theme() -> Theme {
    if prefers_light().is_some_and(|query| query.matches()) { Theme::Light } else { Theme::Dark }
}

/// In a sandboxed frame, even asking throws.
fn storage() -> Option<Storage> {
    window().local_storage().ok().flatten()
}

pub fn remember(slot: Slot, text: &str) {
    // Storage may be full, and the game works without it.
    let _ = storage().map(|storage| storage.set_item(slot.name(), text));
}
