//! One measurement of a student's work, and the points that it earns.

use std::ops::RangeInclusive;

use itertools::Itertools;
use serde::Deserialize;

use super::query::{EXPANDED, OPTIMAL, Query};
use super::{Kind, MOST_SEEDS};
use crate::base::language::{Phrase, Translations, Worded, quoted};
use crate::base::named::place_of;
use crate::base::settings::{Key, Settings};
use crate::phrase;
use crate::sim::experiment::Measure;
use crate::sim::keys::{GAME, PLAYER, PROGRAM, RULES, SEED, SEEDS, SIDE, TEAM, TREE};
use crate::sim::{AnyGame, Games, Work};
use crate::tools::lab;
use crate::tools::lab::own::Wanted;
use crate::tools::lab::settings::{BOARD, GOAL, GRID, START};

pub struct Check {
    pub name: Translations,
    /// The game that is played, or `None` if the check is on a search.
    pub game: Option<&'static dyn AnyGame>,
    /// The setting that the work goes into.
    pub role: Key,
    settings: Settings,
    /// The seeds to play. This is `None` if every seed would give the same match or search.
    seeds: Option<RangeInclusive<u32>>,
    pub measure: Measure,
    pub zero_at: f64,
    pub full_at: f64,
    pub points: f64,
    /// A path that costs more than this many times the least counts as none.
    pub within: Option<f64>,
    /// What a check in the lab asks the program for.
    pub wanted: Wanted,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Written {
    name: Translations,
    settings: Option<String>,
    seeds: Option<String>,
    measure: String,
    zero_at: f64,
    full_at: f64,
    points: f64,
    within: Option<f64>,
}

impl Check {
    pub(super) fn read(written: Written, kind: Kind, games: &Games) -> Result<Self, Phrase> {
        let Written { name, zero_at, full_at, points, within, .. } = written;
        let in_settings = |fault: Phrase| fault.at("settings");
        let settings = settings_in(&written.settings.unwrap_or_default()).map_err(in_settings)?;
        let game = (!kind.is_for_the_lab())
            .then(|| games.of(&settings))
            .transpose()
            .map_err(|it| in_settings(it.phrase()))?;
        let role = if settings.get(SIDE).is_some_and(|it| it.eq_ignore_ascii_case(PLAYER)) {
            PLAYER
        } else {
            kind.key()
        };
        let seeds = Settings::default()
            .with(SEEDS, written.seeds.unwrap_or_default())
            .seeds(SEEDS, MOST_SEEDS)
            .map_err(|it| it.phrase())?;
        let offered = measures_on_offer(&settings, game, role, kind).map_err(in_settings)?;
        let names: Vec<&str> = offered.iter().map(|measure| measure.name).collect();
        let Some(place) = place_of(&written.measure, &names) else {
            let fault = phrase!(
                "not-allowed",
                found = quoted(&written.measure),
                allowed = Phrase::either(&names)
            );
            return Err(fault.at("measure"));
        };
        let measure = offered[place].clone();
        // A rate may be written as a percentage.
        let scale = if measure.is_rate && zero_at.max(full_at) > 1.0 { 100.0 } else { 1.0 };
        let mut check = Self {
            name,
            game,
            role,
            settings,
            seeds,
            measure,
            zero_at: zero_at / scale,
            full_at: full_at / scale,
            points,
            within,
            wanted: if kind == Kind::Heuristic { Wanted::Heuristic } else { Wanted::Either },
        };
        if kind == Kind::Rules {
            check.settings = check.settings.with(TEAM, "reasoner");
        }
        let is_fixed = check.is_fixed();
        if check.seeds.take_if(|_| is_fixed).is_none()
            && check.seeds.is_none()
            && !is_fixed
            && game.is_some()
        {
            return Err(phrase!("json-missing").at(SEEDS));
        }
        check.fault_in_figures().map_or(Ok(check), Err)
    }

    fn is_fixed(&self) -> bool {
        match self.game {
            Some(game) => {
                game.on_seed(self.settings.clone(), 0) == game.on_seed(self.settings.clone(), 1)
            }
            None => self.settings.has(START) && self.settings.has(GOAL),
        }
    }

    fn fault_in_figures(&self) -> Option<Phrase> {
        let (zero_at, full_at) = (self.zero_at, self.full_at);
        Some(match &self.measure {
            _ if !(0.0..=1e6).contains(&self.points) || self.points == 0.0 => {
                phrase!("bad-points").at("points")
            }
            it if it.is_lower_better && full_at > zero_at => {
                phrase!("less-is-better", measure = it.name)
            }
            it if !it.is_lower_better && full_at < zero_at => {
                phrase!("more-is-better", measure = it.name)
            }
            it if it.is_rate && (full_at > 1.0 || zero_at < 0.0) => phrase!("bad-rate"),
            _ if self.within.is_some_and(|it| it < 1.0 || self.game.is_some()) => {
                phrase!("bad-within").at("within")
            }
            _ => return None,
        })
    }

    /// Returns the seeds to play.
    /// The lecturer's secret seeds, if there are any, replace the check's own.
    pub fn seeds(&self, secret: Option<&RangeInclusive<u32>>) -> RangeInclusive<u32> {
        self.seeds.as_ref().map_or(0..=0, |own| secret.unwrap_or(own).clone())
    }

    pub fn has_seeds(&self) -> bool {
        self.seeds.is_some()
    }

    /// Returns the value of the setting `game` that shows this check.
    pub fn tab(&self) -> &'static str {
        self.game.map_or(lab::NAME, |game| game.name())
    }

    /// Returns the settings of the check's match or search on this seed, without any student's work.
    pub fn stage(&self, seed: u32) -> Settings {
        let settings = self.settings.clone().with(GAME, self.tab());
        match self.game {
            Some(game) => game.on_seed(settings, seed),
            None if self.has_seeds() => Query::with_ends(settings, seed),
            None => settings,
        }
    }

    pub fn with_work(&self, work: &Work, seed: u32) -> Settings {
        self.stage(seed).with_all(work.to_setting(self.role))
    }

    /// Returns the points for a figure, to two decimal places. They rise in a straight line, from
    /// none at `zero_at` to all at `full_at`.
    pub fn points_for(&self, figure: f64) -> f64 {
        let reaches = if self.measure.is_lower_better {
            figure <= self.full_at
        } else {
            figure >= self.full_at
        };
        let share = match self.full_at - self.zero_at {
            _ if reaches => 1.0,
            0.0 => 0.0,
            span => ((figure - self.zero_at) / span).max(0.0),
        };
        (100.0 * share * self.points).round() / 100.0 + 0.0
    }
}

/// Lists what a check with these settings can measure. Refuses settings in which this kind of work,
/// in this role, could not be measured at all.
fn measures_on_offer(
    settings: &Settings,
    game: Option<&dyn AnyGame>,
    role: Key,
    kind: Kind,
) -> Result<Vec<Measure>, Phrase> {
    let mut keys =
        game.map_or(vec![GAME, BOARD, GRID, START, GOAL], |game| [&[GAME], game.keys()].concat());
    if (game.is_some() && !keys.contains(&kind.key())) || (kind, role) == (Kind::Rules, PLAYER) {
        return Err(phrase!("rules-are-for-the-team"));
    }
    // The check itself sets the seed, and whatever the work takes the place of.
    let is_replaced = |key: Key| key == role || (role != PLAYER && [TREE, TEAM].contains(&key));
    keys.retain(|&key| key != SEED && key != PROGRAM && !is_replaced(key));
    if let Some((key, _)) = settings.pairs().find(|(key, _)| !keys.contains(key)) {
        return Err(phrase!("unknown-key", keys = keys.join(", ")).at(key));
    }
    let Some(game) = game else {
        return Query::read(settings).map(|_| vec![EXPANDED, OPTIMAL]);
    };
    let rules = Settings::default().with(RULES, if kind == Kind::Rules { "reasoner" } else { "" });
    let settings = game.on_seed(settings.clone().with_all(rules), 0);
    game.trial(&settings, 0).map_err(|error| error.phrase())?;
    Ok(game.measures(&settings))
}

/// Reads words such as `player=nearest loss=50`.
fn settings_in(text: &str) -> Result<Settings, Phrase> {
    let tidy = text.split('=').map(str::trim).join("=");
    let words = tidy
        .split(|sign: char| sign.is_whitespace() || "&;".contains(sign))
        .map(|word| word.trim_matches([',', '?']));
    let pair = |word| {
        str::split_once(word, '=')
            .filter(|(_, value)| !value.is_empty())
            .ok_or_else(|| phrase!("not-a-setting", word = quoted(word)))
    };
    words.filter(|word| !word.is_empty()).map(pair).collect()
}
