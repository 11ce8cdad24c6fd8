//! The search lab as the page holds it: a board, its searches, and a place in them.

mod painting;
mod quiz;

use std::cell::OnceCell;

pub use quiz::{Answer, Quiz};

use super::{Action, App, Field, History, Screen, SearchMove, Stepper, Viewport};
use crate::ai::search::{Moment, Node, Recording, Search};
use crate::base::named::Named;
use crate::games::snake::rules::World;
use crate::settings::{Display, GameName, Given, Key};
use crate::tools::lab::{Algorithm, Board, Method, Moves, Setup, Terrain, Verdict, WALL};

/// A search is played at this many expansions a second, or faster if it would outlast `LONGEST_PLAY`.
const PACE: f64 = 8.0;
const LONGEST_PLAY_SECONDS: f64 = 15.0;

pub struct Lab {
    pub terrain: Terrain,
    pub ends: [Node; 2],
    pub runs: Vec<Solution>,
    /// A path that is sure to be shortest, if a run is not.
    pub shortest: Option<Vec<Node>>,
    pub stepper: Stepper,
    /// While the search plays, the expansions that are due.
    pub playing: Option<f64>,
    pub quiz: Option<Quiz>,
    pub viewport: Viewport,
    /// The cost that the tool paints.
    pub paint: u8,
    pub history: History<(Board, [Node; 2])>,
    hand: painting::Hand,
    /// The `tick` and `autoplay` that have been obeyed.
    cue: (Option<u32>, bool),
    moments: OnceCell<Vec<Moment>>,
    search: Search,
}

pub struct Solution {
    pub method: Method,
    pub verdict: Verdict,
    pub expanded: u64,
    pub recording: Recording,
}

impl Lab {
    pub(super) fn new(setup: &Setup) -> Self {
        let terrain = Terrain::new(setup.board.clone(), setup.moves);
        let (runs, shortest, stepper, playing, quiz, history, hand, cue, moments, search) =
            Default::default();
        let (viewport, ends) = (Viewport::new(terrain.lattice()), setup.ends);
        Self {
            terrain,
            ends,
            runs,
            shortest,
            stepper,
            playing,
            quiz,
            viewport,
            paint: WALL,
            history,
            hand,
            cue,
            moments,
            search,
        }
    }

    pub(super) fn follow(
        &mut self,
        Setup { board, moves, ends, methods }: Setup,
        is_quiz: bool,
        display: &Display,
    ) {
        let is_same_board = (&board, ends) == (&self.terrain.board, self.ends);
        if !is_same_board {
            self.remember();
        }
        if !is_same_board
            || moves != self.terrain.moves
            || methods != self.methods()
            || is_quiz != self.quiz.is_some()
        {
            (self.terrain, self.ends, self.quiz) =
                (Terrain::new(board, moves), ends, is_quiz.then(Quiz::default));
            self.solve(methods);
        }
        if std::mem::replace(&mut self.cue, (display.tick, display.autoplay)) != self.cue {
            display.tick.inspect(|&tick| self.go(SearchMove::ToExpansion(tick as usize)));
            self.set_playing(display.autoplay);
        }
    }

    fn methods(&self) -> Vec<Method> {
        self.runs.iter().map(|run| run.method).collect()
    }

    fn solve(&mut self, methods: Vec<Method>) {
        let Self { terrain, ends, search, .. } = self;
        let is_doubtful = methods.iter().any(|method| method.caveat(terrain).is_some());
        let mut run = |method: Method| {
            let (mut recording, before) = (Recording::default(), search.expansions());
            let verdict = method.run(terrain, *ends, search, &mut recording);
            Solution { method, verdict, expanded: search.expansions() - before, recording }
        };
        let sure = is_doubtful.then(|| run(Method::new(Algorithm::AStar, terrain.moves)).verdict);
        self.runs = methods.into_iter().map(run).collect();
        self.shortest = sure.and_then(|verdict| Some(verdict.path()?.to_vec()));
        self.viewport.fit(self.terrain.lattice());
        self.paint =
            if self.terrain.board.can_have_terrain() { self.paint } else { self.paint.min(1) };
        (self.stepper, self.playing, self.moments) = Default::default();
        if self.quiz.is_some() {
            self.go(SearchMove::ToExpansion(1));
        }
    }

    /// By how much a run's path is longer than the shortest.
    pub fn excess(&self, run: &Solution) -> f64 {
        let paths = run.verdict.path().zip(self.shortest.as_deref());
        paths
            .map_or(0.0, |(own, shortest)| self.terrain.length(own) - self.terrain.length(shortest))
    }

    /// The search that is stepped through. The other keeps pace, expansion for expansion.
    pub fn lead(&self) -> &Recording {
        &self
            .runs
            .iter()
            .max_by_key(|run| run.expanded)
            .expect("there is always a search")
            .recording
    }

    /// What each search knows at the stepper's place.
    pub fn moments(&self) -> &[Moment] {
        let moment = |Solution { recording, .. }: &Solution| match self.runs.len() {
            1 => self.stepper.moment(recording),
            _ => recording.after(recording.pauses().nth(self.expansions()).unwrap_or(usize::MAX)),
        };
        self.moments.get_or_init(|| self.runs.iter().map(moment).collect())
    }

    pub fn expansions(&self) -> usize {
        self.stepper.expansions(self.lead())
    }

    pub fn is_at_end(&self) -> bool {
        self.stepper.is_at_end(self.lead())
    }

    fn go(&mut self, movement: SearchMove) {
        let mut stepper = self.stepper;
        stepper.go(movement, self.lead());
        (self.stepper, self.playing, self.moments) = (stepper, None, OnceCell::new());
        self.quiz.iter_mut().for_each(|quiz| quiz.answer = None);
        if let [Moment { current: Some(node), .. }] = *self.moments() {
            self.viewport.keep_in_sight(node);
        }
    }

    fn set_playing(&mut self, is_playing: bool) {
        if is_playing && self.is_at_end() {
            self.go(SearchMove::ToExpansion(0));
        }
        self.playing = is_playing.then(|| self.expansions() as f64);
    }

    /// Returns whether the search moved on.
    pub(super) fn advance(&mut self, seconds: f64) -> bool {
        let Some(before) = self.playing else { return false };
        let due = before
            + seconds * PACE.max(self.lead().expansions().count() as f64 / LONGEST_PLAY_SECONDS);
        let has_moved = due as usize > before as usize;
        if has_moved {
            self.go(SearchMove::ToExpansion(due as usize));
        }
        self.playing = (!self.is_at_end()).then_some(due);
        has_moved || self.playing.is_none()
    }
}

impl App {
    pub(super) fn update_lab(&mut self, action: Action) -> Option<Action> {
        let Screen::Lab(lab) = &mut self.screen else { return Some(action) };
        let mut is_redrawn = lab.viewport.update(&action).is_some_and(|stroke| lab.touch(stroke));
        match action {
            Action::TogglePause => lab.set_playing(lab.playing.is_none()),
            Action::Suspend => lab.playing = None,
            Action::StepSearch(movement) => lab.go(movement),
            Action::Enter(Field::SearchStep, count) => {
                lab.go(SearchMove::ToExpansion(count.parse().unwrap_or(0)))
            }
            Action::Paint(cost) => (lab.paint, lab.viewport.is_panning) = (cost, false),
            Action::Undo { is_redo } => is_redrawn = lab.undo(is_redo),
            Action::Pointer(_) | Action::Arrow(_) | Action::Confirm => {}
            Action::Enter(Field::Setting(_), ref name) if name == Algorithm::JumpPoints.name() => {
                self.given.set(Key::Grid, Some(Moves::Eight.name()));
                return Some(action);
            }
            other => return Some(other),
        }
        if is_redrawn {
            let given = self.given.clone().without(&[Key::Tick, Key::Autoplay]);
            self.given = with_board(
                given.with(Key::Grid, lab.terrain.moves.name()),
                &lab.terrain.board,
                lab.ends,
            );
            self.publish_address(false);
        }
        None
    }

    /// The snakes become walls, and the search is that of the inspected one.
    pub(super) fn send_to_lab(&mut self) {
        let Some(table) = self.table.snake() else { return };
        let (world, seat): (&World, _) = (table.game().world(), self.inspected());
        let (grid, snake) = (world.grid(), &world.snakes()[seat]);
        let start = if snake.is_on_board() { snake.head() } else { snake.start.cell };
        let nearest_food =
            world.food().iter().map(|food| food.at).min_by_key(|cell| cell.manhattan(start));
        let goal = table.thoughts()[seat].path.last().copied().or(nearest_food).unwrap_or(start);
        let costs = grid.cells().map(|cell| if world.is_free(cell) { 1 } else { WALL }).collect();
        let given = Given::default().with(Key::Game, GameName::Search.name());
        self.visit(with_board(
            given,
            &Board { grid, costs },
            [start, goal].map(|cell| grid.index(cell)),
        ));
    }
}

fn with_board(given: Given, board: &Board, ends: [Node; 2]) -> Given {
    let [start, goal] =
        ends.map(|node| board.grid.cell(node)).map(|cell| format!("{},{}", cell.x, cell.y));
    given
        .with(Key::Board, crate::base::format::pack(&board.write()))
        .with(Key::Start, start)
        .with(Key::Goal, goal)
}
