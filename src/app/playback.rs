//! Time: the countdown, the clock, pausing and stepping.

use super::{App, Effect, Pointer, SnakeTable};
use crate::geometry::Direction;
use crate::snake::{Player, Setup};

const TICKS_PER_SECOND: f64 = 6.0;
const COUNT_MS: f64 = 600.0;
/// After a stall the game slows down, rather than leap past what the player could see.
const LONGEST_FRAME_MS: f64 = 250.0;
const SINGLE_STEP_MS: f64 = 120.0;
/// Enough for the demo's snakes to have unrolled in its first frame.
const DEMO_HEAD_START: u32 = 24;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Ready,
    Countdown(u32),
    Playing,
    Paused,
    Over,
}

impl App {
    /// Lets real time pass. Returns whether more than the picture may have changed.
    pub fn advance(&mut self, elapsed_ms: f64) -> bool {
        let elapsed_ms = elapsed_ms.clamp(0.0, LONGEST_FRAME_MS);
        let before = (self.phase, self.shown().tick());
        self.demo.as_mut().unwrap_or(&mut self.table).motion.advance(elapsed_ms);
        self.clock += elapsed_ms;
        while let Some(beat_ms) = self.beat_ms().filter(|&beat_ms| self.clock >= beat_ms) {
            self.clock -= beat_ms;
            self.beat(beat_ms);
        }
        before != (self.phase, self.shown().tick())
    }

    /// While this is false, the page needs no frames and does no work.
    pub fn is_animated(&self) -> bool {
        self.beat_ms().is_some() || self.shown().motion.is_moving()
    }

    pub fn is_running(&self) -> bool {
        matches!(self.phase, Phase::Countdown(_) | Phase::Playing)
    }

    /// Whether a touch on the board is the game's, and must not scroll the page.
    pub fn holds_touches(&self) -> bool {
        (self.is_running() && self.table.has_human()) || self.table.is_dragging()
    }

    pub fn seconds_left(&self) -> u32 {
        let table = &self.table;
        (table.game().world().rules().ticks - table.tick()).div_ceil(TICKS_PER_SECOND as u32)
    }

    /// The time between two beats of whatever is running.
    fn beat_ms(&self) -> Option<f64> {
        let tick_ms = 1000.0 / TICKS_PER_SECOND;
        match self.phase {
            _ if self.problem.is_some() => None,
            Phase::Ready if self.demo.is_some() && !self.host.reduced_motion => Some(tick_ms),
            Phase::Countdown(_) => Some(COUNT_MS),
            Phase::Playing => Some(tick_ms / self.settings.display.speed),
            Phase::Ready | Phase::Paused | Phase::Over => None,
        }
    }

    fn beat(&mut self, beat_ms: f64) {
        match (self.phase, &mut self.demo) {
            (_, Some(demo)) if demo.is_over() => self.demo = Some(self.new_demo()),
            (_, Some(demo)) => {
                demo.step();
                demo.motion.glide(beat_ms, self.clock);
            }
            (Phase::Countdown(1), _) => (self.phase, self.clock) = (Phase::Playing, 0.0),
            (Phase::Countdown(count), _) => self.phase = Phase::Countdown(count - 1),
            _ => self.step(beat_ms),
        }
    }

    fn step(&mut self, glide_ms: f64) {
        let is_first_time = !self.table.timeline.is_in_the_past();
        self.table.step();
        if !self.host.reduced_motion {
            self.table.motion.glide(glide_ms, self.clock);
        }
        if self.table.is_over() {
            self.finish(is_first_time);
        }
    }

    fn finish(&mut self, is_first_time: bool) {
        self.phase = Phase::Over;
        if is_first_time {
            self.effects.push(Effect::Announce(self.table.result_json()));
        }
    }

    fn new_demo(&self) -> SnakeTable {
        let setup = &self.settings.setup;
        let player = if setup.player == Player::Human { Player::Nearest } else { setup.player };
        let seed = (self.host.fresh_seed)();
        let mut demo = SnakeTable::new(Setup { seed, player, ticks: 1000, ..setup.clone() });
        demo.seek(DEMO_HEAD_START);
        demo
    }

    pub(super) fn restart(&mut self) {
        let (setup, tick) = (&self.settings.setup, self.settings.display.tick);
        self.table = SnakeTable::opened_at(setup.clone(), tick.unwrap_or(0));
        self.phase =
            if tick.is_some() || setup.scene.is_some() { Phase::Paused } else { Phase::Ready };
        self.demo = (self.phase == Phase::Ready && self.host.standalone).then(|| self.new_demo());
        self.clock = 0.0;
        if self.table.is_over() {
            self.finish(true);
        }
    }

    pub(super) fn play(&mut self) {
        if self.is_running() || self.phase == Phase::Over {
            return;
        }
        let needs_warning = self.table.has_human() && self.table.tick() == 0;
        self.phase = if needs_warning { Phase::Countdown(3) } else { Phase::Playing };
        (self.demo, self.table.held_food, self.clock) = (None, None, 0.0);
    }

    pub(super) fn pause(&mut self) {
        if self.is_running() {
            self.phase = Phase::Paused;
        }
    }

    pub(super) fn toggle_pause(&mut self) {
        match self.phase {
            Phase::Countdown(_) | Phase::Playing => self.pause(),
            Phase::Ready | Phase::Paused => self.play(),
            Phase::Over => self.play_again(),
        }
    }

    pub(super) fn step_forward(&mut self) {
        if self.phase != Phase::Over {
            (self.phase, self.demo, self.clock) = (Phase::Paused, None, 0.0);
            self.step(SINGLE_STEP_MS);
        }
    }

    /// Goes to a tick that has been played.
    pub(super) fn seek(&mut self, tick: u32) {
        self.table.seek(tick.min(self.table.timeline.end()));
        self.demo = None;
        self.phase = if self.table.is_over() { Phase::Over } else { Phase::Paused };
    }

    pub(super) fn arrow(&mut self, direction: Direction) {
        if self.phase == Phase::Ready && self.table.has_human() {
            self.play();
        }
        if self.phase != Phase::Over {
            self.table.arrow(direction);
        }
    }

    pub(super) fn point(&mut self, pointer: Pointer) {
        if self.demo.is_none()
            && let Some(tapped) = self.table.point(pointer, self.phase)
        {
            self.select(tapped);
        }
    }
}
