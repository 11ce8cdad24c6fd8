//! One thing to hand in, and the checks that it is put to.

use serde::Deserialize;
use strum::{IntoStaticStr, VariantArray, VariantNames};

use super::Check;
use crate::ai::tree::Document;
use crate::base::format::ByName;
use crate::base::language::{Lang, Phrase, Translations, Worded, quoted};
use crate::base::named::{Named, place_of};
use crate::base::settings::{Key, Settings};
use crate::games::snake::reasoning::Rulebook;
use crate::phrase;
use crate::sim::keys::PLAYER;
use crate::sim::{Games, Work, WorkKind};
use crate::tools::code::Starter;
use crate::tools::trees::barred_leaf_in;

const MOST_CHECKS: usize = 30;

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Kind {
    Tree,
    Program,
    Rules,
    /// A search, or a heuristic for our A*.
    Search,
    /// Only a heuristic.
    Heuristic,
}

impl Kind {
    /// A search is a Python program too, with another function in it.
    pub fn work(self) -> WorkKind {
        match self {
            Self::Tree => WorkKind::Tree,
            Self::Program | Self::Search | Self::Heuristic => WorkKind::Python,
            Self::Rules => WorkKind::Rules,
        }
    }

    /// Returns the setting that this kind's editor edits.
    pub fn key(self) -> Key {
        self.work().key()
    }

    /// Says whether this kind of work is checked in the search lab, rather than in a game.
    pub fn is_for_the_lab(self) -> bool {
        matches!(self, Self::Search | Self::Heuristic)
    }

    pub fn is_python(self) -> bool {
        self.work() == WorkKind::Python
    }
}

pub struct Part {
    pub name: String,
    pub title: Translations,
    pub kind: Kind,
    pub text: Option<Translations>,
    starter: Option<Translations>,
    /// Leaves that a tree may not use.
    pub without: Vec<&'static str>,
    /// The part's checks. There is at least one, and they are all on the same game and side.
    pub checks: Vec<Check>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Written {
    name: String,
    title: Option<Translations>,
    hand_in: ByName<Kind>,
    text: Option<Translations>,
    starter: Option<Translations>,
    without: Option<Vec<String>>,
    check: Vec<super::check::Written>,
}

impl Part {
    pub(super) fn read(written: Written, games: &Games) -> Result<Self, Phrase> {
        let (name, kind) = (written.name.trim().to_lowercase(), written.hand_in.0);
        if name.is_empty()
            || name.chars().any(|sign| !sign.is_alphanumeric() && !"-_ ".contains(sign))
        {
            return Err(phrase!("bad-part-name").at("name"));
        }
        if !(1..=MOST_CHECKS).contains(&written.check.len()) {
            return Err(phrase!("assignment-check-count", most = MOST_CHECKS));
        }
        let mut checks: Vec<Check> = Vec::new();
        for (number, written) in (1..).zip(written.check) {
            let check = Check::read(written, kind, games).and_then(|check| match checks.first() {
                Some(first) if (first.game, first.role) != (check.game, check.role) => {
                    Err(phrase!("checks-disagree"))
                }
                _ if checks.iter().any(|it| it.name == check.name) => {
                    Err(phrase!("name-taken").at("name"))
                }
                _ => Ok(check),
            });
            checks.push(check.map_err(|fault| fault.at(&format!("check {number}")))?);
        }
        let without = barred(&written.without.unwrap_or_default(), kind, &checks[0])
            .map_err(|fault| fault.at("without"))?;
        let title = written.title.unwrap_or_else(|| Translations::for_all(written.name.trim()));
        Ok(Self {
            name,
            title,
            kind,
            text: written.text,
            starter: written.starter,
            without,
            checks,
        })
    }

    pub fn points(&self) -> f64 {
        self.checks.iter().map(|check| check.points).sum()
    }

    pub fn starter(&self, lang: Lang) -> String {
        let check = &self.checks[0];
        let usual = || match (self.kind, check.game) {
            (Kind::Tree, Some(game)) => {
                game.tree_source(&Settings::default()).ok().flatten().unwrap_or_default()
            }
            (Kind::Rules, _) => {
                Rulebook::shipped("reasoner", lang).map(|it| it.source.clone()).unwrap_or_default()
            }
            (Kind::Heuristic, _) => Starter::Heuristic.source(lang).into(),
            _ if check.role == PLAYER => Starter::Player.source(lang).into(),
            _ => Starter::usual(check.tab()).unwrap_or(Starter::Team).source(lang).into(),
        };
        self.starter
            .as_ref()
            .map(|it| it.get(lang).to_owned())
            .filter(|it| !it.trim().is_empty())
            .unwrap_or_else(usual)
    }

    /// Takes a text as an answer to this part.
    pub fn work(&self, text: &str) -> Work {
        Work::new(self.kind.work(), text)
    }

    /// Says whether this work is the starter, apart from layout and comments.
    pub fn is_untouched(&self, work: &Work) -> bool {
        let essence = work.essence();
        Lang::ALL.iter().any(|&lang| self.work(&self.starter(lang)).essence() == essence)
    }

    /// Says what keeps this work from being run at all. A program's faults show only when it runs.
    pub fn objection_to(&self, work: &Work) -> Option<Phrase> {
        match (work, self.checks[0].game) {
            _ if work.is_blank() => Some(phrase!("work-is-empty")),
            (Work::Tree(text), Some(game)) => match Document::read(text) {
                Ok(tree) => barred_leaf_in(&tree, game, &self.without).map(|(_, fault)| fault),
                Err(fault) => Some(fault.phrase()),
            },
            // The setting `player` would play this as a tree, although the part asks for something else.
            _ if WorkKind::of_unlabelled(work.text()) == WorkKind::Tree => {
                Some(phrase!("work-is-a-tree"))
            }
            _ => None,
        }
    }
}

fn barred(names: &[String], kind: Kind, check: &Check) -> Result<Vec<&'static str>, Phrase> {
    let leaves =
        Vec::from_iter(check.game.iter().flat_map(|game| game.leaves()).map(|leaf| leaf.name));
    let leaf = |name: &String| match place_of(name, &leaves) {
        _ if kind != Kind::Tree => Err(phrase!("only-trees-have-leaves")),
        Some(place) => Ok(leaves[place]),
        None => {
            Err(phrase!("not-allowed", found = quoted(name), allowed = Phrase::either(&leaves)))
        }
    };
    names.iter().map(leaf).collect()
}
