//! Reading JSON that a person may have typed, with errors that name their place.

use std::ops::RangeInclusive;

use serde_json::Value;

use super::VERSION;
use crate::base::language::{Phrase, Translations, Worded, quoted};
use crate::base::named::{Named, place_of};
use crate::phrase;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct JsonError {
    /// Such as `edges[3].side`; empty for the whole file.
    pub place: String,
    pub fault: JsonFault,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum JsonFault {
    CutOff { line: usize },
    Syntax { line: usize, column: usize },
    Missing,
    UnknownKey(&'static [&'static str]),
    NotWhole { found: String, range: RangeInclusive<u32> },
    NotOneOf { found: String, names: Vec<&'static str> },
    NotText,
    NotList,
    WrongLength { found: usize, wanted: usize },
    NotObject,
    NotFlag,
    Newer(u32),
}

pub fn parse_json(text: &str) -> Result<Value, JsonError> {
    serde_json::from_str(text.trim_start_matches('\u{feff}')).map_err(|error| {
        let (line, column) = (error.line(), error.column());
        let fault = if error.is_eof() {
            JsonFault::CutOff { line }
        } else {
            JsonFault::Syntax { line, column }
        };
        JsonError { place: String::new(), fault }
    })
}

/// A value that knows where it is. The letter case of keys does not matter.
#[derive(Clone)]
pub struct Field<'a> {
    value: Option<&'a Value>,
    pub place: String,
}

impl<'a> Field<'a> {
    pub fn root(value: &'a Value) -> Self {
        Self { value: Some(value), place: String::new() }
    }

    pub fn get(&self, key: &str) -> Self {
        let mut entries = self.value.and_then(Value::as_object).into_iter().flatten();
        let found = entries.find(|(name, _)| name.trim().eq_ignore_ascii_case(key));
        let dot = if self.place.is_empty() { "" } else { "." };
        Self { value: found.map(|(_, value)| value), place: format!("{}{dot}{key}", self.place) }
    }

    pub fn refuse(&self, fault: JsonFault) -> JsonError {
        JsonError { place: self.place.clone(), fault }
    }

    pub fn value(&self) -> Result<&'a Value, JsonError> {
        self.value.ok_or_else(|| self.refuse(JsonFault::Missing))
    }

    /// `None` if the value is absent or null.
    pub fn given(&self) -> Option<&Self> {
        self.value.is_some_and(|value| !value.is_null()).then_some(self)
    }

    /// A misspelt key is refused, since ignoring it would change what its author meant.
    pub fn has_only(&self, keys: &'static [&'static str]) -> Result<(), JsonError> {
        let object = self.value()?.as_object().ok_or_else(|| self.refuse(JsonFault::NotObject))?;
        let is_known = |name: &str| keys.iter().any(|key| key.eq_ignore_ascii_case(name.trim()));
        match object.keys().find(|name| !is_known(name)) {
            Some(name) => Err(self.get(name).refuse(JsonFault::UnknownKey(keys))),
            None => Ok(()),
        }
    }

    /// Refuses a file from a later release, before anything else in it is judged.
    pub fn check_version(&self) -> Result<(), JsonError> {
        match self.get("version").given().map(|version| version.whole(1..=u32::MAX)).transpose()? {
            Some(newer) if newer > VERSION => Err(self.refuse(JsonFault::Newer(newer))),
            _ => Ok(()),
        }
    }

    pub fn whole(&self, range: RangeInclusive<u32>) -> Result<u32, JsonError> {
        let value = self.value()?;
        let number = value.as_u64().and_then(|number| u32::try_from(number).ok());
        let number = number.filter(|number| range.contains(number));
        number.ok_or_else(|| self.refuse(JsonFault::NotWhole { found: value.to_string(), range }))
    }

    pub fn text(&self) -> Result<&'a str, JsonError> {
        self.value()?.as_str().ok_or_else(|| self.refuse(JsonFault::NotText))
    }

    /// One text for both languages, or `{"en": …, "fr": …}`.
    pub fn bilingual(&self) -> Result<Translations, JsonError> {
        serde_json::from_value(self.value()?.clone()).map_err(|_| self.refuse(JsonFault::NotText))
    }

    pub fn flag(&self) -> Result<bool, JsonError> {
        self.value()?.as_bool().ok_or_else(|| self.refuse(JsonFault::NotFlag))
    }

    pub fn choice<T: Named>(&self) -> Result<T, JsonError> {
        self.place_among(T::NAMES).map(|place| T::ALL[place])
    }

    fn place_among(&self, names: &'static [&'static str]) -> Result<usize, JsonError> {
        let found = self.text()?;
        let fault = || JsonFault::NotOneOf { found: found.into(), names: names.to_vec() };
        place_of(found, names).ok_or_else(|| self.refuse(fault()))
    }

    pub fn items(&self) -> Result<Vec<Self>, JsonError> {
        let list = self.value()?.as_array().ok_or_else(|| self.refuse(JsonFault::NotList))?;
        let item =
            |(index, value)| Self { value: Some(value), place: format!("{}[{index}]", self.place) };
        Ok(list.iter().enumerate().map(item).collect())
    }

    pub fn exactly(&self, wanted: usize) -> Result<Vec<Self>, JsonError> {
        let items = self.items()?;
        let found = items.len();
        if found == wanted {
            Ok(items)
        } else {
            Err(self.refuse(JsonFault::WrongLength { found, wanted }))
        }
    }

    /// A list that may be left out.
    pub fn items_if_any(&self) -> Result<Vec<Self>, JsonError> {
        self.given().map_or(Ok(Vec::new()), Self::items)
    }
}

impl Worded for JsonError {
    fn phrase(&self) -> Phrase {
        let fault = match &self.fault {
            JsonFault::CutOff { line } => phrase!("cut-off", line),
            JsonFault::Syntax { line, column } => phrase!("not-json", line, column),
            JsonFault::Missing => phrase!("json-missing"),
            JsonFault::UnknownKey(keys) => phrase!("unknown-key", keys = keys.join(", ")),
            JsonFault::NotWhole { found, range } => {
                let allowed = phrase!("allowed-whole", min = range.start(), max = range.end());
                phrase!("not-allowed", found, allowed)
            }
            JsonFault::NotOneOf { found, names } => {
                phrase!("not-allowed", found = quoted(found), allowed = Phrase::either(names))
            }
            JsonFault::NotText => phrase!("json-not-text"),
            JsonFault::NotList => phrase!("json-not-list"),
            JsonFault::NotObject => phrase!("json-not-object"),
            JsonFault::NotFlag => phrase!("json-not-flag"),
            JsonFault::WrongLength { found, wanted } => phrase!("wrong-length", found, wanted),
            JsonFault::Newer(version) => phrase!("newer", version, newest = VERSION),
        };
        if self.place.is_empty() { fault } else { fault.at(&self.place) }
    }
}
