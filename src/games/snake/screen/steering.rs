//! Turning keys and swipes into one order a tick.

use std::collections::VecDeque;

use crate::base::geometry::{Direction, Point};

const MAX_TURNS: usize = 3;
const SWIPE_PIXELS: f64 = 18.0;

/// Turns that were asked for faster than the snake moves.
#[derive(Clone, Debug, Default)]
pub struct Turns(VecDeque<Direction>);

impl Turns {
    /// Queues a turn. Each is checked against the one before, so two quick keys never reverse the snake.
    pub fn push(&mut self, turn: Direction, heading: Direction) {
        let before = self.0.back().copied().unwrap_or(heading);
        if self.0.len() < MAX_TURNS && turn != before && turn != before.opposite() {
            self.0.push_back(turn);
        }
    }

    pub fn next(&self) -> Option<Direction> {
        self.0.front().copied()
    }

    pub fn pop(&mut self) -> Option<Direction> {
        self.0.pop_front()
    }
}

/// The direction of a finger's movement, once it is long enough to be meant.
pub fn swipe(movement: Point) -> Option<Direction> {
    let along = |direction: &Direction| {
        let unit = direction.unit();
        (unit.x * movement.x + unit.y * movement.y) as i64
    };
    Direction::CLOCKWISE.into_iter().max_by_key(along).filter(|_| movement.length() >= SWIPE_PIXELS)
}
