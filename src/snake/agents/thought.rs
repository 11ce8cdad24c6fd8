//! The record of one agent's thinking in one tick. It is made only when somebody looks.

use super::{Intent, Letter};
use crate::geometry::{Cell, Direction};
use crate::search::Recording;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Thought {
    pub received: Vec<Letter>,
    pub sent: Vec<Letter>,
    pub intent: Option<Intent>,
    /// The last search that it ran.
    pub search: Recording,
    /// From its head to its destination; empty if it found none.
    pub path: Vec<Cell>,
    /// `None` for a person, and for a snake off the board.
    pub order: Option<Direction>,
}
