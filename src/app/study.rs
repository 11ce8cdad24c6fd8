//! An experiment as the page runs it: a slice of each frame, so that the page never freezes.

use super::{Action, App, Effect, Screen};
use crate::ai::tree::TreeError;
use crate::base::named::Named;
use crate::experiment::{Experiment, Results, Trial};
use crate::settings::Key;

const WORK_MS_A_FRAME: f64 = 10.0;
/// Figures that changed on every frame could not be read.
const REPORT_EVERY_MS: f64 = 250.0;

pub struct Study {
    pub results: Results,
    pub is_running: bool,
    /// Why it stopped by itself.
    pub fault: Option<TreeError>,
    /// The condition whose matches are listed, and the first of those that is shown.
    pub listed: Option<(usize, usize)>,
    trial: Option<Trial>,
    reported_ms: f64,
}

impl Study {
    pub(super) fn new(experiment: Experiment, is_running: bool) -> Self {
        Self {
            results: Results::new(experiment),
            is_running,
            fault: None,
            listed: None,
            trial: None,
            reported_ms: 0.0,
        }
    }

    pub fn is_over(&self) -> bool {
        self.fault.is_some() || self.results.trials() == self.results.experiment.trials()
    }

    /// Returns whether it is time to show how far it has come.
    pub(super) fn advance(&mut self, now_ms: fn() -> f64) -> bool {
        let (start, was_running) = (now_ms(), self.is_running);
        while self.is_running && now_ms() - start < WORK_MS_A_FRAME {
            self.step();
        }
        let is_due =
            was_running && (!self.is_running || start - self.reported_ms >= REPORT_EVERY_MS);
        if is_due {
            self.reported_ms = start;
        }
        is_due
    }

    fn step(&mut self) {
        let (condition, seed) = self.results.experiment.trial(self.results.trials());
        let trial = self.trial.get_or_insert_with(|| {
            Trial::new(&self.results.experiment.conditions[condition], seed)
        });
        match trial.step(seed) {
            Ok(None) => return,
            Ok(Some(outcome)) => self.results.outcomes[condition].push(outcome),
            Err(fault) => self.fault = Some(fault),
        }
        (self.trial, self.is_running) = (None, !self.is_over());
    }
}

impl App {
    pub(super) fn update_study(&mut self, action: Action) -> Option<Action> {
        let Screen::Study(study) = &mut self.screen else { return Some(action) };
        match action {
            Action::TogglePause => study.is_running = !study.is_running && !study.is_over(),
            Action::ListMatches(listed) => study.listed = listed,
            Action::WatchMatch { condition, seed } => {
                let given = study.results.experiment.conditions[condition].settings(seed);
                self.visit(given.with(Key::Overlay, "paths").with(Key::Autoplay, "on"));
            }
            Action::Save => {
                let name = format!("vivarium-{}.csv", study.results.experiment.preset.name());
                self.effects.push(Effect::Download { name, text: study.results.to_csv() });
            }
            Action::Set(Key::Experiment, name) => {
                // A tree for one game stays behind when the experiment is on the other.
                let given = self
                    .given
                    .clone()
                    .without(&[Key::Compare, Key::Autoplay])
                    .with(Key::Experiment, name);
                if self.try_settings(given.clone()).is_err() {
                    self.change_to(given.without(&[Key::Tree]));
                }
            }
            other => return Some(other),
        }
        None
    }
}
