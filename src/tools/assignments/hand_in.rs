//! What a student hands in: every part, and a few words.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{ASSIGNMENT, Assignment};
use crate::base::format::{Json, JsonError, VERSION};
use crate::base::language::Lang;
use crate::base::settings::Settings;

pub const MOST_NOTES: usize = 20_000;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct HandIn {
    #[serde(default)]
    version: u32,
    /// The [`Assignment::id`] of the assignment that this work answers.
    pub assignment: String,
    /// The text of each part, indexed by the part's name.
    /// Parts from an earlier version of the assignment are kept.
    pub parts: BTreeMap<String, String>,
    #[serde(default)]
    pub notes: String,
    /// The assignment's own file, unless it ships, so that this opens by itself.
    /// The marker only compares it with the file that it marks by.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub source: String,
}

impl HandIn {
    pub fn is_one(text: &str) -> bool {
        Json::parse(text).is_ok_and(|json| json.has_key("parts") && json.has_key(ASSIGNMENT))
    }

    pub fn read(text: &str) -> Result<Self, JsonError> {
        Json::parse_versioned(text)?.read()
    }

    pub fn write(&self) -> String {
        serde_json::to_string(self).expect("it is plain data") + "\n"
    }

    /// Returns this hand-in updated for the assignment, with the starter in each part that it lacks.
    pub fn fitted_to(mut self, assignment: &Assignment, lang: Lang) -> Self {
        for part in &assignment.parts {
            self.parts.entry(part.name.clone()).or_insert_with(|| part.starter(lang));
        }
        let source =
            if assignment.name.is_none() { assignment.source.clone() } else { String::new() };
        Self { version: VERSION, assignment: assignment.id(), source, ..self }
    }

    pub fn assignment_setting(&self) -> Settings {
        Settings::default()
            .with(ASSIGNMENT, if self.source.is_empty() { &self.assignment } else { &self.source })
    }
}
