//! A match as the page holds it.

use crate::sim::{Configurable, Game, Recordable, Timeline};
use crate::ui::match_screen::TimelinePlayer;

pub type SetupOf<V> = <<V as ShownMatch>::Game as Configurable>::Setup;
pub type ChangeOf<V> = <<V as ShownMatch>::Game as Game>::Change;

/// A game's timeline, together with whatever the game keeps in order to show it.
pub trait ShownMatch: Clone + 'static {
    type Game: Recordable;

    const TICKS_PER_SECOND: u32;
    /// Whether the clock waits for nobody. If not, a tick follows a person's orders at once.
    const IS_REAL_TIME: bool = true;

    fn new(playback: TimelinePlayer<Self::Game>) -> Self;

    fn playback(&self) -> &TimelinePlayer<Self::Game>;

    fn playback_mut(&mut self) -> &mut TimelinePlayer<Self::Game>;

    /// Returns the length of the timeline's slider, in ticks.
    fn length(&self) -> u32;

    fn agent_count(&self) -> usize;

    /// Puts a bot in the person's place. Returns `None` if no person plays.
    fn with_bot(_setup: &SetupOf<Self>) -> Option<SetupOf<Self>> {
        None
    }

    /// Plays a tick if it can. Returns whether the next may follow without a pause.
    fn step(&mut self) -> bool {
        self.playback_mut().step(|_| {});
        true
    }

    fn seek(&mut self, tick: u32) {
        self.playback_mut().seek(tick);
    }

    // The rest are shorthands, which no game overrides.

    fn start(setup: SetupOf<Self>) -> Self {
        Self::new(TimelinePlayer::new(Timeline::new(Self::Game::start(setup))))
    }

    fn timeline(&self) -> &Timeline<Self::Game> {
        &self.playback().timeline
    }

    fn setup(&self) -> &SetupOf<Self> {
        self.timeline().now().current_setup()
    }

    fn tick(&self) -> u32 {
        self.timeline().now().tick()
    }

    fn is_over(&self) -> bool {
        self.timeline().now().is_over()
    }

    fn has_human(&self) -> bool {
        Self::with_bot(self.setup()).is_some()
    }

    /// Says whether a person must keep up with the clock.
    fn needs_reflexes(&self) -> bool {
        Self::IS_REAL_TIME && self.has_human()
    }
}
