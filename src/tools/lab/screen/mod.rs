//! The search lab in the page: a board, its searches, and a place in them.

use std::cell::OnceCell;

use program::{OwnSearch, OwnState};

use super::settings::{BOARD, FIRST, GOAL, GRID, START, VERSUS, write_board, write_methods};
use super::{Algorithm, Board, BoardName, Moves, Setup, Terrain, WALL};
use crate::ai::search::{Moment, Node, Search};
use crate::base::geometry::Grid;
use crate::base::language::Lang;
use crate::base::named::Named;
use crate::base::settings::{Key, SettingError, Settings};
use crate::sim::keys::{GAME, PROGRAM};
use crate::tools::lab::Quiz;
use crate::ui::inspector::{SearchMove, Stepper, Tab};
use crate::ui::keys::{AUTOPLAY, EDIT, INSPECT, QUIZ, STEP, TICK};
use crate::ui::programs::Console;
use crate::ui::saved_work::{LATEST, WORK};
use crate::ui::viewport::{Viewport, ViewportMessage, viewport_keys};
use crate::ui::widgets::{Legend, clock_keys};
use crate::ui::{
    Action, Element, Help, KeyPress, Page, Picture, PlayState, Pointer, Readout, Screen,
    ScreenMessage, Speed, UndoStack, el,
};
use crate::{phrase, say};

mod painting;
mod program;

mod searches;
mod view;

pub use searches::Solution;

pub struct Lab {
    pub terrain: Terrain,
    pub ends: [Node; 2],
    pub solutions: Vec<Solution>,
    /// A search that is sure to find a shortest path, if one of the others is not.
    sure: Option<Solution>,
    pub own: Option<program::OwnSearch>,
    plays_when_answered: bool,
    is_searching: bool,
    stepper: Stepper,
    /// While the search plays, the expansions that are due.
    playing: Option<f64>,
    pub quiz: Option<Quiz>,
    viewport: Viewport,
    /// The cost that the tool paints.
    paint: u8,
    undo_stack: UndoStack<(Board, [Node; 2])>,
    stroke: painting::StrokeState,
    /// Until a person shows that they mean to paint, a swipe scrolls the page around the lab.
    is_in_use: bool,
    tab: Tab,
    speed: Speed,
    // These two are worked out when they are wanted, since on a large map that takes a while.
    moments: OnceCell<Vec<Moment>>,
    board_settings: OnceCell<Settings>,
    search: Search,
}

#[derive(Clone, Debug, PartialEq)]
pub enum LabMessage {
    Viewport(ViewportMessage),
    TogglePause,
    StopSearching,
    RunProgram,
    StopProgram,
    OpenEditor,
    StepSearch(SearchMove),
    /// Takes up the tool that paints this cost.
    Paint(u8),
    Undo {
        is_redo: bool,
    },
}

impl ScreenMessage for LabMessage {}

impl Lab {
    fn show(
        &mut self,
        Setup { board, moves, ends, methods, program }: Setup,
        settings: &Settings,
    ) -> Result<(), SettingError> {
        let (tick, autoplay) = (settings.whole(TICK, 0..=u32::MAX)?, settings.flag(AUTOPLAY)?);
        let is_quiz = settings.flag(QUIZ)?;
        let step = settings.whole(STEP, 1..=u32::MAX)?.filter(|_| !is_quiz);
        (self.tab, self.speed) =
            (settings.choice(INSPECT)?.unwrap_or_default(), Speed::read(settings)?);
        let is_same_board = (&board, ends) == (&self.terrain.board, self.ends);
        if !is_same_board && !self.solutions.is_empty() {
            self.remember();
        }
        if !is_same_board
            || moves != self.terrain.moves
            || methods != self.methods()
            || is_quiz != self.quiz.is_some()
            || program.as_ref() != self.own.as_ref().map(|own| &own.program)
        {
            self.own = program.map(|program| OwnSearch {
                program,
                state: OwnState::Unasked,
                log: String::new(),
            });
            (self.terrain, self.ends, self.quiz) =
                (Terrain::new(board, moves), ends, is_quiz.then(Quiz::default));
            self.solve(methods);
        }
        tick.inspect(|&tick| self.go(SearchMove::ToExpansion(tick as usize)));
        if step.is_some() {
            self.stepper.follow(settings)?;
            self.moments.take();
        }
        if autoplay {
            self.set_playing(true);
        }
        Ok(())
    }
}

impl Screen for Lab {
    type Message = LabMessage;

    fn open(settings: &Settings, page: &mut Page) -> Result<Self, SettingError> {
        let setup = Setup::read(settings)?;
        let terrain = Terrain::new(Board::open(Grid::square(1)), setup.moves);
        let mut lab = Self {
            viewport: Viewport::new(terrain.lattice()),
            terrain,
            ends: [0; 2],
            solutions: Vec::new(),
            sure: None,
            own: None,
            plays_when_answered: false,
            is_searching: false,
            stepper: Stepper::default(),
            playing: None,
            quiz: None,
            paint: WALL,
            undo_stack: UndoStack::default(),
            stroke: painting::StrokeState::default(),
            is_in_use: page.host.fills_window,
            tab: Tab::Closed,
            speed: Speed::default(),
            moments: OnceCell::new(),
            board_settings: OnceCell::new(),
            search: Search::default(),
        };
        lab.show(setup, settings).map(|()| lab)
    }

    fn follow(&mut self, settings: &Settings, _: &mut Page) -> Result<(), SettingError> {
        self.show(Setup::read(settings)?, settings)
    }

    fn set(&mut self, key: Key, value: &str, page: &mut Page) -> Result<(), SettingError> {
        let settings = match key {
            BOARD if BoardName::from_name(value).is_some() => {
                self.settings().without(&[START, GOAL])
            }
            BOARD => self.settings().without(&[START, GOAL, GRID]),
            _ if key == VERSUS.algorithm => self.settings().without(&[PROGRAM]).with(
                GRID,
                if value == Algorithm::JumpPoints.name() {
                    Moves::Eight
                } else {
                    self.terrain.moves
                }
                .name(),
            ),
            GRID => self.settings().without(&[FIRST.heuristic, VERSUS.heuristic]),
            _ if value == Algorithm::JumpPoints.name() => {
                self.settings().with(GRID, Moves::Eight.name())
            }
            _ => self.settings(),
        };
        self.follow(&settings.with(key, value), page)
    }

    fn update(&mut self, message: LabMessage, page: &mut Page) {
        match message {
            LabMessage::Viewport(message) => self
                .viewport
                .update(message)
                .into_iter()
                .for_each(|gesture| self.touch(gesture, (page.host.now_ms)())),
            LabMessage::TogglePause => self.set_playing(self.playing.is_none()),
            LabMessage::StopSearching => (self.is_searching, self.moments) = Default::default(),
            LabMessage::StepSearch(movement) => self.go(movement),
            LabMessage::RunProgram => {
                self.own.iter().for_each(|own| page.python.approve(&own.program));
                self.solve(self.methods());
            }
            LabMessage::StopProgram => self.stop(page),
            LabMessage::OpenEditor => {
                let work = if self.own.is_some() { LATEST } else { "" };
                page.then(Action::Visit(
                    self.settings().without(&[QUIZ]).with(EDIT, PROGRAM).with(WORK, work),
                ));
            }
            LabMessage::Paint(cost) => {
                (self.paint, self.viewport.is_panning, self.is_in_use) = (cost, false, true)
            }
            LabMessage::Undo { is_redo } => self.undo(is_redo),
        }
    }

    fn settings(&self) -> Settings {
        let board = self.board_settings.get_or_init(|| write_board(&self.terrain.board, self.ends));
        Settings::default()
            .with(GAME, super::NAME)
            .with_all(board.clone())
            .with_all(write_methods(&self.methods(), self.terrain.moves))
            .with_flag(QUIZ, self.quiz.is_some())
            .with_all(self.own.as_ref().map(|own| own.program.setting()).unwrap_or_default())
            .with_unless(INSPECT, self.tab.name(), Tab::Closed.name())
            .with_all(self.speed.settings())
    }

    fn address(&self) -> Settings {
        let opens_at = if self.quiz.is_some() { 1 } else { self.lead().expansions().count() };
        let line = if self.stepper.is_between_expansions(self.lead()) {
            self.stepper.settings()
        } else {
            Settings::default()
        };
        self.settings().with_unless(TICK, self.expansions(), opens_at).with_all(line)
    }

    fn play(&mut self, _: &mut Page) {
        self.plays_when_answered = self.own.is_some();
    }

    fn consult(&mut self, page: &mut Page) -> bool {
        self.consult_program(page)
    }

    fn stop(&mut self, _: &mut Page) {
        self.playing = None;
        if let Some(own) = self.own.as_mut().filter(|it| matches!(it.state, OwnState::Asking(_))) {
            own.state = OwnState::Failed(phrase!("program-stopped").into());
        }
    }

    fn console(&self, lang: Lang) -> Console {
        let Some(OwnSearch { state, log, .. }) = &self.own else { return Console::default() };
        Console {
            printed: Vec::from_iter((!log.is_empty()).then(|| (String::new(), log.clone()))),
            failure: if let OwnState::Failed(it) = state {
                Some((lang.say(it), it.clone()))
            } else {
                None
            },
        }
    }

    fn pause(&mut self) {
        self.playing = None;
    }

    fn is_animated(&self, _: &Page) -> bool {
        self.is_searching || self.playing.is_some()
    }

    fn advance(&mut self, elapsed_ms: f64, _: &mut Page) -> bool {
        if self.is_searching {
            self.search_on_a_little();
            return true;
        }
        self.play_for(self.speed.0 * elapsed_ms / 1000.0)
    }

    fn readout(&self) -> Readout {
        let play = match self.playing {
            _ if self.is_searching => PlayState::Seeking,
            _ if self.own.as_ref().is_some_and(|it| matches!(it.state, OwnState::Asking(_))) => {
                PlayState::Seeking
            }
            Some(_) => PlayState::Playing,
            None if self.is_at_end() => PlayState::Ready,
            None => PlayState::Paused,
        };
        Readout { play, tick: self.expansions(), checksum: None }
    }

    fn key(&self, key: KeyPress) -> Option<Action> {
        let message = match (key.is_redo(), key.label) {
            (Some(is_redo), _) => LabMessage::Undo { is_redo },
            _ if key.has_control => return None,
            (_, " ") => LabMessage::TogglePause,
            (_, "PageDown") => LabMessage::StepSearch(SearchMove::Forward),
            (_, "PageUp") => LabMessage::StepSearch(SearchMove::Back),
            _ => LabMessage::Viewport(ViewportMessage::of_key(key)?),
        };
        Some(message.into())
    }

    fn point(&mut self, pointer: Pointer, page: &mut Page) {
        self.update(LabMessage::Viewport(ViewportMessage::Pointer(pointer)), page);
    }

    fn escape(&mut self) {
        self.viewport.cursor = None;
    }

    fn holds_touches(&self) -> bool {
        self.is_in_use
            || self.viewport.is_zoomed()
            || self.viewport.pressed_at().is_some_and(|point| self.end_near(point).is_some())
    }

    fn picture_titles(&self, lang: Lang) -> Vec<String> {
        view::titles(lang, self)
    }

    fn zooms(&self) -> bool {
        true
    }

    fn view(&self, page: &Page, header: Option<Element>) -> Element {
        view::fill(el("div.frame.lab").with(header), page, self)
    }

    fn pictures(&self, page: &Page) -> Vec<Picture> {
        view::pictures(page, self)
    }

    fn news(&self, lang: Lang) -> String {
        view::news(lang, self)
    }

    fn help(&self, lang: Lang) -> Help {
        let keys = viewport_keys(lang).into_iter().chain(clock_keys(lang)).collect();
        Help { about: say!(lang, "lab-rules"), keys, ..Help::default() }
    }

    fn legend(&self, page: &Page) -> Legend {
        view::legend(page.lang(), self)
    }
}
