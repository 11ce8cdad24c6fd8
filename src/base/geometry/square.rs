//! Square cells, with (0,0) at the top left.

use serde::Serialize;
use strum::{IntoStaticStr, VariantArray, VariantNames};

/// The four directions.
/// They are listed clockwise, which is also the order in which a search tries neighbours.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, IntoStaticStr, VariantArray, VariantNames,
)]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "kebab-case")]
pub enum Direction {
    Up,
    Right,
    Down,
    Left,
}

impl Direction {
    pub const CLOCKWISE: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    pub fn turned_right(self) -> Self {
        self.turned(1)
    }

    pub fn opposite(self) -> Self {
        self.turned(2)
    }

    pub fn turned_left(self) -> Self {
        self.turned(3)
    }

    fn turned(self, quarters: usize) -> Self {
        Self::CLOCKWISE[(self as usize + quarters) % 4]
    }

    pub fn offset(self) -> (i32, i32) {
        match self {
            Self::Up => (0, -1),
            Self::Right => (1, 0),
            Self::Down => (0, 1),
            Self::Left => (-1, 0),
        }
    }
}

/// Files write a cell as `[x, y]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(into = "(i32, i32)")]
pub struct Cell {
    pub x: i32,
    pub y: i32,
}

impl Cell {
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    pub fn step(self, direction: Direction) -> Self {
        self.steps(direction, 1)
    }

    pub fn steps(self, direction: Direction, count: i32) -> Self {
        let (dx, dy) = direction.offset();
        Self::new(self.x + dx * count, self.y + dy * count)
    }

    pub fn manhattan(self, other: Self) -> u32 {
        self.x.abs_diff(other.x) + self.y.abs_diff(other.y)
    }

    /// Returns the direction from this cell to `neighbour`, or `None` if the two do not share a side.
    pub fn direction_to(self, neighbour: Self) -> Option<Direction> {
        Direction::CLOCKWISE.into_iter().find(|&direction| self.step(direction) == neighbour)
    }
}

impl From<(i32, i32)> for Cell {
    fn from((x, y): (i32, i32)) -> Self {
        Self::new(x, y)
    }
}

impl From<Cell> for (i32, i32) {
    fn from(cell: Cell) -> Self {
        (cell.x, cell.y)
    }
}

impl std::fmt::Display for Cell {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(formatter, "({},{})", self.x, self.y)
    }
}

/// A rectangle of cells, numbered row by row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grid {
    pub width: i32,
    pub height: i32,
}

impl Grid {
    pub fn square(side: i32) -> Self {
        Self { width: side, height: side }
    }

    pub fn area(self) -> usize {
        (self.width * self.height) as usize
    }

    pub fn contains(self, cell: Cell) -> bool {
        (0..self.width).contains(&cell.x) && (0..self.height).contains(&cell.y)
    }

    /// The number of a cell that the grid contains.
    #[inline]
    pub fn index(self, cell: Cell) -> usize {
        (cell.y * self.width + cell.x) as usize
    }

    #[inline]
    pub fn cell(self, index: usize) -> Cell {
        let (index, width) = (index as u32, self.width as u32);
        Cell::new((index % width) as i32, (index / width) as i32)
    }

    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.area()).map(move |index| self.cell(index))
    }
}
