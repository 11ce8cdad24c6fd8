//! The browser's storage.

use std::rc::Rc;

use js_sys::Promise;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::StorageManager;

use super::instance::{Instance, with};
use super::{Js, surroundings, window};
use crate::ui::{Action, Storage, StorageFault};

/// The browser's storage, which is `None` where it is blocked, as in a sandboxed frame.
#[derive(Debug)]
pub struct BrowserStorage(pub Option<web_sys::Storage>);

impl Storage for BrowserStorage {
    fn get(&self, name: &str) -> Option<String> {
        self.0.as_ref()?.get_item(name).ok()?
    }

    fn set(&self, name: &str, text: &str) -> Result<(), StorageFault> {
        self.0
            .as_ref()
            .ok_or(StorageFault::Blocked)?
            .set_item(name, text)
            .map_err(|_| StorageFault::Full)
    }

    fn remove(&self, name: &str) {
        self.0.iter().for_each(|storage| _ = storage.remove_item(name));
    }

    fn names(&self) -> Vec<String> {
        (0..).map_while(|place| self.0.as_ref()?.key(place).ok()?).collect()
    }
}

impl Instance {
    /// Tells the app if the browser's answer to `ask` is that our storage is persistent. A frame is never
    /// sure of that, since Safari erases a frame's storage whatever it has answered.
    pub fn ask_about_storage(self: &Rc<Self>, ask: fn(&StorageManager) -> Js<Promise>) {
        // A page that is served over plain HTTP has no storage manager.
        let manager = Some(window().navigator().storage())
            .filter(|it| it.is_object() && !surroundings::is_framed());
        let Some(Ok(answer)) = manager.as_ref().map(ask) else { return };
        let weak = Rc::downgrade(self);
        spawn_local(async move {
            if JsFuture::from(answer).await.is_ok_and(|it| it.is_truthy()) {
                with(&weak, |instance| instance.dispatch(Action::StorageAssured));
            }
        });
    }
}
