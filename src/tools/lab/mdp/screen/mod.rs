//! A grid world in the page: one or two runs on it, a frame of those runs, and the cell that is selected.

mod board;
mod frames;
mod painting;
mod panels;
mod program;
mod view;

use std::any::Any;

use super::method::VERSUS;
use super::quiz::{Answer, questions};
use super::worlds::{DISCOUNT, NOISE, PAID, REWARD};
use super::{Algorithm, Method, NAME, Run, Show, WORLD, read_world, world_settings};
use crate::ai::learning::{GridWorld, State};
use crate::base::format::number_in;
use crate::base::geometry::{Cell, Lattice};
use crate::base::language::{Lang, Phrase, quoted};
use crate::base::named::Named;
use crate::base::settings::{Allowed, Key, SettingError, Settings};
use crate::sim::keys::{GAME, PROGRAM};
use crate::sim::program::Program;
use crate::tools::lab::walkthrough::{Request, Walkthrough};
use crate::ui::inspector::SearchMove;
use crate::ui::programs::ProgramMessage;
use crate::ui::saved_work::{WORK, WorkIds, forgetting};
use crate::ui::viewport::{Viewport, ViewportMessage, viewport_keys};
use crate::ui::widgets::button;
use crate::ui::{
    Action, Board, Debuggee, Effect, Element, Help, KeyPress, Page, Running, Scope, Screen,
    ScreenMessage, Shareable, ShellParts, UndoStack,
};
use crate::{phrase, say};
use frames::Plot;
use painting::{Brush, Tool};
use program::OwnUpdates;

pub const SHOW: Key = "show";
/// The cell whose update is written out.
pub const CELL: Key = "cell";

pub struct WorldLab {
    /// The run of `algorithm`, and perhaps that of `versus`.
    pub runs: Vec<Run>,
    own: Option<OwnUpdates>,
    /// The identity of the saved work that the program came from, so that the editor finds it again.
    works: WorkIds,
    plot: Plot,
    pub walk: Walkthrough<Answer>,
    /// What has been typed for the quiz's question, and not yet checked.
    guess: String,
    show: Show,
    selected: Option<State>,
    brush: Brush,
    /// What was typed as a world and could not be read, which stays in its field, with the reason.
    refused: Option<(String, Phrase)>,
    viewport: Viewport,
    undo_stack: UndoStack<GridWorld>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum WorldMessage {
    Step(SearchMove),
    /// Goes to the end of the next episode, or of the previous one.
    StepEpisode {
        is_forward: bool,
    },
    TypeGuess(String),
    Check,
    Choose(Tool),
    /// Sets the reward of the exits that are painted from now on.
    TypeExit(String),
    Resize {
        is_width: bool,
        text: String,
    },
    Undo {
        is_redo: bool,
    },
    Viewport(ViewportMessage),
    Save,
}

impl ScreenMessage for WorldMessage {}

impl WorldLab {
    pub fn world(&self) -> &GridWorld {
        &self.runs[0].world
    }

    fn methods(&self) -> Vec<Method> {
        self.runs.iter().map(|run| run.method).collect()
    }

    /// Runs these methods on this world. Somebody who is partway through a run stays at the same frame,
    /// so that they can see what a change does there.
    fn solve(&mut self, world: &GridWorld, methods: &[Method], is_quiz: bool) {
        let is_same_walk = !is_quiz
            && !self.walk.is_quiz()
            && methods[0].algorithm == self.runs[0].method.algorithm;
        let kept = Some(self.walk.stepper).filter(|_| is_same_walk && !self.is_at_end());
        self.selected = self.selected.filter(|_| world.grid == self.world().grid && !is_quiz);
        self.runs = methods.iter().map(|&method| Run::new(world, method)).collect();
        self.own = self.own.take().map(|own| OwnUpdates::unasked(own.program));
        self.plot = if is_quiz {
            Plot::Quiz(questions(&self.runs[0]))
        } else {
            Plot::Steps(self.lead().last_frame())
        };
        self.walk.restart(is_quiz, &self.plot);
        self.walk.stepper = kept.unwrap_or(self.walk.stepper);
        self.viewport.fit(Lattice::Square(world.grid));
        self.guess.clear();
    }

    fn remember(&mut self) {
        self.refused = None;
        self.undo_stack.record(self.world().clone(), size_of_val(&self.world().tiles[..]));
    }

    fn check(&mut self, page: &mut Page) {
        let Some(question) = self.question() else { return };
        let Some(guess) = number_in(&self.guess) else {
            page.notice = Some(phrase!("guess-is-no-number", text = quoted(&self.guess)));
            return;
        };
        let answer = Answer { question, guess };
        self.walk.answer(answer, answer.is_right(), &self.plot, NAME, page);
        (page.notice, self.guess) = (None, String::new());
    }
}

/// Reads the one or two methods that the settings ask for. A quiz or a program takes the place of the second.
fn methods_in(
    settings: &Settings,
    is_quiz: bool,
    has_program: bool,
) -> Result<Vec<Method>, SettingError> {
    let mut first = Method::read(settings)?;
    let is_named = settings.get(VERSUS).is_some_and(|name| !name.eq_ignore_ascii_case("none"));
    let versus = if is_named { settings.choice::<Algorithm>(VERSUS)? } else { None };
    if has_program && first.algorithm == Algorithm::PolicyIteration {
        first.algorithm = Algorithm::ValueIteration;
    }
    let second =
        versus.filter(|_| !is_quiz && !has_program).map(|algorithm| Method { algorithm, ..first });
    Ok([first].into_iter().chain(second).collect())
}

fn cell_in(settings: &Settings, world: &GridWorld) -> Result<Option<State>, SettingError> {
    let allowed = Allowed::Described(phrase!(
        "allowed-world-cell",
        x = world.grid.width - 1,
        y = world.grid.height - 1
    ));
    settings.read(CELL, allowed, |text| {
        let (x, y) = text.trim_matches(['(', ')']).split_once([',', ';'])?;
        let cell = Cell::new(x.trim().parse().ok()?, y.trim().parse().ok()?);
        world.grid.contains(cell).then(|| world.grid.index(cell))
    })
}

impl Screen for WorldLab {
    type Message = WorldMessage;

    fn open(settings: &Settings, page: &mut Page) -> Result<Self, SettingError> {
        let run = Run::new(&read_world(&Settings::default())?, Method::USUAL);
        let mut lab = Self {
            plot: Plot::Steps(run.last_frame()),
            viewport: Viewport::new(Lattice::Square(run.world.grid)),
            runs: vec![run],
            own: None,
            works: WorkIds::default(),
            walk: Walkthrough::default(),
            guess: String::new(),
            show: Show::Values,
            selected: None,
            brush: Brush::default(),
            refused: None,
            undo_stack: UndoStack::default(),
        };
        lab.follow(settings, page)?;
        Ok(Self { undo_stack: UndoStack::default(), ..lab })
    }

    fn follow(&mut self, settings: &Settings, page: &mut Page) -> Result<(), SettingError> {
        let (world, program) = (read_world(settings)?, Program::asked_for(settings, PROGRAM)?);
        let request = Request::read(settings, page)?;
        let can_ask = Method::read(settings)?.algorithm != Algorithm::PolicyIteration;
        let is_quiz = request.is_quiz && can_ask && program.is_none();
        let methods = methods_in(settings, is_quiz, program.is_some())?;
        let (show, selected) = (settings.choice(SHOW)?, cell_in(settings, &world)?);

        if (&world.tiles, world.start) != (&self.world().tiles, self.world().start) {
            self.remember();
        }
        let is_new_program = program.as_ref() != self.own.as_ref().map(|own| &own.program);
        if world != *self.world()
            || methods != self.methods()
            || is_quiz != self.walk.is_quiz()
            || is_new_program
        {
            self.own = program.map(OwnUpdates::unasked);
            self.solve(&world, &methods, is_quiz);
        }
        (self.show, self.selected) = (show.unwrap_or(Show::Values), selected.filter(|_| !is_quiz));
        self.works = WorkIds::carried_by(settings);
        self.walk.follow(&request, &self.plot);
        Ok(())
    }

    fn set(&mut self, key: Key, value: &str, page: &mut Page) -> Result<(), SettingError> {
        // Another world brings its own rules and cells.
        let outdated: &[Key] =
            if key == WORLD { &[DISCOUNT, NOISE, REWARD, PAID, CELL] } else { &[] };
        let outcome = self
            .follow(&forgetting(self.settings(), &[key]).without(outdated).with(key, value), page);
        if key == WORLD {
            self.refused = outcome.as_ref().err().map(|error| (value.into(), error.cause()));
        }
        outcome
    }

    fn update(&mut self, message: WorldMessage, page: &mut Page) {
        match message {
            WorldMessage::Step(movement) => self.step(movement),
            WorldMessage::StepEpisode { is_forward } => self.step_episode(is_forward),
            WorldMessage::TypeGuess(text) => self.guess = text,
            WorldMessage::Check => self.check(page),
            WorldMessage::Choose(tool) => {
                (self.brush.tool, self.viewport.is_panning) = (tool, false)
            }
            WorldMessage::TypeExit(text) => page.notice = self.brush.set_exit(&text).err(),
            WorldMessage::Resize { is_width, text } => {
                page.notice = self.resize(is_width, &text).err()
            }
            WorldMessage::Undo { is_redo } => self.undo(is_redo),
            WorldMessage::Viewport(message) => self.touch(message),
            WorldMessage::Save => {
                page.ask(Effect::Download { name: "world.txt".into(), text: self.world().write() })
            }
        }
    }

    fn forward(&mut self, message: &dyn Any, page: &mut Page) {
        match message.downcast_ref() {
            Some(ProgramMessage::Run) => self.play(page),
            Some(ProgramMessage::Stop) => self.stop(page),
            Some(ProgramMessage::ShowExpansion(_)) | None => {}
        }
    }

    fn settings(&self) -> Settings {
        let cell = self.selected.map(|state| self.world().grid.cell(state));
        (self.works.clone().into_settings(Settings::default().with(GAME, NAME)))
            .with_all(world_settings(self.world()))
            .with_all(self.runs[0].method.write())
            .with(VERSUS, self.runs.get(1).map_or("", |run| run.method.algorithm.name()))
            .with_unless(SHOW, self.show.name(), Show::Values.name())
            .with(CELL, cell.map_or(String::new(), |it| format!("{},{}", it.x, it.y)))
            .with_all(self.own.as_ref().map(|own| own.program.setting()).unwrap_or_default())
            .with_all(self.walk.settings())
    }

    fn address(&self) -> Settings {
        self.settings().with_all(self.walk.progress(&self.plot))
    }

    fn key(&self, key: KeyPress) -> Option<Action> {
        let message = match key.is_redo() {
            Some(is_redo) => WorldMessage::Undo { is_redo },
            None if key.has_control => return None,
            None if let Some(movement) = SearchMove::of_key(key) => WorldMessage::Step(movement),
            None => WorldMessage::Viewport(ViewportMessage::of_key(key)?),
        };
        Some(message.into())
    }

    fn view(&self, page: &Page, header: Option<Element>) -> Element {
        view::frame(self, page, header)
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

    fn shareable(&self) -> Option<&dyn Shareable> {
        Some(self)
    }

    fn debuggee(&self) -> Option<&dyn Debuggee> {
        Some(self)
    }
}

impl ShellParts for WorldLab {
    fn help(&self, lang: Lang) -> Help {
        let keys = [vec![(say!(lang, "key-pages"), say!(lang, "help-step"))], viewport_keys(lang)]
            .concat();
        Help {
            about: say!(lang, "about-grid-worlds"),
            keys,
            small_print: say!(lang, "about-world-text"),
        }
    }
}

impl Shareable for WorldLab {
    fn downloads(&self, lang: Lang) -> Vec<Element> {
        vec![button(say!(lang, "save-world"), WorldMessage::Save).attr("name", "save")]
    }

    fn shared(&self, _: Scope) -> Settings {
        self.settings().without(&[WORK]).with_all(self.walk.shared_place(&self.plot))
    }
}
