//! The browser's storage.

use crate::ui::{Storage, StorageFault};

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
