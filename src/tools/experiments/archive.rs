//! Matches that this tab has already played, so that no change of mind, or reload, plays them again.
//!
//! They are kept for the session only, since a later release's agents may play otherwise.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::base::settings::Settings;
use crate::sim::experiment::{Measurement, Results};
use crate::sim::keys::COMPARE;
use crate::ui::Page;

const NAME: &str = "vivarium.measurements";
const MOST_STORED: usize = 30_000;
const MOST_OWN_EXPERIMENTS: usize = 20;

#[derive(Default, Serialize, Deserialize)]
pub struct Archive {
    /// The addresses of the person's own experiments, with the latest last.
    own: Vec<String>,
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

    /// Lists the person's own experiments, starting with the latest.
    pub fn own_experiments(&self) -> impl Iterator<Item = Settings> {
        self.own.iter().rev().map(|address| Settings::from_query(address))
    }

    /// Keeps an experiment of the person's own, in place of the one that it was `changed_from`, and
    /// of any other with the same conditions.
    pub fn remember(
        &mut self,
        experiment: &Settings,
        changed_from: Option<&Settings>,
        page: &Page,
    ) {
        let replaced = [Some(experiment), changed_from].map(|it| it?.get(COMPARE));
        self.own.retain(|address| !replaced.contains(&Settings::from_query(address).get(COMPARE)));
        self.own.push(experiment.to_link());
        self.own.drain(..self.own.len().saturating_sub(MOST_OWN_EXPERIMENTS));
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
            own: self.own.clone(),
            series: self.series[self.series.len() - latest.count()..].to_vec(),
        };
        // Without storage, a reload only has to play them again.
        let _ =
            page.host.session.set(NAME, &serde_json::to_string(&latest).expect("it is plain data"));
    }
}
