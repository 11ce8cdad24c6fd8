//! Time: the countdown, the clock, pausing and stepping.

use super::opening::opened_at;
use super::{MatchScreen, MatchView};
use crate::sim::replay::Recordable;
use crate::ui::inspector::Tab;
use crate::ui::screen::Screen;
use crate::ui::{Effect, Page, PlayState};

const COUNT_MS: f64 = 600.0;
const SINGLE_STEP_MS: f64 = 120.0;
/// Enough for the demo to be under way in its first frame.
const DEMO_HEAD_START: u32 = 24;

impl<V: MatchView> MatchScreen<V> {
    /// The demo gives way to the real match whenever the inspector explains that.
    pub fn shown_demo(&self, page: &Page) -> Option<&V> {
        self.demo
            .as_ref()
            .filter(|_| self.play == PlayState::Ready && self.tab(page) == Tab::Closed)
    }

    /// The matches on screen, from left to right.
    pub fn on_boards(&self, page: &Page) -> impl Iterator<Item = &V> {
        self.original.iter().chain([self.shown_demo(page).unwrap_or(&self.current)])
    }

    pub(super) fn new_demo(&self, page: &Page) -> Option<V> {
        Some(opened_at(V::demo(self.current.setup(), (page.host.fresh_seed)())?, DEMO_HEAD_START))
    }

    pub(super) fn run_clock(&mut self, elapsed_ms: f64, page: &mut Page) -> bool {
        let before = (self.play, self.current.tick());
        for shown in self.original.iter_mut().chain(&mut self.demo).chain([&mut self.current]) {
            shown.playback_mut().motion.advance(elapsed_ms);
        }
        self.clock = if self.beat_ms(page).is_some() { self.clock + elapsed_ms } else { 0.0 };
        while let Some(beat_ms) = self.beat_ms(page).filter(|&beat_ms| self.clock >= beat_ms) {
            self.clock -= beat_ms;
            self.beat(beat_ms, page);
        }
        before != (self.play, self.current.tick())
    }

    /// The time between two beats of whatever is running.
    pub(super) fn beat_ms(&self, page: &Page) -> Option<f64> {
        let tick_ms = 1000.0 / f64::from(V::TICKS_PER_SECOND);
        match self.play {
            PlayState::Ready if self.shown_demo(page).is_some() && !page.host.reduced_motion => {
                Some(tick_ms)
            }
            PlayState::Countdown(_) => Some(COUNT_MS),
            PlayState::Playing => Some(tick_ms / self.options.speed.0),
            PlayState::Ready | PlayState::Paused | PlayState::Over => None,
        }
    }

    fn beat(&mut self, beat_ms: f64, page: &mut Page) {
        match (self.play, &mut self.demo) {
            (PlayState::Ready, Some(demo)) if demo.is_over() => self.demo = self.new_demo(page),
            (PlayState::Ready, Some(demo)) => {
                demo.step();
                demo.playback_mut().motion.glide(beat_ms, self.clock);
            }
            (PlayState::Countdown(1), _) => (self.play, self.clock) = (PlayState::Playing, 0.0),
            (PlayState::Countdown(count), _) => self.play = PlayState::Countdown(count - 1),
            _ => {
                self.step(beat_ms, page);
                self.stop_at_breakpoint(page);
            }
        }
    }

    fn step(&mut self, glide_ms: f64, page: &mut Page) {
        let (tick, is_first_time) =
            (self.current.tick(), !self.current.timeline().is_in_the_past());
        if !self.current.step() {
            self.pause();
        }
        if self.current.tick() == tick {
            return;
        }
        let glide_ms = if page.host.reduced_motion { 0.0 } else { glide_ms };
        self.current.playback_mut().motion.glide(glide_ms, self.clock);
        self.step_original(glide_ms);
        self.stepper.rewind();
        if self.current.is_over() {
            self.finish(is_first_time, page);
        }
    }

    pub(super) fn finish(&mut self, is_first_time: bool, page: &mut Page) {
        self.play = PlayState::Over;
        if is_first_time {
            page.ask(Effect::Announce(V::Game::result(self.current.timeline()).to_string()));
        }
    }

    pub(super) fn run(&mut self, page: &mut Page) {
        if self.play.is_running() || self.play == PlayState::Over {
            return;
        }
        let needs_warning = self.current.needs_reflexes() && self.current.timeline().end() == 0;
        self.play = if needs_warning { PlayState::Countdown(3) } else { PlayState::Playing };
        self.clock = if V::IS_REAL_TIME { 0.0 } else { self.beat_ms(page).unwrap_or(0.0) };
        page.notice = None;
    }

    pub(super) fn toggle_pause(&mut self, page: &mut Page) {
        match self.play {
            PlayState::Countdown(_) | PlayState::Playing => self.pause(),
            PlayState::Ready | PlayState::Paused => self.run(page),
            PlayState::Over => self.play_again(page),
        }
    }

    pub(super) fn step_forward(&mut self, page: &mut Page) {
        if self.play != PlayState::Over {
            (self.play, page.notice, self.clock) = (PlayState::Paused, None, 0.0);
            self.step(SINGLE_STEP_MS, page);
        }
    }

    /// Goes to a tick that has been played.
    pub(super) fn seek(&mut self, tick: u32, page: &mut Page) {
        let tick = tick.min(self.current.timeline().end());
        for shown in self.original.iter_mut().chain([&mut self.current]) {
            shown.seek(tick.min(shown.timeline().end()));
        }
        self.stepper.rewind();
        self.play = if self.current.is_over() { PlayState::Over } else { PlayState::Paused };
        page.notice = None;
    }

    /// The tick of the nearest landmark, ahead or behind.
    pub(super) fn next_landmark(&self, is_ahead: bool) -> Option<u32> {
        let (now, mut ticks) = (
            self.current.tick(),
            self.current.timeline().landmarks().iter().map(|&(tick, _)| tick),
        );
        if is_ahead { ticks.find(|&tick| tick > now) } else { ticks.rfind(|&tick| tick < now) }
    }
}
