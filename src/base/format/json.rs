//! Reading JSON that a person may have typed, into any type that derives `Deserialize`, with
//! errors that name their place and can be said in any language.

use std::fmt;
use std::ops::RangeInclusive;

use serde::de::{DeserializeOwned, Expected, Unexpected};
use serde::{Deserialize, Deserializer, de};
use serde_value::{Value, ValueDeserializer};

use super::VERSION;
use crate::base::language::{Phrase, Worded, quoted};
use crate::base::named::Named;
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
    Missing(&'static str),
    UnknownKey(&'static [&'static str]),
    OutOfRange { found: u32, range: RangeInclusive<u32> },
    NotOneOf { found: String, names: &'static [&'static str] },
    NotText,
    NotList,
    NotObject,
    NotFlag,
    NotNumber,
    NotInteger,
    WrongLength { found: usize, wanted: usize },
    Newer(u32),
    TooManyValues,
}

// Each value takes far more memory than its text. The largest level has a fifth of these.
const MOST_LISTS_AND_OBJECTS: usize = 250_000;
const MOST_VALUES: usize = 2_000_000;

/// A file that is well-formed. The letter case of its keys does not matter.
pub struct Json(Value);

impl Json {
    pub fn parse(text: &str) -> Result<Self, JsonError> {
        let count = |signs: &[u8]| text.bytes().filter(|byte| signs.contains(byte)).count();
        if count(b"[{") > MOST_LISTS_AND_OBJECTS || count(b",") > MOST_VALUES {
            return Err(JsonFault::TooManyValues.at(""));
        }
        let mut value =
            serde_json::from_str(text.trim_start_matches('\u{feff}')).map_err(|error| {
                let (line, column) = (error.line(), error.column());
                match error.is_eof() {
                    true => JsonFault::CutOff { line }.at(""),
                    false => JsonFault::Syntax { line, column }.at(""),
                }
            })?;
        lower_keys(&mut value);
        Ok(Self(value))
    }

    /// Refuses a file from a later release, before anything else in it is judged.
    pub fn parse_versioned(text: &str) -> Result<Self, JsonError> {
        let json = Self::parse(text)?;
        match json.get("version") {
            Some(&Value::U64(newer)) if newer > VERSION.into() => {
                Err(JsonFault::Newer(newer.try_into().unwrap_or(u32::MAX)).at(""))
            }
            _ => Ok(json),
        }
    }

    pub fn has_key(&self, key: &str) -> bool {
        self.get(key).is_some()
    }

    fn get(&self, key: &str) -> Option<&Value> {
        if let Value::Map(entries) = &self.0 {
            entries.get(&Value::String(key.into()))
        } else {
            None
        }
    }

    pub fn read<T: DeserializeOwned>(self) -> Result<T, JsonError> {
        if !matches!(self.0, Value::Map(_)) {
            return Err(JsonFault::NotObject.at(""));
        }
        serde_path_to_error::deserialize(ValueDeserializer::new(self.0)).map_err(|error| {
            let (path, fault) = (error.path().to_string(), error.into_inner());
            let place =
                if let JsonFault::Missing(key) = fault { format!("{path}.{key}") } else { path };
            fault.at(place.trim_start_matches('.'))
        })
    }
}

fn lower_keys(value: &mut Value) {
    match value {
        Value::Map(entries) => {
            for (mut key, mut value) in std::mem::take(entries) {
                if let Value::String(key) = &mut key {
                    *key = key.trim().to_ascii_lowercase();
                }
                lower_keys(&mut value);
                entries.insert(key, value);
            }
        }
        Value::Seq(items) => items.iter_mut().for_each(lower_keys),
        _ => {}
    }
}

/// A [`Named`] value, in a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ByName<T>(pub T);

impl<'de, T: Named> Deserialize<'de> for ByName<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let name = String::deserialize(deserializer)?;
        T::from_name(&name).map(Self).ok_or_else(|| de::Error::unknown_variant(&name, T::NAMES))
    }
}

pub fn within(range: RangeInclusive<u32>, found: u32, place: &str) -> Result<u32, JsonError> {
    if range.contains(&found) {
        Ok(found)
    } else {
        Err(JsonFault::OutOfRange { found, range }.at(place))
    }
}

impl JsonFault {
    pub fn at(self, place: impl Into<String>) -> JsonError {
        JsonError { place: place.into(), fault: self }
    }
}

/// Serde reports to this, so that a fault stays a value rather than become an English sentence.
impl de::Error for JsonFault {
    /// Among our files' types, only [`Translations`](crate::base::language::Translations) calls it.
    fn custom<T: fmt::Display>(_: T) -> Self {
        Self::NotText
    }

    fn invalid_type(_: Unexpected, expected: &dyn Expected) -> Self {
        match &expected.to_string()[..] {
            "a string" => Self::NotText,
            "a sequence" => Self::NotList,
            "a boolean" => Self::NotFlag,
            "u32" => Self::NotNumber,
            "i32" => Self::NotInteger,
            _ => Self::NotObject,
        }
    }

    fn invalid_value(found: Unexpected, expected: &dyn Expected) -> Self {
        Self::invalid_type(found, expected)
    }

    fn invalid_length(_: usize, _: &dyn Expected) -> Self {
        Self::NotObject
    }

    fn unknown_variant(found: &str, names: &'static [&'static str]) -> Self {
        Self::NotOneOf { found: found.into(), names }
    }

    fn unknown_field(_: &str, keys: &'static [&'static str]) -> Self {
        Self::UnknownKey(keys)
    }

    fn missing_field(key: &'static str) -> Self {
        Self::Missing(key)
    }
}

impl std::error::Error for JsonFault {}

impl fmt::Display for JsonFault {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self, formatter)
    }
}

impl Worded for JsonError {
    fn phrase(&self) -> Phrase {
        let fault = match &self.fault {
            JsonFault::CutOff { line } => phrase!("cut-off", line),
            JsonFault::Syntax { line, column } => phrase!("not-json", line, column),
            JsonFault::Missing(_) => phrase!("json-missing"),
            JsonFault::UnknownKey(keys) => phrase!("unknown-key", keys = keys.join(", ")),
            JsonFault::OutOfRange { found, range } => {
                let allowed = phrase!("allowed-whole", min = range.start(), max = range.end());
                phrase!("not-allowed", found, allowed)
            }
            JsonFault::NotOneOf { found, names } => {
                phrase!("not-allowed", found = quoted(found), allowed = Phrase::either(names))
            }
            JsonFault::TooManyValues => {
                phrase!("too-many-values", lists = MOST_LISTS_AND_OBJECTS, values = MOST_VALUES)
            }
            JsonFault::NotText => phrase!("json-not-text"),
            JsonFault::NotList => phrase!("json-not-list"),
            JsonFault::NotObject => phrase!("json-not-object"),
            JsonFault::NotFlag => phrase!("json-not-flag"),
            JsonFault::NotNumber => phrase!("json-not-number"),
            JsonFault::NotInteger => phrase!("json-not-integer"),
            JsonFault::WrongLength { found, wanted } => phrase!("wrong-length", found, wanted),
            JsonFault::Newer(version) => phrase!("newer", version, newest = VERSION),
        };
        if self.place.is_empty() { fault } else { fault.at(&self.place) }
    }
}
