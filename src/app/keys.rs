//! The keyboard.

use super::{Action, App};
use crate::geometry::Direction;

impl App {
    /// What a key does, if it is ours. `code` is its place on the keyboard and `key` its label:
    /// steering goes by place, so that WASD is ZQSD on AZERTY.
    pub fn action_of_key(&self, code: &str, key: &str) -> Option<Action> {
        if key == "Escape" {
            return Some(Action::Escape);
        }
        if self.dialog.is_some() || self.problem.is_some() {
            return None;
        }
        Some(match (code, key) {
            ("KeyW", _) | (_, "ArrowUp") => Action::Arrow(Direction::Up),
            ("KeyA", _) | (_, "ArrowLeft") => Action::Arrow(Direction::Left),
            ("KeyS", _) | (_, "ArrowDown") => Action::Arrow(Direction::Down),
            ("KeyD", _) | (_, "ArrowRight") => Action::Arrow(Direction::Right),
            (_, " ") => Action::TogglePause,
            (_, "PageDown") => Action::StepForward,
            (_, "PageUp") => Action::StepBack,
            ("KeyO", _) | (_, "o" | "O") => Action::ToggleOverlays,
            ("KeyF", _) | (_, "f" | "F") => Action::Grab,
            (_, "Enter") => Action::Confirm,
            ("KeyN", _) => Action::Seek(self.next_landmark(true)?),
            ("KeyB", _) => Action::Seek(self.next_landmark(false)?),
            _ => {
                let digit: usize = code.strip_prefix("Digit")?.parse().ok()?;
                Action::ToggleOverlay(*self.table.overlays().get(digit.checked_sub(1)?)?)
            }
        })
    }
}
