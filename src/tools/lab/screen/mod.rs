//! The search lab in the page: a board, its searches, and a place in them.

use std::any::Any;
use std::cell::OnceCell;

use program::{HeuristicCheck, OwnSearch, OwnState};

use super::settings::{BOARD, FIRST, GOAL, GRID, START, VERSUS, write_board, write_methods};
use super::walkthrough::{Request, Walkthrough};
use super::{Algorithm, Board, BoardName, Moves, Setup, Terrain, WALL};
use crate::ai::search::{Moment, Node, Search};
use crate::base::geometry::Grid;
use crate::base::language::Lang;
use crate::base::named::Named;
use crate::base::settings::{Key, SettingError, Settings};
use crate::sim::keys::{GAME, PROGRAM};
use crate::tools::lab::Quiz;
use crate::ui::Debuggee;
use crate::ui::inspector::SearchMove;
use crate::ui::keys::{AUTOPLAY, EDIT, QUIZ};
use crate::ui::panes::Framing;
use crate::ui::programs::Console;
use crate::ui::programs::ProgramMessage;
use crate::ui::saved_work::{WORK, WorkIds, forgetting};
use crate::ui::viewport::{Viewport, ViewportMessage, viewport_keys};
use crate::ui::widgets::{Legend, clock_keys};
use crate::ui::{
    self, Action, Board as _, Element, Help, KeyPress, Page, Picture, PlayState, Pointer, Readout,
    Running, Scope, Screen, ScreenMessage, Shareable, ShellParts, Speed, Touch, UndoStack, el,
};
use crate::{phrase, say};

mod debuggee;
mod painting;
mod program;
mod searches;
mod view;

pub use searches::Solution;
use searches::lead;

pub struct Lab {
    pub terrain: Terrain,
    pub ends: [Node; 2],
    pub solutions: Vec<Solution>,
    /// A search that is sure to find a shortest path, if one of the others is not.
    sure: Option<Solution>,
    pub own: Option<program::OwnSearch>,
    plays_when_answered: bool,
    /// Whether the one board beside the code shows our search, rather than the student's.
    shows_ours: bool,
    /// The identity of the program, so that its editor finds it again.
    works: WorkIds,
    is_searching: bool,
    pub walk: Walkthrough,
    /// How many expansions should be shown by now, with a fraction.
    /// It is `None` unless the search is playing.
    playing: Option<f64>,
    viewport: Viewport,
    /// The cost that the tool paints.
    paint: u8,
    undo_stack: UndoStack<(Board, [Node; 2])>,
    stroke: painting::StrokeState,
    /// Whether the person has shown that they mean to paint.
    /// Until then, a swipe scrolls the surrounding page.
    is_in_use: bool,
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
    OpenEditor,
    ShowOurs(bool),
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
        page: &Page,
    ) -> Result<(), SettingError> {
        let request = Request::read(settings, page)?;
        let autoplay = settings.flag(AUTOPLAY)?;
        self.speed = Speed::read(settings)?;
        self.works = WorkIds::carried_by(settings);
        let is_same_board = (&board, ends) == (&self.terrain.board, self.ends);
        if !is_same_board && !self.solutions.is_empty() {
            self.remember();
        }
        if !is_same_board
            || moves != self.terrain.moves
            || methods != self.methods()
            || request.is_quiz != self.walk.is_quiz()
            || program.as_ref() != self.own.as_ref().map(|own| &own.program)
        {
            self.own = program.map(OwnSearch::unasked);
            self.terrain = Terrain::new(board, moves);
            self.ends = ends;
            self.walk.quiz = request.is_quiz.then(Quiz::default);
            self.solve(methods);
        }
        if self.walk.follow(&request, lead(&self.solutions)) {
            self.show_new_place();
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
            shows_ours: false,
            works: WorkIds::default(),
            is_searching: false,
            walk: Walkthrough::default(),
            playing: None,
            paint: WALL,
            undo_stack: UndoStack::default(),
            stroke: painting::StrokeState::default(),
            is_in_use: page.host.fills_window,
            speed: Speed::default(),
            moments: OnceCell::new(),
            board_settings: OnceCell::new(),
            search: Search::default(),
        };
        lab.show(setup, settings, page).map(|()| lab)
    }

    fn follow(&mut self, settings: &Settings, page: &mut Page) -> Result<(), SettingError> {
        self.show(Setup::read(settings)?, settings, page)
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
        self.follow(&forgetting(settings, &[key]).with(key, value), page)
    }

    fn update(&mut self, message: LabMessage, page: &mut Page) {
        match message {
            // In somebody's page, a finger that moves over the board is scrolling that page.
            LabMessage::Viewport(ViewportMessage::Pointer(pointer))
                if pointer.is_finger && pointer.touch == Touch::Move && !self.holds_touches() =>
            {
                self.viewport.give_up_tap(pointer)
            }
            // An assignment's boards are set, so they cannot be painted on.
            LabMessage::Viewport(message) if page.framing == Framing::InAssignment => {
                _ = self.viewport.update(message)
            }
            LabMessage::Viewport(message) => self
                .viewport
                .update(message)
                .into_iter()
                .for_each(|gesture| self.touch(gesture, page)),
            LabMessage::TogglePause => self.set_playing(self.playing.is_none()),
            LabMessage::StopSearching => (self.is_searching, self.moments) = Default::default(),
            LabMessage::StepSearch(movement) => self.go(movement),
            LabMessage::ShowOurs(shows_ours) => self.shows_ours = shows_ours,
            LabMessage::OpenEditor => {
                page.then(Action::Visit(self.settings().without(&[QUIZ]).with(EDIT, PROGRAM)))
            }
            LabMessage::Paint(cost) => {
                (self.paint, self.viewport.is_panning, self.is_in_use) = (cost, false, true)
            }
            LabMessage::Undo { is_redo } => self.undo(is_redo),
        }
    }

    fn forward(&mut self, message: &dyn Any, page: &mut Page) {
        match message.downcast_ref() {
            Some(ProgramMessage::Run) => {
                self.own.iter().for_each(|own| page.python.approve(&own.program));
                self.solve(self.methods());
            }
            Some(ProgramMessage::Stop) => self.stop(page),
            Some(&ProgramMessage::ShowExpansion(count)) => self.go(SearchMove::ToExpansion(count)),
            None => {}
        }
    }

    fn settings(&self) -> Settings {
        let board = self.board_settings.get_or_init(|| write_board(&self.terrain.board, self.ends));
        self.works
            .clone()
            .into_settings(Settings::default().with(GAME, super::NAME))
            .with_all(board.clone())
            .with_all(write_methods(&self.methods(), self.terrain.moves))
            .with_all(self.own.as_ref().map(|own| own.program.setting()).unwrap_or_default())
            .with_all(self.walk.settings())
            .with_all(self.speed.settings())
    }

    fn address(&self) -> Settings {
        self.settings().with_all(self.walk.progress(self.lead()))
    }

    fn key(&self, key: KeyPress) -> Option<Action> {
        let message = match (key.is_redo(), key.label) {
            (Some(is_redo), _) => LabMessage::Undo { is_redo },
            _ if key.has_control => return None,
            (_, " ") => LabMessage::TogglePause,
            _ if let Some(movement) = SearchMove::of_key(key) => LabMessage::StepSearch(movement),
            _ => LabMessage::Viewport(ViewportMessage::of_key(key)?),
        };
        Some(message.into())
    }

    fn view(&self, page: &Page, header: Option<Element>) -> Element {
        view::fill(el("div.frame.lab").with(header), page, self)
    }

    fn running(&self) -> Option<&dyn Running> {
        Some(self)
    }

    fn running_mut(&mut self) -> Option<&mut dyn Running> {
        Some(self)
    }

    fn board(&self) -> Option<&dyn ui::Board> {
        Some(self)
    }

    fn board_mut(&mut self) -> Option<&mut dyn ui::Board> {
        Some(self)
    }

    fn debuggee(&self) -> Option<&dyn Debuggee> {
        Some(self)
    }

    fn shareable(&self) -> Option<&dyn Shareable> {
        Some(self)
    }
}

impl Shareable for Lab {
    fn shared(&self, _: Scope) -> Settings {
        self.settings().without(&[WORK]).with_all(self.walk.shared_place(self.lead()))
    }
}

impl ShellParts for Lab {
    fn help(&self, lang: Lang) -> Help {
        let keys = viewport_keys(lang).into_iter().chain(clock_keys(lang)).collect();
        Help { about: say!(lang, "lab-rules"), keys, ..Help::default() }
    }
}

impl Running for Lab {
    fn readout(&self) -> Readout {
        let play = match self.playing {
            _ if self.is_searching => PlayState::Seeking,
            _ if self.own.as_ref().is_some_and(OwnSearch::is_awaited) => PlayState::Seeking,
            Some(_) => PlayState::Playing,
            None if self.is_at_end() => PlayState::Ready,
            None => PlayState::Paused,
        };
        Readout { play, tick: self.expansions(), ..Readout::default() }
    }

    fn play(&mut self, _: &mut Page) {
        self.plays_when_answered = self.own.is_some();
    }

    fn pause(&mut self) {
        self.playing = None;
    }

    fn advance(&mut self, elapsed_ms: f64, _: &mut Page) -> bool {
        if self.is_searching {
            self.search_on_a_little();
            return true;
        }
        self.play_for(self.speed.0 * elapsed_ms / 1000.0)
    }

    fn is_animated(&self, _: &Page) -> bool {
        self.is_searching || self.playing.is_some()
    }

    fn consult(&mut self, page: &mut Page) -> bool {
        self.consult_program(page)
    }

    fn stop(&mut self, _: &mut Page) {
        self.playing = None;
        if let Some(own) = self.own.as_mut().filter(|it| matches!(it.state, OwnState::Asking(_))) {
            own.state = OwnState::Failed(phrase!("program-stopped").into());
        }
        if let Some(own) =
            self.own.as_mut().filter(|it| matches!(it.heuristic, HeuristicCheck::Asking(_)))
        {
            own.heuristic = HeuristicCheck::Failed(phrase!("program-stopped").into());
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
}

impl ui::Board for Lab {
    fn pictures(&self, page: &Page) -> Vec<Picture> {
        view::pictures(page, self)
    }

    fn picture_titles(&self, page: &Page) -> Vec<String> {
        view::titles(page, self)
    }

    fn legend(&self, page: &Page) -> Legend {
        view::legend(page, self)
    }

    fn news(&self, page: &Page) -> String {
        view::news(page, self)
    }

    fn point(&mut self, pointer: Pointer, page: &mut Page) {
        self.update(LabMessage::Viewport(ViewportMessage::Pointer(pointer)), page);
    }

    fn escape(&mut self) {
        self.viewport.cursor = None;
    }

    fn holds_touches(&self) -> bool {
        self.is_in_use || self.viewport.is_panning
    }

    fn follows_theme(&self) -> bool {
        true
    }

    fn zooms(&self) -> bool {
        true
    }
}
