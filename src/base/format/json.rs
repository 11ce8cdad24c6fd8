//! Reading JSON that a person may have typed, into any type that derives `Deserialize`, with
//! errors that name their place and can be said in any language.

use std::fmt;
use std::ops::RangeInclusive;

use serde::de::{DeserializeOwned, Expected, Unexpected};
use serde::{Deserialize, Deserializer, de};
use serde_json::Value;

use super::VERSION;
use super::json_reader::Reader;
use crate::base::language::{Phrase, Worded, quoted};
use crate::base::named::Named;
use crate::phrase;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct JsonError {
    /// The path to the faulty value, such as `edges[3].side`. It is empty if the whole file is at fault.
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
    NotDecimal,
    WrongLength { found: usize, wanted: usize },
    Newer(u32),
    TooManyValues,
}

// A parsed value takes far more memory than its text. The largest level needs a fifth of this limit.
const MOST_LISTS_AND_OBJECTS: usize = 250_000;
const MOST_VALUES: usize = 2_000_000;

/// A file that is well-formed. The letter case of its keys does not matter.
pub struct Json(Value);

impl Json {
    pub fn new(mut value: Value) -> Self {
        lower_keys(&mut value, None);
        Self(value)
    }

    pub fn parse(text: &str) -> Result<Self, JsonError> {
        let count = |signs: &[u8]| text.bytes().filter(|byte| signs.contains(byte)).count();
        if count(b"[{") > MOST_LISTS_AND_OBJECTS || count(b",") > MOST_VALUES {
            return Err(JsonFault::TooManyValues.at(""));
        }
        let value = serde_json::from_str(text.trim_start_matches('\u{feff}')).map_err(|error| {
            let (line, column) = (error.line(), error.column());
            match error.is_eof() {
                true => JsonFault::CutOff { line }.at(""),
                false => JsonFault::Syntax { line, column }.at(""),
            }
        })?;
        Ok(Self::new(value))
    }

    /// Reads TOML, whose values are then judged exactly as those of JSON are. The value of `data_key`
    /// is the author's own data, so any keys inside it keep their letter case.
    pub fn from_toml(text: &str, data_key: &str) -> Result<Self, Phrase> {
        let mut value = toml::from_str(text).map_err(|error| {
            let start = error.span().map_or(0, |span| span.start);
            let line = 1 + text.bytes().take(start).filter(|&byte| byte == b'\n').count();
            phrase!("at-line", line, fault = phrase!("not-toml", cause = error.message()))
        })?;
        lower_keys(&mut value, Some(data_key));
        Ok(Self(value))
    }

    /// Takes a table that has been cut out of a file which is already read.
    pub fn of_table(table: serde_json::Map<String, Value>) -> Self {
        Self(table.into())
    }

    /// Refuses a file from a later release, before anything else in it is judged.
    pub fn parse_versioned(text: &str) -> Result<Self, JsonError> {
        Self::parse(text)?.not_newer()
    }

    pub fn not_newer(self) -> Result<Self, JsonError> {
        match self.0["version"].as_u64() {
            Some(newer) if newer > VERSION.into() => {
                Err(JsonFault::Newer(newer.try_into().unwrap_or(u32::MAX)).at(""))
            }
            _ => Ok(self),
        }
    }

    pub fn has_key(&self, key: &str) -> bool {
        self.0.get(key).is_some()
    }

    pub fn read<T: DeserializeOwned>(self) -> Result<T, JsonError> {
        T::deserialize(Reader(&self.0))
    }
}

fn lower_keys(value: &mut Value, data_key: Option<&str>) {
    match value {
        Value::Object(entries) => {
            for (key, mut value) in std::mem::take(entries) {
                let key = key.trim().to_ascii_lowercase();
                if Some(&key[..]) != data_key {
                    lower_keys(&mut value, data_key);
                }
                entries.insert(key, value);
            }
        }
        Value::Array(items) => items.iter_mut().for_each(|item| lower_keys(item, data_key)),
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

/// Serde reports its errors through this trait, so a fault stays a value that can be translated later.
impl de::Error for JsonError {
    /// Only one type in our files, [`Translations`](crate::base::language::Translations),
    /// calls this method.
    fn custom<T: fmt::Display>(_: T) -> Self {
        JsonFault::NotText.at("")
    }

    fn invalid_type(_: Unexpected, expected: &dyn Expected) -> Self {
        let fault = match &expected.to_string()[..] {
            "a string" => JsonFault::NotText,
            "a sequence" => JsonFault::NotList,
            "a boolean" => JsonFault::NotFlag,
            "u32" => JsonFault::NotNumber,
            "i32" => JsonFault::NotInteger,
            "f64" => JsonFault::NotDecimal,
            _ => JsonFault::NotObject,
        };
        fault.at("")
    }

    fn invalid_value(found: Unexpected, expected: &dyn Expected) -> Self {
        Self::invalid_type(found, expected)
    }

    fn invalid_length(_: usize, _: &dyn Expected) -> Self {
        JsonFault::NotObject.at("")
    }

    fn unknown_variant(found: &str, names: &'static [&'static str]) -> Self {
        JsonFault::NotOneOf { found: found.into(), names }.at("")
    }

    fn unknown_field(_: &str, keys: &'static [&'static str]) -> Self {
        JsonFault::UnknownKey(keys).at("")
    }

    fn missing_field(key: &'static str) -> Self {
        JsonFault::Missing(key).at(key)
    }
}

impl JsonError {
    /// Returns this error with `outer` added to the front of its path. `outer` is the index or key
    /// under which a list or object holds the faulty value.
    pub fn inside(self, outer: &str) -> Self {
        let dot = if self.place.is_empty() || self.place.starts_with('[') { "" } else { "." };
        self.fault.at(format!("{outer}{dot}{}", self.place))
    }
}

impl std::error::Error for JsonError {}

impl fmt::Display for JsonError {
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
            JsonFault::NotDecimal => phrase!("json-not-decimal"),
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
