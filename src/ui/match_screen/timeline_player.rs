//! A timeline as it is shown: with its last tick in motion, and its next one thought out.

use std::cell::OnceCell;

use super::Motion;
use crate::sim::{Game, Timeline};

#[derive(Clone)]
pub struct TimelinePlayer<G: Game> {
    pub timeline: Timeline<G>,
    pub motion: Motion,
    /// What the last tick brought.
    pub events: Vec<G::Event>,
    thinking: OnceCell<G::Thinking>,
}

impl<G: Game> TimelinePlayer<G> {
    pub fn new(timeline: Timeline<G>) -> Self {
        Self { timeline, motion: Motion::default(), events: Vec::new(), thinking: OnceCell::new() }
    }

    pub fn game(&self) -> &G {
        self.timeline.now()
    }

    /// About the coming tick.
    pub fn thinking(&self) -> &G::Thinking {
        self.thinking.get_or_init(|| self.game().thinking())
    }

    /// The orders of the coming tick, if it has been played before.
    pub fn recorded(&self) -> Option<&G::Orders> {
        self.timeline.orders().get(self.game().tick() as usize)
    }

    /// What was thought on each of the last few ticks, the coming one first.
    pub fn recent_thinking(&self, ticks: u32) -> Vec<(u32, G::Thinking)> {
        let (now, mut recent) = (self.game().tick(), Vec::new());
        self.timeline.revisit(now.saturating_sub(ticks)..=now, |game| {
            recent.push((game.tick(), game.thinking()))
        });
        recent.reverse();
        recent
    }

    pub fn step(&mut self, amend: impl FnOnce(&mut G::Orders)) {
        self.events = self.timeline.step(amend);
        self.thinking.take();
    }

    pub fn seek(&mut self, tick: u32) {
        self.timeline.seek(tick);
        (self.motion, self.events, self.thinking) = Default::default();
    }

    pub fn change(&mut self, change: G::Change) {
        self.timeline.change(change);
        self.thinking.take();
    }
}
