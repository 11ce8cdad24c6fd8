//! An experiment as the page runs it: a slice of each frame, so that the page never freezes.

use std::ops::RangeInclusive;
use std::task::{Poll, ready};

use super::archive::Archive;
use super::{EXPERIMENT, NAME, Preset, read, view};
use crate::base::language::Lang;
use crate::base::named::Named;
use crate::base::settings::{Allowed, Key, SettingError, Settings};
use crate::sim::experiment::{
    Condition, Experiment, Measurement, Results, Stopped, Trial, USUAL_SEEDS,
};
use crate::sim::keys::{COMPARE, GAME, OWN_FILES, PLAYER, PROGRAM, SEEDS};
use crate::sim::program::Program;
use crate::ui::figure::Chart;
use crate::ui::keys::{AUTOPLAY, EDIT, OVERLAY};
use crate::ui::saved_work::{LATEST, WORK};
use crate::ui::{
    Action, Effect, Element, Help, Page, PlayState, Readout, Screen, ScreenMessage, Slices, el,
};
use crate::{phrase, say};

pub struct ExperimentScreen {
    pub results: Results,
    pub(super) is_running: bool,
    /// Why it stopped by itself.
    pub(super) fault: Option<Stopped>,
    /// The condition whose matches are listed, and the first of those that is shown.
    pub(super) listed: Option<(usize, usize)>,
    trial: Option<Trial>,
    pub(super) slices: Slices,
    archive: Archive,
    /// Of each condition, in the archive.
    identities: Vec<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum ExperimentMessage {
    Run,
    Cancel,
    /// Lists the matches of a condition, from this one on.
    ListMatches(Option<(usize, usize)>),
    WatchMatch {
        condition: usize,
        seed: u32,
    },
    SaveCsv,
    /// Opens the editor of this file of one's own.
    Edit(Key),
}

impl ScreenMessage for ExperimentMessage {}

impl ExperimentScreen {
    /// Goes on to another experiment, with whatever of it has been played before.
    fn show(&mut self, experiment: Experiment, page: &Page) {
        if experiment.name == Preset::Custom.name() {
            self.archive.own_conditions = experiment.written_conditions();
        }
        self.archive.add(&self.results, page);
        self.identities = experiment.conditions.iter().map(Condition::identity).collect();
        self.results = Results::new(experiment);
        (self.is_running, self.fault, self.listed, self.trial) = Default::default();
        while !self.is_over() && self.recall_next() {}
    }

    /// Returns whether the next trial's result was known already.
    fn recall_next(&mut self) -> bool {
        let (condition, seed) = self.results.experiment.trial(self.results.trials());
        let measurements = &mut self.results.measurements[condition];
        let repeated = || {
            measurements
                .first()
                .filter(|_| self.results.experiment.conditions[condition].is_fixed())
                .map(|&first| Measurement { seed, ..first })
        };
        let known = self.archive.get(&self.identities[condition], seed).or_else(repeated);
        measurements.extend(known);
        known.is_some()
    }

    pub fn is_over(&self) -> bool {
        self.fault.is_some() || self.results.trials() == self.results.experiment.trials()
    }

    pub(super) fn preset(&self) -> Preset {
        Preset::from_name(self.results.experiment.name).unwrap_or(Preset::Custom)
    }

    /// Lists the experiment's programs that nobody here has agreed to run.
    pub(super) fn unseen_programs(&self, page: &Page) -> Vec<Program> {
        let works = OWN_FILES.into_iter().filter_map(|key| self.results.experiment.own_work(key));
        let programs = works.filter_map(|work| work.program().cloned());
        programs.filter(|program| !page.python.is_approved(program)).collect()
    }

    /// Returns whether it is time to show how far it has come.
    fn work(&mut self, page: &mut Page) -> bool {
        if !self.is_running {
            return false;
        }
        let mut slices = self.slices;
        let is_due =
            slices.work(page.host.now_ms, &mut || self.step(page).map(|()| !self.is_running));
        self.slices = slices;
        if !self.is_running {
            self.archive.add(&self.results, page);
        }
        is_due
    }

    fn step(&mut self, page: &Page) -> Poll<()> {
        if self.trial.is_none() && self.recall_next() {
            self.is_running = !self.is_over();
            return Poll::Ready(());
        }
        let (condition, seed) = self.results.experiment.trial(self.results.trials());
        let trial = self
            .trial
            .get_or_insert_with(|| self.results.experiment.conditions[condition].trial(seed));
        match ready!(trial.step(page.python.own())) {
            Ok(None) => return Poll::Ready(()),
            Ok(Some(measurement)) => self.results.measurements[condition].push(measurement),
            Err(fault) => self.fault = Some(fault),
        }
        (self.trial, self.is_running) = (None, !self.is_over());
        Poll::Ready(())
    }
}

impl Screen for ExperimentScreen {
    type Message = ExperimentMessage;

    fn open(settings: &Settings, page: &mut Page) -> Result<Self, SettingError> {
        let (experiment, autoplay) =
            (read(settings, &page.registry.games)?, settings.flag(AUTOPLAY)?);
        let (is_running, fault, listed, trial, identities, slices) = Default::default();
        let (results, archive) = (Results::new(experiment.clone()), Archive::recall(page));
        let mut screen =
            Self { results, is_running, fault, listed, trial, archive, identities, slices };
        screen.show(experiment, page);
        if autoplay {
            screen.play(page);
        }
        Ok(screen)
    }

    fn follow(&mut self, settings: &Settings, page: &mut Page) -> Result<(), SettingError> {
        let (experiment, autoplay) =
            (read(settings, &page.registry.games)?, settings.flag(AUTOPLAY)?);
        if experiment != self.results.experiment {
            self.show(experiment, page);
        }
        if autoplay {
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
                let own = if value == Preset::Custom.name() {
                    &self.archive.own_conditions[..]
                } else {
                    ""
                };
                let settings = settings.with(COMPARE, own);
                self.follow(&settings, page).or_else(|_| {
                    self.follow(&settings.without(&OWN_FILES).without(&[COMPARE]), page)
                })
            }
            COMPARE if !settings.has(COMPARE) => {
                Err(settings.refuse(key, Allowed::Nothing(phrase!("no-conditions"))))
            }
            _ => self.follow(&settings, page),
        }
    }

    fn update(&mut self, message: ExperimentMessage, page: &mut Page) {
        let experiment = &self.results.experiment;
        match message {
            ExperimentMessage::Run if matches!(self.fault, Some(Stopped::Program { .. })) => {
                self.fault = None;
                self.play(page);
            }
            ExperimentMessage::Run if self.is_over() => page.notice = Some(phrase!("all-played")),
            ExperimentMessage::Run => {
                self.unseen_programs(page).iter().for_each(|program| page.python.approve(program));
                self.play(page);
            }
            ExperimentMessage::Cancel => {
                self.is_running = false;
                // Its program may be in an endless loop.
                self.trial.take_if(|_| std::mem::take(&mut self.slices.is_waiting));
                self.archive.add(&self.results, page);
            }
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
            ExperimentMessage::Edit(key) => {
                let own = experiment.conditions.iter().find(|condition| condition.uses_own(key));
                let editor = Settings::default()
                    .with(GAME, own.map_or("", |it| it.game.name()))
                    .with(EDIT, if key == PLAYER { PROGRAM } else { key })
                    .with(WORK, LATEST);
                page.then(Action::Visit(editor.with_all(self.settings().only(&[key]))));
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
            .with_all(experiment.own_files.clone())
    }

    /// In another browser, the same seeds give the results again.
    fn address(&self) -> Settings {
        self.settings().with_flag(AUTOPLAY, self.is_running || self.is_over())
    }

    fn play(&mut self, page: &mut Page) {
        self.is_running = !self.is_over() && self.unseen_programs(page).is_empty();
    }

    fn consult(&mut self, page: &mut Page) -> bool {
        self.slices.is_waiting && self.work(page)
    }

    /// Returns whether it is time to show how far it has come.
    fn advance(&mut self, _: f64, page: &mut Page) -> bool {
        self.work(page)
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

    fn chart(&self, lang: Lang) -> Option<Chart> {
        super::chart::figure(lang, &self.results)
    }

    fn help(&self, lang: Lang) -> Help {
        Help {
            about: say!(lang, "about-intervals"),
            keys: Vec::new(),
            small_print: say!(lang, "about-conditions"),
        }
    }
}

pub fn seeds_text(seeds: &RangeInclusive<u32>) -> String {
    format!("{}..{}", seeds.start(), seeds.end())
}
