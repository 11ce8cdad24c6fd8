//! A Snake match as the page holds it: its past, and what is in motion.

use std::cell::OnceCell;
use std::sync::Arc;

use super::board::metal_and_radius;
use super::controls::Press;
use super::steering::Turns;
use super::turning_points::{self, TurningPoint};
use crate::base::geometry::Direction;
use crate::games::snake::agents::Thought;
use crate::games::snake::reasoning::Beliefs;
use crate::games::snake::rules::{CRASH_PENALTY, Event, FoodId, Seat, Snake};
use crate::games::snake::{Match, Player, Scene, Setup};
use crate::sim::Game;
use crate::ui::match_screen::{ShownMatch, TimelinePlayer};
use crate::ui::picture::agent_colour;

#[derive(Clone)]
pub struct SnakeView {
    pub playback: TimelinePlayer<Match>,
    /// The snakes one tick ago, to glide from.
    pub before: Vec<Snake>,
    /// The events of the last tick that concerned the player or had a crash, for a screen reader.
    pub news: Vec<Event>,
    pub held_food: Option<FoodId>,
    /// The leading snake, and the tick on which it took the lead, if that is known. During a tie,
    /// this is the last snake that led.
    pub leader: Option<(Seat, Option<u32>)>,
    /// The moments that decided the match, which are found once it is over.
    turning_points: OnceCell<Vec<TurningPoint>>,
    pub(super) turns: Turns,
    pub(super) press: Option<Press>,
}

impl ShownMatch for SnakeView {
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

    fn with_bot(setup: &Setup) -> Option<Setup> {
        (setup.player == Player::Human).then(|| Setup { player: Player::Nearest, ..setup.clone() })
    }

    fn length(&self) -> u32 {
        self.game().setup().ticks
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

    /// Says whether the match is in its last ten seconds, or in its second half if that is shorter.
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

    /// Returns what a seat thought on the tick when it chose its present destination, if that can
    /// be rebuilt quickly.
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
}
