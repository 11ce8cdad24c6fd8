//! A timeline as it is shown: with its last tick in motion, and its next one thought out.

use std::cell::OnceCell;

use super::replay::ReplayError;
use super::{Motion, replay};
use crate::sim::{Game, Recordable, Timeline};
use crate::ui::match_screen::programs::Programs;

#[derive(Clone)]
pub struct TimelinePlayer<G: Game> {
    pub timeline: Timeline<G>,
    pub motion: Motion,
    /// What the last tick brought.
    pub events: Vec<G::Event>,
    thinking: OnceCell<G::Thinking>,
    /// The checksum that a replay claims to end on, until it has been played that far.
    claimed: Option<String>,
    /// The match as it was before somebody changed its past.
    pub(super) overwritten: Option<Timeline<G>>,
    pub(super) programs: Programs<G>,
}

impl<G: Recordable> TimelinePlayer<G> {
    pub(super) fn of_replay(text: &str) -> Result<Self, ReplayError> {
        let (timeline, checksum) = replay::open(text)?;
        Ok(Self { claimed: Some(checksum), ..Self::new(timeline) })
    }

    pub(super) fn is_unchecked(&self) -> bool {
        self.claimed.is_some()
    }

    /// Plays a limited number of ticks toward `tick`, and returns whether it has arrived. An
    /// unchecked replay is first played to its end.
    pub(super) fn approach(&mut self, tick: u32, most_ticks: u32) -> Result<bool, ReplayError> {
        (self.motion, self.events, self.thinking) = Default::default();
        if self.is_unchecked() && !self.timeline.seek_toward(self.timeline.end(), most_ticks) {
            return Ok(false);
        }
        self.claimed.take().map_or(Ok(()), |claimed| replay::verify(&self.timeline, &claimed))?;
        Ok(self.timeline.seek_toward(tick, most_ticks))
    }
    pub fn new(timeline: Timeline<G>) -> Self {
        Self {
            timeline,
            motion: Motion::default(),
            events: Vec::new(),
            thinking: OnceCell::new(),
            claimed: None,
            overwritten: None,
            programs: Programs::Unstarted,
        }
    }

    pub fn game(&self) -> &G {
        self.timeline.now()
    }

    /// Returns what the agents think about the coming tick.
    pub fn thinking(&self) -> &G::Thinking {
        self.thinking.get_or_init(|| self.game().thinking())
    }

    /// The orders of the coming tick, if it has been played before.
    pub fn recorded(&self) -> Option<&G::Orders> {
        self.timeline.orders().get(self.game().tick() as usize)
    }

    /// Returns what was thought on each of the last few ticks, the coming one first. Returns `None`
    /// if that would take too long.
    pub fn recent_thinking(&self, ticks: u32) -> Option<Vec<(u32, G::Thinking)>> {
        let (now, mut recent) = (self.game().tick(), Vec::new());
        self.timeline.revisit(now.saturating_sub(ticks)..=now, |game| {
            recent.push((game.tick(), game.thinking()))
        });
        recent.reverse();
        (!recent.is_empty()).then_some(recent)
    }

    pub fn step(&mut self, amend: impl FnOnce(&mut G::Orders)) {
        self.events = self.timeline.step(amend);
        self.thinking.take();
    }

    pub fn seek(&mut self, tick: u32) {
        self.timeline.seek(tick);
        (self.motion, self.events, self.thinking, self.claimed) = Default::default();
    }

    /// A person acts now, so what was recorded after this tick no longer follows.
    pub fn forget_future(&mut self) {
        if self.timeline.is_in_the_past() {
            self.overwritten.get_or_insert_with(|| self.timeline.clone());
            self.timeline.forget_future();
            self.programs = Programs::Unstarted;
        }
    }

    pub fn change(&mut self, change: G::Change) {
        self.forget_future();
        self.timeline.change(change);
        self.programs = Programs::Unstarted;
        self.think_again();
    }

    pub(super) fn think_again(&mut self) {
        self.thinking.take();
    }
}
