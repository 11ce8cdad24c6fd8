//! A Snake match as the page holds it: its past, the player's hands, and what is in motion.

use super::Key;
use super::steering::{Turns, swipe};
use crate::base::geometry::{Cell, Direction, Point};
use crate::games::snake::agents::Thought;
use crate::games::snake::rules::{CRASH_PENALTY, Event, FoodId, Seat, Snake};
use crate::games::snake::settings::{DELAY, FOOD, LOSS, MESSAGES, PLAYER, SCENE, SIZE, SNAKES};
use crate::games::snake::{Change, Match, Player, Scene, SceneName, Setup, seat_named};
use crate::sim::Game;
use crate::sim::keys::{TEAM, TREE};
use crate::ui::keys::{AGENT, OVERLAY};
use crate::ui::match_screen::{MatchControls, Reaction, TimelinePlayer};
use crate::ui::{PlayState, Pointer, Touch};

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

impl MatchControls for SnakeView {
    type Game = Match;

    const TICKS_PER_SECOND: u32 = 6;

    fn new(playback: TimelinePlayer<Match>) -> Self {
        let scene = playback.game().setup().scene.map(SceneName::load);
        let (before, news, held_food, turns, press) = Default::default();
        Self { playback, scene, before, news, held_food, turns, press }
    }

    fn playback(&self) -> &TimelinePlayer<Match> {
        &self.playback
    }

    fn playback_mut(&mut self) -> &mut TimelinePlayer<Match> {
        &mut self.playback
    }

    fn agent_count(&self) -> usize {
        self.game().world().snakes().len()
    }

    fn agent_named(&self, name: &str) -> Option<Seat> {
        seat_named(name, self.game().world().rules())
    }

    fn first_agent(&self) -> Seat {
        self.game().world().team().next().unwrap_or(0)
    }

    fn with_bot(setup: &Setup) -> Option<Setup> {
        (setup.player == Player::Human).then(|| Setup { player: Player::Nearest, ..setup.clone() })
    }

    fn hand_over(&self) -> Option<Change> {
        self.game().world().player().map(|_| Change::Player(Player::Human))
    }

    fn demo(setup: &Setup, seed: u32) -> Option<Setup> {
        Some(Setup { seed, ticks: 1000, ..Self::with_bot(setup).unwrap_or(setup.clone()) })
    }

    fn opens_paused(&self) -> bool {
        self.scene.is_some()
    }

    /// A scene brings its own board and its own agents, which its caption speaks of.
    fn outdated_by(key: Key) -> &'static [Key] {
        match key {
            SCENE => &[SIZE, SNAKES, FOOD, PLAYER, TEAM, OVERLAY, AGENT],
            SNAKES | PLAYER => &[AGENT],
            TEAM => &[TREE],
            _ => &[],
        }
    }

    /// Food that was dragged before the match stays, so that a layout can be tried with messages and without.
    fn carry_over(&mut self, before: &Self, key: Key) {
        for &(tick, change) in before.timeline().changes() {
            if [MESSAGES, LOSS, DELAY, TEAM].contains(&key)
                && tick == 0
                && matches!(change, Change::MoveFood { .. })
            {
                self.playback.change(change);
            }
        }
    }

    fn length(&self) -> u32 {
        self.game().setup().ticks
    }

    fn is_dragging(&self) -> bool {
        matches!(self.press, Some(Press::Carrying(_)))
    }

    fn step(&mut self) -> bool {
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

    fn seek(&mut self, tick: u32) {
        self.playback.seek(tick);
        (self.turns, self.held_food, self.news) = Default::default();
    }

    fn let_go(&mut self) -> bool {
        self.held_food.take().is_some()
    }

    fn takes_arrows(&self) -> bool {
        self.has_human() || self.held_food.is_some()
    }

    /// Moves the food that is held, or else steers.
    fn arrow(&mut self, direction: Direction) {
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

    /// Follows a finger or the mouse.
    fn point(&mut self, pointer: Pointer, play: PlayState) -> Reaction {
        let cell = pointer.on_board.cell();
        match (pointer.touch, self.press.take()) {
            (Touch::Down, _) => {
                self.held_food =
                    self.food_near(pointer.on_board).filter(|_| play == PlayState::Paused);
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
                    if matches!(play, PlayState::Playing | PlayState::Countdown(_)) {
                        self.steer(direction);
                    }
                }
            }
            (Touch::Up, Some(Press::Finger { is_tap: true, .. })) => {
                return self
                    .game()
                    .world()
                    .seat_at(cell)
                    .map_or(Reaction::Nothing, Reaction::Select);
            }
            (_, Some(Press::Carrying(_))) => self.held_food = None,
            _ => {}
        }
        Reaction::Nothing
    }

    /// Takes the next piece of food, for the arrows to move.
    fn grab(&mut self, play: PlayState) {
        if play == PlayState::Paused {
            let mut pieces = self.game().world().food().iter().map(|food| food.id);
            self.held_food = pieces.find(|&id| Some(id) > self.held_food);
        }
    }
}

impl SnakeView {
    pub fn game(&self) -> &Match {
        self.playback.game()
    }

    pub fn next_turn(&self) -> Option<Direction> {
        self.turns.next()
    }

    /// What each seat is thinking about the coming tick.
    pub fn thoughts(&self) -> &[Thought] {
        self.playback.thinking()
    }

    /// What a seat thought on the tick when it chose its present destination, if that can be rebuilt at once.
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

    fn steer(&mut self, direction: Direction) {
        let player = &self.playback.timeline.now().world().snakes()[0];
        if self.has_human() && player.is_on_board() && self.turns.push(direction, player.heading) {
            self.playback.forget_future();
        }
    }

    fn food_near(&self, point: Point) -> Option<FoodId> {
        let world = self.game().world();
        let distances =
            world.food().iter().map(|food| ((food.at.centre() - point).length(), food.id));
        let (distance, id) = distances.min_by(|a, b| a.0.total_cmp(&b.0))?;
        (distance <= GRAB_REACH && world.seat_at(point.cell()).is_none()).then_some(id)
    }
}
