//! Where the browser keeps files that are too large for its [`Storage`](super::Storage), such as a
//! class's submissions. Unlike that storage, it answers only later.

use std::collections::BTreeMap;
use std::sync::Arc;

/// Files by their names.
pub type Files = BTreeMap<String, Arc<[u8]>>;

#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    Put(String, Arc<[u8]>),
    /// Asks for every file whose name starts like this.
    Fetch(String),
    /// Deletes every file whose name starts like this.
    Forget(String),
}

#[derive(Clone, Debug)]
pub enum Reply {
    /// The answer to [`Request::Fetch`]. It has no files if the browser refused.
    Fetched(String, Files),
    /// The browser has refused to keep a file.
    Refused,
}

/// The replies so far. They wait here, since the screen that asked may not be the one that is shown.
#[derive(Default)]
pub struct Vault {
    fetched: BTreeMap<String, Files>,
    pub has_refused: bool,
}

impl Vault {
    pub(super) fn hear(&mut self, reply: Reply) {
        match reply {
            Reply::Fetched(prefix, files) => drop(self.fetched.insert(prefix, files)),
            Reply::Refused => self.has_refused = true,
        }
    }

    /// Takes the files that were asked for by this start of their names, if they have come.
    pub fn take(&mut self, prefix: &str) -> Option<Files> {
        self.fetched.remove(prefix)
    }
}
