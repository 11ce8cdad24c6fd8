//! The student's screen: the task and its checks, beside the editor for the part in hand.

mod checking;
mod opening;
mod view;

use std::any::Any;
use std::sync::Arc;

use super::hand_in::MOST_NOTES;
use super::{ASSIGNMENT, Assignment, Grading, HAND_IN, HandIn, Kind, PART, Part};
use crate::base::format::{file_name, with_plain_lines};
use crate::base::language::Lang;
use crate::base::named::Named;
use crate::base::settings::{Key, SettingError, Settings};
use crate::games::snake::reasoning::editor::RulesMessage;
use crate::sim::Work;
use crate::sim::keys::GAME;
use crate::tools::code::CodeMessage;
use crate::tools::trees::TreeMessage;
use crate::ui::keys::{OVERLAY, SPEED};
use crate::ui::saved_work::{Draft, my_work_button};
use crate::ui::widgets::{help_button, share_button};
use crate::ui::{
    Action, AnyScreen, Effect, Element, Help, Page, Scope, Screen, ScreenMessage, Slices, Upload,
};
use crate::{phrase, say};

pub struct Desk {
    pub assignment: Arc<Assignment>,
    /// Every part is in it, and it is stored as one work.
    pub hand_in: HandIn,
    draft: Draft,
    part: usize,
    /// By part, from when each is first shown, so that each keeps its undo.
    editors: Vec<Option<Box<dyn AnyScreen>>>,
    /// A match of the work, which takes the editor's place.
    trial: Option<Box<dyn AnyScreen>>,
    /// By part: the last check, which may be of an earlier text.
    pub gradings: Vec<Option<Grading>>,
    slices: Slices,
    /// Where there is no room for both the task and the work.
    shows_work: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum DeskMessage {
    ShowPart(usize),
    ShowWork(bool),
    Check,
    CheckAll,
    StopChecking,
    /// Plays the work on this check and seed.
    Watch(usize, u32),
    BackToEditor,
    /// Puts that part's work in place of this one's, or else the starter.
    StartFrom(Option<usize>),
    TypeNotes(String),
    Save,
}

impl ScreenMessage for DeskMessage {}

impl Desk {
    fn current(&self) -> &Part {
        &self.assignment.parts[self.part]
    }

    pub fn text_of(&self, part: usize) -> &str {
        &self.hand_in.parts[&self.assignment.parts[part].name]
    }

    pub fn work_of(&self, part: usize) -> Work {
        self.assignment.parts[part].work(self.text_of(part))
    }

    fn tell_editor(&mut self, message: &dyn Any, page: &mut Page) {
        self.trial = None;
        self.editors[self.part].iter_mut().for_each(|editor| editor.deliver(message, page));
    }

    /// As if it had been typed, so that Undo takes it back.
    fn replace_work(&mut self, text: String, page: &mut Page) {
        self.draft.seal();
        match self.current().kind {
            Kind::Tree => self.tell_editor(&TreeMessage::Type(text), page),
            Kind::Program | Kind::Search => self.tell_editor(&CodeMessage::Type(text), page),
            Kind::Rules => self.tell_editor(&RulesMessage::Type(text), page),
        }
        self.shows_work = true;
    }

    fn watch(&mut self, check: usize, seed: u32, page: &mut Page) {
        // A program's match stops where it fails, which may be far in.
        let outcome = self.grading_of(self.part).and_then(|it| it.outcomes.get(check));
        let speed =
            if outcome.is_some_and(|it| it.fault.as_ref().is_some_and(|it| it.tick > Some(20))) {
                "8"
            } else {
                ""
            };
        let settings = self.editor_settings(check, seed).with(OVERLAY, "paths").with(SPEED, speed);
        let outcome = self.editors[self.part]
            .as_mut()
            .map_or(Ok(()), |editor| editor.follow(&settings, page));
        page.report(outcome);
        match self.current().kind {
            Kind::Tree => self.tell_editor(&TreeMessage::Try, page),
            Kind::Program | Kind::Search => self.tell_editor(&CodeMessage::Run, page),
            Kind::Rules => self.tell_editor(&RulesMessage::Try, page),
        }
        self.shows_work = true;
    }

    /// Stores whatever the editor has made of the part.
    fn keep_work(&mut self, page: &mut Page) {
        let work = self.editors[self.part].as_ref().and_then(|editor| editor.work());
        if let Some(work) = work.filter(|work| work != self.text_of(self.part)) {
            self.hand_in.parts.insert(self.current().name.clone(), work);
            self.draft.store(self.hand_in.write(), page);
        }
    }

    fn place(&self) -> Settings {
        let part = if self.part == 0 { "" } else { &self.current().name[..] };
        self.assignment.setting().with(GAME, ASSIGNMENT).with(PART, part)
    }
}

impl Screen for Desk {
    type Message = DeskMessage;

    fn open(settings: &Settings, page: &mut Page) -> Result<Self, SettingError> {
        Self::opened_on(settings, page)
    }

    fn follow(&mut self, settings: &Settings, page: &mut Page) -> Result<(), SettingError> {
        Self::opened_on(settings, page).map(|opened| self.turn_into(opened))
    }

    fn set(&mut self, key: Key, value: &str, page: &mut Page) -> Result<(), SettingError> {
        match self.inner_mut() {
            _ if [ASSIGNMENT, HAND_IN].contains(&key) => {
                self.follow(&Settings::default().with_file(key, value), page)
            }
            inner => inner.map_or(Ok(()), |inner| inner.set(key, value, page)),
        }
    }

    fn update(&mut self, message: DeskMessage, page: &mut Page) {
        match message {
            DeskMessage::ShowPart(part) => {
                let outcome = self.show_part(part, page);
                page.report(outcome);
            }
            DeskMessage::ShowWork(shows_work) => self.shows_work = shows_work,
            DeskMessage::Check => {
                self.check(self.part..self.part + 1);
                page.ask(Effect::Reveal);
            }
            DeskMessage::CheckAll => self.check(0..self.gradings.len()),
            DeskMessage::StopChecking => self.stop_checking(),
            DeskMessage::Watch(check, seed) => self.watch(check, seed, page),
            DeskMessage::BackToEditor => self.trial = None,
            DeskMessage::StartFrom(part) => {
                let text = part.map_or_else(
                    || self.current().starter(page.lang()),
                    |part| self.text_of(part).into(),
                );
                self.replace_work(text, page);
                page.notice = Some(phrase!("work-replaced"));
            }
            DeskMessage::TypeNotes(notes) if notes.chars().count() > MOST_NOTES => {
                page.notice = Some(phrase!("notes-too-long", most = MOST_NOTES));
            }
            DeskMessage::TypeNotes(notes) => {
                self.hand_in.notes = notes;
                self.draft.store(self.hand_in.write(), page);
            }
            DeskMessage::Save => {
                self.draft.seal();
                let name = file_name(self.assignment.title.get(page.lang()), "json");
                page.ask(Effect::Download { name, text: self.hand_in.write() });
            }
        }
    }

    fn settings(&self) -> Settings {
        let is_blank =
            |lang: &Lang| self.hand_in == HandIn::default().fitted_to(&self.assignment, *lang);
        let given = || {
            Settings::default().with_file(
                HAND_IN,
                &if Lang::ALL.iter().any(is_blank) { String::new() } else { self.hand_in.write() },
            )
        };
        self.place().with_all(self.draft.address().unwrap_or_else(given))
    }

    fn shared(&self, _: Scope) -> Settings {
        self.place()
    }

    fn share_warning(&self, lang: Lang) -> Option<String> {
        Some(say!(lang, "share-is-not-hand-in"))
    }

    fn view(&self, page: &Page, header: Option<Element>) -> Element {
        view::frame(self, page, header)
    }

    fn dialog(&self, name: &str, page: &Page) -> Option<(String, Element)> {
        match name {
            view::HANDING_IN => Some((say!(page.lang(), "hand-in"), view::handing_in(self, page))),
            _ => self.inner()?.dialog(name, page),
        }
    }

    fn header_buttons(&self, page: &Page) -> Vec<Element> {
        let work = my_work_button(page.lang());
        vec![work, share_button(page.lang()), help_button(page.lang())]
    }

    fn downloads(&self, _: Lang) -> Vec<Element> {
        Vec::new()
    }

    fn help(&self, lang: Lang) -> Help {
        let help = self.inner().map(|inner| inner.help(lang)).unwrap_or_default();
        Help { small_print: say!(lang, "about-handing-in"), ..help }
    }

    fn inner(&self) -> Option<&dyn AnyScreen> {
        self.trial.as_deref().or(self.editors[self.part].as_deref())
    }

    fn inner_mut(&mut self) -> Option<&mut dyn AnyScreen> {
        self.trial.as_deref_mut().or(self.editors[self.part].as_deref_mut())
    }

    /// A match opens here. Any other editor than this one would take changes that are never handed in.
    fn divert(&mut self, action: &Action, page: &mut Page) -> bool {
        match action {
            Action::Play(settings) => {
                let trial = page
                    .registry
                    .place_of(settings)
                    .and_then(|place| page.registry.opener(place)(settings, page));
                let outcome = trial.map(|trial| self.trial.insert(trial).play(page));
                page.report(outcome);
                page.ask(Effect::FocusBoard);
            }
            Action::Visit(_) => self.trial = None,
            _ => return false,
        }
        true
    }

    /// A file of this part's kind goes into its editor.
    fn take_files(&mut self, files: &[Upload], page: &mut Page) -> bool {
        let ending = self.current().kind.work().ending();
        let text =
            files.first().filter(|file| file.ends_with(ending)).and_then(|file| file.text().ok());
        text.map(|text| self.replace_work(with_plain_lines(&text), page)).is_some()
    }

    fn uses_python(&self) -> bool {
        self.assignment.has_programs()
    }

    fn consult(&mut self, page: &mut Page) -> bool {
        self.keep_work(page);
        // The marker knows a bare file's part by its name.
        if page.dialog.is_none() {
            page.name_downloads(&self.current().name, self.current().kind.work().ending());
        }
        let has_news = self.slices.is_waiting && self.go_on_checking(page);
        self.inner_mut().is_some_and(|inner| inner.consult(page)) || has_news
    }

    fn advance(&mut self, elapsed_ms: f64, page: &mut Page) -> bool {
        let has_news = self.go_on_checking(page);
        self.inner_mut().is_some_and(|inner| inner.advance(elapsed_ms, page)) || has_news
    }

    fn is_animated(&self, page: &Page) -> bool {
        self.under_way().is_some() || self.inner().is_some_and(|inner| inner.is_animated(page))
    }
}
