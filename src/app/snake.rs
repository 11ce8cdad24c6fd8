//! A Snake match as the page holds it: its past, the player's hands, and what is in motion.

use super::steering::{Turns, swipe};
use super::{Inspection, PlayState, Pointer, TimelinePlayer, Touch};
use crate::base::geometry::{Cell, Direction, Lattice, Point};
use crate::games::snake::agents::Thought;
use crate::games::snake::rules::{CRASH_PENALTY, Event, FoodId, Seat, Snake};
use crate::games::snake::{Change, Match, Player, Scene, SceneName};
use crate::sim::game::Game;
use crate::timeline::Timeline;

/// How far from a piece of food, in cells, a finger may land and still take it.
const GRAB_REACH: f64 = 1.1;

#[derive(Clone)]
pub struct SnakeView {
    pub playback: TimelinePlayer<Match>,
    pub scene: Option<Scene>,
    /// The snakes one tick ago, to glide from.
    pub before: Vec<Snake>,
    /// The last tick that concerned the player or had a crash, for a screen reader.
    pub news: Vec<Event>,
    pub held_food: Option<FoodId>,
    turns: Turns,
    press: Option<Press>,
}

#[derive(Clone, Copy)]
enum Press {
    /// Where it began or last swiped, and whether it is still a tap.
    Finger { from: Point, is_tap: bool },
    /// The cell that the food is being carried over.
    Carrying(Cell),
}

impl SnakeView {
    pub const TICKS_PER_SECOND: u32 = 6;

    pub fn new(timeline: Timeline<Match>) -> Self {
        let scene = timeline.now().setup().scene.map(SceneName::load);
        let (before, news, held_food, turns, press) = Default::default();
        Self {
            playback: TimelinePlayer::new(timeline),
            scene,
            before,
            news,
            held_food,
            turns,
            press,
        }
    }

    pub fn game(&self) -> &Match {
        self.playback.game()
    }

    pub fn has_human(&self) -> bool {
        self.game().setup().player == Player::Human
    }

    pub fn next_turn(&self) -> Option<Direction> {
        self.turns.next()
    }

    /// What each seat is thinking about the coming tick.
    pub fn thoughts(&self) -> &[Thought] {
        self.playback.thinking()
    }

    /// What a seat thought on the tick when it chose its present destination.
    pub fn decision(&self, seat: Seat) -> Option<Thought> {
        if self.thoughts()[seat].has_reconsidered {
            return Some(self.thoughts()[seat].clone());
        }
        let (since, mut thought) = (self.thoughts()[seat].memory.intent?.since, None);
        self.playback
            .timeline
            .revisit(since..=since, |game| thought = Some(game.thinking().swap_remove(seat)));
        thought
    }

    pub(super) fn length(&self) -> u32 {
        self.game().setup().ticks
    }

    pub(super) fn result_json(&self) -> String {
        serde_json::json!(self.game().summary()).to_string()
    }

    pub(super) fn inspection(&self, seat: Seat) -> Option<Inspection<'_>> {
        let (thought, tree) = (&self.thoughts()[seat], self.game().agent(seat)?.tree.expanded(0));
        let lattice = Lattice::Square(self.game().world().grid());
        Some(Inspection { tree, trace: &thought.trace, search: &thought.search, lattice })
    }

    pub(super) fn is_dragging(&self) -> bool {
        matches!(self.press, Some(Press::Carrying(_)))
    }

    pub(super) fn step(&mut self) -> bool {
        self.before = self.game().world().snakes().to_vec();
        let turn = self.turns.pop();
        self.playback.step(|orders| orders[0] = turn.unwrap_or(orders[0]));
        self.held_food = None;
        let TimelinePlayer { events, motion, .. } = &mut self.playback;
        for &event in &*events {
            match event {
                Event::Ate { food, .. } => motion.pop_up(food.at.centre(), food.value),
                Event::Crashed { seat, .. } => {
                    motion.pop_up(self.before[seat].head().centre(), -CRASH_PENALTY)
                }
                Event::Entered { .. } => {}
            }
        }
        let is_news =
            |event: &&Event| matches!(event, Event::Crashed { .. } | Event::Ate { seat: 0, .. });
        if events.iter().any(|event| is_news(&event)) {
            self.news = events.iter().filter(is_news).copied().collect();
        }
        if !self.game().world().snakes()[0].is_on_board() {
            self.turns = Turns::default();
        }
        true
    }

    pub(super) fn seek(&mut self, tick: u32) {
        self.playback.seek(tick);
        (self.turns, self.held_food, self.news) = Default::default();
    }

    pub(super) fn let_go(&mut self) -> bool {
        self.held_food.take().is_some()
    }

    /// Puts the food where it was dragged in another match, before that one began.
    pub(super) fn lay_food_as(&mut self, other: &Self) {
        for &(tick, change) in other.playback.timeline.changes() {
            if tick == 0 && self.game().tick() == 0 && matches!(change, Change::MoveFood { .. }) {
                self.playback.change(change);
            }
        }
    }

    /// Moves the food that is held, or else steers.
    pub(super) fn arrow(&mut self, direction: Direction) {
        let world = self.game().world();
        if let Some(food) = self.held_food.and_then(|id| world.food_by_id(id)) {
            let mut ahead = (1..world.rules().size).map(|count| food.at.steps(direction, count));
            if let Some(to) = ahead.find(|&cell| world.can_hold_food(cell)) {
                self.playback.change(Change::MoveFood { food: food.id, to });
            }
        } else {
            self.steer(direction);
        }
    }

    fn steer(&mut self, direction: Direction) {
        let player = &self.playback.timeline.now().world().snakes()[0];
        if self.has_human() && player.is_on_board() && self.turns.push(direction, player.heading) {
            self.playback.timeline.forget_future();
        }
    }

    pub(super) fn grab_next_food(&mut self) {
        let mut pieces = self.game().world().food().iter().map(|food| food.id);
        self.held_food = pieces.find(|&id| Some(id) > self.held_food);
    }

    /// Follows a finger or the mouse. Returns the snake that was tapped, if any.
    pub(super) fn point(&mut self, pointer: Pointer, phase: PlayState) -> Option<Seat> {
        let cell = pointer.on_board.cell();
        match (pointer.touch, self.press.take()) {
            (Touch::Down, _) => {
                self.held_food =
                    self.food_near(pointer.on_board).filter(|_| phase == PlayState::Paused);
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
                    self.playback.change(Change::MoveFood { food, to: cell });
                }
            }
            (Touch::Move, Some(press @ Press::Finger { from, .. })) => {
                self.press = Some(press);
                if let Some(direction) = swipe(pointer.on_screen - from) {
                    self.press = Some(Press::Finger { from: pointer.on_screen, is_tap: false });
                    if matches!(phase, PlayState::Playing | PlayState::Countdown(_)) {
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
