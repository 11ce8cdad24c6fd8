//! Training as a job of the page: how fast it goes, and when it stops.

use std::task::{Poll, ready};

use strum::{IntoStaticStr, VariantArray, VariantNames};

use crate::games::snake::learning::{Halt, Stride, Training};
use crate::ui::Page;
use crate::ui::job::{Job, JobStatus};

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Pace {
    Slow,
    Normal,
    Fast,
    Faster,
    Full,
}

impl Pace {
    /// Returns the ticks that are played in a second, or `None` for as many as possible.
    pub fn ticks_a_second(self) -> Option<u32> {
        match self {
            Self::Slow => Some(2),
            Self::Normal => Some(6),
            Self::Fast => Some(30),
            Self::Faster => Some(180),
            Self::Full => None,
        }
    }
}

pub struct Session {
    pub training: Training,
    /// Training stops once the learner has played this many matches in all.
    pub goal: usize,
    pub pace: Pace,
    /// If this is set, only so many more ticks are played, at full speed.
    pub ticks_left: Option<u32>,
    pub halt: Option<Halt>,
    /// The ticks that the pace allows by now.
    allowance: f64,
}

impl Session {
    pub fn new(training: Training, goal: usize, pace: Pace) -> Self {
        Self { training, goal, pace, ticks_left: None, halt: None, allowance: 0.0 }
    }

    /// Says whether the session is only waiting for time to pass.
    pub fn is_ahead_of_pace(&self) -> bool {
        self.ticks_left.is_none() && self.pace != Pace::Full && self.allowance < 1.0
    }
}

impl Job for Session {
    fn status(&self) -> JobStatus {
        if self.halt.is_some() || self.ticks_left == Some(0) {
            JobStatus::Unprepared
        } else if self.finished() >= self.goal {
            JobStatus::Finished
        } else {
            JobStatus::Unfinished
        }
    }

    fn finished(&self) -> usize {
        self.training.learnt.scores.len()
    }

    fn step(&mut self, page: &mut Page) -> Poll<()> {
        if self.is_ahead_of_pace() {
            return Poll::Pending;
        }
        match ready!(self.training.step(page.python.own())) {
            Err(halt) => self.halt = Some(halt),
            Ok(Stride::Tick) => {
                self.allowance = (self.allowance - 1.0).max(0.0);
                self.ticks_left = self.ticks_left.map(|ticks| ticks - 1);
            }
            Ok(Stride::HalfATick | Stride::Match) => {}
        }
        Poll::Ready(())
    }

    /// A paused match goes on from where it was, so nothing is dropped.
    fn rest(&mut self, _: &Page) {}

    fn charge(&mut self, seconds: f64) {
        let rate = self.pace.ticks_a_second().map_or(0.0, f64::from);
        // After a slow frame, the snake must not rush to catch up.
        self.allowance = (self.allowance + rate * seconds).min(1.0 + rate / 10.0);
    }
}
