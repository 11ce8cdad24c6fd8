//! Packs a path into a few bytes, so that a message can carry it without allocating memory.
//!
//! A path is stored as its first cell and the direction of each step. There are four directions,
//! so one step needs two bits, and 32 steps fit in a `u64`. This technique is called bit packing.
//! The first step goes in the lowest bits:
//!
//! ```text
//! codes:  up = 00, right = 01, down = 10, left = 11
//! path:   right, right, down
//! bits:   10 01 01
//! ```

use crate::base::geometry::{Cell, Direction};

/// The number of bits that hold one direction.
const BITS_PER_STEP: usize = 2;
/// A mask that keeps only the lowest step of a packed path.
const ONE_STEP: u64 = 0b11;
/// The number of steps that fit in a trail.
const MOST_STEPS: usize = u64::BITS as usize / BITS_PER_STEP;

/// A path in packed form, as an agent sends it to its teammates.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Trail {
    /// The cell where the sender's head was when it sent the path.
    start: Cell,
    /// The directions of the steps. Each is stored as its index in [`Direction::CLOCKWISE`].
    steps: u64,
    /// The number of steps that are stored.
    length: u8,
}

impl Trail {
    /// Packs a path, which must have at least one cell. Steps after the 32nd are left out.
    pub fn along(path: &[Cell]) -> Self {
        let mut trail = Self { start: path[0], steps: 0, length: 0 };
        for pair in path.windows(2).take(MOST_STEPS) {
            if let Some(direction) = pair[0].direction_to(pair[1]) {
                let shift = BITS_PER_STEP * usize::from(trail.length);
                trail.steps |= (direction as u64) << shift;
                trail.length += 1;
            }
        }
        trail
    }

    /// Unpacks the path. The first cell is where the sender's head was when it sent the path.
    pub fn cells(self) -> Vec<Cell> {
        let mut cell = self.start;
        let mut cells = vec![cell];
        for index in 0..usize::from(self.length) {
            let code = (self.steps >> (BITS_PER_STEP * index)) & ONE_STEP;
            cell = cell.step(Direction::CLOCKWISE[code as usize]);
            cells.push(cell);
        }
        cells
    }
}
