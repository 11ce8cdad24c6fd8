//! The keyboard.

use super::{Action, App, Screen, SearchMove, TreeEdit};
use crate::base::geometry::Direction;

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
        match self.screen {
            Screen::Match => arrow(code, key).or_else(|| self.match_key(code, key)),
            Screen::Lab(_) => viewport_key(code, key).or(match key {
                " " => Some(Action::TogglePause),
                "PageDown" => Some(Action::StepSearch(SearchMove::Forward)),
                "PageUp" => Some(Action::StepSearch(SearchMove::Back)),
                _ => None,
            }),
            Screen::LevelEditor(_) => {
                viewport_key(code, key).or(["f", "F"].contains(&key).then_some(Action::Grab))
            }
            Screen::TreeEditor(_) => {
                (key == "Delete").then_some(Action::EditTree(TreeEdit::Remove))
            }
            Screen::Study(_) | Screen::Lessons(_) => None,
        }
    }

    /// The same, with Ctrl or ⌘ held.
    pub fn action_of_shortcut(&self, key: &str, has_shift: bool) -> Option<Action> {
        let has_history =
            matches!(self.screen, Screen::Lab(_) | Screen::TreeEditor(_) | Screen::LevelEditor(_));
        let is_redo = match key {
            "z" | "Z" => has_shift,
            "y" | "Y" => true,
            _ => return None,
        };
        (has_history && self.dialog.is_none()).then_some(Action::Undo { is_redo })
    }

    fn match_key(&self, code: &str, key: &str) -> Option<Action> {
        Some(match (code, key) {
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

fn arrow(code: &str, key: &str) -> Option<Action> {
    Some(Action::Arrow(match (code, key) {
        ("KeyW", _) | (_, "ArrowUp") => Direction::Up,
        ("KeyA", _) | (_, "ArrowLeft") => Direction::Left,
        ("KeyS", _) | (_, "ArrowDown") => Direction::Down,
        ("KeyD", _) | (_, "ArrowRight") => Direction::Right,
        _ => return None,
    }))
}

fn viewport_key(code: &str, key: &str) -> Option<Action> {
    match key {
        "Enter" => Some(Action::Confirm),
        "+" | "=" | "-" => Some(Action::Zoom { is_in: key != "-" }),
        _ => arrow(code, key),
    }
}
