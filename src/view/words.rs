//! Refusals, notices and figures, in words.

use itertools::Itertools;

use crate::app::Notice;
use crate::base::language::{Lang, Phrase, Worded, excerpt};
use crate::base::named::Named;
use crate::experiment::{Estimate, Preset};
use crate::settings::{Allowed, FileError, GameName, SettingError};
use crate::{phrase, say};
impl Worded for FileError {
    fn phrase(&self) -> Phrase {
        match self {
            Self::Packing(error) => error.phrase(),
            Self::Setting(error) => error.phrase(),
            Self::Json(error) => error.phrase(),
            Self::Level(error) => error.phrase(),
            Self::Tree(error) => error.phrase(),
            Self::Map(error) => error.phrase(),
            Self::WrongResult => phrase!("wrong-result"),
        }
    }
}

impl Worded for SettingError {
    fn phrase(&self) -> Phrase {
        let key = self.key.name();
        let allowed = match &self.allowed {
            Allowed::NotWithScene => return phrase!("set-by-scene", key),
            Allowed::OnlyIn(game) => return phrase!("only-in", key, game = game.name()),
            Allowed::File(error) => return error.phrase().at(key),
            Allowed::Conditions(word) => return phrase!("bad-condition", word = excerpt(word)),
            Allowed::ConditionCount(most) => phrase!("allowed-conditions", most),
            Allowed::Seeds(most) => phrase!("allowed-seeds", most),
            Allowed::Cell(grid) => {
                phrase!("allowed-cell", width = grid.width, height = grid.height)
            }
            Allowed::OneOf(names) => Phrase::either(names),
            Allowed::ListOf(names) => phrase!("allowed-list", names = names.join(", ")),
            Allowed::Whole(range) => {
                phrase!("allowed-whole", min = range.start(), max = range.end())
            }
            Allowed::Decimal(range) => {
                phrase!("allowed-decimal", min = range.start(), max = range.end())
            }
            Allowed::Fitting { most, size } => phrase!("allowed-fitting", most, size),
            Allowed::Agent(count) => phrase!("allowed-agent", last = count - 1),
        };
        match &self.value[..] {
            "" => phrase!("bad-default", key, allowed),
            value => phrase!("bad-value", key, value = excerpt(value), allowed),
        }
    }
}

impl Worded for Notice {
    fn phrase(&self) -> Phrase {
        match self {
            Self::BadSetting(error) => error.phrase(),
            Self::BadFile { name, error } => error.phrase().at(name),
            Self::Breakpoint => phrase!("at-breakpoint"),
            Self::Copied => phrase!("notice-copied"),
            Self::CopyByHand => phrase!("notice-copy-by-hand"),
            Self::DownloadFailed => phrase!("notice-download-failed"),
        }
    }
}

impl Lang {
    pub fn fault_of(self, error: &SettingError) -> String {
        if let Allowed::File(error) = &error.allowed { self.say(&**error) } else { self.say(error) }
    }
}

pub fn score_heading(lang: Lang, mut games: impl Iterator<Item = GameName>) -> String {
    match games.all_equal_value() {
        Ok(GameName::Hex) => say!(lang, "turns-when-won"),
        Ok(_) => say!(lang, "agent-score"),
        Err(_) => say!(lang, "score-or-turns"),
    }
}

pub fn preset_words(lang: Lang, preset: Preset) -> [String; 2] {
    [lang.label("preset", preset), lang.label("question", preset)]
}

/// The mean, and "[low, high]", each times `scale`.
pub fn estimate_words(lang: Lang, estimate: Option<Estimate>, scale: f64) -> [String; 2] {
    let number = |number: f64| lang.fixed(number * scale, 1);
    let interval = estimate.and_then(|it| it.interval);
    let interval =
        interval.map(|[low, high]| say!(lang, "interval", low = number(low), high = number(high)));
    [estimate.map(|it| number(it.mean)), interval].map(Option::unwrap_or_default)
}

/// The same, with its sign.
pub fn difference_words(lang: Lang, estimate: Option<Estimate>, scale: f64) -> [String; 2] {
    let [mean, interval] = estimate_words(lang, estimate, scale);
    [if estimate.is_some_and(|it| it.mean > 0.0) { format!("+{mean}") } else { mean }, interval]
}
