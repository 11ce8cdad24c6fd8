//! Marking in the page, a student at a time. Nothing leaves the machine, and nothing is stored.

mod view;

use std::ops::RangeInclusive;
use std::rc::Rc;
use std::sync::Arc;
use std::task::{Poll, ready};

use itertools::Itertools;

use super::gradebook::filled_name;
use super::paper::USUAL_SECONDS;
use super::{Gradebook, Paper, Row, Terms};
use crate::base::format::zip;
use crate::base::language::{Lang, Phrase, Translations, Worded, excerpt};
use crate::base::settings::{SettingError, Settings};
use crate::sim::keys::{GAME, SEEDS};
use crate::tools::assignments::{ASSIGNMENT, Assignment, MOST_SEEDS};
use crate::tools::class::{Roster, intake};
use crate::tools::experiments::seeds_text;
use crate::tools::trees::WITHOUT;
use crate::ui::figure::Chart;
use crate::ui::programs::{Sandbox, Status};
use crate::ui::shell::{Share, Snippet};
use crate::ui::widgets::help_button;
use crate::ui::{
    Action, Effect, Element, Help, Page, PlayState, Readout, Screen, ScreenMessage, Slices, Upload,
    el,
};
use crate::{phrase, say};

pub struct MarkingScreen {
    assignment: Option<Arc<Assignment>>,
    /// Each shipped assignment's name and title.
    offered: Vec<(String, Translations)>,
    seeds: Option<RangeInclusive<u32>>,
    uploads: Vec<Upload>,
    roster: Roster,
    /// Those that are marked, in the roster's order.
    pub papers: Vec<Paper>,
    sitting: Option<Sitting>,
    is_paused: bool,
    slices: Slices,
    /// With the name of its file.
    gradebook: Option<(String, Gradebook)>,
    /// The heading of the column to fill, if a person has had to choose.
    column: Option<String>,
    /// The column of the table, and whether it is reversed.
    order: (usize, bool),
    unfolded: Option<usize>,
}

/// The paper that is being marked.
struct Sitting {
    paper: Paper,
    /// No other student's program has touched it.
    sandbox: Rc<Sandbox>,
    spent_ms: f64,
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
    fn is_running(&self) -> bool {
        self.assignment.is_some()
            && !self.is_paused
            && self.papers.len() < self.roster.students.len()
    }

    fn begin_again(&mut self) {
        (self.papers, self.sitting, self.is_paused, self.unfolded) = Default::default();
    }

    pub fn rows(&self, lang: Lang) -> Vec<Row> {
        let mut rows = Vec::new();
        self.papers.iter().for_each(|paper| Row::of(paper, lang).join(&mut rows));
        rows
    }

    /// Returns whether it is time to show how far it has come.
    fn work(&mut self, page: &mut Page) -> bool {
        let Some(assignment) = self.assignment.clone().filter(|_| self.is_running()) else {
            return false;
        };
        let Sitting { paper, sandbox, .. } = self.sitting.get_or_insert_with(|| {
            let terms = Terms { assignment, seeds: self.seeds.clone(), runs_programs: true };
            let paper = Paper::new(&self.roster.students[self.papers.len()], &terms);
            Sitting { paper, sandbox: page.python.fresh(), spent_ms: 0.0 }
        });
        let mut is_done = false;
        let is_due = self.slices.work(page.host.now_ms, &mut || {
            is_done = ready!(paper.step(sandbox));
            Poll::Ready(is_done)
        });
        self.papers.extend(self.sitting.take_if(|_| is_done).map(|it| it.paper));
        is_due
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
        let (lang, Some(assignment)) = (page.lang(), &self.assignment) else { return Ok(()) };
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
                    bytes: zip::write(&Vec::from_iter(self.papers.iter().enumerate().map(file))),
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
        let (assignment, seeds, uploads, roster, papers, sitting) = Default::default();
        let (is_paused, slices, gradebook, column, order, unfolded) = Default::default();
        let mut screen = Self {
            assignment,
            offered,
            seeds,
            uploads,
            roster,
            papers,
            sitting,
            is_paused,
            slices,
            gradebook,
            column,
            order,
            unfolded,
        };
        screen.follow(settings, page).map(|()| screen)
    }

    fn follow(&mut self, settings: &Settings, page: &mut Page) -> Result<(), SettingError> {
        let assignment = Assignment::asked_for(settings, &page.registry.games)?;
        let seeds = settings.seeds(SEEDS, MOST_SEEDS)?;
        if (assignment.as_ref().map(|it| &it.source), &seeds)
            != (self.assignment.as_ref().map(|it| &it.source), &self.seeds)
        {
            (self.assignment, self.seeds, self.order) =
                (assignment.map(Arc::new), seeds, Default::default());
            self.begin_again();
        }
        Ok(())
    }

    fn update(&mut self, message: MarkingMessage, page: &mut Page) {
        match message {
            MarkingMessage::TogglePause => (self.is_paused, self.sitting) = (!self.is_paused, None),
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
                    .assignment
                    .iter()
                    .flat_map(|it| &it.parts)
                    .flat_map(|it| it.without.iter().copied());
                let settings = Settings::default().with(GAME, crate::tools::tournament::NAME);
                page.then(Action::Visit(settings.with(WITHOUT, barred.unique().join(","))));
                page.then(Action::OpenFiles(self.uploads.clone()));
            }
        }
    }

    fn settings(&self) -> Settings {
        let settings = self.assignment.as_ref().map(|it| it.setting()).unwrap_or_default();
        settings
            .with(GAME, super::NAME)
            .with(SEEDS, self.seeds.as_ref().map(seeds_text).unwrap_or_default())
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
            (self.roster, self.uploads) = (roster, class);
            self.begin_again();
        }
        true
    }

    fn consult(&mut self, page: &mut Page) -> bool {
        self.slices.is_waiting && self.work(page)
    }

    fn advance(&mut self, elapsed_ms: f64, page: &mut Page) -> bool {
        if let Some(sitting) =
            self.sitting.as_mut().filter(|it| !matches!(it.sandbox.status(), Status::Loading(_)))
        {
            sitting.spent_ms += elapsed_ms;
            if sitting.spent_ms > 1000.0 * f64::from(USUAL_SECONDS) {
                sitting.paper.run_out_of_time(USUAL_SECONDS);
            }
        }
        self.work(page)
    }

    fn readout(&self) -> Readout {
        let play = match self.papers.len() {
            _ if self.is_running() => PlayState::Playing,
            _ if self.is_paused => PlayState::Paused,
            0 => PlayState::Ready,
            _ => PlayState::Over,
        };
        Readout { play, tick: self.papers.len(), checksum: None }
    }

    fn view(&self, page: &Page, header: Option<Element>) -> Element {
        view::fill(el("div.frame.coursework").with(header), page, self)
    }

    fn chart(&self, lang: Lang) -> Option<Chart> {
        Some(view::chart(lang, &self.rows(lang), self.assignment.as_ref()?))
    }

    /// There is no Share, since the address holds the lecturer's seeds.
    fn header_buttons(&self, page: &Page) -> Vec<Element> {
        vec![help_button(page.lang())]
    }

    fn help(&self, lang: Lang) -> Help {
        Help {
            about: say!(lang, "about-marking"),
            keys: Vec::new(),
            small_print: say!(lang, "about-marking-limits"),
        }
    }
}
