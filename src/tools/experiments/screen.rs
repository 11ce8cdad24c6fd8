//! The screen of experiments.

use super::archive::Archive;
use super::trials::Trials;
use super::{EXPERIMENT, NAME, Preset, read, view};
use crate::base::language::Lang;
use crate::base::named::Named;
use crate::base::settings::{Allowed, Key, SettingError, Settings, seeds_text};
use crate::sim::experiment::{Experiment, Results, Stopped, USUAL_SEEDS};
use crate::sim::keys::{COMPARE, GAME, OWN_FILES, PLAYER, PROGRAM, SEEDS};
use crate::ui::figure::Chart;
use crate::ui::job::{Job, JobStatus, Runner};
use crate::ui::keys::{AUTOPLAY, EDIT, OVERLAY};
use crate::ui::saved_work::{LATEST, WORK};
use crate::ui::{
    Action, Effect, Element, Help, Page, Running, Scope, Screen, ScreenMessage, Shareable,
    ShellParts, el,
};
use crate::{phrase, say};

pub struct ExperimentScreen {
    pub(super) runner: Runner<Trials>,
    /// The condition whose matches are listed, and the first of those that is shown.
    pub(super) listed: Option<(usize, usize)>,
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
    pub fn results(&self) -> &Results {
        &self.runner.job.results
    }

    pub fn is_over(&self) -> bool {
        self.runner.job.status() == JobStatus::Finished
    }

    pub(super) fn preset(&self) -> Preset {
        Preset::from_name(self.results().experiment.name).unwrap_or(Preset::Custom)
    }

    fn on(experiment: Experiment, mut archive: Archive, page: &Page) -> Self {
        if experiment.name == Preset::Custom.name() {
            archive.remember_conditions(experiment.written_conditions(), page);
        }
        Self { runner: Runner::new(Trials::new(experiment, archive, page)), listed: None }
    }

    fn run(&mut self, page: &mut Page) {
        let trials = &mut self.runner.job;
        // A program may have failed only because the machine was busy, so it gets another try.
        trials.fault.take_if(|fault| matches!(fault, Stopped::Program { .. }));
        if trials.status() == JobStatus::Finished {
            page.notice = Some(phrase!("all-played"));
            return;
        }
        for program in trials.unseen_programs.drain(..) {
            page.python.approve(&program);
        }
        self.runner.start();
    }
}

impl Screen for ExperimentScreen {
    type Message = ExperimentMessage;

    fn open(settings: &Settings, page: &mut Page) -> Result<Self, SettingError> {
        let (experiment, autoplay) =
            (read(settings, &page.registry.games)?, settings.flag(AUTOPLAY)?);
        let mut screen = Self::on(experiment, Archive::recall(page), page);
        if autoplay {
            screen.runner.start();
        }
        Ok(screen)
    }

    fn follow(&mut self, settings: &Settings, page: &mut Page) -> Result<(), SettingError> {
        let (experiment, autoplay) =
            (read(settings, &page.registry.games)?, settings.flag(AUTOPLAY)?);
        if experiment != self.results().experiment {
            self.runner.halt(page);
            *self = Self::on(experiment, std::mem::take(&mut self.runner.job.archive), page);
        }
        self.runner.job.check_consent(page);
        if autoplay {
            self.runner.start();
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
                    &self.runner.job.archive.own_conditions[..]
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
        let experiment = &self.results().experiment;
        match message {
            ExperimentMessage::Run => self.run(page),
            ExperimentMessage::Cancel => self.runner.halt(page),
            ExperimentMessage::ListMatches(listed) => self.listed = listed,
            ExperimentMessage::WatchMatch { condition, seed } => {
                let settings = experiment.conditions[condition].settings(seed);
                page.then(Action::Play(settings.with(OVERLAY, "paths")));
            }
            ExperimentMessage::SaveCsv => {
                page.ask(Effect::Download {
                    name: format!("vivarium-{}.csv", experiment.name),
                    text: self.results().to_csv(),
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
            (&self.results().experiment, Settings::default().with(GAME, NAME));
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

    /// The address holds no results, since the same seeds give them again in any browser.
    fn address(&self) -> Settings {
        self.settings().with_flag(AUTOPLAY, self.runner.is_running() || self.is_over())
    }

    fn view(&self, page: &Page, header: Option<Element>) -> Element {
        view::fill(el("div.frame.experiments").with(header), page, self)
    }

    fn shareable(&self) -> Option<&dyn Shareable> {
        Some(self)
    }

    fn running(&self) -> Option<&dyn Running> {
        Some(&self.runner)
    }

    fn running_mut(&mut self) -> Option<&mut dyn Running> {
        Some(&mut self.runner)
    }
}

impl ShellParts for ExperimentScreen {
    fn help(&self, lang: Lang) -> Help {
        Help {
            about: say!(lang, "about-intervals"),
            keys: Vec::new(),
            small_print: say!(lang, "about-conditions"),
        }
    }
}

impl Shareable for ExperimentScreen {
    fn chart(&self, lang: Lang) -> Option<Chart> {
        super::chart::figure(lang, self.results())
    }

    fn shared(&self, _: Scope) -> Settings {
        self.address()
    }
}
