//! The two languages of the interface, and text that data files give in both.

use strum::{IntoStaticStr, VariantArray, VariantNames};

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr, VariantArray, VariantNames,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Lang {
    En,
    Fr,
}

impl Lang {
    /// Reads a language tag, such as `fr` or `fr-CA`.
    pub fn from_tag(tag: &str) -> Option<Self> {
        tag.split(['-', '_']).next().and_then(crate::base::named::Named::from_name)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
pub struct Bilingual {
    pub en: String,
    pub fr: String,
}

impl Bilingual {
    pub fn get(&self, lang: Lang) -> &str {
        match lang {
            Lang::En => &self.en,
            Lang::Fr => &self.fr,
        }
    }
}
