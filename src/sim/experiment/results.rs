//! Measurements, gathered by condition and summed up.

use super::{Estimate, Experiment, Measurement};
use crate::base::format::{csv_row, plain_number};

pub const CSV_COLUMNS: [&str; 8] =
    ["experiment", "condition", "baseline", "tree", "seed", "won", "score", "crashes"];

#[derive(Clone, Debug, PartialEq)]
pub struct Results {
    pub experiment: Experiment,
    /// For each condition, in the order of their seeds.
    pub measurements: Vec<Vec<Measurement>>,
}

/// One condition in sum. Its differences from the baseline are taken seed by seed.
#[derive(Clone, Debug, PartialEq, serde::Serialize)]
pub struct Row {
    pub condition: String,
    pub matches: usize,
    pub win_rate: Option<Estimate>,
    pub score: Option<Estimate>,
    pub crashes: Option<Estimate>,
    pub baseline: Option<String>,
    pub win_rate_difference: Option<Estimate>,
    pub score_difference: Option<Estimate>,
    pub thesis: Option<f64>,
}

type Measure = fn(&Measurement) -> Option<f64>;

const WON: Measure = |measurement| measurement.won.map(f64::from);
const SCORE: Measure = |measurement| Some(measurement.score? as f64 / 1000.0);
const CRASHES: Measure = |measurement| Some(measurement.crashes? as f64 / 1000.0);

impl Results {
    pub fn new(experiment: Experiment) -> Self {
        Self { measurements: vec![Vec::new(); experiment.conditions.len()], experiment }
    }

    pub fn trials(&self) -> usize {
        self.measurements.iter().map(Vec::len).sum()
    }

    pub fn rows(&self) -> Vec<Row> {
        (0..self.measurements.len()).map(|index| self.row(index)).collect()
    }

    fn row(&self, index: usize) -> Row {
        let (conditions, own) = (&self.experiment.conditions, &self.measurements[index]);
        let baseline = Some(conditions[index].baseline)
            .filter(|&it| it != index && conditions[it].game == conditions[index].game);
        let samples = if conditions[index].is_fixed() { &own[..own.len().min(1)] } else { own };
        let estimate = |measure: Measure, of: fn(&[f64]) -> Option<Estimate>| {
            of(&Vec::from_iter(samples.iter().filter_map(measure)))
                .map(|it| if conditions[index].is_fixed() { it.exact() } else { it })
        };
        let difference = |measure: Measure, of: fn(&[(f64, f64)]) -> Option<Estimate>| {
            let others = &self.measurements[baseline?];
            let paired = |measurement: &Measurement| {
                let twin = others.binary_search_by_key(&measurement.seed, |it| it.seed).ok()?;
                measure(measurement).zip(measure(&others[twin]))
            };
            let is_exact = conditions[index].is_fixed() && conditions[baseline?].is_fixed();
            of(&Vec::from_iter(own.iter().filter_map(paired)))
                .map(|it| if is_exact { it.exact() } else { it })
        };
        let mean_difference = |pairs: &[(f64, f64)]| {
            Estimate::of_mean(&Vec::from_iter(pairs.iter().map(|(own, other)| own - other)))
        };
        Row {
            condition: conditions[index].words.clone(),
            matches: samples.len(),
            win_rate: estimate(WON, Estimate::of_rate),
            score: estimate(SCORE, Estimate::of_mean),
            crashes: estimate(CRASHES, Estimate::of_mean),
            baseline: baseline.map(|it| conditions[it].words.clone()),
            win_rate_difference: difference(WON, Estimate::of_paired_rates),
            score_difference: difference(SCORE, mean_difference),
            thesis: conditions[index].published,
        }
    }

    /// A line for each trial.
    pub fn to_csv(&self) -> String {
        let (mut csv, conditions) = (csv_row(&CSV_COLUMNS, &[]), &self.experiment.conditions);
        for (condition, measurements) in conditions.iter().zip(&self.measurements) {
            let texts = [
                self.experiment.name,
                &condition.words,
                &conditions[condition.baseline].words,
                &condition.tree,
            ];
            for measurement in measurements {
                let cell =
                    |measure: Measure| measure(measurement).map_or(String::new(), plain_number);
                csv += &csv_row(
                    &texts,
                    &[measurement.seed.to_string(), cell(WON), cell(SCORE), cell(CRASHES)],
                );
            }
        }
        csv
    }
}
