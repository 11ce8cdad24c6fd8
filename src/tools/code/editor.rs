//! The code editor: a program's text, beside the game's own screen, in which the program runs.

use std::any::Any;

use super::casting::open_board;
use super::debugger::{DebugMessage, Debugger};
use super::files::{FileMessage, NAMING, Naming};
use super::program_text::{Code, with_role, without_work};
use super::{EXTENSION, Starter, view};
use crate::base::language::Lang;
use crate::base::named::Named;
use crate::base::settings::{Key, SettingError, Settings};
use crate::sim::keys::{PLAYER, PROGRAM, REPLAY, SEED};
use crate::sim::program::{Failure, MOST_SOURCE_BYTES, too_long};
use crate::ui::Upload;
use crate::ui::editor::Workbench;
use crate::ui::match_screen::MatchMessage;
use crate::ui::panes::{Framing, Panes};
use crate::ui::saved_work::{WORK, forgetting};
use crate::ui::{
    Action, AnyScreen, Board, Effect, Element, Help, KeyPress, Page, Running, Scope, Screen,
    ScreenMessage, Shareable, ShellParts, WorkEditor,
};

pub struct CodeEditor {
    pub(super) bench: Workbench<Code>,
    pub(super) tab: &'static str,
    /// The game's own screen, which holds the settings of the match and the code as it was last run.
    pub(super) board: Box<dyn AnyScreen>,
    /// The player that the program has taken the place of.
    pub(super) rival: String,
    /// The place of the file that is open, among the program's files.
    pub(super) file: usize,
    pub(super) naming: Naming,
    pub(super) debugger: Option<Debugger>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum CodeMessage {
    /// Replaces the text of the file that is open.
    Type(String),
    File(FileMessage),
    Run,
    /// Opens the debugger, or closes it.
    ToggleDebugger,
    Debug(DebugMessage),
    /// Takes the debugger to this line of the file that is open.
    DebugLine(u32),
    Stop,
    Measure,
    /// Has the program play the team, or the player.
    Cast(Key),
    StartFrom(String),
    Undo {
        is_redo: bool,
    },
    Save,
    /// Leaves for the editor of this setting, or for the match if it is `None`.
    Leave(Option<Key>),
}

impl ScreenMessage for CodeMessage {}

impl Screen for CodeEditor {
    type Message = CodeMessage;

    fn open(settings: &Settings, page: &mut Page) -> Result<Self, SettingError> {
        let settings = with_role(settings)?;
        let (tab, board) = (page.registry.place_of(&settings)?.tab, without_work(&settings));
        let mut editor = Self {
            bench: Workbench::open(&settings, page)?,
            rival: board.get(PLAYER).unwrap_or_default().into(),
            board: open_board(tab, &board, page)?,
            tab,
            file: 0,
            naming: Naming::default(),
            debugger: None,
        };
        editor.follow_role(&settings, page);
        Ok(editor)
    }

    fn follow(&mut self, settings: &Settings, page: &mut Page) -> Result<(), SettingError> {
        let settings = with_role(settings)?;
        let board = without_work(&settings);
        let opened = open_board(self.tab, &board, page)?;
        let before = (self.bench.draft.identity(), self.role(), without_work(&self.settings()));
        self.bench.follow(&settings, page)?;
        self.follow_role(&settings, page);
        // A return to the same work and board finds the last run still there.
        if before != (self.bench.draft.identity(), self.role(), board.clone()) {
            (self.board, self.rival) = (opened, board.get(PLAYER).unwrap_or_default().into());
            (self.file, self.debugger) = (0, None);
        }
        Ok(())
    }

    fn set(&mut self, key: Key, value: &str, page: &mut Page) -> Result<(), SettingError> {
        match key {
            PROGRAM => {
                self.follow(&forgetting(self.settings(), &[key]).with_file(key, value), page)
            }
            PLAYER if self.role() == PLAYER => {
                self.board.set(key, value, page)?;
                self.keep_role(PROGRAM, page);
                self.rival = value.into();
                Ok(())
            }
            // An empty field gives the seed that the editor would open with, as a reload would.
            SEED if value.trim().is_empty() => {
                let usual = without_work(&self.settings().without(&[SEED]));
                self.board.set(key, usual.get(SEED).unwrap_or_default(), page)
            }
            _ => self.board.set(key, value, page),
        }
    }

    fn update(&mut self, message: CodeMessage, page: &mut Page) {
        match message {
            CodeMessage::Type(text) => self.type_in_file(text, page),
            CodeMessage::File(message) => self.update_files(message, page),
            CodeMessage::ToggleDebugger if self.shown_debugger().is_some() => self.debugger = None,
            CodeMessage::ToggleDebugger => self.debug(page),
            CodeMessage::Debug(message) => self.update_debugger(message, page),
            CodeMessage::DebugLine(line) => self.debug_line(line, page),
            CodeMessage::Run => self.run(page),
            CodeMessage::Stop => self.stop(page),
            CodeMessage::Measure => self.measure(page),
            CodeMessage::Cast(role) => {
                self.recast(page, |editor, page| editor.keep_role(role, page))
            }
            CodeMessage::StartFrom(name) => {
                if let Some(starter) = Starter::from_name(&name) {
                    self.recast(page, |editor, page| {
                        let (code, name) = (
                            Code(starter.source(page.lang()).into()),
                            page.lang().label("starter", starter),
                        );
                        editor.bench.begin_with(code, name, page);
                        editor.keep_role(
                            if starter == Starter::Player { PLAYER } else { PROGRAM },
                            page,
                        );
                    });
                }
            }
            CodeMessage::Undo { is_redo } => self.undo(is_redo, page),
            CodeMessage::Save => page.ask(Effect::Download {
                name: self.bench.draft.file_name(EXTENSION, page),
                text: self.text().into(),
            }),
            CodeMessage::Leave(editor) => self.leave(editor, page),
        }
    }

    fn settings(&self) -> Settings {
        self.settings_with(self.bench.settings().only(&[PROGRAM, WORK]))
    }

    fn view(&self, page: &Page, header: Option<Element>) -> Element {
        self.panes(page, None).view(page, header)
    }

    fn key(&self, key: KeyPress) -> Option<Action> {
        match key.is_redo() {
            _ if key.has_control && key.label == "Enter" => Some(CodeMessage::Run.into()),
            Some(is_redo) => self.board.key(key).or(Some(CodeMessage::Undo { is_redo }.into())),
            None => {
                let step = self.shown_debugger().and(DebugMessage::of_key(key));
                step.map(|it| CodeMessage::Debug(it).into()).or_else(|| self.board.key(key))
            }
        }
    }

    fn take_files(&mut self, files: &[Upload], page: &mut Page) -> bool {
        self.take_python(files, page)
    }

    fn shareable(&self) -> Option<&dyn Shareable> {
        Some(self)
    }

    fn editor(&self) -> Option<&dyn WorkEditor> {
        Some(self)
    }

    fn editor_mut(&mut self) -> Option<&mut dyn WorkEditor> {
        Some(self)
    }

    fn forward(&mut self, message: &dyn Any, page: &mut Page) {
        if !self.asks_for_this_code(message) {
            return self.board.deliver(message, page);
        }
        self.run(page);
        if message.downcast_ref() == Some(&MatchMessage::StepForward) {
            self.board.deliver(message, page);
        }
    }

    fn running(&self) -> Option<&dyn Running> {
        Some(self)
    }

    fn running_mut(&mut self) -> Option<&mut dyn Running> {
        Some(self)
    }

    fn board(&self) -> Option<&dyn Board> {
        Some(self)
    }

    fn board_mut(&mut self) -> Option<&mut dyn Board> {
        Some(self)
    }
}

impl ShellParts for CodeEditor {
    fn help(&self, lang: Lang) -> Help {
        view::help(lang)
    }

    fn header_buttons(&self, page: &Page) -> Vec<Element> {
        self.board
            .header_buttons(page)
            .into_iter()
            .filter(|it| it.attribute("name") != Some("build"))
            .collect()
    }

    fn way_up(&self) -> Option<Action> {
        Some(CodeMessage::Leave(None).into())
    }

    fn dialog(&self, name: &str, page: &Page) -> Option<(String, Element)> {
        if name == NAMING {
            Some(self.naming_dialog(page.lang()))
        } else {
            self.board.dialog(name, page)
        }
    }

    fn framing(&self) -> Framing {
        Framing::BesideCode
    }
}

impl Shareable for CodeEditor {
    fn shared(&self, scope: Scope) -> Settings {
        match scope {
            Scope::Moment => self.board.shared(scope),
            Scope::Play => self.with_program().without(&[REPLAY]),
            Scope::Editor | Scope::Settings => self.settings_with(self.program().setting()),
        }
    }

    fn scopes(&self) -> Vec<Scope> {
        let moment = self
            .board
            .scopes()
            .into_iter()
            .filter(|&it| it == Scope::Moment && self.is_run().is_some());
        [Scope::Editor].into_iter().chain(moment).chain([Scope::Play]).collect()
    }

    fn downloads(&self, lang: Lang) -> Vec<Element> {
        self.board.shareable().map(|board| board.downloads(lang)).unwrap_or_default()
    }

    fn uses_python(&self) -> bool {
        true
    }
}

impl WorkEditor for CodeEditor {
    fn text(&self) -> &str {
        &self.bench.work.0
    }

    fn type_text(&mut self, text: String, page: &mut Page) {
        if text.len() > MOST_SOURCE_BYTES {
            page.notice = Some(too_long());
        } else {
            self.bench.type_over(Code(text), page);
        }
    }

    fn try_out(&mut self, page: &mut Page) {
        self.update(CodeMessage::Run, page);
    }

    fn panes(&self, page: &Page, found: Option<&Failure>) -> Panes {
        view::panes(self, page, found)
    }
}
