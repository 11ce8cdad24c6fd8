//! Something to say, in no language yet.

use std::borrow::Cow;

use fluent_bundle::{FluentArgs, FluentValue};
use serde::{Deserialize, Serialize};

use super::Lang;
use super::catalogue::look_up;
use crate::base::geometry::Cell;

/// `phrase!("claims", name, food = "the gold")` is the catalogues' `claims`, with its arguments.
#[doc(hidden)]
#[macro_export]
macro_rules! phrase {
    ($key:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::base::language::Phrase::new($key)
            $(.with(stringify!($name), &$crate::phrase!(@value $name $($value)?)))*
    };
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
}

/// `say!(lang, "claims", name, food)` makes a phrase and returns it as a `String` in that language.
#[doc(hidden)]
#[macro_export]
macro_rules! say {
    ($lang:expr, $key:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::phrase!($key $(, $name $(= $value)?)*).in_words($lang)
    };
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Phrase {
    Entry {
        key: Cow<'static, str>,
        arguments: Vec<(Cow<'static, str>, Phrase)>,
    },
    /// A text that is the same in every language, such as a name or something that a person typed.
    Verbatim(String),
    /// An integer, which a catalogue can use to choose between singular and plural.
    Whole(i64),
    Decimal(f64),
}

/// Whatever can be put into words.
pub trait Worded {
    fn phrase(&self) -> Phrase;
}

impl Phrase {
    pub fn new(key: impl Into<Cow<'static, str>>) -> Self {
        Self::Entry { key: key.into(), arguments: Vec::new() }
    }

    /// One of a group of choices, whose key is `group-name`.
    pub fn label(group: &str, choice: impl Into<&'static str>) -> Self {
        Self::new(format!("{group}-{}", choice.into().replace(' ', "-")))
    }

    pub fn with(mut self, name: &'static str, value: &(impl Worded + ?Sized)) -> Self {
        if let Self::Entry { arguments, .. } = &mut self {
            arguments.push((name.into(), value.phrase()));
        }
        self
    }

    /// Joins the items into a list such as "a, b or c".
    pub fn either(items: &[impl AsRef<str>]) -> Self {
        Self::list(items, |items, last| phrase!("list-or", items, last))
    }

    /// Joins the items into a list such as "a, b and c".
    pub fn all_of(items: &[impl AsRef<str>]) -> Self {
        Self::list(items, |items, last| phrase!("list-and", items, last))
    }

    fn list(items: &[impl AsRef<str>], join: fn(String, &str) -> Self) -> Self {
        match &Vec::from_iter(items.iter().map(AsRef::as_ref))[..] {
            [first @ .., last] if !first.is_empty() => join(first.join(", "), last),
            few => Self::Verbatim(few.concat()),
        }
    }

    /// Puts the name of a place in front of this phrase, as in "place: phrase".
    pub fn at(self, place: &str) -> Self {
        phrase!("in-place", place = excerpt(place), fault = self)
    }

    pub fn in_words(&self, lang: Lang) -> String {
        match self {
            Self::Entry { key, arguments } => {
                let value = |argument: &Self| match *argument {
                    Self::Whole(number) => FluentValue::from(number),
                    _ => argument.in_words(lang).into(),
                };
                let arguments =
                    arguments.iter().map(|(name, argument)| (&name[..], value(argument)));
                look_up(lang, key, &FluentArgs::from_iter(arguments))
            }
            Self::Verbatim(text) => text.clone(),
            Self::Whole(number) => number.to_string(),
            &Self::Decimal(number) => lang.decimal(number),
        }
    }
}

/// What a person typed, cut to a length that fits in a message.
pub fn excerpt(text: &str) -> String {
    match text.char_indices().nth(40) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.into(),
    }
}

pub fn quoted(text: &str) -> Phrase {
    phrase!("quoted", text = excerpt(text))
}

impl Worded for Phrase {
    fn phrase(&self) -> Phrase {
        self.clone()
    }
}

impl<T: Worded + ?Sized> Worded for &T {
    fn phrase(&self) -> Phrase {
        T::phrase(self)
    }
}

macro_rules! worded {
    ($($type:ty),+ => |$it:ident| $phrase:expr) => {$(
        impl Worded for $type {
            fn phrase(&self) -> Phrase {
                let $it = self;
                $phrase
            }
        }
    )+};
}

worded!(str, String, Cell => |text| Phrase::Verbatim(text.to_string()));
worded!(u8, u32, u64, usize, i32 => |number| Phrase::Whole(*number as i64));
worded!(f64 => |number| Phrase::Decimal(*number));
