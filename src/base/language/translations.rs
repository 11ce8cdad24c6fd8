//! A text that a data file gives in several languages.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Lang;
use crate::base::named::Named;

/// By language tag. A file may give one text for all, or `{"en": …, "fr": …}`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Written")]
pub struct Translations(BTreeMap<String, String>);

#[derive(Deserialize)]
#[serde(untagged)]
enum Written {
    ForAll(String),
    ByLanguage(BTreeMap<String, String>),
}

impl From<Written> for Translations {
    fn from(written: Written) -> Self {
        match written {
            Written::ForAll(text) => Self::for_all(&text),
            Written::ByLanguage(texts) => Self(texts),
        }
    }
}

impl Translations {
    pub fn for_all(text: &str) -> Self {
        Self(Lang::NAMES.iter().map(|&tag| (tag.into(), text.into())).collect())
    }

    /// In English if it has none in this language, or else in any that it has.
    pub fn get(&self, lang: Lang) -> &str {
        self.0
            .get(lang.name())
            .or(self.0.get(Lang::En.name()))
            .or(self.0.values().next())
            .map_or("", String::as_str)
    }
}
