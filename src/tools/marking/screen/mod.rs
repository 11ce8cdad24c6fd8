//! Marking in the page. Nothing leaves the machine, and the browser keeps the class until it is told to
//! forget it.

mod class;
mod dropping;
mod job;
mod kept;
mod results;
mod saving;
mod view;

use itertools::Itertools;

use self::class::Class;
use self::job::Marking;
use self::kept::{Gift, Kept, Record};
use self::saving::Download;
use super::decision::{Adjustment, Version};
use super::{CLASS, Decision, Paper, Row, Terms};
use crate::base::format::zip::LazyFile;
use crate::base::language::{Lang, Phrase, Translations, Worded};
use crate::base::settings::{Key, SettingError, Settings, seeds_text};
use crate::sim::keys::{GAME, SEEDS};
use crate::tools::assignments::{ASSIGNMENT, Assignment, MOST_SEEDS};
use crate::tools::tournament::{self, TournamentMessage};
use crate::ui::figure::Chart;
use crate::ui::job::Runner;
use crate::ui::widgets::help_button;
use crate::ui::{
    Action, Effect, Element, Help, Page, Running, Scope, Screen, ScreenMessage, Shareable,
    ShellParts, Upload, el,
};
use crate::{phrase, say};

const MOST_REASON: usize = 1000;

pub struct MarkingScreen {
    runner: Runner<Marking>,
    /// Each shipped assignment's name and title.
    offered: Vec<(String, Translations)>,
    /// The column that the table is sorted by, and whether it is reversed. With none, the papers that
    /// need a look come first.
    order: Option<(usize, bool)>,
    unfolded: Option<Unfolded>,
    /// The kept class that is about to be forgotten, once the lecturer confirms it.
    doomed: Option<String>,
    /// What there was to say about the last file that was saved.
    report: Vec<Phrase>,
}

/// The paper that is open, with what has been typed into its form for a grade.
#[derive(Default)]
struct Unfolded {
    key: String,
    grade: Option<String>,
    reason: Option<String>,
}

#[derive(Clone)]
pub enum MarkingMessage {
    TogglePause,
    /// Marks again the papers on which the machine failed.
    MarkAgain,
    /// Goes on as before a setting was refused.
    WithdrawRefusal,
    RemoveDrop(String),
    /// Opens the kept class with this id, or else begins another.
    OpenClass(Option<String>),
    AskToForget(Option<String>),
    Forget(String),
    SortBy(usize),
    /// Opens the paper of the student with this key.
    Unfold(Option<String>),
    Watch(Settings),
    SaveFile(LazyFile),
    /// Settles which version answers a part of the open paper, or takes that back.
    ChooseVersion(String, Option<Version>),
    Give(Gift),
    TakeBack(Gift),
    TypeGrade(String),
    TypeReason(String),
    Adjust,
    RemoveAdjustment,
    /// The lecturer has seen the files that came after their decisions, and keeps those decisions.
    KeepDecisions,
    ChooseColumn(String),
    Save(Download),
    HoldTournament,
}

impl ScreenMessage for MarkingMessage {}

impl MarkingScreen {
    fn class(&self) -> &Class {
        &self.runner.job.class
    }

    /// Returns the papers that have been read, in the roster's order.
    pub fn papers(&self) -> &[Paper] {
        &self.class().papers
    }

    pub fn rows(&self, lang: Lang) -> Vec<Row> {
        let mut rows = Vec::new();
        self.papers().iter().for_each(|paper| Row::of(paper, lang).join(&mut rows));
        rows
    }

    fn has_secrets(&self) -> bool {
        self.class().terms.as_ref().is_some_and(|it| it.assignment.has_secrets())
    }

    fn open_paper(&self) -> Option<&Paper> {
        self.papers()
            .iter()
            .find(|it| Some(&it.student.key()) == self.unfolded.as_ref().map(|it| &it.key))
    }

    fn change(&mut self, page: &mut Page, edit: impl FnOnce(&mut Record)) {
        self.runner.job.interrupt().change(page, edit);
        self.report.clear();
        self.runner.start();
    }

    /// Changes the decision on the open paper. That may move its row, so the page follows it.
    fn decide(&mut self, page: &mut Page, edit: impl FnOnce(&mut Decision)) {
        let files_seen = self.open_paper().map(Paper::checksum_of_files);
        let Some(Unfolded { key, .. }) = self.unfolded.take() else { return };
        self.runner.job.interrupt().decide(&key, page, |decision| {
            edit(decision);
            decision.files_seen = files_seen;
        });
        self.unfolded = Some(Unfolded { key, ..Unfolded::default() });
        self.report.clear();
        self.runner.start();
        page.ask(Effect::Reveal);
    }

    /// Returns the grade and the reason that the open paper's form shows.
    fn form(&self, paper: &Paper, lang: Lang) -> (String, String) {
        let (typed, adjusted) = (self.unfolded.as_ref(), paper.decision.adjustment.as_ref());
        let grade = || adjusted.map(|it| it.grade).or(paper.points()).map(|it| lang.rounded(it, 2));
        let reason = || adjusted.map(|it| it.reason.clone());
        let grade = typed.and_then(|it| it.grade.clone()).or_else(grade).unwrap_or_default();
        (grade, typed.and_then(|it| it.reason.clone()).or_else(reason).unwrap_or_default())
    }

    fn adjust(&mut self, page: &mut Page) -> Result<(), Phrase> {
        let Some(paper) = self.open_paper() else { return Ok(()) };
        let ((grade, reason), out_of) =
            (self.form(paper, page.lang()), paper.terms.assignment.points());
        let grade =
            grade.trim().replace(',', ".").parse().ok().filter(|it| (0.0..=out_of).contains(it));
        let grade: f64 = grade.ok_or(phrase!("bad-grade", most = out_of))?;
        let reason = String::from(reason.trim());
        if !(1..=MOST_REASON).contains(&reason.chars().count()) {
            return Err(phrase!("reason-needed", most = MOST_REASON));
        }
        self.decide(page, |decision| {
            decision.adjustment = Some(Adjustment { grade, out_of, reason })
        });
        Ok(())
    }

    /// Notes that a setting was refused, or that it has now been taken.
    fn note_refusal(&mut self, key: Key, fault: Option<Phrase>) {
        let refusals = &mut self.runner.job.interrupt().refusals;
        match fault {
            Some(fault) => refusals.insert(key, fault),
            None => refusals.remove(key),
        };
    }

    fn show_class(&mut self, class: Class) {
        let mut job = Marking::default();
        job.class = class;
        self.runner = Runner::started(job);
        (self.order, self.unfolded, self.doomed, self.report) = Default::default();
    }

    fn hold_tournament(&self, page: &mut Page) {
        let parts = self.class().terms.iter().flat_map(|terms| &terms.assignment.parts);
        let barred = parts.flat_map(|part| part.without.iter().copied()).unique().collect();
        // The tournament is shown as it was left, so that its pseudonyms stay on.
        page.then(Action::Show(tournament::NAME));
        page.then(TournamentMessage::Enter(self.class().roster.clone(), barred).into());
    }
}

impl Screen for MarkingScreen {
    type Message = MarkingMessage;

    fn open(settings: &Settings, page: &mut Page) -> Result<Self, SettingError> {
        let shipped = Assignment::all_shipped(&page.registry.games);
        let offered = shipped.into_iter().map(|it| (it.id(), it.title)).collect();
        let (order, unfolded, doomed, report) = Default::default();
        let runner = Runner::started(Marking::default());
        let mut screen = Self { runner, offered, order, unfolded, doomed, report };
        screen.follow(settings, page).map(|()| screen)
    }

    fn follow(&mut self, settings: &Settings, page: &mut Page) -> Result<(), SettingError> {
        let is_another = settings.get(CLASS) != self.class().kept.id.as_deref();
        // A kept class has its own assignment and seeds, which may be newer than an address's.
        if let Some(kept) =
            settings.get(CLASS).filter(|_| is_another).and_then(|id| Kept::open(id, page))
        {
            self.show_class(Class::reopen(kept, page));
            return Ok(());
        }
        // The address leaves out an assignment that has secrets, so coming back by it keeps the present one.
        let present = (!is_another && self.has_secrets())
            .then(|| self.settings().only(&[ASSIGNMENT]).with_all(settings.clone()));
        let settings = present.as_ref().unwrap_or(settings);
        let assignment = Assignment::asked_for(settings, &page.registry.games)?;
        assignment
            .iter()
            .try_for_each(Terms::check)
            .map_err(|it| settings.refuse_file(ASSIGNMENT, &it))?;
        let seeds = settings.seeds(SEEDS, MOST_SEEDS)?.as_ref().map(seeds_text).unwrap_or_default();
        if is_another {
            self.show_class(Class::default());
        }
        let (shipped, source) = assignment.map(|it| (it.name, it.source)).unwrap_or_default();
        let Record { assignment: old_source, shipped: old_name, seeds: old_seeds, .. } =
            &self.class().kept.record;
        let is_new_assignment = (old_source, old_name) != (&source, &shipped);
        if is_new_assignment || *old_seeds != seeds {
            self.order = None;
            self.change(page, |record| {
                record.seeds = seeds;
                if is_new_assignment {
                    (record.shipped, record.assignment) = (shipped, source);
                }
            });
        }
        Ok(())
    }

    fn set(&mut self, key: Key, value: &str, page: &mut Page) -> Result<(), SettingError> {
        let outcome = self.follow(&self.settings().with(key, value), page);
        self.note_refusal(key, outcome.as_ref().err().map(Worded::phrase));
        outcome
    }

    fn update(&mut self, message: MarkingMessage, page: &mut Page) {
        match message {
            MarkingMessage::TogglePause => self.runner.toggle(page),
            MarkingMessage::MarkAgain => self.change(page, |_| {}),
            MarkingMessage::WithdrawRefusal => {
                self.runner.job.interrupt().refusals.clear();
                page.then(Action::Escape);
            }
            MarkingMessage::RemoveDrop(id) => self.remove_drop(&id, page),
            MarkingMessage::OpenClass(id) => {
                page.then(Action::Visit(self.settings().with(CLASS, id.unwrap_or_default())));
            }
            MarkingMessage::AskToForget(id) => self.doomed = id,
            MarkingMessage::Forget(id) => Kept::forget(&id, page),
            MarkingMessage::SortBy(column) => {
                self.order = Some((column, self.order == Some((column, false))))
            }
            MarkingMessage::Unfold(key) => {
                self.unfolded = key.map(|key| Unfolded { key, ..Unfolded::default() })
            }
            MarkingMessage::Watch(settings) => page.then(Action::Play(settings)),
            MarkingMessage::SaveFile(file) => match (file.read)(Upload::MOST_BYTES) {
                Ok(bytes) => {
                    page.ask(Effect::DownloadBytes { name: file.path.replace('/', " "), bytes })
                }
                Err(error) => page.notice = Some(error.phrase().at(&file.path)),
            },
            MarkingMessage::ChooseVersion(part, version) => self.decide(page, |decision| {
                decision.versions.remove(&part);
                decision.versions.extend(version.map(|version| (part, version)));
            }),
            MarkingMessage::Give(gift) => self.change(page, |record| record.gifts.push(gift)),
            MarkingMessage::TakeBack(gift) => {
                self.change(page, |record| record.gifts.retain(|it| *it != gift))
            }
            MarkingMessage::TypeGrade(text) => {
                self.unfolded.iter_mut().for_each(|it| it.grade = Some(text.clone()))
            }
            MarkingMessage::TypeReason(text) => {
                self.unfolded.iter_mut().for_each(|it| it.reason = Some(text.clone()))
            }
            MarkingMessage::Adjust => page.notice = self.adjust(page).err(),
            MarkingMessage::RemoveAdjustment => {
                self.decide(page, |decision| decision.adjustment = None)
            }
            MarkingMessage::KeepDecisions => self.decide(page, |_| {}),
            MarkingMessage::ChooseColumn(heading) => self
                .change(page, |record| record.column = Some(heading).filter(|it| !it.is_empty())),
            MarkingMessage::Save(download) => match self.save(download, page) {
                Ok(report) => self.report = report,
                Err(fault) => page.notice = Some(fault),
            },
            MarkingMessage::HoldTournament => self.hold_tournament(page),
        }
    }

    fn settings(&self) -> Settings {
        let Class { terms, kept, .. } = self.class();
        let assignment = terms.as_ref().map(|it| it.assignment.setting()).unwrap_or_default();
        let class = kept.id.as_deref().unwrap_or_default();
        assignment.with(GAME, super::NAME).with(SEEDS, &kept.record.seeds).with(CLASS, class)
    }

    /// An address is easily copied to students, so it never holds hidden checks or answers.
    fn address(&self) -> Settings {
        self.settings().without(if self.has_secrets() { &[ASSIGNMENT] } else { &[] })
    }

    fn take_files(&mut self, files: &[Upload], page: &mut Page) -> bool {
        self.take_dropped(files, page);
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
        Some(view::chart(lang, &self.rows(lang), &self.class().terms.as_ref()?.assignment))
    }

    fn shared(&self, _: Scope) -> Settings {
        self.address()
    }
}
