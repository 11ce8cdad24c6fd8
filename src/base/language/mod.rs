//! The languages of the interface. Each has one catalogue, in `www/text/`.
//!
//! [`say!`](crate::say) gives the words for a key. Code that does not know who will read it, such
//! as a parser's, makes a [`Phrase`] instead, which is put into words when it is shown.

mod catalogue;
mod numbers;
mod phrase;
mod translations;

pub use numbers::signed;
pub use phrase::{Phrase, Worded, excerpt, quoted};
use strum::{IntoStaticStr, VariantArray, VariantNames};
pub use translations::Translations;

use crate::base::named::Named;

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Lang {
    En,
    Fr,
}

impl Lang {
    pub fn catalogue(self) -> &'static str {
        match self {
            Self::En => include_str!("../../../www/text/en.ftl"),
            Self::Fr => include_str!("../../../www/text/fr.ftl"),
        }
    }

    /// Reads a language tag, such as `fr` or `fr-CA`.
    pub fn from_tag(tag: &str) -> Option<Self> {
        tag.split(['-', '_']).next().and_then(Self::from_name)
    }

    pub fn say(self, it: &(impl Worded + ?Sized)) -> String {
        it.phrase().in_words(self)
    }

    /// The words for one of a group of choices, whose key is `group-name`.
    pub fn label(self, group: &str, choice: impl Into<&'static str>) -> String {
        Phrase::label(group, choice).in_words(self)
    }

    /// Joins the items into a list such as "a, b and c".
    pub fn all_of(self, items: &[String]) -> String {
        Phrase::all_of(items).in_words(self)
    }
}
