//! Keys and pointers, as the browser reports them.

use crate::base::geometry::{Direction, Point};

#[derive(Clone, Copy, Debug, Default)]
pub struct KeyPress<'a> {
    /// Its place on the keyboard, such as `KeyW`.
    pub code: &'a str,
    /// What is printed on it.
    pub label: &'a str,
    /// Ctrl, or ⌘.
    pub has_control: bool,
    pub has_shift: bool,
}

impl KeyPress<'_> {
    /// Steering goes by place, so that WASD is ZQSD on AZERTY.
    pub fn arrow(self) -> Option<Direction> {
        Some(match (self.code, self.label) {
            ("KeyW", _) | (_, "ArrowUp") => Direction::Up,
            ("KeyA", _) | (_, "ArrowLeft") => Direction::Left,
            ("KeyS", _) | (_, "ArrowDown") => Direction::Down,
            ("KeyD", _) | (_, "ArrowRight") => Direction::Right,
            _ => return None,
        })
    }

    /// For the keys that undo and redo, whether this one redoes.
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
    /// In the picture's units.
    pub on_board: Point,
    /// In CSS pixels.
    pub on_screen: Point,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Touch {
    Down,
    Move,
    Up,
    /// The browser took the gesture to scroll, or a second finger made it a pinch.
    Cancel,
    /// By the wheel or a pinch: the board grows by `scale`, and its point `from` comes under the pointer.
    Zoom {
        scale: f64,
        from: Point,
    },
}
