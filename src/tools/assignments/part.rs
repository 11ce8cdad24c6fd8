//! One thing to hand in, and the checks that it is put to.

use itertools::Itertools;
use serde::Deserialize;
use strum::{IntoStaticStr, VariantArray, VariantNames};

use super::answers::{Answers, Asked};
use super::check::{Table, Test};
use super::stage::settings_in;
use super::{Check, Stage};
use crate::ai::tree::Document;
use crate::base::format::ByName;
use crate::base::language::{Lang, Phrase, Translations, Worded, quoted};
use crate::base::named::{Named, place_of};
use crate::base::settings::{Key, Settings};
use crate::games::snake::learning::Learner;
use crate::games::snake::reasoning::Rulebook;
use crate::games::snake::{Match, learning, look_ahead};
use crate::phrase;
use crate::sim::keys::PLAYER;
use crate::sim::{Configurable, Games, Work, WorkKind};
use crate::tools::code::Starter;
use crate::tools::lab;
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
    /// A search of game trees.
    GameSearch,
    /// The updates of value iteration or of a learner in a grid world, or a choice of its rules.
    Mdp,
    /// The features of a move in Snake, whose weights our learner finds.
    Features,
    /// A whole learner for Snake.
    Learner,
    /// Answers to questions.
    Answers,
}

impl Kind {
    /// A search is a Python program too, with another function in it.
    pub fn work(self) -> WorkKind {
        match self {
            Self::Tree => WorkKind::Tree,
            Self::Program
            | Self::Search
            | Self::Heuristic
            | Self::GameSearch
            | Self::Mdp
            | Self::Features
            | Self::Learner => WorkKind::Python,
            Self::Rules => WorkKind::Rules,
            Self::Answers => WorkKind::Answers,
        }
    }

    /// Returns the setting that this kind's editor edits.
    pub fn key(self) -> Key {
        self.work().key()
    }

    /// Returns the screen of the lab in which this kind of work is checked, unless it plays in a game.
    pub fn lab(self) -> Option<&'static str> {
        match self {
            Self::Search | Self::Heuristic | Self::Answers => Some(lab::NAME),
            Self::GameSearch => Some(lab::game_tree::NAME),
            Self::Mdp => Some(lab::mdp::NAME),
            Self::Features | Self::Learner => Some(learning::NAME),
            Self::Tree | Self::Program | Self::Rules => None,
        }
    }

    /// Says whether this kind of work is trained before it is measured.
    pub fn is_trained(self) -> bool {
        self.lab() == Some(learning::NAME)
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
    /// The board beside the editor. Every check that has a board is on this game and side.
    pub stage: Stage,
    /// The part's checks. At least one is not hidden.
    pub checks: Vec<Check>,
    /// In the students' copy, the points of the hidden checks that have been left out of it.
    pub hidden_points: f64,
    /// Whether students may check their answers to this part's questions, and so are given the right ones.
    pub is_practice: bool,
    /// Whether this is the students' copy of questions that only the lecturer can mark.
    pub is_withheld: bool,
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
    with: Option<Vec<String>>,
    settings: Option<String>,
    hidden_points: Option<f64>,
    practice: Option<bool>,
    withheld: Option<bool>,
    check: Vec<Table>,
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
        let stage_of = |text: &str| {
            let stage = settings_in(text).and_then(|settings| Stage::new(settings, kind, games));
            stage.map(|stage| stage.on_seed(1)).map_err(|fault| fault.at("settings"))
        };
        let own_stage = written.settings.as_deref().map(stage_of).transpose()?;
        let checks = read_checks(written.check, own_stage.as_ref(), kind, games)?;
        let is_withheld = written.withheld.unwrap_or(false);
        if kind == Kind::Answers {
            check_questions(&checks, is_withheld)?;
        }
        let misfit = match kind {
            Kind::Answers => written.starter.as_ref().map(|_| "starter"),
            _ => written.practice.or(written.withheld).map(|_| "practice"),
        };
        if let Some(key) = misfit {
            return Err(phrase!("key-is-for-another-kind", kind = kind.name()).at(key));
        }
        let visible = Vec::from_iter(checks.iter().filter(|check| !check.is_hidden));
        if visible.is_empty() {
            return Err(phrase!("all-checks-hidden"));
        }
        // A whole match makes a better board to work on than a small case does.
        let by_size = visible.into_iter().sorted_by_key(|check| check.measured().is_none());
        let stage = own_stage.or_else(|| by_size.filter_map(first_stage).next());
        let stage = stage.map_or_else(|| stage_of(""), Ok)?;
        let named = |names: Option<Vec<String>>, key| {
            leaves_named(&names.unwrap_or_default(), kind, &stage).map_err(|fault| fault.at(key))
        };
        let (mut without, allowed) =
            (named(written.without, "without")?, named(written.with, "with")?);
        // One such leaf plays a whole match well, so a tree that had it would show nothing about trees.
        if kind == Kind::Tree && stage.tab() == Match::NAME {
            let searches = look_ahead::LEAVES.iter().chain(learning::LEAVES).map(|leaf| leaf.name);
            without = without
                .into_iter()
                .chain(searches.filter(|it| !allowed.contains(it)))
                .unique()
                .collect();
        }
        let title = written.title.unwrap_or_else(|| Translations::for_all(written.name.trim()));
        Ok(Self {
            name,
            title,
            kind,
            text: written.text,
            starter: written.starter,
            without,
            stage,
            checks,
            hidden_points: written.hidden_points.unwrap_or(0.0),
            is_practice: written.practice.unwrap_or(false),
            is_withheld,
        })
    }

    pub fn points(&self) -> f64 {
        self.checks.iter().map(|check| check.points).sum()
    }

    /// Lists what is wrong with each case that no work could get right.
    pub fn flaws(&self) -> Vec<Phrase> {
        let flaw = |(number, check): (usize, &Check)| match &check.test {
            Test::Cases(cases) => {
                Some(cases.iter().find_map(|it| it.flaw())?.at(&format!("check {number}")))
            }
            Test::Measured(_) | Test::Question(_) => None,
        };
        (1..).zip(&self.checks).filter_map(flaw).collect()
    }

    pub fn starter(&self, lang: Lang) -> String {
        let stage = &self.stage;
        let usual = || match (self.kind, stage.game) {
            (Kind::Tree, Some(game)) => {
                game.tree_source(&Settings::default()).ok().flatten().unwrap_or_default()
            }
            (Kind::Rules, _) => {
                Rulebook::shipped("reasoner", lang).map(|it| it.source.clone()).unwrap_or_default()
            }
            (Kind::Answers, _) => Answers::default().write(),
            (Kind::Learner, _) => Starter::Learner.source(lang).into(),
            (Kind::Heuristic, _) => Starter::Heuristic.source(lang).into(),
            _ if stage.role == PLAYER => Starter::Player.source(lang).into(),
            _ => Starter::usual(stage.tab()).unwrap_or(Starter::Team).source(lang).into(),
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

    /// Says whether the students' copy must leave out the answers to this part's questions.
    pub fn keeps_answers_secret(&self) -> bool {
        self.kind == Kind::Answers && !self.is_practice && !self.is_withheld
    }

    /// Returns a text that two students share only if one has copied the other's work, or an empty one if
    /// that cannot be told. Right answers are all alike, but no two students should have the same exercise.
    pub fn signature(&self, work: &Work) -> String {
        match work {
            Work::Answers(text) => {
                Answers::read(text).ok().and_then(|it| it.exercise).iter().join("")
            }
            _ if self.is_untouched(work) => String::new(),
            _ => work.essence(),
        }
    }

    /// Says what keeps this work from being run at all. A program's faults show only when it runs.
    pub fn objection_to(&self, work: &Work) -> Option<Phrase> {
        match (work, self.stage.game) {
            _ if work.is_blank() => Some(phrase!("work-is-empty")),
            (Work::Tree(text), Some(game)) => match Document::read(text) {
                Ok(tree) => barred_leaf_in(&tree, game, &self.without).map(|(_, fault)| fault),
                Err(fault) => Some(fault.phrase()),
            },
            // The setting `player` would play this as a tree, although the part asks for something else.
            _ if WorkKind::of_unlabelled(work.text()) == WorkKind::Tree => {
                Some(phrase!("work-is-a-tree"))
            }
            (Work::Python(program), _) if self.kind == Kind::Features => {
                (learning::learner_of(program) != Learner::OwnFeatures)
                    .then(|| phrase!("part-wants-features"))
            }
            _ => None,
        }
    }
}

/// Refuses questions that could not be answered or marked.
fn check_questions(checks: &[Check], is_withheld: bool) -> Result<(), Phrase> {
    for (place, check) in checks.iter().enumerate() {
        let fault = if check.is_hidden {
            phrase!("question-is-hidden").at("hidden")
        } else if !is_withheld && check.asked().is_some_and(Asked::lacks_answer) {
            phrase!("json-missing").at("answer")
        } else if checks[..place].iter().any(|earlier| earlier.id() == check.id()) {
            phrase!("name-taken").at("name")
        } else {
            continue;
        };
        return Err(fault.at(&format!("check {}", place + 1)));
    }
    Ok(())
}

fn first_stage(check: &Check) -> Option<Stage> {
    check.stage(*check.runs(None).start())
}

/// Reads a part's checks. `stage` is the part's own, if it has the key `settings`.
fn read_checks(
    tables: Vec<Table>,
    stage: Option<&Stage>,
    kind: Kind,
    games: &Games,
) -> Result<Vec<Check>, Phrase> {
    let (mut checks, mut side) = (Vec::<Check>::new(), stage.map(|it| (it.game, it.role)));
    for (number, table) in (1..).zip(tables) {
        let check = Check::read(table, kind, games).and_then(|check| {
            let own_side = first_stage(&check).map(|it| (it.game, it.role));
            if own_side.is_some_and(|own| *side.get_or_insert(own) != own) {
                Err(phrase!("checks-disagree"))
            } else if checks.iter().any(|it| it.name == check.name) {
                Err(phrase!("name-taken").at("name"))
            } else {
                Ok(check)
            }
        });
        checks.push(check.map_err(|fault| fault.at(&format!("check {number}")))?);
    }
    Ok(checks)
}

fn leaves_named(names: &[String], kind: Kind, stage: &Stage) -> Result<Vec<&'static str>, Phrase> {
    let leaves =
        Vec::from_iter(stage.game.iter().flat_map(|game| game.leaves()).map(|leaf| leaf.name));
    let leaf = |name: &String| match place_of(name, &leaves) {
        _ if kind != Kind::Tree => Err(phrase!("only-trees-have-leaves")),
        Some(place) => Ok(leaves[place]),
        None => {
            Err(phrase!("not-allowed", found = quoted(name), allowed = Phrase::either(&leaves)))
        }
    };
    names.iter().map(leaf).collect()
}
