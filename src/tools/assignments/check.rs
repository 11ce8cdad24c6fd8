//! One check of a student's work, and the points that it is worth.

use std::ops::RangeInclusive;

use serde::Deserialize;
use serde_json::{Map, Value};

use super::answers::Asked;
use super::cases::Case;
use super::measured::Measured;
use super::{Kind, Stage};
use crate::base::format::Json;
use crate::base::language::{Lang, Phrase, Translations, Worded};
use crate::phrase;
use crate::sim::Games;

const MOST_CASES: usize = 50;

/// The keys and values of one table of the assignment's file.
pub type Table = Map<String, Value>;

pub struct Check {
    pub name: Translations,
    pub points: f64,
    /// The likely misconception, in Markdown. It is shown when the check loses points.
    pub hint: Option<Translations>,
    /// Whether the check is left out of the students' copy of the assignment.
    pub is_hidden: bool,
    pub test: Test,
}

pub enum Test {
    /// A figure is measured over many matches or searches.
    Measured(Box<Measured>),
    /// Each case has a right answer. The check gives all its points or none.
    Cases(Vec<Case>),
    /// The student answers a question.
    Question(Asked),
}

/// The keys that every kind of check has.
#[derive(Deserialize)]
struct Written {
    name: Translations,
    points: f64,
    hint: Option<Translations>,
    hidden: Option<bool>,
    case: Option<Vec<Table>>,
}

impl Check {
    pub(super) fn read(table: Table, kind: Kind, games: &Games) -> Result<Self, Phrase> {
        let is_common = |key: &str| ["name", "points", "hint", "hidden", "case"].contains(&key);
        let (common, own): (Table, Table) = table.into_iter().partition(|it| is_common(&it.0));
        let written = read_table::<Written>(common);
        // The other keys are read first, since a misspelt key says more than a missing one.
        let test = match written.as_ref().map(|it| &it.case) {
            Ok(Some(_)) if kind == Kind::Answers => {
                return Err(phrase!("question-has-cases").at("case"));
            }
            _ if kind == Kind::Answers => Test::Question(Asked::read(own)?),
            Ok(Some(cases)) => Test::Cases(read_cases(cases, &own, kind, games)?),
            _ if own.contains_key("measure") && kind == Kind::GameSearch => {
                return Err(phrase!("game-search-is-not-measured").at("measure"));
            }
            _ if own.contains_key("measure") && kind == Kind::Mdp => {
                return Err(phrase!("mdp-is-not-measured").at("measure"));
            }
            _ if own.contains_key("measure") => {
                Test::Measured(Measured::read(own, kind, games)?.into())
            }
            Ok(None) => Test::Cases(Case::read(own, kind, games)?),
            Err(fault) => return Err(fault.clone()),
        };
        let Written { name, points, hint, hidden, .. } = written?;
        if !(0.0..=1e6).contains(&points) || points == 0.0 {
            return Err(phrase!("bad-points").at("points"));
        }
        Ok(Self { name, points, hint, is_hidden: hidden.unwrap_or(false), test })
    }

    pub fn measured(&self) -> Option<&Measured> {
        match &self.test {
            Test::Measured(measured) => Some(measured),
            Test::Cases(_) | Test::Question(_) => None,
        }
    }

    pub fn asked(&self) -> Option<&Asked> {
        if let Test::Question(asked) = &self.test { Some(asked) } else { None }
    }

    /// Returns the name under which an answer to this check is kept.
    pub fn id(&self) -> &str {
        self.name.get(Lang::En).trim()
    }

    /// Returns the numbers of the check's runs: its seeds, or else the places of its cases.
    /// The lecturer's secret seeds, if there are any, replace the check's own.
    pub fn runs(&self, secret: Option<&RangeInclusive<u32>>) -> RangeInclusive<u32> {
        match &self.test {
            Test::Measured(measured) => measured.seeds(secret),
            Test::Cases(cases) => 0..=cases.len() as u32 - 1,
            Test::Question(_) => 0..=0,
        }
    }

    /// Returns where a run can be watched, or `None` if it has no board.
    pub fn stage(&self, run: u32) -> Option<Stage> {
        match &self.test {
            Test::Measured(measured) => {
                Some(measured.training().map_or_else(|| measured.stage(run), |it| it.stage.clone()))
            }
            Test::Cases(cases) => cases[run as usize].stage(),
            Test::Question(_) => None,
        }
    }

    /// Returns the hint that fits a failed run, which is the case's own if it has one.
    pub fn hint_for(&self, run: Option<u32>) -> Option<&Translations> {
        let own = match (&self.test, run) {
            (Test::Cases(cases), Some(run)) => cases[run as usize].hint.as_ref(),
            _ => None,
        };
        own.or(self.hint.as_ref())
    }
}

/// A key that the check itself has, in `shared`, holds for each case that does not have that key.
fn read_cases(
    tables: &[Table],
    shared: &Table,
    kind: Kind,
    games: &Games,
) -> Result<Vec<Case>, Phrase> {
    if !(1..=MOST_CASES).contains(&tables.len()) {
        return Err(phrase!("assignment-case-count", most = MOST_CASES));
    }
    let mut cases = Vec::new();
    for (number, own) in (1..).zip(tables) {
        let table = shared.clone().into_iter().chain(own.clone()).collect();
        let read = Case::read(table, kind, games);
        cases.extend(read.map_err(|fault| fault.at(&format!("case {number}")))?);
    }
    Ok(cases)
}

pub fn read_table<T: serde::de::DeserializeOwned>(table: Table) -> Result<T, Phrase> {
    Json::of_table(table).read().map_err(|error| error.phrase())
}
