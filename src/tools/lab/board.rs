//! A rectangle of walls and costs.

use crate::ai::search::Node;
use crate::base::geometry::{Cell, Grid};

pub const MAX_SIDE: i32 = 2048;
/// The longest side of a board with terrain. On a larger board, the cost of a path could overflow.
pub const MAX_TERRAIN_SIDE: i32 = 512;
pub const WALL: u8 = 0;
/// A water cell. A step from water to water costs 1, but no step leads between water and land.
pub const WATER: u8 = 0x11;

/// What it costs to enter a cell that is no wall.
#[inline]
pub fn entry_cost(cell: u8) -> u32 {
    u32::from(cell & 0x0f)
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    pub grid: Grid,
    /// The content of each cell: [`WALL`], [`WATER`] or the cost of entering it, from 1 to 9.
    pub costs: Vec<u8>,
}

impl Board {
    pub fn open(grid: Grid) -> Self {
        Self { grid, costs: vec![1; grid.area()] }
    }

    pub fn has_terrain(&self) -> bool {
        self.costs.iter().any(|&cell| entry_cost(cell) > 1)
    }

    /// Says whether a traveller can enter this cell.
    /// `is_afloat` says whether the traveller is in the water.
    pub fn is_open(&self, node: Node, is_afloat: bool) -> bool {
        self.costs[node] != WALL && (self.costs[node] == WATER) == is_afloat
    }

    pub fn can_have_terrain(&self) -> bool {
        self.grid.width.max(self.grid.height) <= MAX_TERRAIN_SIDE
    }

    /// A start and a goal for a board that names none: open cells far to the left and right.
    pub fn usual_ends(&self) -> [Node; 2] {
        let Grid { width, height } = self.grid;
        [width / 8, width - 1 - width / 8].map(|x| {
            let wanted = Cell::new(x, height / 2);
            let open = (0..self.grid.area()).filter(|&node| self.is_open(node, false));
            match self.grid.index(wanted) {
                node if self.is_open(node, false) => node,
                _ => open.min_by_key(|&node| self.grid.cell(node).manhattan(wanted)).unwrap_or(0),
            }
        })
    }
}
