//! Why a setting is refused.

use std::ops::RangeInclusive;

use super::{Key, Settings};
use crate::base::language::{Phrase, Worded, excerpt};
use crate::phrase;

/// A refusal in a box, which keeps every `Result` that may hold one small.
pub type SettingError = Box<Refusal>;

#[derive(Clone, Debug, PartialEq)]
pub struct Refusal {
    pub key: Key,
    pub value: String,
    pub allowed: Allowed,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Allowed {
    OneOf(Vec<&'static str>),
    /// `all`, `none`, or several of these.
    ListOf(Vec<&'static str>),
    Whole(RangeInclusive<u32>),
    Decimal(RangeInclusive<f64>),
    /// The values that this phrase describes.
    Described(Phrase),
    /// No value is allowed, for the reason that this sentence gives.
    Nothing(Phrase),
    /// A file without this fault.
    File(Phrase),
}

impl Settings {
    pub fn refuse(&self, key: Key, allowed: Allowed) -> SettingError {
        Box::new(Refusal { key, value: self.get(key).unwrap_or_default().into(), allowed })
    }

    pub fn refuse_file(&self, key: Key, fault: &impl Worded) -> SettingError {
        self.refuse(key, Allowed::File(fault.phrase()))
    }
}

impl Refusal {
    /// Describes the refusal, without naming the setting if the fault is in a file. Use this where
    /// the file has a name of its own.
    pub fn cause(&self) -> Phrase {
        if let Allowed::File(fault) = &self.allowed { fault.clone() } else { self.phrase() }
    }
}

impl Refusal {
    /// Returns this refusal reworded to name a form's field by its label, rather than by its key.
    pub fn of_field(&self, label: String) -> SettingError {
        Box::new(Self { allowed: Allowed::Nothing(self.naming(&label)), ..self.clone() })
    }

    fn naming(&self, key: &str) -> Phrase {
        let allowed = match &self.allowed {
            Allowed::Nothing(reason) => return reason.clone(),
            Allowed::File(fault) => return fault.clone().at(key),
            Allowed::Described(values) => values.clone(),
            Allowed::OneOf(names) => Phrase::either(names),
            Allowed::ListOf(names) => phrase!("allowed-list", names = names.join(", ")),
            Allowed::Whole(range) => {
                phrase!("allowed-whole", min = range.start(), max = range.end())
            }
            Allowed::Decimal(range) => {
                phrase!("allowed-decimal", min = range.start(), max = range.end())
            }
        };
        match &self.value[..] {
            "" => phrase!("bad-default", key, allowed),
            value => phrase!("bad-value", key, value = excerpt(value), allowed),
        }
    }
}

impl Worded for Refusal {
    fn phrase(&self) -> Phrase {
        self.naming(self.key)
    }
}

impl Worded for SettingError {
    fn phrase(&self) -> Phrase {
        Refusal::phrase(self)
    }
}
