//! Where a browser keeps texts, each under a name.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::fmt::Debug;

pub trait Storage {
    fn get(&self, name: &str) -> Option<String>;
    /// A failure leaves what was there.
    fn set(&self, name: &str, text: &str) -> Result<(), StorageFault>;
    fn remove(&self, name: &str);
    fn names(&self) -> Vec<String>;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StorageFault {
    Full,
    Blocked,
}

/// Storage that is kept in memory, for running the page without a browser.
#[derive(Debug, Default)]
pub struct MemoryStorage {
    texts: RefCell<BTreeMap<String, String>>,
    /// A fault to simulate. While it is set, nothing can be stored.
    pub fault: Cell<Option<StorageFault>>,
}

impl Storage for MemoryStorage {
    fn get(&self, name: &str) -> Option<String> {
        self.texts.borrow().get(name).cloned()
    }

    fn set(&self, name: &str, text: &str) -> Result<(), StorageFault> {
        self.fault.get().map_or(Ok(()), Err)?;
        self.texts.borrow_mut().insert(name.into(), text.into());
        Ok(())
    }

    fn remove(&self, name: &str) {
        self.texts.borrow_mut().remove(name);
    }

    fn names(&self) -> Vec<String> {
        self.texts.borrow().keys().cloned().collect()
    }
}
