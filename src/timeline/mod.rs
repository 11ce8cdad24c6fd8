//! A match with its past, which can be wound to any tick.
//!
//! Only orders and changes are kept for every tick. A few snapshots save replaying from the start.

use crate::game::Game;

/// When there are more, every second one is dropped. This bounds the timeline's memory.
const MAX_SNAPSHOTS: usize = 128;
const FIRST_INTERVAL: u32 = 16;

#[derive(Clone)]
pub struct Timeline<G: Game> {
    now: G,
    /// `orders[t]` leads from tick `t` to the next.
    orders: Vec<G::Orders>,
    /// In order, each with the tick after which it was made.
    changes: Vec<(u32, G::Change)>,
    /// The game on every `interval`th tick, before that tick's changes.
    snapshots: Vec<G>,
    interval: u32,
}

impl<G: Game> Timeline<G> {
    pub fn new(game: G) -> Self {
        Self {
            snapshots: vec![game.clone()],
            now: game,
            orders: Vec::new(),
            changes: Vec::new(),
            interval: FIRST_INTERVAL,
        }
    }

    pub fn now(&self) -> &G {
        &self.now
    }

    /// The last tick that has been played.
    pub fn end(&self) -> u32 {
        self.orders.len() as u32
    }

    pub fn is_in_the_past(&self) -> bool {
        self.now.tick() < self.end()
    }

    /// Plays the next tick: as it was recorded, or else as the agents and then `amend` decide.
    pub fn step(&mut self, amend: impl FnOnce(&mut G::Orders)) -> Vec<G::Event> {
        if self.now.is_over() {
            return Vec::new();
        }
        // Agents think even on a recorded tick, which is how their memory is rebuilt.
        let mut orders = self.now.decide();
        if !self.is_in_the_past() {
            amend(&mut orders);
            self.orders.push(orders);
        }
        let events = self.now.apply(&self.orders[self.now.tick() as usize]);
        self.keep_snapshot();
        self.redo_changes();
        events
    }

    /// Goes to `tick`, or to the end of the game if that comes first.
    pub fn seek(&mut self, tick: u32) {
        let index = ((tick / self.interval) as usize).min(self.snapshots.len() - 1);
        if !(self.snapshots[index].tick()..=tick).contains(&self.now.tick()) {
            self.now = self.snapshots[index].clone();
            self.redo_changes();
        }
        while self.now.tick() < tick && !self.now.is_over() {
            self.step(|_| {});
        }
    }

    /// Intervenes now. What was recorded after this tick no longer follows, and is dropped.
    pub fn change(&mut self, change: G::Change) {
        self.forget_future();
        self.now.change(&change);
        self.changes.push((self.now.tick(), change));
    }

    pub fn forget_future(&mut self) {
        let now = self.now.tick();
        self.orders.truncate(now as usize);
        self.changes.retain(|&(tick, _)| tick <= now);
        self.snapshots.retain(|snapshot| snapshot.tick() <= now);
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

    fn redo_changes(&mut self) {
        let now = self.now.tick();
        let first = self.changes.partition_point(|&(tick, _)| tick < now);
        for (_, change) in self.changes[first..].iter().take_while(|&&(tick, _)| tick == now) {
            self.now.change(change);
        }
    }
}
