//! A path, small enough to go in a message.

use crate::base::geometry::{Cell, Direction};

const MOST_STEPS: usize = 32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Trail {
    start: Cell,
    /// Two bits a step.
    steps: u64,
    length: u8,
}

impl Trail {
    /// A longer path is cut short.
    pub fn along(path: &[Cell]) -> Self {
        let mut trail = Self { start: path[0], steps: 0, length: 0 };
        for direction in
            path.windows(2).take(MOST_STEPS).filter_map(|pair| pair[0].direction_to(pair[1]))
        {
            trail.steps |= (direction as u64) << (2 * trail.length);
            trail.length += 1;
        }
        trail
    }

    /// From the sender's head, as it was when it wrote.
    pub fn cells(self) -> Vec<Cell> {
        let mut cells = vec![self.start];
        for index in 0..usize::from(self.length) {
            cells.push(
                cells[index].step(Direction::CLOCKWISE[(self.steps >> (2 * index) & 3) as usize]),
            );
        }
        cells
    }
}
