//! Small cases that have a right answer. They show whether a student has the idea that is taught,
//! which a score cannot, and they give the same verdict on any seeds.
//!
//! Each kind of case has a file here, and a key by which it is known in the assignment's file.

mod call;
mod facts;
mod game_tree;
mod level;
mod policy;
mod scene;
mod search;
mod world;

use std::sync::Arc;
use std::task::Poll;

use serde::{Deserialize, Serialize};

use super::check::{Table, read_table};
use super::{Kind, Setback, Stage};
use crate::base::language::{Phrase, Translations};
use crate::base::named::Named;
use crate::phrase;
use crate::sim::program::{Failure, Launcher};
use crate::sim::{Games, Work};
use crate::ui::Picture;

/// The key whose value is a call's right answer.
pub const EQUALS: &str = "equals";

pub struct Case {
    /// The misconception that a wrong answer to this case most likely shows.
    pub hint: Option<Translations>,
    question: Arc<dyn Question>,
}

/// What each kind of case must provide.
trait Question: Send + Sync {
    /// Returns where the case can be watched, or `None` if it has no board.
    fn stage(&self) -> Option<Stage> {
        None
    }

    fn begin(self: Arc<Self>, work: &Work, launcher: &dyn Launcher) -> Result<Attempt, Failure>;

    /// Says why no work could answer the case, if that can be shown.
    fn flaw(&self) -> Option<Phrase> {
        None
    }
}

/// A case that is under way. Each call does a little of it.
pub type Attempt = Box<dyn FnMut(&dyn Launcher) -> Poll<Result<Progress, Setback>>>;

pub enum Progress {
    Unfinished,
    Right,
    Wrong(Box<Miss>),
}

/// A wrong answer, beside a right one.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Miss {
    /// What went wrong, as a sentence.
    pub complaint: Phrase,
    /// The tick of the choice that failed the case, if it is known.
    pub tick: Option<u32>,
    /// What to say in place of the case's hint, if the answer is wrong in a way that the case is not about.
    pub hint: Option<Phrase>,
    /// What the work was given, if the pictures do not show that.
    pub given: String,
    pub own: Exhibit,
    pub right: Exhibit,
}

/// One answer, in words and as a picture or as code.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Exhibit {
    pub caption: Option<Phrase>,
    pub picture: Option<Picture>,
    pub code: String,
}

impl Exhibit {
    fn of_code(code: String) -> Self {
        Self { code, ..Self::default() }
    }
}

type Reader = fn(Table, Kind, &Games) -> Result<Vec<Arc<dyn Question>>, Phrase>;

/// The key that marks each kind of case, the kinds of work that it can test, and how it is read.
const KINDS: [(&str, &[Kind], Reader); 8] = [
    (
        "call",
        &[
            Kind::Program,
            Kind::Search,
            Kind::Heuristic,
            Kind::GameSearch,
            Kind::Mdp,
            Kind::Features,
            Kind::Learner,
        ],
        call::read,
    ),
    ("choose", &[Kind::Mdp], policy::read),
    ("world", &[Kind::Mdp], world::read),
    ("game_tree", &[Kind::GameSearch], game_tree::read),
    ("board", &[Kind::Search, Kind::Heuristic], search::read),
    ("scene", &[Kind::Tree, Kind::Program, Kind::Rules], scene::read),
    ("level", &[Kind::Tree, Kind::Program], level::read),
    ("given", &[Kind::Rules], facts::read),
];

impl Case {
    /// Reads one table, which gives several cases if its scene is to be turned.
    pub(super) fn read(mut table: Table, kind: Kind, games: &Games) -> Result<Vec<Self>, Phrase> {
        #[derive(Deserialize)]
        struct Hinted {
            hint: Option<Translations>,
        }
        let Hinted { hint } = read_table(table.remove_entry("hint").into_iter().collect())?;
        let fitting = KINDS.iter().filter(|(_, kinds, _)| kinds.contains(&kind));
        let Some((_, _, read)) = fitting.clone().find(|(key, ..)| table.contains_key(*key)) else {
            let keys = Phrase::either(&Vec::from_iter(fitting.map(|(key, ..)| key)));
            return Err(phrase!("check-of-no-kind", keys, kind = kind.name()));
        };
        let case = |question| Self { hint: hint.clone(), question };
        Ok(read(table, kind, games)?.into_iter().map(case).collect())
    }

    pub fn stage(&self) -> Option<Stage> {
        self.question.stage()
    }

    pub fn begin(&self, work: &Work, launcher: &dyn Launcher) -> Result<Attempt, Failure> {
        self.question.clone().begin(work, launcher)
    }

    pub fn flaw(&self) -> Option<Phrase> {
        self.question.flaw()
    }
}

impl From<Option<Miss>> for Progress {
    fn from(miss: Option<Miss>) -> Self {
        miss.map_or(Self::Right, |miss| Self::Wrong(miss.into()))
    }
}
