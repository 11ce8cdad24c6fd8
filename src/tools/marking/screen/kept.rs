//! What the browser keeps of a class, so that its marking survives a reload.
//!
//! The [`Record`] is small, and is written to storage at once. The dropped files and the checks'
//! results are large, and go to the [vault](crate::ui::vault).

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::base::format::VERSION;
use crate::tools::marking::Decision;
use crate::ui::vault::Request;
use crate::ui::{Effect, Page};

const PREFIX: &str = "vivarium.class.";

/// All that a lecturer has chosen, dropped and decided for one class.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Record {
    version: u32,
    /// The time of the last change, in milliseconds since 1970.
    pub saved_ms: u64,
    /// The name of the assignment, if it is a shipped one.
    pub shipped: Option<String>,
    /// The assignment's whole file, so that a later release marks by the same checks.
    pub assignment: String,
    pub seeds: String,
    /// The submissions, in the order in which they were dropped.
    pub drops: Vec<Dropped>,
    pub gradebook: Option<Dropped>,
    /// The heading of the column to fill, if a person has had to choose.
    pub column: Option<String>,
    pub gifts: Vec<Gift>,
    /// The decisions on each paper, by the key of its student.
    pub decisions: BTreeMap<String, Decision>,
}

/// The files that were dropped on the page together.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Dropped {
    pub id: String,
    pub names: Vec<String>,
    /// Whether the files began the class, so that a single ZIP among them is the whole of it.
    pub is_whole_class: bool,
}

/// Files that a lecturer has given to a student. See [`Roster::give`](crate::tools::class::Roster::give).
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Gift {
    pub source: String,
    pub id: String,
    pub name: String,
}

/// A class's record, and its place in storage.
#[derive(Default)]
pub struct Kept {
    /// A class has no id, and is not stored, until some file is dropped.
    pub id: Option<String>,
    pub record: Record,
    /// The record's text as this tab last read or wrote it.
    last_seen: Option<String>,
    /// Whether the browser refused the last change.
    pub is_unsaved: bool,
}

impl Kept {
    pub fn open(id: &str, page: &Page) -> Option<Self> {
        let text = page.host.storage.get(&format!("{PREFIX}{id}"))?;
        let record =
            serde_json::from_str(&text).ok().filter(|it: &Record| it.version <= VERSION)?;
        Some(Self { id: Some(id.into()), record, last_seen: Some(text), is_unsaved: false })
    }

    /// Lists the classes that this browser has kept, the latest first.
    pub fn all(page: &Page) -> Vec<Self> {
        let names = page.host.storage.names();
        let mut all = Vec::from_iter(
            names.iter().filter_map(|it| Self::open(it.strip_prefix(PREFIX)?, page)),
        );
        all.sort_by_key(|kept| std::cmp::Reverse(kept.record.saved_ms));
        all
    }

    pub fn forget(id: &str, page: &mut Page) {
        page.host.storage.remove(&format!("{PREFIX}{id}"));
        page.ask(Effect::Vault(Request::Forget(format!("{id}/"))));
    }

    /// Returns how the names of this class's files in the vault begin.
    pub fn folder(&self) -> String {
        format!("{}/", self.id.as_deref().unwrap_or_default())
    }

    /// Takes in what another tab has changed, so that our next change does not undo it.
    /// Returns whether there was anything.
    pub fn catch_up(&mut self, page: &Page) -> bool {
        let newer = self.id.as_ref().and_then(|id| Self::open(id, page));
        newer.filter(|it| it.last_seen != self.last_seen).map(|newer| *self = newer).is_some()
    }

    pub fn store(&mut self, page: &Page) {
        let Some(id) = &self.id else { return };
        (self.record.version, self.record.saved_ms) = (VERSION, (page.host.date_ms)());
        let text = serde_json::to_string(&self.record).expect("it is plain data");
        self.is_unsaved = page.host.storage.set(&format!("{PREFIX}{id}"), &text).is_err();
        if !self.is_unsaved {
            self.last_seen = Some(text);
        }
    }
}

impl Dropped {
    /// Returns the name of one of the files in the class's folder of the vault.
    pub fn place_of(&self, file: usize) -> String {
        format!("{}{file}", Self::folder(&self.id))
    }

    pub fn folder(id: &str) -> String {
        format!("files/{id}/")
    }
}
