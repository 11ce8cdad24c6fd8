//! A check that measures a figure, such as the mean score, over many matches or searches.

mod run;
mod training;

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::sync::Mutex;

use itertools::Itertools;
pub use run::{Measuring, Run};
use serde::{Deserialize, Serialize};
pub use training::Schooling;

use super::check::{Table, read_table};
use super::query::Query;
use super::stage::settings_in;
use super::{Kind, MOST_SEEDS, Stage};
use crate::base::format::rounded;
use crate::base::language::{Phrase, Worded, quoted};
use crate::base::named::{Named, place_of};
use crate::base::settings::Settings;
use crate::phrase;
use crate::sim::Games;
use crate::sim::experiment::{Estimate, Measure};
use crate::sim::keys::{PLAYER, RULES, SEEDS, TEAM};
use crate::tools::lab::own::Wanted;
use crate::tools::lab::settings::{FIRST, GOAL, START};

/// The number of cells that a search expands.
pub const EXPANDED: Measure = Measure::cost("expanded");
/// Whether a search finds a path that is cheap enough.
const OPTIMAL: Measure = Measure::rate("optimal");
/// How many of the worst matches are kept for each check, for the student to watch.
const WORST_KEPT: usize = 3;

pub struct Measured {
    stage: Stage,
    /// The seeds to play. This is `None` if every seed would give the same match or search.
    seeds: Option<RangeInclusive<u32>>,
    pub measure: Measure,
    /// With a baseline, these two are differences from the baseline's figure.
    pub zero_at: f64,
    pub full_at: f64,
    /// A path that costs more than this many times the least counts as none.
    pub within: Option<f64>,
    pub baseline: Option<Baseline>,
    /// What a check in the lab asks the program for.
    wanted: Wanted,
    /// How the work is trained first, if it is a learner.
    training: Option<Schooling>,
}

/// A shipped player that takes the work's place on the same seeds.
pub struct Baseline {
    pub settings: Settings,
    /// Its figure on each seed so far, which is the same for every student.
    figures: Mutex<BTreeMap<u32, f64>>,
}

/// What the matches or searches of one check came to.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Figures {
    pub mean: f64,
    /// The baseline's mean on the same seeds.
    pub baseline: Option<f64>,
    /// The 95% confidence interval of the figure that earns the points.
    pub interval: Option<[f64; 2]>,
    /// The seeds that fell short of full marks, the worst first, each with its own figure.
    pub worst: Vec<(u32, f64)>,
    /// The number of searches that gave no acceptable path.
    pub missed: usize,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Written {
    settings: Option<String>,
    seeds: Option<String>,
    measure: String,
    baseline: Option<String>,
    zero_at: f64,
    full_at: f64,
    within: Option<f64>,
    train: Option<String>,
}

impl Measured {
    pub fn read(table: Table, kind: Kind, games: &Games) -> Result<Self, Phrase> {
        let written: Written = read_table(table)?;
        let in_settings = |fault: Phrase| fault.at("settings");
        let settings = settings_in(&written.settings.unwrap_or_default()).map_err(in_settings)?;
        let (training, stage) = match written.train {
            train if kind.is_trained() => Schooling::read(settings, train, kind, games)
                .map(|(it, stage)| (Some(it), stage))?,
            Some(_) => {
                return Err(phrase!("key-is-for-another-kind", kind = kind.name()).at("train"));
            }
            None => (None, Stage::new(settings, kind, games).map_err(in_settings)?),
        };
        let seeds = Settings::default()
            .with(SEEDS, written.seeds.unwrap_or_default())
            .seeds(SEEDS, MOST_SEEDS)
            .map_err(|error| error.phrase())?;
        let is_fixed = match stage.game {
            Some(_) => stage.on_seed(0).settings == stage.on_seed(1).settings,
            None => stage.settings.has(START) && stage.settings.has(GOAL),
        };
        if seeds.is_none() && !is_fixed && stage.game.is_some() {
            return Err(phrase!("json-missing").at(SEEDS));
        }
        let measure = measure_named(&written.measure, &stage).map_err(|it| it.at("measure"))?;
        let baseline = written.baseline.map(|text| Baseline::read(&text, &stage));
        // A rate may be written as a percentage.
        let is_percentage = written.zero_at.abs().max(written.full_at.abs()) > 1.0;
        let scale = if measure.is_rate && is_percentage { 100.0 } else { 1.0 };
        let measured = Self {
            baseline: baseline.transpose().map_err(|fault| fault.at("baseline"))?,
            stage,
            seeds: seeds.filter(|_| !is_fixed),
            measure,
            zero_at: written.zero_at / scale,
            full_at: written.full_at / scale,
            within: written.within,
            training,
            wanted: if kind == Kind::Heuristic { Wanted::Heuristic } else { Wanted::Either },
        };
        measured.fault_in_figures().map_or(Ok(measured), Err)
    }

    fn fault_in_figures(&self) -> Option<Phrase> {
        let (zero_at, full_at) = (self.zero_at, self.full_at);
        let lowest_rate = if self.baseline.is_some() { -1.0 } else { 0.0 };
        Some(match &self.measure {
            it if it.is_lower_better && full_at > zero_at => {
                phrase!("less-is-better", measure = it.name)
            }
            it if !it.is_lower_better && full_at < zero_at => {
                phrase!("more-is-better", measure = it.name)
            }
            it if it.is_rate && (full_at > 1.0 || zero_at < lowest_rate) => phrase!("bad-rate"),
            _ if self.within.is_some_and(|it| it < 1.0 || self.stage.game.is_some()) => {
                phrase!("bad-within").at("within")
            }
            _ if let Some((seeds, Schooling { seeds: seen, .. })) =
                self.seeds.as_ref().zip(self.training())
                && seeds.start() <= seen.end()
                && seen.start() <= seeds.end() =>
            {
                phrase!("seeds-were-trained-on").at(SEEDS)
            }
            _ => return None,
        })
    }

    pub fn seeds(&self, secret: Option<&RangeInclusive<u32>>) -> RangeInclusive<u32> {
        self.seeds.as_ref().map_or(0..=0, |own| secret.unwrap_or(own).clone())
    }

    pub fn training(&self) -> Option<&Schooling> {
        self.training.as_ref()
    }

    pub fn has_seeds(&self) -> bool {
        self.seeds.is_some()
    }

    /// Returns the match or the search on this seed.
    pub fn stage(&self, seed: u32) -> Stage {
        match self.stage.game {
            None if self.has_seeds() => {
                self.stage.with(Query::with_ends(self.stage.settings.clone(), seed))
            }
            _ => self.stage.on_seed(seed),
        }
    }

    /// Returns the share of the check's points that a figure earns. It rises in a straight line, from
    /// 0 at `zero_at` to 1 at `full_at`.
    fn share_for(&self, figure: f64) -> f64 {
        match self.full_at - self.zero_at {
            _ if self.merit(figure) >= self.merit(self.full_at) => 1.0,
            0.0 => 0.0,
            span => ((figure - self.zero_at) / span).max(0.0),
        }
    }

    /// Turns a figure into one of which more is better.
    fn merit(&self, figure: f64) -> f64 {
        if self.measure.is_lower_better { -figure } else { figure }
    }

    pub fn points_for(&self, figures: &Figures, out_of: f64) -> f64 {
        rounded(out_of * self.share_for(figures.mean - figures.baseline.unwrap_or(0.0)), 2)
    }

    /// Returns the fewest and the most points that lie within the figures' interval.
    /// A single seed has no interval, so it could have earned anything.
    pub fn span_of_points(&self, figures: &Figures, out_of: f64) -> [f64; 2] {
        match figures.interval {
            Some(ends) => {
                let [first, second] = ends.map(|end| rounded(out_of * self.share_for(end), 2));
                [first.min(second), first.max(second)]
            }
            None if self.has_seeds() => [0.0, out_of],
            None => [self.points_for(figures, out_of); 2],
        }
    }

    pub fn sum_up(&self, runs: &[Run]) -> Figures {
        let mean_of = |values: &[f64]| values.iter().sum::<f64>() / values.len() as f64;
        let own = Vec::from_iter(runs.iter().map(|run| run.figure));
        let baseline: Option<Vec<f64>> = runs.iter().map(|run| run.baseline).collect();
        let gain = |run: &Run| run.figure - run.baseline.unwrap_or(0.0);
        let estimate = match &baseline {
            _ if !self.measure.is_rate => Estimate::of_mean(&runs.iter().map(gain).collect_vec()),
            None => Estimate::of_rate(&own),
            Some(baseline) => {
                Estimate::of_paired_rates(&own.iter().copied().zip(baseline.clone()).collect_vec())
            }
        };
        let worst = runs
            .iter()
            .filter(|run| self.merit(gain(run)) < self.merit(self.full_at))
            .sorted_by(|a, b| self.merit(gain(a)).total_cmp(&self.merit(gain(b))));
        Figures {
            mean: mean_of(&own),
            baseline: baseline.as_deref().map(mean_of),
            interval: estimate.and_then(|it| it.interval).filter(|_| self.has_seeds()),
            worst: worst.take(WORST_KEPT).map(|run| (run.seed, run.figure)).collect(),
            missed: runs.iter().filter(|run| run.is_missed).count(),
        }
    }
}

impl Baseline {
    /// Reads words such as `team=nearest`, which may set only what the work takes the place of.
    fn read(text: &str, stage: &Stage) -> Result<Self, Phrase> {
        let keys = match (stage.game, stage.role) {
            (None, _) => vec![FIRST.algorithm, FIRST.heuristic, FIRST.ties, FIRST.weight],
            (Some(_), PLAYER) => vec![PLAYER],
            (Some(_), _) => vec![TEAM, RULES],
        };
        let settings = settings_in(text)?;
        if let Some((key, _)) = settings.pairs().find(|(key, _)| !keys.contains(key)) {
            return Err(phrase!("unknown-key", keys = keys.join(", ")).at(key));
        }
        let whole = stage.on_seed(0).settings.with_all(settings.clone());
        match stage.game {
            Some(game) => game.trial(&whole, 0).map(drop).map_err(|error| error.phrase())?,
            None => Query::read(&whole).map(drop)?,
        }
        Ok(Self { settings, figures: Mutex::default() })
    }
}

fn measure_named(name: &str, stage: &Stage) -> Result<Measure, Phrase> {
    let offered = match stage.game {
        Some(game) => game.measures(&stage.on_seed(0).settings),
        None => vec![EXPANDED, OPTIMAL],
    };
    let names = Vec::from_iter(offered.iter().map(|measure| measure.name));
    let refusal = || phrase!("not-allowed", found = quoted(name), allowed = Phrase::either(&names));
    place_of(name, &names).map(|place| offered[place].clone()).ok_or_else(refusal)
}
