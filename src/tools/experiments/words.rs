//! An experiment's figures, in words.

use itertools::Itertools;

use crate::base::language::{Lang, Phrase};
use crate::say;
use crate::sim::experiment::{Condition, Estimate};
use crate::sim::keys::{PLAYER, SIDE, TEAM};

/// The name of each condition repeats at most this many settings that all the conditions share.
const MOST_REPEATED: usize = 2;

/// Returns the headings of the column of wins and the column of scores, for a table of these conditions.
pub fn headings(lang: Lang, conditions: &[Condition]) -> [String; 2] {
    let score = conditions.iter().map(|it| it.game.score_heading()).all_equal_value();
    let score = score.map_or_else(|_| say!(lang, "score-or-turns"), |heading| lang.say(&heading));
    match conditions.iter().map(Condition::measures_player).all_equal_value() {
        Ok(false) => [say!(lang, "team-wins"), score],
        Ok(true) => [say!(lang, "player-wins"), say!(lang, "player-score")],
        Err(_) => [say!(lang, "side-wins"), say!(lang, "score-or-turns")],
    }
}

/// The mean, and "[low, high]", each times `scale`.
pub fn estimate_words(lang: Lang, estimate: Option<Estimate>, scale: f64) -> [String; 2] {
    let number = |number: f64| lang.fixed(number * scale, 1);
    let interval = estimate.and_then(|it| it.interval);
    // An end that would be rounded to zero could not be seen to exclude it.
    let end = |end: f64| {
        let places =
            (1..=4).find(|&places| (end * scale).abs() >= 0.5 / f64::from(10_u32.pow(places)));
        lang.fixed(
            end * scale,
            places.filter(|_| estimate.is_some_and(Estimate::excludes_zero)).unwrap_or(1),
        )
    };
    let interval =
        interval.map(|[low, high]| say!(lang, "interval", low = end(low), high = end(high)));
    [estimate.map(|it| number(it.mean)), interval].map(Option::unwrap_or_default)
}

/// Writes a difference as its mean and its interval, with a `+` in front of a positive mean.
pub fn difference_words(lang: Lang, estimate: Option<Estimate>, scale: f64) -> [String; 2] {
    let [mean, interval] = estimate_words(lang, estimate, scale);
    [if estimate.is_some_and(|it| it.mean > 0.0) { format!("+{mean}") } else { mean }, interval]
}

/// Puts an experiment's conditions into words.
pub struct Naming<'a> {
    lang: Lang,
    conditions: &'a [Condition],
    /// The settings that are left out of each name, and said once.
    shared: Vec<(&'a str, &'a str)>,
}

impl<'a> Naming<'a> {
    pub fn new(lang: Lang, conditions: &'a [Condition]) -> Self {
        Self { lang, conditions, shared: said_once(conditions) }
    }

    /// Describes a condition, such as "Nearest team, no messages".
    pub fn of(&self, condition: &Condition) -> String {
        listed(self.lang, condition, settings_of(condition).filter(|it| !self.shared.contains(it)))
    }

    /// Makes a sentence of the settings that the names leave out, if there are any.
    pub fn in_common(&self) -> Option<String> {
        (!self.shared.is_empty()).then(|| {
            let settings = listed(self.lang, &self.conditions[0], self.shared.iter().copied());
            say!(self.lang, "conditions-share", settings)
        })
    }
}

/// Returns the settings that all the conditions share, if there are so many that they would hide the
/// differences. The side stays in each name, because it says whom the other words describe.
fn said_once(conditions: &[Condition]) -> Vec<(&str, &str)> {
    let is_shared = |setting: &(&str, &str)| {
        setting.0 != SIDE && conditions.iter().all(|it| settings_of(it).contains(setting))
    };
    let shared = conditions.iter().take(1).flat_map(settings_of).filter(is_shared).collect_vec();
    let keeps_a_name = |condition| settings_of(condition).count() > shared.len();
    if shared.len() > MOST_REPEATED && conditions.iter().all(keeps_a_name) {
        shared
    } else {
        Vec::new()
    }
}

fn settings_of(condition: &Condition) -> impl Iterator<Item = (&str, &str)> {
    condition.words.split(' ').filter_map(|word| word.split_once('='))
}

fn listed<'a>(
    lang: Lang,
    condition: &Condition,
    settings: impl Iterator<Item = (&'a str, &'a str)>,
) -> String {
    settings
        .sorted_by_key(|it| it.0 != TEAM)
        .map(|(key, value)| word_for(lang, condition, key, value))
        .join(", ")
}

/// A setting that has no words of its own stays as it is written.
pub(super) fn word_for(lang: Lang, condition: &Condition, key: &str, value: &str) -> String {
    const WORDED: [&str; 20] = [
        "snakes",
        "size",
        "scene",
        "team",
        "player",
        "side",
        "messages",
        "loss",
        "delay",
        "sight",
        "bandwidth",
        "depth",
        "rollouts",
        "budget",
        "game",
        "level",
        "tree",
        "program",
        "rules",
        "learnt",
    ];
    let title = condition
        .game
        .teams()
        .into_iter()
        .find(|it| it.0 == value)
        .map_or(value.into(), |it| lang.say(&it.1));
    match WORDED.into_iter().find(|&it| it == key) {
        Some(PLAYER) if condition.measures_player() => say!(lang, "red-is", value),
        Some(key) => lang.say(
            &Phrase::label("worded", key)
                .with("value", if key == TEAM { &title[..] } else { value }),
        ),
        None => format!("{key}={value}"),
    }
}
