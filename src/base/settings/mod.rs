//! One grammar for the URL, the element's attributes and the command line's flags.
//!
//! This module knows how a value is written. Which settings there are is each feature's affair.

mod refusal;
#[cfg(test)]
mod tests;
mod values;

use std::borrow::Cow;

pub use refusal::{Allowed, Refusal, SettingError};
pub use values::seeds_text;

use crate::base::format::{is_packed, pack, unpack};

/// The name of a setting.
pub type Key = &'static str;

/// The punctuation that may stick to the end of a link when it is copied from a sentence.
pub const PUNCTUATION: [char; 13] =
    ['.', ',', ';', ':', '!', '?', ')', ']', '>', '"', '\'', '»', '”'];

/// Names with their values, as text. An empty value is no value.
#[derive(Clone, Debug, Default)]
pub struct Settings(Vec<Entry>);

#[derive(Clone, Debug)]
struct Entry {
    name: String,
    value: String,
    /// Whether the value is a file that has to be packed when it goes into a link.
    is_file: bool,
}

impl Settings {
    /// Reads a URL's query or fragment. Course platforms add keys of their own, which do no harm.
    pub fn from_query(query: &str) -> Self {
        Self::from_iter(form_urlencoded::parse(query.trim_start_matches(['?', '#']).as_bytes()))
    }

    pub fn to_query(&self) -> String {
        let query =
            form_urlencoded::Serializer::new(String::new()).extend_pairs(self.pairs()).finish();
        // Commas are legal in a query, and lists read better with them.
        let query = query.replace("%2C", ",");
        // Moodle turns `8-o` and `xx-P` into smileys, and a final `8-` or `V-` too if a full stop follows it.
        let query = query.replace("8-o", "8%2Do").replace("xx-P", "xx%2DP");
        query.strip_suffix('-').map_or(query.clone(), |rest| format!("{rest}%2D"))
    }

    /// Writes the settings as the end of a link. If there is a file, they go in the fragment (after
    /// `#`), which no server sees or limits.
    pub fn to_link(&self) -> String {
        let packed = self.clone().packed();
        let has_file = packed.pairs().any(|(_, value)| is_packed(value));
        format!("{}{}", if has_file { '#' } else { '?' }, packed.to_query())
    }

    /// Returns the settings with each file packed, ready for a link or an attribute.
    pub fn packed(mut self) -> Self {
        for entry in self.0.iter_mut().filter(|entry| entry.is_file) {
            (entry.value, entry.is_file) = (pack(&entry.value), false);
        }
        self
    }

    pub fn get(&self, key: &str) -> Option<&str> {
        self.typed(key).filter(|value| !value.is_empty())
    }

    pub fn has(&self, key: &str) -> bool {
        self.get(key).is_some()
    }

    /// Says whether the setting is present, even if its value is empty.
    pub fn mentions(&self, key: &str) -> bool {
        self.typed(key).is_some()
    }

    /// The text of a setting that may hold a file, as it is written or packed.
    pub fn file(&self, key: Key) -> Result<Option<Cow<'_, str>>, SettingError> {
        self.get(key).map(unpack).transpose().map_err(|error| self.refuse_file(key, &error))
    }

    pub fn pairs(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().filter(|it| !it.value.is_empty()).map(|it| (&it.name[..], &it.value[..]))
    }

    pub fn with(self, key: &str, value: impl ToString) -> Self {
        match value.to_string() {
            value if value.trim().is_empty() => self.without(&[key]),
            value => self.with_entry(Entry::new(key, &value)),
        }
    }

    /// Leaves the setting out if it has its usual value, which keeps addresses short.
    pub fn with_unless<T: PartialEq + ToString>(self, key: Key, value: T, usual: T) -> Self {
        if value == usual { self } else { self.with(key, value) }
    }

    pub fn with_file(self, key: Key, text: &str) -> Self {
        self.with_entry(Entry { name: key.into(), value: text.into(), is_file: !text.is_empty() })
    }

    /// Sets a file that must come back exactly as it is, even if it is empty or could be taken for a
    /// name. Such a file is packed at once, since a packed value is always a file.
    pub fn with_exact_file(self, key: Key, text: &str) -> Self {
        let is_plainly_a_file = text.trim().contains(['<', '(', '#', '\n']) && !is_packed(text);
        if is_plainly_a_file { self.with_file(key, text) } else { self.with(key, pack(text)) }
    }

    /// Adds all the settings of `other`. If both have a setting, the value from `other` wins.
    pub fn with_all(self, other: Self) -> Self {
        other.0.into_iter().fold(self, Self::with_entry)
    }

    pub fn without(mut self, keys: &[&str]) -> Self {
        self.0.retain(|entry| !keys.contains(&&entry.name[..]));
        self
    }

    pub fn without_files(mut self) -> Self {
        self.0.retain(|entry| !entry.is_file);
        self
    }

    /// Returns the settings without the punctuation at the end of the last value, or `None` if that
    /// value does not end in punctuation.
    pub fn without_final_punctuation(&self) -> Option<Self> {
        let last = self.0.last().filter(|last| last.value.ends_with(PUNCTUATION))?;
        Some(self.clone().with(&last.name, last.value.trim_end_matches(PUNCTUATION)))
    }

    pub fn only(&self, keys: &[&str]) -> Self {
        Self(self.0.iter().filter(|entry| keys.contains(&&entry.name[..])).cloned().collect())
    }

    /// Returns the value of a setting even if it is empty, as the value of a bare `autoplay` is.
    fn typed(&self, key: &str) -> Option<&str> {
        self.0.iter().find(|entry| entry.name == key).map(|entry| &entry.value[..])
    }

    fn with_entry(mut self, entry: Entry) -> Self {
        match self.0.iter_mut().find(|known| known.name == entry.name) {
            Some(known) => *known = entry,
            None => self.0.push(entry),
        }
        self
    }
}

/// The comparison ignores the order of the settings, and whether their files are packed.
impl PartialEq for Settings {
    fn eq(&self, other: &Self) -> bool {
        let is_same = |(key, value): (&str, &str)| {
            other
                .get(key)
                .is_some_and(|it| it == value || unpack(it).is_ok_and(|it| Ok(it) == unpack(value)))
        };
        self.pairs().count() == other.pairs().count() && self.pairs().all(is_same)
    }
}

impl Entry {
    /// Letter case and surrounding spaces do not matter in a name, nor spaces around a value.
    fn new(name: &str, value: &str) -> Self {
        // A file keeps its first lines, so that errors give true line numbers.
        let keeps_spaces = !is_packed(value.trim()) && is_more_than_a_name(value);
        let value = if keeps_spaces { value } else { value.trim() };
        Self {
            name: name.trim().trim_end_matches(PUNCTUATION).to_ascii_lowercase(),
            value: value.into(),
            is_file: false,
        }
    }
}

fn is_more_than_a_name(value: &str) -> bool {
    value.contains(['{', '<']) || value.trim().contains(['\n', '\r'])
}

/// If a name appears twice, its last value is the one that counts.
impl<N: AsRef<str>, V: AsRef<str>> FromIterator<(N, V)> for Settings {
    fn from_iter<I: IntoIterator<Item = (N, V)>>(pairs: I) -> Self {
        // No feature has this many settings, and a longer list would be slow to search.
        const MOST_SETTINGS: usize = 500;
        let entries =
            pairs.into_iter().map(|(name, value)| Entry::new(name.as_ref(), value.as_ref()));
        entries.take(MOST_SETTINGS).fold(Self::default(), Self::with_entry)
    }
}
