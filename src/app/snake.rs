//! A Snake match as the page holds it: its past, the player's hands, and what is in motion.

use std::cell::OnceCell;

use super::steering::{Turns, swipe};
use super::{Motion, Phase, Pointer, Touch};
use crate::checksum::Checksum;
use crate::game::Game;
use crate::geometry::{Cell, Direction, Point};
use crate::snake::agents::Thought;
use crate::snake::rules::{CRASH_PENALTY, Event, FoodId, Seat, Snake};
use crate::snake::{Change, Match, Player, Scene, SceneName, Setup};
use crate::timeline::Timeline;

/// How far from a piece of food, in cells, a finger may land and still take it.
const GRAB_REACH: f64 = 1.1;

pub struct SnakeTable {
    pub timeline: Timeline<Match>,
    pub scene: Option<Scene>,
    pub motion: Motion,
    /// The snakes one tick ago, to glide from.
    pub before: Vec<Snake>,
    /// What the last tick brought.
    pub events: Vec<Event>,
    /// The last tick that concerned the player or had a crash, for a screen reader.
    pub news: Vec<Event>,
    pub held_food: Option<FoodId>,
    turns: Turns,
    press: Option<Press>,
    thoughts: OnceCell<Vec<Thought>>,
}

#[derive(Clone, Copy)]
enum Press {
    /// Where it began or last swiped, and whether it is still a tap.
    Finger { from: Point, is_tap: bool },
    /// The cell that the food is being carried over.
    Carrying(Cell),
}

impl SnakeTable {
    pub fn new(setup: Setup) -> Self {
        Self {
            scene: setup.scene.map(SceneName::load),
            timeline: Timeline::new(Match::new(setup)),
            motion: Motion::default(),
            before: Vec::new(),
            events: Vec::new(),
            news: Vec::new(),
            held_food: None,
            turns: Turns::default(),
            press: None,
            thoughts: OnceCell::new(),
        }
    }

    /// A person who joins late takes over from the `nearest` stand-in.
    pub fn opened_at(setup: Setup, tick: u32) -> Self {
        let joins_late = setup.player == Player::Human && tick > 0;
        let player = if joins_late { Player::Nearest } else { setup.player };
        let mut table = Self::new(Setup { player, ..setup });
        table.seek(tick);
        if joins_late && !table.is_over() {
            table.change(Change::Player(Player::Human));
        }
        table
    }

    pub fn game(&self) -> &Match {
        self.timeline.now()
    }

    pub fn tick(&self) -> u32 {
        self.game().tick()
    }

    pub fn is_over(&self) -> bool {
        self.game().is_over()
    }

    pub fn checksum(&self) -> Checksum {
        self.game().checksum()
    }

    pub fn has_human(&self) -> bool {
        self.game().setup().player == Player::Human
    }

    pub fn next_turn(&self) -> Option<Direction> {
        self.turns.next()
    }

    /// What each seat is thinking about the coming tick.
    pub fn thoughts(&self) -> &[Thought] {
        self.thoughts.get_or_init(|| self.game().thoughts())
    }

    pub fn result_json(&self) -> String {
        serde_json::to_string(&self.game().summary()).expect("a summary is plain data")
    }

    pub(super) fn is_dragging(&self) -> bool {
        matches!(self.press, Some(Press::Carrying(_)))
    }

    pub(super) fn step(&mut self) {
        self.before = self.game().world().snakes().to_vec();
        let turn = self.turns.pop();
        self.events = self.timeline.step(|orders| orders[0] = turn.unwrap_or(orders[0]));
        self.thoughts.take();
        self.held_food = None;
        for &event in &self.events {
            match event {
                Event::Ate { food, .. } => self.motion.pop_up(food.at.centre(), food.value),
                Event::Crashed { seat, .. } => {
                    self.motion.pop_up(self.before[seat].head().centre(), -CRASH_PENALTY);
                }
                Event::Entered { .. } => {}
            }
        }
        if !self.game().world().snakes()[0].is_on_board() {
            self.turns = Turns::default();
        }
        let is_news =
            |event: &&Event| matches!(event, Event::Crashed { .. } | Event::Ate { seat: 0, .. });
        if self.events.iter().any(|event| is_news(&event)) {
            self.news = self.events.iter().filter(is_news).copied().collect();
        }
    }

    pub(super) fn seek(&mut self, tick: u32) {
        self.timeline.seek(tick);
        (self.motion, self.turns, self.held_food) = Default::default();
        (self.events, self.news, self.thoughts) = Default::default();
    }

    fn change(&mut self, change: Change) {
        self.timeline.change(change);
        self.thoughts.take();
    }

    /// Moves the food that is held, or else steers.
    pub(super) fn arrow(&mut self, direction: Direction) {
        let world = self.game().world();
        if let Some(food) = self.held_food.and_then(|id| world.food_by_id(id)) {
            let mut ahead = (1..world.rules().size).map(|count| food.at.steps(direction, count));
            if let Some(to) = ahead.find(|&cell| world.can_hold_food(cell)) {
                self.change(Change::MoveFood { food: food.id, to });
            }
        } else {
            self.steer(direction);
        }
    }

    fn steer(&mut self, direction: Direction) {
        let player = &self.timeline.now().world().snakes()[0];
        if self.has_human() && player.is_on_board() && self.turns.push(direction, player.heading) {
            self.timeline.forget_future();
        }
    }

    pub(super) fn grab_next_food(&mut self) {
        let mut pieces = self.game().world().food().iter().map(|food| food.id);
        self.held_food = pieces.find(|&id| Some(id) > self.held_food);
    }

    /// Follows a finger or the mouse. Returns the snake that was tapped, if any.
    pub(super) fn point(&mut self, pointer: Pointer, phase: Phase) -> Option<Seat> {
        let cell = pointer.on_board.cell();
        match (pointer.touch, self.press.take()) {
            (Touch::Down, _) => {
                self.held_food =
                    self.food_near(pointer.on_board).filter(|_| phase == Phase::Paused);
                self.press = Some(match self.held_food {
                    Some(_) => Press::Carrying(cell),
                    None => Press::Finger { from: pointer.on_screen, is_tap: true },
                });
            }
            (Touch::Move, Some(Press::Carrying(over))) => {
                self.press = Some(Press::Carrying(cell));
                if let Some(food) = self.held_food
                    && cell != over
                    && self.game().world().can_hold_food(cell)
                {
                    self.change(Change::MoveFood { food, to: cell });
                }
            }
            (Touch::Move, Some(press @ Press::Finger { from, .. })) => {
                self.press = Some(press);
                if let Some(direction) = swipe(pointer.on_screen - from) {
                    self.press = Some(Press::Finger { from: pointer.on_screen, is_tap: false });
                    if matches!(phase, Phase::Playing | Phase::Countdown(_)) {
                        self.steer(direction);
                    }
                }
            }
            (Touch::Up, Some(Press::Finger { is_tap: true, .. })) => {
                return self.game().world().seat_at(cell);
            }
            (_, Some(Press::Carrying(_))) => self.held_food = None,
            _ => {}
        }
        None
    }

    fn food_near(&self, point: Point) -> Option<FoodId> {
        let world = self.game().world();
        let distances =
            world.food().iter().map(|food| ((food.at.centre() - point).length(), food.id));
        let (distance, id) = distances.min_by(|a, b| a.0.total_cmp(&b.0))?;
        (distance <= GRAB_REACH && world.seat_at(point.cell()).is_none()).then_some(id)
    }
}
