//! Time: the countdown, the clock, pausing and stepping.

use super::{App, Effect, Screen, Table};
use crate::games::snake;
use crate::games::snake::Player;
use crate::settings::{Key, Setup};
use crate::timeline::Replay;

const COUNT_MS: f64 = 600.0;
/// After a stall the game slows down, rather than leap past what the player could see.
const LONGEST_FRAME_MS: f64 = 250.0;
const SINGLE_STEP_MS: f64 = 120.0;
/// Enough for the demo's snakes to have unrolled in its first frame.
const DEMO_HEAD_START: u32 = 24;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlayState {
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
        match &mut self.screen {
            Screen::Match => {}
            Screen::Lab(lab) => {
                return lab.advance(self.settings.display.speed * elapsed_ms / 1000.0);
            }
            Screen::Study(study) => return study.advance(self.host.now_ms),
            _ => return false,
        }
        let before = (self.phase, self.table.tick());
        let shown = self.demo.as_mut().unwrap_or(&mut self.table);
        self.original
            .iter_mut()
            .chain([shown])
            .for_each(|table| table.motion_mut().advance(elapsed_ms));
        self.clock += elapsed_ms;
        while let Some(beat_ms) = self.beat_ms().filter(|&beat_ms| self.clock >= beat_ms) {
            self.clock -= beat_ms;
            self.beat(beat_ms);
        }
        before != (self.phase, self.table.tick())
    }

    /// The matches on screen, from left to right.
    pub fn shown(&self) -> impl Iterator<Item = &Table> {
        self.original.iter().chain([self.demo.as_ref().unwrap_or(&self.table)])
    }

    /// While this is false, the page needs no frames and does no work.
    pub fn is_animated(&self) -> bool {
        if self.shows_match() {
            self.beat_ms().is_some() || self.shown().any(|table| table.motion().is_moving())
        } else {
            self.state() == "playing"
        }
    }

    pub fn is_running(&self) -> bool {
        matches!(self.phase, PlayState::Countdown(_) | PlayState::Playing)
    }

    /// The tick of the nearest landmark, ahead or behind.
    pub fn next_landmark(&self, is_ahead: bool) -> Option<u32> {
        let (now, mut ticks) =
            (self.table.tick(), self.table.landmarks().iter().map(|&(tick, _)| tick));
        if is_ahead { ticks.find(|&tick| tick > now) } else { ticks.rfind(|&tick| tick < now) }
    }

    /// The time between two beats of whatever is running.
    fn beat_ms(&self) -> Option<f64> {
        let tick_ms = 1000.0 / self.table.ticks_per_second();
        match self.phase {
            _ if self.problem.is_some() => None,
            PlayState::Ready if self.demo.is_some() && !self.host.reduced_motion => Some(tick_ms),
            PlayState::Countdown(_) => Some(COUNT_MS),
            PlayState::Playing => Some(tick_ms / self.settings.display.speed),
            PlayState::Ready | PlayState::Paused | PlayState::Over => None,
        }
    }

    fn beat(&mut self, beat_ms: f64) {
        match (self.phase, &mut self.demo) {
            (_, Some(demo)) if demo.is_over() => self.demo = self.new_demo(),
            (_, Some(demo)) => {
                demo.step();
                demo.motion_mut().glide(beat_ms, self.clock);
            }
            (PlayState::Countdown(1), _) => (self.phase, self.clock) = (PlayState::Playing, 0.0),
            (PlayState::Countdown(count), _) => self.phase = PlayState::Countdown(count - 1),
            _ => {
                self.step(beat_ms);
                self.stop_at_breakpoint();
            }
        }
    }

    fn step(&mut self, glide_ms: f64) {
        let (tick, is_first_time) = (self.table.tick(), self.table.tick() == self.table.end());
        if !self.table.step() {
            self.pause();
        }
        if self.table.tick() == tick {
            return;
        }
        let glide_ms = if self.host.reduced_motion { 0.0 } else { glide_ms };
        self.table.motion_mut().glide(glide_ms, self.clock);
        self.step_original(glide_ms);
        self.stepper.rewind();
        if self.table.is_over() {
            self.finish(is_first_time);
        }
    }

    fn finish(&mut self, is_first_time: bool) {
        self.phase = PlayState::Over;
        if is_first_time {
            self.effects.push(Effect::Announce(self.table.result_json()));
        }
    }

    fn new_demo(&self) -> Option<Table> {
        let Setup::Snake(setup) = &self.settings.setup else { return None };
        let player = if setup.player == Player::Human { Player::Nearest } else { setup.player };
        let setup =
            snake::Setup { seed: (self.host.fresh_seed)(), player, ticks: 1000, ..setup.clone() };
        Some(Table::opened_at(&Setup::Snake(setup), DEMO_HEAD_START))
    }

    pub(super) fn restart(&mut self, replay: Option<Replay>) {
        let tick = self.settings.display.tick;
        self.is_replay = replay.is_some();
        if let Some(replay) = replay {
            self.table = replay.into();
            self.table.seek(tick.unwrap_or(0).min(self.table.end()));
            // The tick was the replay's, and another match starts at its own beginning.
            self.given.set(Key::Tick, None);
            self.settings.display.tick = None;
        } else {
            self.table = Table::opened_at(&self.settings.setup, tick.unwrap_or(0));
        }
        let is_staged = self.table.snake().is_some_and(|table| table.scene.is_some());
        let opens_paused = self.is_replay || tick.is_some() || is_staged;
        self.phase = if opens_paused { PlayState::Paused } else { PlayState::Ready };
        self.demo = (self.host.standalone && !opens_paused).then(|| self.new_demo()).flatten();
        (self.original, self.breakpoints, self.clock) = Default::default();
        self.stepper.rewind();
        if self.table.is_over() {
            self.finish(true);
        }
    }

    pub(super) fn play(&mut self) {
        if self.is_running() || self.phase == PlayState::Over {
            return;
        }
        let needs_warning = self.table.needs_reflexes() && self.table.end() == 0;
        self.phase = if needs_warning { PlayState::Countdown(3) } else { PlayState::Playing };
        (self.demo, self.notice, self.clock) = (None, None, 0.0);
        if let Table::Hex(_) = self.table {
            // A turn follows a tap at once.
            self.clock = self.beat_ms().unwrap_or(0.0);
        }
    }

    pub(super) fn pause(&mut self) {
        if self.is_running() {
            self.phase = PlayState::Paused;
        }
    }

    pub(super) fn toggle_pause(&mut self) {
        match self.phase {
            PlayState::Countdown(_) | PlayState::Playing => self.pause(),
            PlayState::Ready | PlayState::Paused => self.play(),
            PlayState::Over => self.play_again(),
        }
    }

    pub(super) fn step_forward(&mut self) {
        if self.phase != PlayState::Over {
            (self.phase, self.demo, self.notice, self.clock) = (PlayState::Paused, None, None, 0.0);
            self.step(SINGLE_STEP_MS);
        }
    }

    /// Goes to a tick that has been played.
    pub(super) fn seek(&mut self, tick: u32) {
        let tick = tick.min(self.table.end());
        self.table.seek(tick);
        self.original.iter_mut().for_each(|original| original.seek(tick.min(original.end())));
        (self.demo, self.notice) = (None, None);
        self.stepper.rewind();
        self.phase = if self.table.is_over() { PlayState::Over } else { PlayState::Paused };
    }
}
