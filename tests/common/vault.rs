//! The browser's store of large files, in memory.

use std::cell::RefCell;

use vivarium::ui::vault::{Files, Reply, Request};

thread_local! {
    /// Each test has a thread, and so a browser profile, to itself.
    pub static VAULT: RefCell<Files> = RefCell::default();
}

pub fn carry_out(request: &Request) -> Option<Reply> {
    VAULT.with_borrow_mut(|files| {
        match request {
            Request::Put(name, bytes) => drop(files.insert(name.clone(), bytes.clone())),
            Request::Forget(prefix) => files.retain(|name, _| !name.starts_with(prefix)),
            Request::Fetch(prefix) => {
                let fetched =
                    files.clone().into_iter().filter(|(name, _)| name.starts_with(prefix));
                return Some(Reply::Fetched(prefix.clone(), fetched.collect()));
            }
        }
        None
    })
}
