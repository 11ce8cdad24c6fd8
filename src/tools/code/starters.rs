//! A small program for each job, from the files in `www/programs/`.

use strum::{IntoStaticStr, VariantArray, VariantNames};

use crate::base::language::Lang;
use crate::base::named::Named;

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Starter {
    Team,
    Player,
    Hex,
    Search,
    Heuristic,
    GameSearch,
    Mdp,
    Features,
    Learner,
}

macro_rules! translations {
    ($name:literal) => {
        &[
            include_str!(concat!("../../../www/programs/en/", $name, ".py")),
            include_str!(concat!("../../../www/programs/fr/", $name, ".py")),
        ]
    };
}

impl Starter {
    pub fn source(self, lang: Lang) -> &'static str {
        let translations: &[&str] = match self {
            Self::Team => translations!("team"),
            Self::Player => translations!("player"),
            Self::Hex => translations!("hex"),
            Self::Search => translations!("search"),
            Self::Heuristic => translations!("heuristic"),
            Self::GameSearch => translations!("game-search"),
            Self::Mdp => translations!("mdp"),
            Self::Features => translations!("features"),
            Self::Learner => translations!("learner"),
        };
        translations.get(lang as usize).unwrap_or(&translations[0])
    }

    /// The value of `game` that it runs in.
    pub fn tab(self) -> &'static str {
        match self {
            Self::Team | Self::Player => "snake",
            Self::Hex => "hex",
            Self::Search | Self::Heuristic => "search",
            Self::GameSearch => "game-tree",
            Self::Mdp => "mdp",
            Self::Features | Self::Learner => "train",
        }
    }

    pub fn usual(tab: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|it| it.tab() == tab)
    }

    /// Returns the starter for the same game as this source. The game is guessed from the names in
    /// the source, or else from the present tab.
    pub fn like(source: &str, tab: &str) -> Self {
        let has = |names: &[&str]| names.iter().any(|name| source.contains(name));
        let is_learner = has(&["def move_features"]) || (has(&["def learn("]) && has(&["memory"]));
        match Self::usual(tab).filter(|it| [Self::Team, Self::Hex].contains(it)) {
            _ if has(&["def value_sweep", "def q_update"]) => Self::Mdp,
            // A learner that has been trained can play, so it too stays in a match that it is dropped on.
            _ if is_learner && !(tab == Self::Team.tab() && has(&["\nLEARNT = "])) => {
                Self::Features
            }
            // A game search plays Snake too, so it stays in a match that it is dropped on.
            _ if !has(&["def act"]) && has(&["def game_search"]) => {
                if tab == Self::Team.tab() {
                    Self::Team
                } else {
                    Self::GameSearch
                }
            }
            _ if !has(&["def act"]) && has(&["def search", "def heuristic"]) => Self::Search,
            _ if has(&[".agents", ".tiles"]) => Self::Hex,
            _ if has(&[".food", ".head"]) => Self::Team,
            present => present.unwrap_or(Self::Team),
        }
    }
}
