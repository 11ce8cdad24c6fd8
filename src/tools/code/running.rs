//! Running the program on the board beside it, and debugging it there.

use std::any::Any;

use super::debugger::{DebugMessage, Debugger};
use super::{CodeEditor, Starter};
use crate::base::language::Lang;
use crate::base::settings::Settings;
use crate::games::snake::learning::screen::TrainingMessage;
use crate::sim::Work;
use crate::sim::program::Program;
use crate::ui::keys::{INSPECT, OVERLAY, TICK};
use crate::ui::match_screen::MatchMessage;
use crate::ui::panes::{Pane, PaneMessage, Slot};
use crate::ui::programs::Console;
use crate::ui::programs::ProgramMessage;
use crate::ui::widgets::Legend;
use crate::ui::{Board, Effect, Page, Picture, PlayState, Pointer, Readout, Running};

impl CodeEditor {
    /// Returns the program on the board, which is the code as it was last run.
    fn program_on_board(&self) -> Option<Program> {
        match Work::in_setting(&self.board.settings(), self.role()).ok()?? {
            Work::Python(program) => Some(program),
            Work::Tree(_) | Work::Rules(_) | Work::Learnt(_) | Work::Answers(_) => None,
        }
    }

    /// Says whether the board shows what the text in the editor does, or `None` before the first run.
    pub(super) fn is_run(&self) -> Option<bool> {
        Some(self.program_on_board()? == self.program())
    }

    /// Says whether a message for the board asks for the program to be run, when the board does not have
    /// the code that is in the editor. The board alone would run a shipped team, or older code.
    pub(super) fn asks_for_this_code(&self, message: &dyn Any) -> bool {
        match (message.downcast_ref(), self.is_run()) {
            (_, Some(true)) => false,
            (Some(MatchMessage::RunPrograms | MatchMessage::PlayAgain), _) => true,
            (Some(MatchMessage::TogglePause | MatchMessage::StepForward), None) => true,
            _ => {
                let training = message.downcast_ref::<TrainingMessage>();
                message.downcast_ref() == Some(&ProgramMessage::Run)
                    || (training.is_some_and(TrainingMessage::trains)
                        && !self.readout().play.is_running())
            }
        }
    }

    /// Puts the code on the board, with these further settings. Returns whether the board took it.
    fn load(&mut self, further: Settings, page: &mut Page) -> bool {
        self.bench.draft.seal();
        page.python.approve(&self.program());
        let mut settings = self.with_program().with_all(further);
        // Whoever runs a program for the first time wants to read what it says.
        if self.is_run().is_none() && self.is_a_match(page) && !settings.has(INSPECT) {
            settings = settings.with(INSPECT, "why").without(&[OVERLAY]);
        }
        let outcome = self.reopen(&settings, page);
        let is_loaded = outcome.is_ok();
        page.report(outcome);
        page.turn_to_pane(Pane::Board);
        // A run must show something.
        if page.preferences.layout.is_folded(Slot::Console)
            || page.preferences.layout.is_folded(Slot::Code)
        {
            page.update_panes(PaneMessage::Fold(Slot::Board, false));
        }
        is_loaded
    }

    pub(super) fn run(&mut self, page: &mut Page) {
        if self.load(Settings::default(), page) {
            self.board.play(page);
        }
        if self.board.readout().is_steered {
            page.ask(Effect::FocusBoard);
        }
    }

    /// Opens the debugger on the tick that the board shows. Changed code is first run up to that tick.
    pub(super) fn debug(&mut self, page: &mut Page) {
        let Readout { play, tick, .. } = self.board.readout();
        let tick = tick.saturating_sub(usize::from(play == PlayState::Over));
        if self.is_run() != Some(true) {
            let moment = self.is_a_match(page).then(|| Settings::default().with(TICK, tick));
            if !self.load(moment.unwrap_or_default(), page) {
                return;
            }
        } else if play == PlayState::Over {
            self.board.deliver(&MatchMessage::StepBack, page);
        }
        self.board.pause();
        self.debugger = Some(Debugger::new(self.program(), true));
        page.turn_to_pane(Pane::Board);
        show_console(page);
    }

    /// Returns the debugger, if it is open.
    pub(super) fn shown_debugger(&self) -> Option<&Debugger> {
        self.debugger.as_ref().filter(|it| it.is_shown())
    }

    pub(super) fn update_debugger(&mut self, message: DebugMessage, page: &mut Page) {
        self.debugger.iter_mut().for_each(|it| it.update(message.clone()));
        self.show_step(page);
    }

    pub(super) fn debug_line(&mut self, line: u32, page: &mut Page) {
        let (path, is_run) = (self.open_file().1.path, self.is_run() == Some(true));
        if let Some(debugger) = self.debugger.as_mut().filter(|_| is_run) {
            page.notice =
                debugger.go_to_line(Some(&path[..]).filter(|it| !it.is_empty()), line).err();
            self.show_step(page);
        }
    }

    /// Opens the file that the debugger's step is in, and takes a search's board to that step.
    fn show_step(&mut self, page: &mut Page) {
        let Some(debugger) = &mut self.debugger else { return };
        if let Some(expansion) = debugger.expansions() {
            self.board.deliver(&ProgramMessage::ShowExpansion(expansion), page);
        }
        self.board.debuggee().inspect(|&board| debugger.note_board(board));
        if let Some(file) = debugger.frame().map(|frame| frame.file.clone()) {
            self.show_file(file.as_deref());
        }
    }

    /// Shows where the program has failed. An exception opens the debugger at that moment.
    fn show_failure(&mut self, page: &mut Page) {
        let Some((_, failure)) = self.console(page.lang()).failure else { return };
        show_console(page);
        // Somebody who has begun to type must not be taken elsewhere.
        if self.is_run() == Some(true) && failure.line.is_some() {
            self.show_file(failure.file.as_deref());
            if failure.is_exception() && self.debugger.is_none() && self.board.debuggee().is_some()
            {
                self.debugger = Some(Debugger::new(self.program(), false));
            }
        }
    }

    /// Says whether the program knows a cell by a number, which the debugger cannot tell from a count.
    pub(super) fn are_cells_numbers(&self) -> bool {
        self.tab == Starter::Hex.tab()
    }

    fn clock(&self) -> &dyn Running {
        self.board.running().expect("a program's board runs")
    }

    fn clock_mut(&mut self) -> &mut dyn Running {
        self.board.running_mut().expect("a program's board runs")
    }

    fn canvas(&self) -> &dyn Board {
        self.board.board().expect("a program's board has a picture")
    }

    fn canvas_mut(&mut self) -> &mut dyn Board {
        self.board.board_mut().expect("a program's board has a picture")
    }
}

/// Unfolds the console, and the code that it lies under.
fn show_console(page: &mut Page) {
    for slot in [Slot::Code, Slot::Console] {
        page.update_panes(PaneMessage::Fold(slot, false));
    }
}

/// The board runs, and the debugger follows it.
impl Running for CodeEditor {
    fn readout(&self) -> Readout {
        self.clock().readout()
    }

    fn play(&mut self, page: &mut Page) {
        self.clock_mut().play(page);
    }

    fn pause(&mut self) {
        self.clock_mut().pause();
    }

    fn advance(&mut self, elapsed_ms: f64, page: &mut Page) -> bool {
        self.clock_mut().advance(elapsed_ms, page)
    }

    fn is_animated(&self, page: &Page) -> bool {
        self.clock().is_animated(page) || self.debugger.as_ref().is_some_and(Debugger::is_tracing)
    }

    fn consult(&mut self, page: &mut Page) -> bool {
        let has_news = self.clock_mut().consult(page);
        if has_news {
            self.show_failure(page);
        }
        let is_playing = self.readout().play.is_running();
        self.debugger.take_if(|_| is_playing);
        let debugging = self.debugger.as_mut().zip(self.board.debuggee());
        let has_moved = debugging.is_some_and(|(debugger, board)| debugger.follow(board, page));
        if has_moved && self.is_run() == Some(true) {
            self.show_step(page);
        }
        has_news || has_moved
    }

    fn stop(&mut self, page: &mut Page) {
        if self.debugger.take().is_none_or(|it| !it.is_tracing()) {
            self.clock_mut().stop(page);
        }
    }

    fn console(&self, lang: Lang) -> Console {
        self.clock().console(lang)
    }
}

/// The board's own picture, with the debugger's variables lit on it.
impl Board for CodeEditor {
    fn pictures(&self, page: &Page) -> Vec<Picture> {
        let mut pictures = self.canvas().pictures(page);
        if let (Some(debugger), Some(picture)) = (self.shown_debugger(), pictures.last_mut())
            && let Some(lattice) = self.board.debuggee().and_then(|it| it.lattice())
        {
            debugger.draw(picture, lattice, self.are_cells_numbers());
        }
        pictures
    }

    fn picture_titles(&self, page: &Page) -> Vec<String> {
        self.canvas().picture_titles(page)
    }

    fn legend(&self, page: &Page) -> Legend {
        self.canvas().legend(page)
    }

    fn news(&self, page: &Page) -> String {
        self.canvas().news(page)
    }

    fn point(&mut self, pointer: Pointer, page: &mut Page) {
        self.canvas_mut().point(pointer, page);
    }

    fn escape(&mut self) {
        self.canvas_mut().escape();
    }

    fn holds_touches(&self) -> bool {
        self.canvas().holds_touches()
    }

    fn zooms(&self) -> bool {
        self.canvas().zooms()
    }

    fn follows_theme(&self) -> bool {
        self.canvas().follows_theme()
    }
}
