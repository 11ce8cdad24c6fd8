//! A Snake match as the page holds it: its past, the player's hands, and what is in motion.

use std::cell::OnceCell;
use std::sync::Arc;

use super::Key;
use super::steering::{Turns, swipe};
use crate::base::geometry::{Cell, Direction, Point};
use crate::base::language::Phrase;
use crate::games::snake::agents::Thought;
use crate::games::snake::reasoning::Beliefs;
use crate::games::snake::rules::{CRASH_PENALTY, Event, FoodId, Seat, Snake};
use crate::games::snake::screen::board::metal_and_radius;
use crate::games::snake::screen::turning_points::TurningPoint;
use crate::games::snake::screen::{Settings, turning_points};
use crate::games::snake::settings::{DELAY, LOSS, MESSAGES, PLAYER, SCENE, SNAKES, scene};
use crate::games::snake::{Change, Match, Player, Scene, Setup};
use crate::phrase;
use crate::sim::Game;
use crate::sim::keys::{PROGRAM, RULES, TEAM, TREE};
use crate::ui::challenges::Attempt;
use crate::ui::keys::AGENT;
use crate::ui::match_screen::{MatchControls, Reaction, TimelinePlayer};
use crate::ui::picture::agent_colour;
use crate::ui::sound::Sound;
use crate::ui::{PlayState, Pointer, Touch};

/// How far from a piece of food, in cells, a finger may land and still take it.
const GRAB_REACH: f64 = 1.1;

#[derive(Clone)]
pub struct SnakeView {
    pub playback: TimelinePlayer<Match>,

    /// The snakes one tick ago, to glide from.
    pub before: Vec<Snake>,
    /// The last tick that concerned the player or had a crash, for a screen reader.
    pub news: Vec<Event>,
    pub held_food: Option<FoodId>,
    /// Who has most points, or had last while two are level, and since which tick if that was seen.
    pub leader: Option<(Seat, Option<u32>)>,
    /// Found once it is over.
    turning_points: OnceCell<Vec<TurningPoint>>,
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
        let leader = playback.game().world().leader().map(|seat| (seat, None));
        let (before, news, held_food, turning_points, turns, press) = Default::default();
        Self { playback, before, news, held_food, leader, turning_points, turns, press }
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
        self.game().world().seat_named(name)
    }

    fn first_agent(&self) -> Seat {
        let is_red_of_interest =
            self.setup().own_player.is_some() && self.setup().program.is_none();
        self.game().world().team().next().filter(|_| !is_red_of_interest).unwrap_or(0)
    }

    fn with_bot(setup: &Setup) -> Option<Setup> {
        (setup.player == Player::Human).then(|| Setup { player: Player::Nearest, ..setup.clone() })
    }

    fn hand_over(&self) -> Option<Change> {
        self.game().world().player().map(|_| Change::Player(Player::Human))
    }

    fn demo(setup: &Setup, seed: u32) -> Option<Setup> {
        let demo = Setup { seed, ticks: 1000, ..Self::with_bot(setup).unwrap_or(setup.clone()) };
        (!setup.scene.as_ref().is_some_and(|scene| scene.needs_briefing())).then_some(demo)
    }

    fn is_a_detour(&self) -> bool {
        self.scene().is_some_and(Scene::needs_briefing)
    }

    fn opens_paused(&self) -> bool {
        self.scene().is_some_and(|scene| !scene.is_arena() && scene.goal.is_none())
    }

    /// A scene brings its own board and, unless it is an arena, the agents that its caption speaks of.
    fn outdated_by(key: Key, value: &str) -> Vec<Key> {
        match key {
            SCENE => scene(&Settings::default().with(key, value), Scene::read)
                .ok()
                .flatten()
                .map_or(vec![AGENT], |it| it.outdates()),
            SNAKES | PLAYER => vec![AGENT],
            TEAM => vec![TREE, RULES, PROGRAM],
            TREE => vec![RULES, PROGRAM],
            RULES => vec![TEAM, TREE, PROGRAM],
            PROGRAM => vec![TEAM, TREE, RULES],
            _ => Vec::new(),
        }
    }

    fn objection_to(&self, change: &Change) -> Option<Phrase> {
        let is_seat_change = matches!(*change, Change::Player(player) if [player, self.setup().player].contains(&Player::None));
        is_seat_change.then(|| phrase!("nobody-joins"))
    }

    fn sounds(&self) -> Vec<Sound> {
        super::sounds::of_tick(self)
    }

    fn attempt(&self) -> Option<Attempt> {
        crate::games::snake::challenges::attempt(self.timeline())
    }

    fn puzzle(&self) -> Option<Setup> {
        let is_own_challenge =
            self.scene().is_some_and(|scene| scene.name.is_none() && scene.goal.is_some());
        is_own_challenge.then(|| Setup { player: Player::Human, ..self.setup().clone() }.as_usual())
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
        self.turning_points.take();
        self.follow_lead();
        let TimelinePlayer { events, motion, .. } = &mut self.playback;
        for &event in &*events {
            match event {
                Event::Ate { food, .. } => {
                    motion.pop_up(food.at.centre(), food.value, metal_and_radius(food.value).0)
                }
                Event::Crashed { seat, .. } => motion.pop_up(
                    self.before[seat].head().centre(),
                    -CRASH_PENALTY,
                    agent_colour(self.before[seat].colour),
                ),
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
        self.leader = self.game().world().leader().map(|seat| (seat, None));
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

    pub fn scene(&self) -> Option<&Scene> {
        self.setup().scene.as_deref()
    }

    pub fn turning_points(&self) -> &[TurningPoint] {
        self.turning_points.get_or_init(|| turning_points::of(self.timeline()))
    }

    /// What an agent believed on a tick that has been played, if that can be rebuilt at once.
    pub fn beliefs_on(&self, tick: u32, seat: Seat) -> Option<Arc<Beliefs>> {
        let mut beliefs = None;
        self.timeline()
            .revisit(tick..=tick, |game| beliefs = game.thinking().swap_remove(seat).beliefs);
        beliefs
    }

    pub fn seconds_left(&self) -> u32 {
        (self.setup().ticks - self.tick()).div_ceil(Self::TICKS_PER_SECOND)
    }

    /// Whether these are the last seconds, of a match that is long enough to have any others.
    pub fn is_ending(&self) -> bool {
        const LAST_SECONDS: u32 = 10;
        self.seconds_left() <= LAST_SECONDS.min(self.setup().ticks / Self::TICKS_PER_SECOND / 2)
            && !self.is_over()
    }

    fn follow_lead(&mut self) {
        if let Some(seat) =
            self.game().world().leader().filter(|&seat| Some(seat) != self.leader.map(|it| it.0))
        {
            self.leader = Some((seat, Some(self.tick())));
        }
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
