//! Where snakes enter the board.

use super::Rules;
use crate::base::geometry::{Cell, Direction};
use crate::base::named::Named;
use crate::games::snake::rules::SnakeColour;

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
pub struct Start {
    #[serde(rename = "at")]
    pub cell: Cell,
    pub heading: Direction,
}

impl Start {
    /// Returns the start near the corner that belongs to this colour.
    pub fn usual(colour: SnakeColour, size: i32) -> Self {
        let (near, far) = (2, size - 3);
        Self::at([(near, far), (near, near), (far, near), (far, far)][colour as usize].into(), size)
    }

    fn at(cell: Cell, size: i32) -> Self {
        Self { cell, heading: anticlockwise(cell, size) }
    }
}

/// Returns each snake's start. Up to four snakes start near the corners, and more are spread evenly.
pub(super) fn starts(rules: &Rules) -> Vec<Start> {
    if rules.snakes > SnakeColour::ALL.len() {
        return lattice(rules).into_iter().map(|cell| Start::at(cell, rules.size)).collect();
    }
    // Without the player, the team keeps its own three corners.
    let skipped = usize::from(!rules.has_player && rules.snakes < SnakeColour::ALL.len());
    SnakeColour::ALL[skipped..][..rules.snakes]
        .iter()
        .map(|&colour| Start::usual(colour, rules.size))
        .collect()
}

/// Lists evenly spaced cells, row by row from the bottom left, so the player starts where it always
/// does.
fn lattice(rules: &Rules) -> Vec<Cell> {
    let columns = (rules.snakes - 1).isqrt() + 1;
    let rows = rules.snakes.div_ceil(columns);
    let middle =
        |part: usize, parts: usize| (2 * part as i32 + 1) * rules.size / (2 * parts as i32);
    let cell = |n| Cell::new(middle(n % columns, columns), middle(rows - 1 - n / columns, rows));
    (0..rules.snakes).map(cell).collect()
}

/// Returns the heading for a start.
/// All snakes set off the same way round the board, so that no two start head-on.
fn anticlockwise(cell: Cell, size: i32) -> Direction {
    match (cell.x < size / 2, cell.y < size / 2) {
        (true, false) => Direction::Right,
        (true, true) => Direction::Down,
        (false, true) => Direction::Left,
        (false, false) => Direction::Up,
    }
}
