//! Where snakes enter the board.

use super::Rules;
use crate::base::geometry::{Cell, Direction};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Start {
    pub cell: Cell,
    pub heading: Direction,
}

/// Up to four snakes start near the corners. More are spread over an even lattice.
pub(super) fn starts(rules: &Rules) -> Vec<Start> {
    let cells = if rules.snakes <= 4 { corners(rules) } else { lattice(rules) };
    let start = |cell| Start { cell, heading: anticlockwise(cell, rules.size) };
    cells.into_iter().take(rules.snakes).map(start).collect()
}

fn corners(rules: &Rules) -> Vec<Cell> {
    let (near, far) = (2, rules.size - 3);
    let corners = [(near, far), (near, near), (far, near), (far, far)];
    // Without the player, the team keeps its own three corners.
    let skipped = usize::from(!rules.has_player && rules.snakes < 4);
    corners.into_iter().skip(skipped).map(Cell::from).collect()
}

/// Row by row from the bottom left, so the player starts where it always does.
fn lattice(rules: &Rules) -> Vec<Cell> {
    let columns = (rules.snakes - 1).isqrt() + 1;
    let rows = rules.snakes.div_ceil(columns);
    let middle =
        |part: usize, parts: usize| (2 * part as i32 + 1) * rules.size / (2 * parts as i32);
    let cell = |n| Cell::new(middle(n % columns, columns), middle(rows - 1 - n / columns, rows));
    (0..rules.snakes).map(cell).collect()
}

/// All set off the same way round the board, so that none starts toward another's face.
fn anticlockwise(cell: Cell, size: i32) -> Direction {
    match (cell.x < size / 2, cell.y < size / 2) {
        (true, false) => Direction::Right,
        (true, true) => Direction::Down,
        (false, true) => Direction::Left,
        (false, false) => Direction::Up,
    }
}
