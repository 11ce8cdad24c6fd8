//! Measurements, gathered by condition and summed up.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::measure::{SCORE, WIN_RATE};
use super::{Estimate, Experiment, Measure, Measurement};
use crate::base::format::{csv_row, plain_number};

/// Every CSV of version 1 has these columns, so `crashes` is there, empty, even for a game that has
/// none. The columns of other measures follow them.
pub const CSV_COLUMNS: [&str; 8] =
    ["experiment", "condition", "baseline", "tree", "seed", "won", "score", "crashes"];

#[derive(Clone, Debug, PartialEq)]
pub struct Results {
    pub experiment: Experiment,
    /// The measurements of each condition, in the order of their seeds.
    pub measurements: Vec<Vec<Measurement>>,
}

/// The summary of one condition. Its differences from the baseline are taken seed by seed.
#[derive(Clone, Debug, PartialEq, serde::Serialize)]
pub struct Row {
    pub condition: String,
    pub matches: usize,
    pub win_rate: Option<Estimate>,
    pub score: Option<Estimate>,
    /// The game's own measures, by name.
    #[serde(flatten)]
    pub own: BTreeMap<&'static str, Option<Estimate>>,
    pub baseline: Option<String>,
    pub win_rate_difference: Option<Estimate>,
    pub score_difference: Option<Estimate>,
    pub thesis: Option<f64>,
}

/// The place in [`CSV_COLUMNS`] of the first measure that is a game's own.
pub const FIRST_OWN_COLUMN: usize = 7;

impl Row {
    pub fn estimate(&self, measure: &str) -> Option<Estimate> {
        *self.own.get(measure)?
    }
}

impl Results {
    pub fn new(experiment: Experiment) -> Self {
        Self { measurements: vec![Vec::new(); experiment.conditions.len()], experiment }
    }

    pub fn trials(&self) -> usize {
        self.measurements.iter().map(Vec::len).sum()
    }

    /// Lists the measures that the conditions' games bring, and that have a column.
    pub fn own_measures(&self) -> Vec<Measure> {
        let conditions = self.experiment.conditions.iter();
        let measures =
            conditions.flat_map(|condition| condition.game.measures(&condition.settings(0)));
        measures.filter(|measure| measure.has_column).unique_by(|measure| measure.name).collect()
    }

    fn own_columns(&self) -> Vec<&'static str> {
        let brought = self.own_measures().into_iter().map(|measure| measure.name);
        CSV_COLUMNS[FIRST_OWN_COLUMN..].iter().copied().chain(brought).unique().collect()
    }

    pub fn rows(&self) -> Vec<Row> {
        (0..self.measurements.len()).map(|index| self.row(index)).collect()
    }

    fn row(&self, index: usize) -> Row {
        let (conditions, own) = (&self.experiment.conditions, &self.measurements[index]);
        let baseline = Some(conditions[index].baseline)
            .filter(|&it| it != index && conditions[it].game == conditions[index].game);
        let samples = if conditions[index].is_fixed() { &own[..own.len().min(1)] } else { own };
        let estimate = |measure: &str, of: fn(&[f64]) -> Option<Estimate>| {
            of(&Vec::from_iter(samples.iter().filter_map(|it| it.figure(measure))))
                .map(|it| if conditions[index].is_fixed() { it.exact() } else { it })
        };
        let difference = |measure: &str, of: fn(&[(f64, f64)]) -> Option<Estimate>| {
            let others = &self.measurements[baseline?];
            let paired = |measurement: &Measurement| {
                let twin = others.binary_search_by_key(&measurement.seed, |it| it.seed).ok()?;
                measurement.figure(measure).zip(others[twin].figure(measure))
            };
            let is_exact = conditions[index].is_fixed() && conditions[baseline?].is_fixed();
            of(&Vec::from_iter(own.iter().filter_map(paired)))
                .map(|it| if is_exact { it.exact() } else { it })
        };
        let mean_difference = |pairs: &[(f64, f64)]| {
            Estimate::of_mean(&Vec::from_iter(pairs.iter().map(|(own, other)| own - other)))
        };
        let own_estimate = |name| {
            let is_rate = self.own_measures().iter().any(|it| it.name == name && it.is_rate);
            estimate(name, if is_rate { Estimate::of_rate } else { Estimate::of_mean })
        };
        Row {
            condition: conditions[index].words.clone(),
            matches: samples.len(),
            win_rate: estimate(WIN_RATE, Estimate::of_rate),
            score: estimate(SCORE, Estimate::of_mean),
            own: self.own_columns().into_iter().map(|name| (name, own_estimate(name))).collect(),
            baseline: baseline.map(|it| conditions[it].words.clone()),
            win_rate_difference: difference(WIN_RATE, Estimate::of_paired_rates),
            score_difference: difference(SCORE, mean_difference),
            thesis: conditions[index].published,
        }
    }

    /// Writes the results as CSV, with a line for each trial.
    pub fn to_csv(&self) -> String {
        let (own, conditions) = (self.own_columns(), &self.experiment.conditions);
        let mut csv = csv_row(&[&CSV_COLUMNS[..FIRST_OWN_COLUMN], &own].concat(), &[]);
        for (condition, measurements) in conditions.iter().zip(&self.measurements) {
            let texts = [
                self.experiment.name,
                &condition.words,
                &conditions[condition.baseline].words,
                &condition.tree,
            ];
            for measurement in measurements {
                let mut cells = vec![measurement.seed.to_string()];
                for measure in [WIN_RATE, SCORE].iter().chain(&own) {
                    cells.push(measurement.figure(measure).map_or(String::new(), plain_number));
                }
                csv += &csv_row(&texts, &cells);
            }
        }
        csv
    }
}
