//! The code editor: a program's text, beside the game's own screen, in which the program runs.

use std::any::Any;

use super::{EXTENSION, Starter, view};
use crate::base::language::{Lang, Phrase};
use crate::base::named::Named;
use crate::base::settings::{Key, SettingError, Settings};
use crate::phrase;
use crate::sim::Work;
use crate::sim::keys::{GAME, PLAYER, PROGRAM, REPLAY, RULES, SEED, TEAM, TREE};
use crate::sim::program::{MOST_SOURCE_BYTES, Program};
use crate::tools::experiments;
use crate::ui::editor::{Editable, Workbench};
use crate::ui::keys::{AUTOPLAY, EDIT, INSPECT, ROLE, STEP, TICK};
use crate::ui::saved_work::WORK;
use crate::ui::{
    Action, AnyScreen, Board, Effect, Element, Help, KeyPress, Page, Place, Running, Scope, Screen,
    ScreenMessage, Shareable, ShellParts, WorkEditor,
};

pub struct CodeEditor {
    pub(super) bench: Workbench<Code>,
    pub(super) tab: &'static str,
    /// The setting that the program goes into: the team's, or the player's.
    pub(super) role: Key,
    /// The game's own screen, which holds the settings of the match and the code as it was last run.
    pub(super) board: Box<dyn AnyScreen>,
    /// The player that the program has taken the place of.
    rival: String,
    pub(super) shows_board: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum CodeMessage {
    Type(String),
    Run,
    Stop,
    Measure,
    /// Has the program play the team, or the player.
    Cast(Key),
    /// Switches between the board and the code, on a screen that has no room for both.
    ShowBoard(bool),
    StartFrom(String),
    Undo {
        is_redo: bool,
    },
    Save,
    /// Leaves for the editor of this setting, or for the match if it is `None`.
    Leave(Option<Key>),
}

impl ScreenMessage for CodeMessage {}

/// A program's text, whatever is wrong with it.
#[derive(Clone, PartialEq)]
pub(super) struct Code(pub String);

impl Editable for Code {
    const KEY: Key = PROGRAM;

    fn blank(settings: &Settings, page: &Page) -> Self {
        let lang = page.lang();
        let player = (settings.get(ROLE) == Some(PLAYER)).then_some(Starter::Player);
        Self(
            player
                .or(settings.get(GAME).and_then(Starter::usual))
                .unwrap_or(Starter::Team)
                .source(lang)
                .into(),
        )
    }

    fn asked_for(&self, settings: &Settings, _: Lang) -> Result<Option<Self>, SettingError> {
        Ok(Program::asked_for(settings, PROGRAM)?.map(|program| Self(program.source().into())))
    }

    fn write(&self) -> String {
        self.0.clone()
    }

    /// Never finds a fault, since only running the program in Python can show one.
    fn fault(&self) -> Option<Phrase> {
        None
    }
}

/// Returns the settings for the editor, and the setting that its program plays in. If the only
/// program is the player's, it is moved to `program`, where the editor looks for its work.
fn with_role(settings: &Settings) -> Result<(Settings, Key), SettingError> {
    let mut settings = settings.clone();
    if let Some(Work::Python(program)) = Work::in_setting(&settings, PLAYER)?
        && !settings.has(PROGRAM)
        && !settings.has(ROLE)
    {
        settings = settings.without(&[PLAYER]).with(ROLE, PLAYER).with_all(program.setting());
    }
    let role = settings
        .choice_among(ROLE, &[TEAM, PLAYER])?
        .filter(|&it| it == PLAYER && settings.get(GAME) == Some(Starter::Player.tab()));
    Ok((settings.with(ROLE, role.unwrap_or_default()), role.unwrap_or(PROGRAM)))
}

/// Returns the settings of the board before anything has been run. In Snake a bot is the player,
/// unless the settings name another.
fn without_work(settings: &Settings) -> Settings {
    let board = settings.clone().without(&[EDIT, ROLE, WORK, PROGRAM, AUTOPLAY, STEP, TICK]);
    let usual = match Starter::usual(settings.get(GAME).unwrap_or_default()) {
        Some(Starter::Team) => {
            Settings::default().with(PLAYER, "nearest").with(SEED, 1).with(TICK, 0)
        }
        _ => Settings::default(),
    };
    usual.with_all(board)
}

impl CodeEditor {
    pub(super) fn program(&self) -> Program {
        Program::new(&self.bench.work.write())
    }

    /// Whether the board shows what the text in the editor does.
    pub(super) fn is_run(&self) -> Option<bool> {
        let running = Work::in_setting(&self.board.settings(), self.role).ok()??;
        Some(running.text() == self.program().source())
    }

    /// Returns the settings of the board, as they would be without the program.
    fn match_settings(&self) -> Settings {
        let settings = self.board.settings().without(&[self.role, AUTOPLAY]);
        if self.role == PLAYER { settings.with(PLAYER, &self.rival) } else { settings }
    }

    fn with_program(&self) -> Settings {
        let displaced: &[Key] = if self.role == PROGRAM { &[TEAM, TREE, RULES] } else { &[] };
        self.match_settings().without(displaced).with_exact_file(self.role, self.program().source())
    }

    fn run(&mut self, page: &mut Page) {
        self.bench.draft.seal();
        page.python.approve(&self.program());
        let settings = self.with_program();
        // Whoever runs a program for the first time wants to read what it says.
        let is_first = self.is_run().is_none() && self.is_a_match(page) && !settings.has(INSPECT);
        let settings = if is_first { settings.with(INSPECT, "why") } else { settings };
        let outcome = self.reopen(
            &settings.without(if is_first { &[crate::ui::keys::OVERLAY] } else { &[] }),
            page,
        );
        if outcome.is_ok() {
            self.board.play(page);
            self.shows_board = true;
        }
        page.report(outcome);
        if self.board.readout().is_steered {
            page.ask(Effect::FocusBoard);
        }
    }

    pub(super) fn is_a_match(&self, page: &Page) -> bool {
        page.registry.games.named(self.tab).is_some()
    }

    fn reopen(&mut self, settings: &Settings, page: &mut Page) -> Result<(), SettingError> {
        open_board(self.tab, settings, page).map(|board| self.board = board)
    }

    fn stop(&mut self, page: &mut Page) {
        if let Some(running) = self.board.running_mut() {
            running.stop(page);
        }
    }

    fn cast(&mut self, role: Key, page: &mut Page) {
        if role != self.role {
            let settings = self.match_settings();
            let outcome = self.reopen(&without_work(&settings), page);
            (self.role, self.rival) = (role, settings.get(PLAYER).unwrap_or("human").into());
            page.report(outcome);
        }
    }

    fn leave(&mut self, editor: Option<Key>, page: &mut Page) {
        self.bench.draft.seal();
        self.stop(page);
        let takes_work = self.bench.origin.takes_work && editor.is_none();
        let settings =
            if takes_work { self.with_program() } else { self.bench.origin.settings.clone() };
        if takes_work && self.is_run() == Some(true) {
            page.python.approve(&self.program());
        }
        page.then(Action::Visit(settings.with(EDIT, editor.unwrap_or_default())));
    }

    /// Returns the editor's own settings with this work in them, on a board that has not run
    /// anything yet.
    fn settings_with(&self, work: Settings) -> Settings {
        let mut settings = self
            .match_settings()
            .with(EDIT, PROGRAM)
            .with_unless(ROLE, self.role, PROGRAM)
            .with_all(work);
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
        let (settings, role) = with_role(settings)?;
        let (tab, board) = (page.registry.place_of(&settings)?.tab, without_work(&settings));
        Ok(Self {
            bench: Workbench::open(&settings, page)?,
            rival: board.get(PLAYER).unwrap_or_default().into(),
            board: open_board(tab, &board, page)?,
            tab,
            role,
            shows_board: false,
        })
    }

    fn follow(&mut self, settings: &Settings, page: &mut Page) -> Result<(), SettingError> {
        let (settings, role) = with_role(settings)?;
        let board = without_work(&settings);
        let opened = open_board(self.tab, &board, page)?;
        self.bench.follow(&settings, page)?;
        (self.board, self.role, self.rival) =
            (opened, role, board.get(PLAYER).unwrap_or_default().into());
        Ok(())
    }

    fn set(&mut self, key: Key, value: &str, page: &mut Page) -> Result<(), SettingError> {
        match key {
            PROGRAM => self.follow(&self.settings().without(&[WORK]).with_file(key, value), page),
            PLAYER if self.role == PLAYER => self
                .board
                .set(key, value, page)
                .map(|()| (self.role, self.rival) = (PROGRAM, value.into())),
            _ => self.board.set(key, value, page),
        }
    }

    fn update(&mut self, message: CodeMessage, page: &mut Page) {
        match message {
            CodeMessage::Type(text) if text.len() > MOST_SOURCE_BYTES => {
                page.notice = Some(phrase!("program-too-long", most = MOST_SOURCE_BYTES / 1000))
            }
            CodeMessage::Type(text) => self.bench.type_over(Code(text), page),
            CodeMessage::Run => self.run(page),
            CodeMessage::Stop => self.stop(page),
            CodeMessage::Measure => {
                self.bench.draft.seal();
                page.python.approve(&self.program());
                let game = page.registry.games.named(self.tab);
                game.inspect(|&game| {
                    page.then(Action::Play(experiments::measuring(
                        game,
                        self.role,
                        self.program().source(),
                    )))
                });
            }
            CodeMessage::Cast(role) => self.cast(role, page),
            CodeMessage::ShowBoard(shows_board) => self.shows_board = shows_board,
            CodeMessage::StartFrom(name) => {
                if let Some(starter) = Starter::from_name(&name) {
                    self.bench.begin_with(
                        Code(starter.source(page.lang()).into()),
                        page.lang().label("starter", starter),
                    );
                    self.cast(if starter == Starter::Player { PLAYER } else { PROGRAM }, page);
                }
            }
            CodeMessage::Undo { is_redo } => self.bench.undo(is_redo, page),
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
        view::frame(self, page, header)
    }

    fn key(&self, key: KeyPress) -> Option<Action> {
        match key.is_redo() {
            _ if key.has_control && key.label == "Enter" => Some(CodeMessage::Run.into()),
            Some(is_redo) => self.board.key(key).or(Some(CodeMessage::Undo { is_redo }.into())),
            None => self.board.key(key),
        }
    }

    fn shareable(&self) -> Option<&dyn Shareable> {
        Some(self)
    }

    fn editor(&mut self) -> Option<&mut dyn WorkEditor> {
        Some(self)
    }

    fn forward(&mut self, message: &dyn Any, page: &mut Page) {
        self.board.deliver(message, page);
    }

    fn running(&self) -> Option<&dyn Running> {
        self.board.running()
    }

    fn running_mut(&mut self) -> Option<&mut dyn Running> {
        self.board.running_mut()
    }

    fn board(&self) -> Option<&dyn Board> {
        self.board.board()
    }

    fn board_mut(&mut self) -> Option<&mut dyn Board> {
        self.board.board_mut()
    }
}

impl ShellParts for CodeEditor {
    fn help(&self, lang: Lang) -> Help {
        view::help(lang, self.tab)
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
        self.board.dialog(name, page)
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
        self.update(CodeMessage::Type(text), page);
    }

    fn try_out(&mut self, page: &mut Page) {
        self.update(CodeMessage::Run, page);
    }
}
