//! The setting `work`, which carries each work's identity from screen to screen.
//!
//! An editor's address names its own work by a bare id, as in `work=5f3a`. A match, or another editor,
//! carries the ids of the works that led to it, each after its kind: `work=level-5f3a,tree-77c0`. So
//! Edit finds the very work that was left, even if another work has the same text.

use itertools::Itertools;

use crate::base::settings::{Key, Settings};

pub const WORK: Key = "work";

/// Pairs of a kind of work and an id. The kind of a bare id is empty.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct WorkIds(Vec<(String, String)>);

impl WorkIds {
    pub fn read(settings: &Settings) -> Self {
        let entries = settings.get(WORK).into_iter().flat_map(|list| list.split(','));
        let pairs = entries.map(|entry| entry.split_once('-').unwrap_or(("", entry)));
        Self(pairs.map(|(kind, id)| (kind.into(), id.into())).collect())
    }

    /// Reads the ids that a screen with no work of its own carries along.
    pub fn carried_by(settings: &Settings) -> Self {
        Self::read(settings).without(&[])
    }

    /// Returns the id that an editor of this kind should open.
    pub fn of(&self, kind: Key) -> Option<&str> {
        let find = |wanted: &str| self.0.iter().find(|(kind, _)| kind == wanted);
        find("").or(find(kind)).map(|(_, id)| &id[..])
    }

    pub fn has_bare_id(&self) -> bool {
        self.0.iter().any(|(kind, _)| kind.is_empty())
    }

    /// Drops the bare id, and the ids of these kinds.
    pub fn without(mut self, kinds: &[Key]) -> Self {
        self.0.retain(|(kind, _)| !kind.is_empty() && !kinds.contains(&&kind[..]));
        self
    }

    /// Adds an id in place of any other of its kind. An empty `kind` makes it the bare id.
    pub fn with(self, kind: Key, id: &str) -> Self {
        let mut ids = self.without(&[kind]);
        ids.0.push((kind.into(), id.into()));
        ids.0.sort();
        ids
    }

    /// Writes these ids into the settings, in place of any that they had.
    pub fn into_settings(self, settings: Settings) -> Settings {
        let entry = |(kind, id): (String, String)| {
            if kind.is_empty() { id } else { format!("{kind}-{id}") }
        };
        settings.with(WORK, self.0.into_iter().map(entry).join(","))
    }
}

/// Returns the settings without the identity of these kinds of work, since other files replace them.
pub fn forgetting(settings: Settings, kinds: &[Key]) -> Settings {
    WorkIds::read(&settings).without(kinds).into_settings(settings)
}
