//! Marking in the page, a student at a time. Nothing leaves the machine, and nothing is stored.

mod papers;
mod view;

use std::sync::Arc;

use itertools::Itertools;

use self::papers::Papers;
use super::gradebook::filled_name;
use super::{Gradebook, Paper, Row};
use crate::base::format::zip;
use crate::base::language::{Lang, Phrase, Translations, Worded, excerpt};
use crate::base::settings::{SettingError, Settings, seeds_text};
use crate::sim::keys::{GAME, SEEDS};
use crate::tools::assignments::{ASSIGNMENT, Assignment, MOST_SEEDS};
use crate::tools::class::intake;
use crate::tools::trees::WITHOUT;
use crate::ui::figure::Chart;
use crate::ui::job::Runner;
use crate::ui::shell::{Share, Snippet};
use crate::ui::widgets::help_button;
use crate::ui::{
    Action, Effect, Element, Help, Page, Running, Scope, Screen, ScreenMessage, Shareable,
    ShellParts, Upload, el,
};
use crate::{phrase, say};

pub struct MarkingScreen {
    runner: Runner<Papers>,
    /// Each shipped assignment's name and title.
    offered: Vec<(String, Translations)>,
    /// The class's files, which are handed on to a tournament.
    uploads: Vec<Upload>,
    /// The platform's gradebook, with the name of its file.
    gradebook: Option<(String, Gradebook)>,
    /// The heading of the column to fill, if a person has had to choose.
    column: Option<String>,
    /// The column that the table is sorted by, and whether it is reversed.
    order: (usize, bool),
    unfolded: Option<usize>,
}

#[derive(Clone, Debug)]
pub enum MarkingMessage {
    TogglePause,
    SortBy(usize),
    Unfold(Option<usize>),
    Watch(Settings),
    ChooseColumn(String),
    SaveCsv,
    SaveFeedback,
    SaveGradebook,
    HoldTournament,
}

impl ScreenMessage for MarkingMessage {}

impl MarkingScreen {
    /// Returns the papers that are marked, in the roster's order.
    pub fn papers(&self) -> &[Paper] {
        &self.runner.job.marked
    }

    fn assignment(&self) -> Option<&Arc<Assignment>> {
        self.runner.job.assignment.as_ref()
    }

    fn begin_again(&mut self) {
        self.runner.job.forget_marks();
        self.runner.start();
        self.unfolded = None;
    }

    pub fn rows(&self, lang: Lang) -> Vec<Row> {
        let mut rows = Vec::new();
        self.papers().iter().for_each(|paper| Row::of(paper, lang).join(&mut rows));
        rows
    }

    fn take_file(&mut self, upload: &Upload, page: &mut Page) -> Result<(), Phrase> {
        if upload.ends_with(".toml") {
            return self
                .follow(&self.settings().with_file(ASSIGNMENT, &upload.text()?), page)
                .map_err(|error| error.cause());
        }
        (self.gradebook, self.column) =
            (Some((upload.name.clone(), Gradebook::read(upload.bytes.to_vec())?)), None);
        page.notice = Some(phrase!("gradebook-read", name = excerpt(&upload.name)));
        Ok(())
    }

    fn save(&self, message: &MarkingMessage, page: &mut Page) -> Result<(), Phrase> {
        let (lang, Some(assignment)) = (page.lang(), self.assignment()) else { return Ok(()) };
        let effect = match (message, &self.gradebook) {
            (MarkingMessage::SaveCsv, _) => Effect::Download {
                name: "marks.csv".into(),
                text: Row::to_csv(&self.rows(lang), assignment),
            },
            (MarkingMessage::SaveGradebook, Some((name, book))) => {
                let filled = book.fill(
                    book.choose(self.column.as_deref(), assignment)?,
                    &self.rows(lang),
                    assignment,
                    lang,
                )?;
                page.notice = Some(filled.phrase());
                Effect::DownloadBytes { name: filled_name(name), bytes: filled.bytes }
            }
            (MarkingMessage::SaveGradebook, None) => Effect::Browse,
            _ => {
                let link = |settings| Share::of(page, settings).snippet(Snippet::Link);
                let file = |(place, paper): (usize, &Paper)| {
                    (paper.feedback_name(place), 0o644, paper.feedback(lang, &link).into())
                };
                Effect::DownloadBytes {
                    name: "feedback.zip".into(),
                    bytes: zip::write(&Vec::from_iter(self.papers().iter().enumerate().map(file))),
                }
            }
        };
        page.ask(effect);
        Ok(())
    }
}

impl Screen for MarkingScreen {
    type Message = MarkingMessage;

    fn open(settings: &Settings, page: &mut Page) -> Result<Self, SettingError> {
        let shipped = Assignment::all_shipped(&page.registry.games);
        let offered = shipped.into_iter().map(|it| (it.id(), it.title)).collect();
        let mut screen = Self {
            runner: Runner::started(Papers::default()),
            offered,
            uploads: Vec::new(),
            gradebook: None,
            column: None,
            order: (0, false),
            unfolded: None,
        };
        screen.follow(settings, page).map(|()| screen)
    }

    fn follow(&mut self, settings: &Settings, page: &mut Page) -> Result<(), SettingError> {
        let assignment = Assignment::asked_for(settings, &page.registry.games)?;
        let seeds = settings.seeds(SEEDS, MOST_SEEDS)?;
        let papers = &mut self.runner.job;
        let is_same = assignment.as_ref().map(|it| &it.source)
            == papers.assignment.as_ref().map(|it| &it.source);
        if !is_same || seeds != papers.seeds {
            papers.assignment = assignment.map(Arc::new);
            papers.seeds = seeds;
            self.order = (0, false);
            self.begin_again();
        }
        Ok(())
    }

    fn update(&mut self, message: MarkingMessage, page: &mut Page) {
        match message {
            MarkingMessage::TogglePause => self.runner.toggle(page),
            MarkingMessage::SortBy(column) => self.order = (column, self.order == (column, false)),
            MarkingMessage::Unfold(student) => self.unfolded = student,
            MarkingMessage::Watch(settings) => page.then(Action::Play(settings)),
            MarkingMessage::ChooseColumn(heading) => {
                self.column = Some(heading).filter(|it| !it.is_empty())
            }
            MarkingMessage::SaveCsv
            | MarkingMessage::SaveFeedback
            | MarkingMessage::SaveGradebook => {
                self.save(&message, page).unwrap_or_else(|fault| page.notice = Some(fault));
            }
            MarkingMessage::HoldTournament => {
                let barred = self
                    .assignment()
                    .into_iter()
                    .flat_map(|it| &it.parts)
                    .flat_map(|it| it.without.iter().copied());
                let settings = Settings::default().with(GAME, crate::tools::tournament::NAME);
                page.then(Action::Visit(settings.with(WITHOUT, barred.unique().join(","))));
                page.then(Action::OpenFiles(self.uploads.clone()));
            }
        }
    }

    fn settings(&self) -> Settings {
        let settings = self.assignment().map(|it| it.setting()).unwrap_or_default();
        settings
            .with(GAME, super::NAME)
            .with(SEEDS, self.runner.job.seeds.as_ref().map(seeds_text).unwrap_or_default())
    }

    /// The assignment and the gradebook may come with the class, or before or after it.
    fn take_files(&mut self, files: &[Upload], page: &mut Page) -> bool {
        let is_ours = |file: &Upload| {
            [".toml", ".csv", ".xls", ".xlsx", ".tsv"].iter().any(|it| file.ends_with(it))
        };
        let (ours, class): (Vec<_>, Vec<_>) = files.iter().cloned().partition(is_ours);
        for file in &ours {
            self.take_file(file, page)
                .unwrap_or_else(|fault| page.notice = Some(fault.at(&file.name)));
        }
        if let Some(roster) = (!class.is_empty()).then(|| intake::roster_of(&class, page)).flatten()
        {
            self.runner.job.roster = roster;
            self.uploads = class;
            self.begin_again();
        }
        true
    }

    fn view(&self, page: &Page, header: Option<Element>) -> Element {
        view::fill(el("div.frame.coursework").with(header), page, self)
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

impl ShellParts for MarkingScreen {
    fn help(&self, lang: Lang) -> Help {
        Help {
            about: say!(lang, "about-marking"),
            keys: Vec::new(),
            small_print: say!(lang, "about-marking-limits"),
        }
    }

    /// There is no Share, since the address holds the lecturer's seeds.
    fn header_buttons(&self, page: &Page) -> Vec<Element> {
        vec![help_button(page.lang())]
    }
}

impl Shareable for MarkingScreen {
    fn chart(&self, lang: Lang) -> Option<Chart> {
        Some(view::chart(lang, &self.rows(lang), self.assignment()?))
    }

    fn shared(&self, _: Scope) -> Settings {
        self.address()
    }
}
