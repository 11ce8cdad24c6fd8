//! A match with its past, which can be wound to any tick.
//!
//! Only orders and changes are kept for every tick. A few snapshots save replaying from the start.

use std::ops::RangeInclusive;
use std::sync::Arc;

use crate::sim::program::{Answer, MOST_RECORD_WEIGHT};
use crate::sim::{Game, Landmark};

/// The most snapshots that a timeline keeps, which bounds its memory.
/// Beyond this, every second one is dropped.
pub const MAX_SNAPSHOTS: usize = 128;
const MOST_SNAPSHOT_BYTES: usize = 64_000_000;
const FIRST_INTERVAL: u32 = 16;
/// The work that can be replayed at once without the page seeming to stall, in the units of
/// [`Game::tick_cost`].
const AFFORDABLE: u64 = 300_000;

#[derive(Clone)]
pub struct Timeline<G: Game> {
    now: G,
    /// `orders[t]` leads from tick `t` to the next.
    orders: Vec<G::Orders>,
    /// The changes in the order in which they were made, each with the tick after which it was made.
    changes: Vec<(u32, G::Change)>,
    /// The programs' answers, in order.
    /// The answers of a tick are given to the game after that tick's changes.
    answers: Vec<Arc<Answer>>,
    answers_weight: usize,
    /// The landmarks, each with the tick just before it, when the thoughts that led to it can be seen.
    landmarks: Vec<(u32, Landmark)>,
    /// The game on every `interval`th tick, before that tick's changes.
    snapshots: Vec<G>,
    interval: u32,
    is_complete: bool,
    /// The first tick whose landmarks and snapshots are not known yet.
    /// Only a replay has recorded ticks after it.
    explored: u32,
    /// The checksum of the board after the last tick, which is kept while an earlier tick is shown.
    last_checksum: String,
    /// The first tick whose orders were not the agents' own.
    first_amended: Option<u32>,
}

impl<G: Game> Timeline<G> {
    pub fn new(game: G) -> Self {
        Self {
            is_complete: game.is_over(),
            snapshots: vec![game.clone()],
            now: game,
            orders: Vec::new(),
            changes: Vec::new(),
            answers: Vec::new(),
            answers_weight: 0,
            landmarks: Vec::new(),
            interval: FIRST_INTERVAL,
            first_amended: None,
            explored: 0,
            last_checksum: String::new(),
        }
    }

    /// Makes a timeline from the contents of a replay file.
    /// It is at its start, so nothing has been checked yet.
    pub fn recorded(
        game: G,
        orders: Vec<G::Orders>,
        changes: Vec<(u32, G::Change)>,
        last_checksum: String,
    ) -> Self {
        let mut timeline = Self { orders, changes, last_checksum, ..Self::new(game) };
        redo_changes(&mut timeline.now, &timeline.changes);
        timeline
    }

    /// Adds the programs' answers to a timeline that has just been made by [`Self::recorded`].
    pub fn with_answers(mut self, answers: Vec<Answer>) -> Self {
        self.answers_weight = answers.iter().map(Answer::weight).sum();
        self.answers = answers.into_iter().map(Arc::new).collect();
        redo_answers(&mut self.now, &self.answers);
        self
    }

    pub fn last_checksum(&self) -> String {
        if self.is_in_the_past() {
            self.last_checksum.clone()
        } else {
            self.now.checksum().to_string()
        }
    }

    /// How many ticks can be played at once.
    pub fn affordable_ticks(&self) -> u32 {
        (AFFORDABLE / self.now.tick_cost().max(1)).max(1) as u32
    }

    pub fn now(&self) -> &G {
        &self.now
    }

    /// The game before any tick or change.
    pub fn start(&self) -> &G {
        &self.snapshots[0]
    }

    /// The last tick that has been played.
    pub fn end(&self) -> u32 {
        self.orders.len() as u32
    }

    /// Whether it has been played to the end of the game.
    pub fn is_complete(&self) -> bool {
        self.is_complete
    }

    pub fn is_in_the_past(&self) -> bool {
        self.now.tick() < self.end()
    }

    /// Whether anything has happened that its set-up does not say.
    pub fn has_history(&self) -> bool {
        self.end() > 0 || !self.changes.is_empty()
    }

    /// Whether anybody has given an order that the agents would not have.
    pub fn is_amended(&self) -> bool {
        self.first_amended.is_some() || self.explored < self.end()
    }

    pub fn orders(&self) -> &[G::Orders] {
        &self.orders
    }

    pub fn changes(&self) -> &[(u32, G::Change)] {
        &self.changes
    }

    pub fn answers(&self) -> &[Arc<Answer>] {
        &self.answers
    }

    /// Estimates the bytes that the programs' answers take in a replay.
    pub fn answers_weight(&self) -> usize {
        self.answers_weight
    }

    /// Whether the next tick cannot be played until a program has answered.
    pub fn is_waiting(&self) -> bool {
        !self.is_in_the_past() && self.now.awaited().is_some()
    }

    /// Keeps an answer for the tick after the last, unless that seat has given one.
    pub fn hear(&mut self, answer: Arc<Answer>) {
        if self
            .answers
            .last()
            .is_some_and(|last| (last.tick, last.seat) >= (answer.tick, answer.seat))
        {
            return;
        }
        if answer.tick == self.now.tick() {
            let _ = self.now.hear(&answer);
        }
        // The rest of the allowance is for the orders and messages that are still to come.
        let is_full = self.answers_weight > MOST_RECORD_WEIGHT * 3 / 4;
        let kept = if is_full { answer.bare().into() } else { answer };
        self.answers_weight += kept.weight();
        self.answers.push(kept);
    }

    /// A copy of the game on its first tick, for programs to be asked again.
    pub fn unanswered_start(&self) -> G {
        let mut game = self.start().clone();
        redo_changes(&mut game, &self.changes);
        game
    }

    /// Plays a recorded tick on a copy. Agents think even so, which is how their memory is rebuilt.
    pub fn redo_unanswered(&self, game: &mut G) {
        game.decide();
        game.apply(&self.orders[game.tick() as usize]);
        redo_changes(game, &self.changes);
    }

    pub fn landmarks(&self) -> &[(u32, Landmark)] {
        &self.landmarks
    }

    pub fn snapshots(&self) -> usize {
        self.snapshots.len()
    }

    /// Plays the next tick: as it was recorded, or else as the agents and then `amend` decide.
    pub fn step(&mut self, amend: impl FnOnce(&mut G::Orders)) -> Vec<G::Event> {
        if self.now.is_over() || self.is_waiting() {
            return Vec::new();
        }
        let (tick, decided) = (self.now.tick(), self.now.decide());
        if tick == self.end() {
            amend(self.orders.push_mut(decided.clone()));
        }
        let events = self.now.apply(&self.orders[tick as usize]);
        if tick == self.explored {
            self.explored += 1;
            self.first_amended =
                self.first_amended.or((self.orders[tick as usize] != decided).then_some(tick));
            self.landmarks.extend(self.now.landmark(&events).map(|landmark| (tick, landmark)));
            self.is_complete = self.now.is_over();
            self.keep_snapshot();
        }
        redo_changes(&mut self.now, &self.changes);
        redo_answers(&mut self.now, &self.answers);
        events
    }

    /// Goes to `tick`, or to the end of the game if that comes first.
    pub fn seek(&mut self, tick: u32) {
        self.seek_toward(tick, u32::MAX);
    }

    /// Moves toward `tick`, but plays no more than `most_ticks`. Returns whether it has arrived.
    pub fn seek_toward(&mut self, tick: u32, most_ticks: u32) -> bool {
        if !(self.snapshot_before(tick).tick()..=tick).contains(&self.now.tick()) {
            self.last_checksum = self.last_checksum();
            self.now = self.restored(tick);
        }
        let stop = tick.min(self.now.tick().saturating_add(most_ticks));
        while self.now.tick() < stop && !self.now.is_over() && !self.is_waiting() {
            self.step(|_| {});
        }
        self.now.tick() == tick || self.now.is_over()
    }

    /// Shows `visit` a copy of the game on each of these ticks that has been played.
    /// In a very large match it shows none, rather than keep a page waiting.
    pub fn revisit(&self, ticks: RangeInclusive<u32>, mut visit: impl FnMut(&G)) {
        let is_now = *ticks.start() == self.now.tick();
        if !is_now
            && self.end().min(*ticks.end()) - self.snapshot_before(*ticks.start()).tick()
                > self.affordable_ticks()
        {
            return;
        }
        let mut game = if is_now { self.now.clone() } else { self.restored(*ticks.start()) };
        loop {
            if ticks.contains(&game.tick()) {
                visit(&game);
            }
            if game.tick() >= self.end().min(*ticks.end()) {
                return;
            }
            self.redo_unanswered(&mut game);
            redo_answers(&mut game, &self.answers);
        }
    }

    /// Shows `visit` each tick that has been played: the game after it, and its events. The agents
    /// do not think, so this is quick, and their minds are not to be read.
    pub fn retrace(&self, mut visit: impl FnMut(&G, Vec<G::Event>)) {
        let mut game = self.restored(0);
        for orders in &self.orders {
            let events = game.apply(orders);
            visit(&game, events);
            redo_changes(&mut game, &self.changes);
        }
    }

    /// Intervenes now. What was recorded after this tick no longer follows, and is dropped.
    pub fn change(&mut self, change: G::Change) {
        self.forget_future();
        self.forget_answers();
        self.now.change(&change);
        self.changes.push((self.now.tick(), change));
    }

    /// Forgets the answers for the coming tick, because they were given for a board that is about
    /// to change.
    fn forget_answers(&mut self) {
        let now = self.now.tick();
        if self.answers.last().is_some_and(|last| last.tick >= now) {
            self.keep_answers_before(now);
            self.now = self.restored(now);
            self.seek(now);
        }
    }

    fn keep_answers_before(&mut self, tick: u32) {
        self.answers.retain(|answer| answer.tick < tick);
        self.answers_weight = self.answers.iter().map(|answer| answer.weight()).sum();
    }

    pub fn forget_future(&mut self) {
        if self.is_in_the_past() {
            let now = self.now.tick();
            self.orders.truncate(now as usize);
            self.keep_answers_before(now + 1);
            self.changes.retain(|&(tick, _)| tick <= now);
            self.landmarks.retain(|&(tick, _)| tick < now);
            self.snapshots.retain(|snapshot| snapshot.tick() <= now);
            self.first_amended.take_if(|tick| *tick >= now);
            (self.is_complete, self.explored) = (false, now);
        }
    }

    fn snapshot_before(&self, tick: u32) -> &G {
        &self.snapshots[((tick / self.interval) as usize).min(self.snapshots.len() - 1)]
    }

    fn restored(&self, tick: u32) -> G {
        let mut game = self.snapshot_before(tick).clone();
        redo_changes(&mut game, &self.changes);
        redo_answers(&mut game, &self.answers);
        game
    }

    fn keep_snapshot(&mut self) {
        if self.now.tick() != self.snapshots.len() as u32 * self.interval {
            return;
        }
        self.snapshots.push(self.now.clone());
        if self.snapshots.len()
            > (MOST_SNAPSHOT_BYTES / self.now.footprint().max(1)).clamp(2, MAX_SNAPSHOTS)
        {
            self.interval *= 2;
            self.snapshots.retain(|snapshot| snapshot.tick() % self.interval == 0);
        }
    }
}

/// An answer in a replay that somebody has edited may not fit. The orders decide the match anyway.
fn redo_answers<G: Game>(game: &mut G, answers: &[Arc<Answer>]) {
    let now = game.tick();
    let first = answers.partition_point(|answer| answer.tick < now);
    for answer in answers[first..].iter().take_while(|answer| answer.tick == now) {
        if game.awaited() == Some(answer.seat) {
            let _ = game.hear(answer);
        }
    }
}

fn redo_changes<G: Game>(game: &mut G, changes: &[(u32, G::Change)]) {
    let now = game.tick();
    let first = changes.partition_point(|&(tick, _)| tick < now);
    for (_, change) in changes[first..].iter().take_while(|&&(tick, _)| tick == now) {
        game.change(change);
    }
}
