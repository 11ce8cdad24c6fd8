//! What moves between ticks: gliding, and the points that float up from the board.

use crate::base::geometry::Point;
use crate::ui::Colour;

const POPUP_MS: f64 = 900.0;
/// The most popups that are shown at once. At high speed, more would only hide the board.
const MAX_POPUPS: usize = 24;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Popup {
    pub at: Point,
    pub points: i32,
    /// The colour of what was eaten, or of what crashed.
    pub colour: Colour,
    /// The popup's age, from 0 when it appears to 1 when it is gone.
    pub age: f64,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Motion {
    pub popups: Vec<Popup>,
    glide_ms: f64,
    glided_ms: f64,
}

impl Motion {
    /// How far the picture has come, from the tick before (0) to this one (1).
    pub fn progress(&self) -> f64 {
        if self.glided_ms < self.glide_ms { self.glided_ms / self.glide_ms } else { 1.0 }
    }

    pub fn glide(&mut self, duration_ms: f64, already_ms: f64) {
        (self.glide_ms, self.glided_ms) = (duration_ms, already_ms);
    }

    pub fn pop_up(&mut self, at: Point, points: i32, colour: Colour) {
        if self.popups.len() == MAX_POPUPS {
            self.popups.remove(0);
        }
        self.popups.push(Popup { at, points, colour, age: 0.0 });
    }

    pub fn advance(&mut self, elapsed_ms: f64) {
        self.glided_ms += elapsed_ms;
        self.popups.retain_mut(|popup| {
            popup.age += elapsed_ms / POPUP_MS;
            popup.age < 1.0
        });
    }

    pub fn is_moving(&self) -> bool {
        self.progress() < 1.0 || !self.popups.is_empty()
    }
}
