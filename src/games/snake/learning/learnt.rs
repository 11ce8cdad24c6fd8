//! What has been learnt, with all that is needed to go on learning, and its file.

use std::sync::{Arc, LazyLock};

use itertools::Itertools;
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray, VariantNames};

use super::model::LARGEST_WEIGHT;
use super::situation::Situation;
use super::{Model, MoveFeature};
use crate::ai::learning::Rates;
use crate::base::format::{Json, JsonFault, VERSION};
use crate::base::language::{Phrase, Worded, quoted};
use crate::base::named::Named;
use crate::base::settings::{Key, SettingError, Settings};
use crate::phrase;

/// A learner is trained for at most this many matches in all.
pub const MOST_MATCHES: usize = 10_000;
/// A student's program may name at most this many features.
pub const MOST_FEATURES: usize = 50;
/// A table that has played [`MOST_MATCHES`] needs a tenth of this.
const MOST_BYTES: usize = 1_000_000;

/// The kinds of [`Model`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Learner {
    Linear,
    Table,
    OwnFeatures,
    OwnMemory,
}

impl Learner {
    /// The learners that need no program.
    pub const OURS: [Self; 2] = [Self::Linear, Self::Table];

    /// A weight is updated on every tick, and an entry of the table only now and then. So the table
    /// takes larger steps.
    pub fn usual_rates(self) -> Rates {
        Rates { alpha: if self == Self::Table { 0.1 } else { 0.02 }, gamma: 0.9, epsilon: 0.05 }
    }
}

/// A learner between two matches.
#[derive(Clone, Debug, PartialEq)]
pub struct Learnt {
    pub model: Model,
    pub rates: Rates,
    /// The settings of the matches that it trains in, such as `team=nearest`.
    pub against: Settings,
    /// Its score in each match of training so far.
    pub scores: Vec<i32>,
    /// The mean score of its opponents in each of those matches.
    pub rival_scores: Vec<i32>,
    /// The seed of its next match of training.
    pub next_seed: u32,
}

/// Every value here is also a Python literal, so that a trained program can hold the file.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Written {
    version: Option<u32>,
    learner: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    features: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    weights: Option<Vec<f64>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    table: Option<Vec<Vec<f64>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    memory: Option<String>,
    alpha: Option<f64>,
    gamma: Option<f64>,
    epsilon: Option<f64>,
    against: Option<String>,
    next_seed: Option<u32>,
    scores: Option<Vec<i32>>,
    rival_scores: Option<Vec<i32>>,
}

impl Learnt {
    /// Makes a learner that knows nothing yet. Only a linear one uses `features`.
    pub fn new(learner: Learner, features: &[MoveFeature]) -> Self {
        let model = match learner {
            Learner::Linear => {
                Model::Linear { features: features.into(), weights: vec![0.0; features.len()] }
            }
            Learner::Table => Model::Table(vec![vec![0.0; 3]; Situation::COUNT]),
            Learner::OwnFeatures => Model::OwnFeatures { names: Vec::new(), weights: Vec::new() },
            Learner::OwnMemory => Model::OwnMemory(String::new()),
        };
        let (against, scores, rival_scores) = Default::default();
        Self { model, rates: learner.usual_rates(), against, scores, rival_scores, next_seed: 1 }
    }

    /// Returns what the `learner` team plays with, unless the match has the setting `learnt`.
    pub fn shipped() -> &'static Arc<Self> {
        static SHIPPED: LazyLock<Arc<Learnt>> = LazyLock::new(|| {
            let text = include_str!("../../../../www/learnt/linear.json");
            Learnt::read(text).expect("what ships is tested").into()
        });
        &SHIPPED
    }

    pub fn learner(&self) -> Learner {
        match self.model {
            Model::Linear { .. } => Learner::Linear,
            Model::Table(_) => Learner::Table,
            Model::OwnFeatures { .. } => Learner::OwnFeatures,
            Model::OwnMemory(_) => Learner::OwnMemory,
        }
    }

    /// Lists the names of the features, in the order of their weights.
    pub fn feature_names(&self) -> Vec<String> {
        match &self.model {
            Model::Linear { features, .. } => features.iter().map(|it| it.name().into()).collect(),
            Model::OwnFeatures { names, .. } => names.clone(),
            Model::Table(_) | Model::OwnMemory(_) => Vec::new(),
        }
    }

    /// Says whether a file looks like one of these, even if it has mistakes or was cut short.
    pub fn is_one(text: &str) -> bool {
        let start = String::from_iter(text.chars().take(200)).to_lowercase();
        let is_key =
            |(at, key): (usize, &str)| start[at + key.len()..].trim_start().starts_with(':');
        start.contains('{') && start.match_indices("\"learner\"").any(is_key)
    }

    /// Reads a setting that holds the file of a learner which needs no program.
    pub fn in_setting(settings: &Settings, key: Key) -> Result<Option<Self>, SettingError> {
        let read = |text: &str| match Self::read(text)? {
            learnt if Learner::OURS.contains(&learnt.learner()) => Ok(learnt),
            _ => Err(phrase!("learnt-needs-its-program")),
        };
        let learnt = settings.file(key)?.map(|text| read(&text));
        learnt.transpose().map_err(|fault| settings.refuse_file(key, &fault))
    }

    pub fn read(text: &str) -> Result<Self, Phrase> {
        if text.len() > MOST_BYTES {
            return Err(phrase!("learnt-too-large", most = MOST_BYTES / 1_000_000));
        }
        let written: Written =
            Json::parse_versioned(text).and_then(Json::read).map_err(|error| error.phrase())?;
        let learner: Learner = named(&written.learner, "learner")?;
        let usual = learner.usual_rates();
        let rate = |key, rate: Option<f64>, usual| match rate.unwrap_or(usual) {
            rate if (0.0..=1.0).contains(&rate) => Ok(rate),
            found => {
                let allowed = phrase!("allowed-decimal", min = 0, max = 1);
                Err(phrase!("not-allowed", found, allowed).at(key))
            }
        };
        let scores = written.scores.clone().unwrap_or_default();
        if scores.len() > MOST_MATCHES {
            return Err(phrase!("trained-too-long", most = MOST_MATCHES).at("scores"));
        }
        let rival_scores = written.rival_scores.clone().unwrap_or_else(|| vec![0; scores.len()]);
        check_length("rival_scores", rival_scores.len(), scores.len())?;
        Ok(Self {
            rates: Rates {
                alpha: rate("alpha", written.alpha, usual.alpha)?,
                gamma: rate("gamma", written.gamma, usual.gamma)?,
                epsilon: rate("epsilon", written.epsilon, usual.epsilon)?,
            },
            against: Settings::from_query(written.against.as_deref().unwrap_or_default()),
            next_seed: written.next_seed.unwrap_or(scores.len() as u32 + 1),
            scores,
            rival_scores,
            model: written.model(learner)?,
        })
    }

    /// Writes the file, with each key on a line of its own.
    pub fn write(&self) -> String {
        let line = self.write_line();
        let keys = [
            "learner",
            "features",
            "weights",
            "table",
            "alpha",
            "against",
            "scores",
            "rival_scores",
        ];
        let broken = keys.iter().fold(line, |text, key| {
            text.replacen(&format!(",\"{key}\":"), &format!(",\n \"{key}\":"), 1)
        });
        broken + "\n"
    }

    pub(super) fn write_line(&self) -> String {
        let has_weights = [Learner::Linear, Learner::OwnFeatures].contains(&self.learner());
        let written = Written {
            version: Some(VERSION),
            learner: self.learner().name().into(),
            features: has_weights.then(|| self.feature_names()),
            weights: has_weights.then(|| self.model.weights().into()),
            table: if let Model::Table(q) = &self.model { Some(q.clone()) } else { None },
            memory: if let Model::OwnMemory(it) = &self.model { Some(it.clone()) } else { None },
            alpha: Some(self.rates.alpha),
            gamma: Some(self.rates.gamma),
            epsilon: Some(self.rates.epsilon),
            against: Some(self.against.clone().packed().to_query()),
            next_seed: Some(self.next_seed),
            scores: Some(self.scores.clone()),
            rival_scores: Some(self.rival_scores.clone()),
        };
        serde_json::to_string(&written).expect("it is plain data")
    }
}

impl Written {
    fn model(self, learner: Learner) -> Result<Model, Phrase> {
        let missing = |key| JsonFault::Missing(key).at(key).phrase();
        let model = match learner {
            Learner::OwnMemory => Model::OwnMemory(self.memory.ok_or_else(|| missing("memory"))?),
            Learner::Table => {
                let table = self.table.ok_or_else(|| missing("table"))?;
                check_length("table", table.len(), Situation::COUNT)?;
                for (state, row) in table.iter().enumerate() {
                    check_numbers(&format!("table[{state}]"), row, 3)?;
                }
                Model::Table(table)
            }
            Learner::Linear | Learner::OwnFeatures => {
                let names = self.features.ok_or_else(|| missing("features"))?;
                let weights = self.weights.ok_or_else(|| missing("weights"))?;
                check_numbers("weights", &weights, names.len())?;
                if names.len() > MOST_FEATURES {
                    return Err(phrase!("too-many-features", most = MOST_FEATURES).at("features"));
                }
                if learner == Learner::OwnFeatures {
                    return Ok(Model::OwnFeatures { names, weights });
                }
                let features = names.iter().map(|name| named(name, "features")).try_collect()?;
                Model::Linear { features, weights }
            }
        };
        Ok(model)
    }
}

fn named<T: Named>(name: &str, place: &str) -> Result<T, Phrase> {
    let refusal =
        || phrase!("not-allowed", found = quoted(name), allowed = Phrase::either(T::NAMES));
    T::from_name(name).ok_or_else(|| refusal().at(place))
}

fn check_length(place: &str, found: usize, wanted: usize) -> Result<(), Phrase> {
    if found == wanted {
        Ok(())
    } else {
        Err(JsonFault::WrongLength { found, wanted }.at(place).phrase())
    }
}

fn check_numbers(place: &str, numbers: &[f64], count: usize) -> Result<(), Phrase> {
    check_length(place, numbers.len(), count)?;
    if numbers.iter().any(|it| it.abs() > LARGEST_WEIGHT) {
        return Err(phrase!("weight-too-large", most = LARGEST_WEIGHT).at(place));
    }
    Ok(())
}
