//! The screen of experiments.

use super::archive::Archive;
use super::trials::Trials;
use super::{EXPERIMENT, Preset, read, view};
use crate::base::language::Lang;
use crate::base::named::Named;
use crate::base::settings::{Allowed, Key, SettingError, Settings, seeds_text};
use crate::sim::experiment::{Experiment, Results, Stopped, USUAL_SEEDS};
use crate::sim::keys::{COMPARE, GAME, OWN_FILES, PLAYER, PROGRAM, SEEDS, SIDE};
use crate::ui::editor::EXPERIMENTS;
use crate::ui::figure::Chart;
use crate::ui::job::{Job, JobStatus, Runner};
use crate::ui::keys::{AUTOPLAY, EDIT, EDITOR, OVERLAY};
use crate::ui::saved_work::WORK;
use crate::ui::{
    Action, Effect, Element, Help, Page, Running, Scope, Screen, ScreenMessage, Shareable,
    ShellParts, el,
};
use crate::{phrase, say};

pub struct ExperimentScreen {
    pub(super) runner: Runner<Trials>,
    /// The condition whose matches are listed, and the first of those that is shown.
    pub(super) listed: Option<(usize, usize)>,
    /// The setting [`EDITOR`], if the experiment was started by an editor.
    editor: Settings,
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

    fn on(experiment: Experiment, archive: Archive, page: &Page) -> Self {
        Self {
            runner: Runner::new(Trials::new(experiment, archive, page)),
            listed: None,
            editor: Settings::default(),
        }
    }

    /// Shows other settings. If they are a change to one of the person's own experiments, they take its
    /// place in the archive. Otherwise they are kept beside it.
    fn show(
        &mut self,
        settings: &Settings,
        changed_from: Option<&Settings>,
        page: &Page,
    ) -> Result<(), SettingError> {
        let (experiment, autoplay) =
            (read(settings, &page.registry.games)?, settings.flag(AUTOPLAY)?);
        if experiment != self.results().experiment {
            self.runner.halt(page);
            *self = Self::on(experiment, std::mem::take(&mut self.runner.job.archive), page);
        }
        self.editor = settings.only(&[EDITOR]);
        if self.preset() == Preset::Custom {
            let own = self.settings();
            self.runner.job.archive.remember(&own, changed_from, page);
        }
        self.runner.job.check_consent(page);
        if autoplay {
            self.runner.start();
        }
        Ok(())
    }

    fn editor_left(&self) -> Option<Settings> {
        Some(Settings::from_query(&self.editor.file(EDITOR).ok()??))
    }

    /// Returns the settings that open this file of one's own in its editor, beside the board that it was
    /// measured on.
    fn editor_of(&self, key: Key) -> Settings {
        let edited = if key == PLAYER { PROGRAM } else { key };
        self.editor_left().filter(|it| it.get(EDIT) == Some(edited)).unwrap_or_else(|| {
            let own = self.results().experiment.conditions.iter().find(|it| it.uses_own(key));
            own.map(|it| it.settings(1)).unwrap_or_default().without(&[SIDE]).with(EDIT, edited)
        })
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
        let mut screen =
            Self::on(read(settings, &page.registry.games)?, Archive::recall(page), page);
        screen.follow(settings, page).map(|()| screen)
    }

    fn follow(&mut self, settings: &Settings, page: &mut Page) -> Result<(), SettingError> {
        self.show(settings, None, page)
    }

    fn set(&mut self, key: Key, value: &str, page: &mut Page) -> Result<(), SettingError> {
        let settings = self.settings().with(key, value);
        match key {
            EXPERIMENT if value == self.preset().name() => Ok(()),
            EXPERIMENT => {
                let own = self
                    .runner
                    .job
                    .archive
                    .own_experiments()
                    .next()
                    .filter(|_| value == Preset::Custom.name());
                let settings = own.unwrap_or(settings.without(&[COMPARE]));
                // A tree for one game stays behind when the experiment is on another.
                self.follow(&settings, page).or_else(|_| {
                    self.follow(&settings.without(&OWN_FILES).without(&[EDITOR]), page)
                })
            }
            COMPARE if !settings.has(COMPARE) => {
                Err(settings.refuse(key, Allowed::Nothing(phrase!("no-conditions"))))
            }
            _ => self.show(&settings, Some(&self.settings()), page),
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
                let editor = self.editor_left().unwrap_or_default();
                page.then(Action::Play(
                    settings.with(OVERLAY, "paths").with_all(editor.only(&[WORK])),
                ));
            }
            ExperimentMessage::SaveCsv => {
                page.ask(Effect::Download {
                    name: format!("vivarium-{}.csv", experiment.name),
                    text: self.results().to_csv(),
                });
            }
            ExperimentMessage::Edit(key) => page.then(Action::Visit(self.editor_of(key))),
        }
    }

    fn settings(&self) -> Settings {
        let (experiment, settings) =
            (&self.results().experiment, Settings::default().with(GAME, EXPERIMENTS));
        let settings = match self.preset() {
            Preset::Custom => {
                settings.with(COMPARE, experiment.written_conditions().replace('\n', ";"))
            }
            preset => settings.with(EXPERIMENT, preset.name()),
        };
        settings
            .with_unless(SEEDS, seeds_text(&experiment.seeds), seeds_text(&USUAL_SEEDS))
            .with_all(experiment.own_files.clone())
            .with_all(self.editor.clone())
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
        super::chart::figure(lang, self.results(), self.runner.is_running())
    }

    fn shared(&self, _: Scope) -> Settings {
        self.address().without(&[EDITOR])
    }
}
