//! A rectangle of walls and costs.

use crate::ai::search::Node;
use crate::base::geometry::Grid;

pub const MAX_SIDE: i32 = 2048;
/// On a larger board, dear ground could add up to more than a cost can hold.
pub const MAX_TERRAIN_SIDE: i32 = 512;
pub const WALL: u8 = 0;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    pub grid: Grid,
    /// For each cell, [`WALL`] or the cost of entering it, from 1 to 9.
    pub costs: Vec<u8>,
}

impl Board {
    pub fn open(grid: Grid) -> Self {
        Self { grid, costs: vec![1; grid.area()] }
    }

    pub fn has_terrain(&self) -> bool {
        self.costs.iter().any(|&cost| cost > 1)
    }

    pub fn can_have_terrain(&self) -> bool {
        self.grid.width.max(self.grid.height) <= MAX_TERRAIN_SIDE
    }

    /// A start and a goal for a board that names none: open cells far to the left and right.
    pub fn usual_ends(&self) -> [Node; 2] {
        let Grid { width, height } = self.grid;
        [width / 8, width - 1 - width / 8].map(|x| {
            let open = (0..self.grid.area()).filter(|&node| self.costs[node] != WALL);
            open.min_by_key(|&node| self.grid.cell(node).manhattan((x, height / 2).into()))
                .unwrap_or(0)
        })
    }
}
