//! The code editor: a program's text, beside the game's own screen, in which the program runs.

use std::any::Any;

use super::program_text::{Code, with_role, without_work};
use super::{EXTENSION, Starter, view};
use crate::base::language::Lang;
use crate::base::named::Named;
use crate::base::settings::{Key, SettingError, Settings};

use crate::sim::keys::{PLAYER, PROGRAM, REPLAY, RULES, TEAM, TREE};
use crate::sim::program::{MOST_SOURCE_BYTES, Program};
use crate::tools::experiments::against_shipped;

use super::debugger::{DebugMessage, Debugger};
use super::files::{FileMessage, NAMING, Naming, too_long};
use crate::ui::Upload;
use crate::ui::editor::{Editable, Measuring, Workbench};
use crate::ui::keys::{AUTOPLAY, EDIT, ROLE};
use crate::ui::match_screen::MatchMessage;
use crate::ui::panes::{Framing, Panes};
use crate::ui::saved_work::{WORK, forgetting};
use crate::ui::{
    Action, AnyScreen, Board, Effect, Element, Help, KeyPress, Page, Place, Running, Scope, Screen,
    ScreenMessage, Shareable, ShellParts, WorkEditor,
};

pub struct CodeEditor {
    pub(super) bench: Workbench<Code>,
    pub(super) tab: &'static str,
    /// The game's own screen, which holds the settings of the match and the code as it was last run.
    pub(super) board: Box<dyn AnyScreen>,
    /// The player that the program has taken the place of.
    rival: String,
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

impl CodeEditor {
    /// Returns the setting that the program goes into: the team's, or the player's.
    pub(super) fn role(&self) -> Key {
        if self.bench.draft.settings().get(ROLE) == Some(PLAYER) { PLAYER } else { PROGRAM }
    }

    fn keep_role(&mut self, role: Key, page: &mut Page) {
        self.bench.draft.keep_setting(ROLE, if role == PLAYER { PLAYER } else { "" }, page);
    }

    /// Gives the program the role that these settings name. If they name none, it keeps its own.
    fn follow_role(&mut self, settings: &Settings, page: &mut Page) {
        if let Some(role) = settings.choice_among(ROLE, &[TEAM, PLAYER]).ok().flatten() {
            self.keep_role(role, page);
        }
    }

    pub(super) fn program(&self) -> Program {
        Program::new(&self.bench.work.write())
    }

    /// Returns the settings of the board, as they would be without the program.
    fn match_settings(&self) -> Settings {
        let settings = self.board.settings().without(&[self.role(), AUTOPLAY]);
        if self.role() == PLAYER { settings.with(PLAYER, &self.rival) } else { settings }
    }

    /// Lists the settings that the program takes the place of.
    fn displaced(&self) -> &'static [Key] {
        if self.role() == PROGRAM { &[TEAM, TREE, RULES] } else { &[] }
    }

    pub(super) fn with_program(&self) -> Settings {
        self.match_settings()
            .without(self.displaced())
            .with_exact_file(self.role(), self.program().source())
    }

    pub(super) fn is_a_match(&self, page: &Page) -> bool {
        page.registry.games.named(self.tab).is_some()
    }

    pub(super) fn reopen(
        &mut self,
        settings: &Settings,
        page: &mut Page,
    ) -> Result<(), SettingError> {
        open_board(self.tab, settings, page)
            .map(|board| (self.board, self.debugger) = (board, None))
    }

    /// Changes the work or its role, and then takes any earlier program off the board.
    fn recast(&mut self, page: &mut Page, change: impl FnOnce(&mut Self, &mut Page)) {
        let (settings, before) = (self.match_settings(), self.role());
        change(self, page);
        if self.role() != before {
            let outcome = self.reopen(&without_work(&settings), page);
            self.rival = settings.get(PLAYER).unwrap_or("human").into();
            page.report(outcome);
        }
    }

    fn measure(&mut self, page: &mut Page) {
        let Some(game) = page.registry.games.named(self.tab) else { return };
        self.bench.draft.seal();
        page.python.approve(&self.program());
        let editor = self.bench.carrying(self.settings());
        let measuring =
            Measuring { game, role: self.role(), file: self.text(), board: editor.clone(), editor };
        page.then(Action::Play(against_shipped(&measuring)));
    }

    fn leave(&mut self, editor: Option<Key>, page: &mut Page) {
        self.bench.draft.seal();
        self.stop(page);
        let takes_work = self.bench.origin.takes_work && editor.is_none();
        let settings = if takes_work { self.with_program() } else { self.origin_as_changed(page) };
        if takes_work && self.is_run() == Some(true) {
            page.python.approve(&self.program());
        }
        page.then(Action::Visit(
            self.bench.carrying(settings).with(EDIT, editor.unwrap_or_default()),
        ));
    }

    /// Returns the match that the editor was opened from, with whatever has been changed on the board since.
    fn origin_as_changed(&self, page: &Page) -> Settings {
        let origin = self.bench.origin.settings.clone();
        let (opened, now) = (without_work(&origin), without_work(&self.settings()));
        let keys = page.registry.tab(self.tab).map_or(&[][..], |tab| tab.keys).iter().copied();
        let is_changed = |key: &Key| opened.only(&[key]) != now.only(&[key]);
        let changed =
            Vec::from_iter(keys.filter(|key| is_changed(key) && !self.displaced().contains(key)));
        origin.without(&changed).with_all(now.only(&changed))
    }

    /// Returns the editor's own settings with this work in them, on a board that has not run
    /// anything yet.
    fn settings_with(&self, work: Settings) -> Settings {
        // A saved work has a role of its own, which another tab may change.
        let role = match self.role() {
            PLAYER => PLAYER,
            _ if work.has(WORK) && self.tab == Starter::Player.tab() => TEAM,
            _ => "",
        };
        let mut settings =
            self.match_settings().with(EDIT, PROGRAM).with(ROLE, role).with_all(work);
        if self.tab == Starter::Team.tab() && !settings.has(PLAYER) {
            settings = settings.with(PLAYER, "human");
        }
        settings
    }
}

fn open_board(
    tab: &'static str,
    settings: &Settings,
    page: &mut Page,
) -> Result<Box<dyn AnyScreen>, SettingError> {
    page.registry.opener(Place { tab, editor: None })(settings, page)
}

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
        self.panes(page).view(page, header)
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

    fn panes(&self, page: &Page) -> Panes {
        view::panes(self, page)
    }
}
