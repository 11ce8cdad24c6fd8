//! An experiment as the page runs it: a slice of each frame, so that the page never freezes.

use std::ops::RangeInclusive;

use super::{EXPERIMENT, NAME, Preset, read, view};
use crate::ai::tree::TreeError;
use crate::base::language::Lang;
use crate::base::named::Named;
use crate::base::settings::{Key, SettingError, Settings};
use crate::say;
use crate::sim::experiment::{Experiment, Results, Trial, USUAL_SEEDS};
use crate::sim::keys::{COMPARE, GAME, SEEDS, TREE};
use crate::ui::keys::{AUTOPLAY, EDIT, OVERLAY};
use crate::ui::{
    Action, Effect, Element, Help, Page, PlayState, Readout, Screen, ScreenMessage, el,
};

const WORK_MS_A_FRAME: f64 = 10.0;
/// Figures that changed on every frame could not be read.
const REPORT_EVERY_MS: f64 = 250.0;

pub struct ExperimentScreen {
    pub results: Results,
    pub(super) is_running: bool,
    /// Why it stopped by itself.
    pub(super) fault: Option<TreeError>,
    /// The condition whose matches are listed, and the first of those that is shown.
    pub(super) listed: Option<(usize, usize)>,
    trial: Option<Trial>,
    reported_ms: f64,
}

#[derive(Clone, Debug, PartialEq)]
pub enum ExperimentMessage {
    TogglePause,
    /// Lists the matches of a condition, from this one on.
    ListMatches(Option<(usize, usize)>),
    WatchMatch {
        condition: usize,
        seed: u32,
    },
    SaveCsv,
    /// Opens the tree that is being measured in its editor.
    EditTree,
}

impl ScreenMessage for ExperimentMessage {}

impl ExperimentScreen {
    fn new(experiment: Experiment) -> Self {
        Self {
            results: Results::new(experiment),
            is_running: false,
            fault: None,
            listed: None,
            trial: None,
            reported_ms: 0.0,
        }
    }

    pub fn is_over(&self) -> bool {
        self.fault.is_some() || self.results.trials() == self.results.experiment.trials()
    }

    pub(super) fn preset(&self) -> Preset {
        Preset::from_name(self.results.experiment.name).unwrap_or(Preset::Custom)
    }

    fn step(&mut self) {
        let (condition, seed) = self.results.experiment.trial(self.results.trials());
        let trial = self
            .trial
            .get_or_insert_with(|| self.results.experiment.conditions[condition].trial(seed));
        match trial.step() {
            Ok(None) => return,
            Ok(Some(measurement)) => self.results.measurements[condition].push(measurement),
            Err(fault) => self.fault = Some(fault),
        }
        (self.trial, self.is_running) = (None, !self.is_over());
    }
}

impl Screen for ExperimentScreen {
    type Message = ExperimentMessage;

    fn open(settings: &Settings, page: &mut Page) -> Result<Self, SettingError> {
        Ok(Self {
            is_running: settings.flag(AUTOPLAY)?,
            ..Self::new(read(settings, &page.registry.games)?)
        })
    }

    fn follow(&mut self, settings: &Settings, page: &mut Page) -> Result<(), SettingError> {
        let asked_for = Self::open(settings, page)?;
        if asked_for.results.experiment != self.results.experiment {
            *self = asked_for;
        } else if asked_for.is_running {
            self.play(page);
        }
        Ok(())
    }

    fn set(&mut self, key: Key, value: &str, page: &mut Page) -> Result<(), SettingError> {
        let settings = self.settings().with(key, value);
        match key {
            EXPERIMENT if value == self.preset().name() => Ok(()),
            // A tree for one game stays behind when the experiment is on another.
            EXPERIMENT => {
                let settings = settings.without(&[COMPARE]);
                self.follow(&settings, page)
                    .or_else(|_| self.follow(&settings.without(&[TREE]), page))
            }
            _ => self.follow(&settings, page),
        }
    }

    fn update(&mut self, message: ExperimentMessage, page: &mut Page) {
        let experiment = &self.results.experiment;
        match message {
            ExperimentMessage::TogglePause => self.is_running = !self.is_running && !self.is_over(),
            ExperimentMessage::ListMatches(listed) => self.listed = listed,
            ExperimentMessage::WatchMatch { condition, seed } => {
                let settings = experiment.conditions[condition].settings(seed);
                page.then(Action::Play(settings.with(OVERLAY, "paths")));
            }
            ExperimentMessage::SaveCsv => {
                page.ask(Effect::Download {
                    name: format!("vivarium-{}.csv", experiment.name),
                    text: self.results.to_csv(),
                });
            }
            ExperimentMessage::EditTree => {
                let own = experiment.conditions.iter().find(|condition| condition.has_own_tree());
                let editor = Settings::default()
                    .with(GAME, own.map_or("", |it| it.game.name()))
                    .with(EDIT, TREE);
                page.then(Action::Visit(editor.with_all(self.settings().only(&[TREE]))));
            }
        }
    }

    fn settings(&self) -> Settings {
        let (experiment, settings) =
            (&self.results.experiment, Settings::default().with(GAME, NAME));
        let settings = match self.preset() {
            Preset::Custom => {
                settings.with(COMPARE, experiment.written_conditions().replace('\n', ";"))
            }
            preset => settings.with(EXPERIMENT, preset.name()),
        };
        settings
            .with_unless(SEEDS, seeds_text(&experiment.seeds), seeds_text(&USUAL_SEEDS))
            .with_file(TREE, experiment.own_tree.as_deref().unwrap_or_default())
    }

    /// Results are not stored, since the same seeds give them again.
    fn address(&self) -> Settings {
        self.settings().with_flag(AUTOPLAY, self.is_running || self.is_over())
    }

    fn play(&mut self, _: &mut Page) {
        self.is_running = !self.is_over();
    }

    /// Returns whether it is time to show how far it has come.
    fn advance(&mut self, _: f64, page: &mut Page) -> bool {
        let now_ms = page.host.now_ms;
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

    fn readout(&self) -> Readout {
        let play = match self.results.trials() {
            _ if self.is_running => PlayState::Playing,
            _ if self.is_over() => PlayState::Over,
            0 => PlayState::Ready,
            _ => PlayState::Paused,
        };
        Readout { play, tick: self.results.trials(), checksum: None }
    }

    fn view(&self, page: &Page, header: Option<Element>) -> Element {
        view::fill(el("div.frame.experiments").with(header), page, self)
    }

    fn help(&self, lang: Lang) -> Help {
        Help {
            about: say!(lang, "about-intervals"),
            keys: Vec::new(),
            small_print: say!(lang, "about-conditions"),
        }
    }
}

pub(super) fn seeds_text(seeds: &RangeInclusive<u32>) -> String {
    format!("{}..{}", seeds.start(), seeds.end())
}
