//! A match's settings, as a person changes them.

use super::{ChangeOf, SetupOf, ShownMatch};
use crate::base::language::{Lang, Phrase};
use crate::base::settings::Key;
use crate::ui::{Element, Field, Page};

pub trait MatchSettings: ShownMatch {
    /// Makes the controls of the Settings and Fork dialogs. `field` makes the field of a live setting.
    fn form(&self, _page: &Page, _field: fn(Key) -> Field) -> SettingsForm {
        SettingsForm::default()
    }

    /// Says what else changes when a person gives `key` this value, which starts another match.
    fn consequences_of(_key: Key, _value: &str) -> Consequences<ChangeOf<Self>> {
        Consequences::outdating(Vec::new())
    }

    /// Says why a fork cannot make this change, if it cannot.
    fn objection_to(&self, _change: &ChangeOf<Self>) -> Option<Phrase> {
        None
    }

    /// Says in a few words what a fork has changed.
    fn change_in_words(&self, _lang: Lang, _change: &ChangeOf<Self>) -> String {
        String::new()
    }

    /// Says whether this setting holds a file of somebody's own, which its editor can open.
    fn has_own(&self, _key: Key) -> bool {
        false
    }

    /// Sets somebody's own board up for another person to solve. Returns `None` for any other board.
    fn puzzle(&self) -> Option<SetupOf<Self>> {
        None
    }
}

#[derive(Default)]
pub struct SettingsForm {
    /// The controls of the settings that a fork can change in the middle of a match.
    pub live: Vec<(Key, Element)>,
    /// The controls of the other settings.
    pub fixed: Vec<(Key, Element)>,
    pub buttons: Vec<Element>,
}

pub struct Consequences<Change> {
    /// The other settings that no longer make sense.
    pub outdated: Vec<Key>,
    /// Picks the changes, among those made before the first tick, that the new match keeps.
    pub keeps: fn(&Change) -> bool,
}

impl<Change> Consequences<Change> {
    pub fn outdating(outdated: Vec<Key>) -> Self {
        Self { outdated, keeps: |_| false }
    }
}
