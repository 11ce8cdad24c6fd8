//! A match with its past, which can be wound to any tick.
//!
//! Only orders and changes are kept for every tick. A few snapshots save replaying from the start.

use std::ops::RangeInclusive;

use crate::sim::{Game, Landmark};

/// When there are more, every second one is dropped. This bounds the timeline's memory.
pub const MAX_SNAPSHOTS: usize = 128;
const FIRST_INTERVAL: u32 = 16;

#[derive(Clone)]
pub struct Timeline<G: Game> {
    now: G,
    /// `orders[t]` leads from tick `t` to the next.
    orders: Vec<G::Orders>,
    /// In order, each with the tick after which it was made.
    changes: Vec<(u32, G::Change)>,
    /// Each with the tick just before it, when the agents' thoughts that led to it can be seen.
    landmarks: Vec<(u32, Landmark)>,
    /// The game on every `interval`th tick, before that tick's changes.
    snapshots: Vec<G>,
    interval: u32,
    is_complete: bool,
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
            landmarks: Vec::new(),
            interval: FIRST_INTERVAL,
            first_amended: None,
        }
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
        self.first_amended.is_some()
    }

    pub fn orders(&self) -> &[G::Orders] {
        &self.orders
    }

    pub fn changes(&self) -> &[(u32, G::Change)] {
        &self.changes
    }

    pub fn landmarks(&self) -> &[(u32, Landmark)] {
        &self.landmarks
    }

    pub fn snapshots(&self) -> usize {
        self.snapshots.len()
    }

    /// Plays the next tick: as it was recorded, or else as the agents and then `amend` decide.
    pub fn step(&mut self, amend: impl FnOnce(&mut G::Orders)) -> Vec<G::Event> {
        if self.now.is_over() {
            return Vec::new();
        }
        if self.is_in_the_past() {
            return redo(&mut self.now, &self.orders, &self.changes);
        }
        let (tick, mut orders) = (self.now.tick(), self.now.decide());
        let decided = orders.clone();
        amend(&mut orders);
        self.first_amended = self.first_amended.or((orders != decided).then_some(tick));
        let events = self.now.apply(&orders);
        self.orders.push(orders);
        self.landmarks.extend(self.now.landmark(&events).map(|landmark| (tick, landmark)));
        self.is_complete = self.now.is_over();
        self.keep_snapshot();
        events
    }

    /// Goes to `tick`, or to the end of the game if that comes first.
    pub fn seek(&mut self, tick: u32) {
        if !(self.snapshot_before(tick).tick()..=tick).contains(&self.now.tick()) {
            self.now = self.restored(tick);
        }
        while self.now.tick() < tick && !self.now.is_over() {
            self.step(|_| {});
        }
    }

    /// Shows `visit` a copy of the game on each of these ticks that has been played.
    pub fn revisit(&self, ticks: RangeInclusive<u32>, mut visit: impl FnMut(&G)) {
        let mut game = self.restored(*ticks.start());
        loop {
            if ticks.contains(&game.tick()) {
                visit(&game);
            }
            if game.tick() >= self.end().min(*ticks.end()) {
                return;
            }
            redo(&mut game, &self.orders, &self.changes);
        }
    }

    /// Intervenes now. What was recorded after this tick no longer follows, and is dropped.
    pub fn change(&mut self, change: G::Change) {
        self.forget_future();
        self.now.change(&change);
        self.changes.push((self.now.tick(), change));
    }

    pub fn forget_future(&mut self) {
        if self.is_in_the_past() {
            let now = self.now.tick();
            self.orders.truncate(now as usize);
            self.changes.retain(|&(tick, _)| tick <= now);
            self.landmarks.retain(|&(tick, _)| tick < now);
            self.snapshots.retain(|snapshot| snapshot.tick() <= now);
            self.first_amended.take_if(|tick| *tick >= now);
            self.is_complete = false;
        }
    }

    fn snapshot_before(&self, tick: u32) -> &G {
        &self.snapshots[((tick / self.interval) as usize).min(self.snapshots.len() - 1)]
    }

    fn restored(&self, tick: u32) -> G {
        let mut game = self.snapshot_before(tick).clone();
        redo_changes(&mut game, &self.changes);
        game
    }

    fn keep_snapshot(&mut self) {
        if self.now.tick() != self.snapshots.len() as u32 * self.interval {
            return;
        }
        self.snapshots.push(self.now.clone());
        if self.snapshots.len() > MAX_SNAPSHOTS {
            self.interval *= 2;
            self.snapshots.retain(|snapshot| snapshot.tick() % self.interval == 0);
        }
    }
}

/// Plays a recorded tick. Agents think even so, which is how their memory is rebuilt.
fn redo<G: Game>(
    game: &mut G,
    orders: &[G::Orders],
    changes: &[(u32, G::Change)],
) -> Vec<G::Event> {
    game.decide();
    let events = game.apply(&orders[game.tick() as usize]);
    redo_changes(game, changes);
    events
}

fn redo_changes<G: Game>(game: &mut G, changes: &[(u32, G::Change)]) {
    let now = game.tick();
    let first = changes.partition_point(|&(tick, _)| tick < now);
    for (_, change) in changes[first..].iter().take_while(|&&(tick, _)| tick == now) {
        game.change(change);
    }
}
