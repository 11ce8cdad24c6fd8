//! What can be measured in a match, and the figures of one match.
//!
//! Every game has a win and a score. It may bring any other [`Measure`] from its own folder, and
//! that measure can then be a column of an experiment, and a check of an assignment.

use serde::{Deserialize, Serialize};

use crate::base::language::Phrase;
use crate::base::settings::Settings;
use crate::phrase;
use crate::sim::Configurable;
use crate::sim::keys::SEED;

pub(super) const SCORE: &str = "score";
pub(super) const WIN_RATE: &str = "win_rate";

/// What experiments and assignments need of a game.
pub trait Measurable: Configurable {
    /// Returns the settings of a condition's match on this seed.
    fn on_seed(condition: Settings, seed: u32) -> Settings {
        condition.with(SEED, seed)
    }

    /// Lists what can be measured in a match with these settings.
    fn measures(settings: &Settings) -> Vec<Measure>;

    /// Takes those measures, once the match is over.
    fn measure(&self, seed: u32) -> Measurement;

    /// Names the [`Measurement::score`], for the heading of a column.
    fn score_heading() -> Phrase;

    /// Explains that score in a sentence.
    fn about_score(_settings: &Settings) -> Phrase {
        phrase!("score-is-teams")
    }
}

/// One thing that can be measured, such as the number of crashes.
#[derive(Clone, Debug, PartialEq)]
pub struct Measure {
    /// The name that an assignment's `measure` gives it, and that heads its column in a CSV.
    pub name: &'static str,
    /// Whether each match gives 0 or 1, so that the mean is a share of the matches.
    pub is_rate: bool,
    pub is_lower_better: bool,
    /// Whether an experiment reports it in a column of its own, beside the win rate and the score.
    pub has_column: bool,
    /// A title for a measure that the catalogues do not know. Without one, they must have
    /// `measure-NAME`, `found-NAME` and `once-NAME` (for a rate, `once-NAME-yes` and `once-NAME-no`),
    /// and `heading-NAME` if it has a column.
    pub title: Option<Phrase>,
}

impl Measure {
    pub const SCORE: Self = Self::gain(SCORE).without_column();
    pub const WIN_RATE: Self = Self::rate(WIN_RATE).without_column();

    /// Makes a measure of which more is better, such as the food that is eaten.
    pub const fn gain(name: &'static str) -> Self {
        Self { name, is_rate: false, is_lower_better: false, has_column: true, title: None }
    }

    /// Makes a measure of which less is better, such as crashes.
    pub const fn cost(name: &'static str) -> Self {
        Self { name, is_rate: false, is_lower_better: true, has_column: true, title: None }
    }

    /// Makes a measure that each match meets or fails.
    pub const fn rate(name: &'static str) -> Self {
        Self { name, is_rate: true, is_lower_better: false, has_column: true, title: None }
    }

    pub const fn without_column(mut self) -> Self {
        self.has_column = false;
        self
    }

    pub fn title(&self) -> Phrase {
        self.title.clone().unwrap_or_else(|| Phrase::label("measure", self.name))
    }

    /// Returns a short title, for the heading of a column.
    pub fn heading(&self) -> Phrase {
        self.title.clone().unwrap_or_else(|| Phrase::label("heading", self.name))
    }

    /// Gives the mean over several matches as a sentence, such as "It crashes 0.4 times."
    pub fn mean_in_words(&self, figure: &str) -> Phrase {
        match &self.title {
            Some(what) => phrase!("found-other", what, figure),
            None => Phrase::label("found", self.name).with("figure", figure),
        }
    }

    /// Says how one match went, such as "Crashes 2" or "Not won". `figure` is `value`, written out.
    pub fn once_in_words(&self, value: f64, figure: &str) -> Phrase {
        match &self.title {
            Some(what) => phrase!("once-other", what, figure),
            None if self.is_rate => Phrase::new(format!(
                "once-{}-{}",
                self.name,
                if value > 0.0 { "yes" } else { "no" }
            )),
            None => Phrase::label("once", self.name).with("figure", figure),
        }
    }
}

/// The figures of one match. They are in thousandths, so that a CSV holds them exactly.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Measurement {
    pub seed: u32,
    /// Whether the team won. This is `None` if there was nobody to beat.
    pub won: Option<bool>,
    pub score: Option<i64>,
    /// The game's own measures, each by its name.
    pub own: Vec<(String, i64)>,
}

impl Measurement {
    /// Adds the figure of one of the game's own measures.
    pub fn with(mut self, measure: &Measure, figure: Option<f64>) -> Self {
        self.own.extend(figure.map(|figure| (measure.name.into(), thousandths(figure))));
        self
    }

    /// Returns the figure of the measure with this name, or `None` if the match has none.
    pub fn figure(&self, name: &str) -> Option<f64> {
        let thousandths = if name == WIN_RATE {
            1000 * i64::from(self.won?)
        } else if name == SCORE {
            self.score?
        } else {
            self.own.iter().find(|(own, _)| own == name)?.1
        };
        Some(thousandths as f64 / 1000.0)
    }
}

pub fn thousandths(figure: f64) -> i64 {
    (1000.0 * figure).round() as i64
}
