//! Long work, done a slice of each frame at a time, so that the page never freezes.

use std::task::Poll;

const WORK_MS_A_FRAME: f64 = 10.0;
/// Figures that changed on every frame could not be read.
const REPORT_EVERY_MS: f64 = 250.0;

#[derive(Clone, Copy, Default)]
pub struct Slices {
    reported_ms: f64,
    /// For a program's answer.
    pub is_waiting: bool,
}

impl Slices {
    /// `step` gives whether the work is at its end. Returns whether it is time to show how far it has come.
    pub fn work(&mut self, now_ms: fn() -> f64, step: &mut dyn FnMut() -> Poll<bool>) -> bool {
        let (start, mut progress) = (now_ms(), Poll::Ready(false));
        while progress == Poll::Ready(false) && now_ms() - start < WORK_MS_A_FRAME {
            progress = step();
        }
        self.is_waiting = progress.is_pending();
        let is_due = progress == Poll::Ready(true) || start - self.reported_ms >= REPORT_EVERY_MS;
        if is_due {
            self.reported_ms = start;
        }
        is_due
    }
}
