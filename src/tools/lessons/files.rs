//! The lessons that ship, in teaching order, from the files in `www/lessons/`.

use strum::{IntoStaticStr, VariantArray, VariantNames};

use crate::base::language::Lang;

macro_rules! lessons {
    ($($variant:ident = $name:literal,)+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray, VariantNames)]
        pub enum Lesson {
            $(#[strum(serialize = $name)] $variant,)+
        }

        const FILES: &[[&str; 2]] = &[$([
            include_str!(concat!("../../../www/lessons/en/", $name, ".html")),
            include_str!(concat!("../../../www/lessons/fr/", $name, ".html")),
        ]),+];
    };
}

lessons! {
    Snake = "snake",
    Environment = "environment",
    AStar = "astar",
    Safety = "safety",
    Heuristics = "heuristics",
    Trees = "trees",
    Claims = "claims",
    GangingUp = "ganging-up",
    Cooperation = "cooperation",
    Fog = "fog",
    Plates = "plates",
    Homework = "homework",
}

impl Lesson {
    /// In English, if it has not been translated.
    pub fn file(self, lang: Lang) -> &'static str {
        let translations = FILES[self as usize];
        translations.get(lang as usize).unwrap_or(&translations[0])
    }
}
