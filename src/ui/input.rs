//! Keys and pointers, as the browser reports them.

use crate::base::geometry::{Direction, Point};

#[derive(Clone, Copy, Debug, Default)]
pub struct KeyPress<'a> {
    /// The key's position on the keyboard, such as `KeyW`.
    pub code: &'a str,
    /// What is printed on the key.
    pub label: &'a str,
    /// Whether Ctrl or ⌘ is held.
    pub has_control: bool,
    pub has_shift: bool,
}

impl KeyPress<'_> {
    /// Returns the direction that this key steers in.
    /// Letters count by position, so WASD is ZQSD on AZERTY.
    pub fn arrow(self) -> Option<Direction> {
        Some(match (self.code, self.label) {
            ("KeyW", _) | (_, "ArrowUp") => Direction::Up,
            ("KeyA", _) | (_, "ArrowLeft") => Direction::Left,
            ("KeyS", _) | (_, "ArrowDown") => Direction::Down,
            ("KeyD", _) | (_, "ArrowRight") => Direction::Right,
            _ => return None,
        })
    }

    /// Returns `Some(true)` for a key that redoes, `Some(false)` for one that undoes, and otherwise
    /// `None`.
    pub fn is_redo(self) -> Option<bool> {
        match self.label {
            "z" | "Z" if self.has_control => Some(self.has_shift),
            "y" | "Y" if self.has_control => Some(true),
            _ => None,
        }
    }

    /// Whether it acts again and again while it is held.
    pub fn repeats(self) -> bool {
        self.arrow().is_some() || self.is_redo().is_some() || self.label.starts_with("Page")
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pointer {
    pub touch: Touch,
    /// The pointer's position in the picture's units.
    pub on_board: Point,
    /// The pointer's position in CSS pixels.
    pub on_screen: Point,
    /// Whether it is a finger, which may only be passing over the board to scroll the page.
    pub is_finger: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Touch {
    Down,
    Move,
    Up,
    /// The browser took the gesture to scroll, or a second finger made it a pinch.
    Cancel,
    /// A zoom by the wheel or a pinch.
    /// The board grows by `scale`, and its point `from` moves under the pointer.
    Zoom {
        scale: f64,
        from: Point,
    },
}
