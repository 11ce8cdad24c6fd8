//! Matches that this tab has already played, so that no change of mind, or reload, plays them again.
//!
//! They are kept for the session only, since a later release's agents may play otherwise.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::sim::experiment::{Measurement, Results};
use crate::ui::Page;

const NAME: &str = "vivarium.measurements";
const MOST_STORED: usize = 30_000;

#[derive(Default, Serialize, Deserialize)]
pub struct Archive {
    /// The conditions of the person's last experiment of their own, as the setting `compare` has them.
    pub own_conditions: String,
    /// Each condition's identity with its results, by seed. The latest condition is last.
    series: Vec<(String, BTreeMap<u32, Measurement>)>,
}

impl Archive {
    pub fn recall(page: &Page) -> Self {
        page.host
            .session
            .get(NAME)
            .and_then(|text| serde_json::from_str(&text).ok())
            .unwrap_or_default()
    }

    pub fn get(&self, identity: &str, seed: u32) -> Option<Measurement> {
        self.series.iter().find(|(it, _)| it == identity)?.1.get(&seed).cloned()
    }

    pub fn add(&mut self, results: &Results, page: &Page) {
        let played = results
            .experiment
            .conditions
            .iter()
            .zip(&results.measurements)
            .filter(|(_, it)| !it.is_empty());
        for (identity, measurements) in played.map(|(condition, it)| (condition.identity(), it)) {
            let mut known =
                self.series.extract_if(.., |(it, _)| *it == identity).next().unwrap_or_default().1;
            known.extend(measurements.iter().map(|it| (it.seed, it.clone())));
            self.series.push((identity, known));
        }
        self.store(page);
    }

    pub fn remember_conditions(&mut self, conditions: String, page: &Page) {
        self.own_conditions = conditions;
        self.store(page);
    }

    /// Stores the latest series, as many as fit.
    fn store(&self, page: &Page) {
        let mut stored = 0;
        let latest = self.series.iter().rev().take_while(|(_, known)| {
            stored += known.len();
            stored <= MOST_STORED
        });
        let latest = Self {
            own_conditions: self.own_conditions.clone(),
            series: self.series[self.series.len() - latest.count()..].to_vec(),
        };
        // Without storage, a reload only has to play them again.
        let _ =
            page.host.session.set(NAME, &serde_json::to_string(&latest).expect("it is plain data"));
    }
}
