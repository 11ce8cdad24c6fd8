//! Squares or hexagons, for whatever is drawn the same way on both.

use super::{Cell, Grid, HexGrid, Point, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lattice {
    Square(Grid),
    Hex(HexGrid),
}

impl Lattice {
    pub fn grid(self) -> Grid {
        match self {
            Self::Square(grid) | Self::Hex(HexGrid(grid)) => grid,
        }
    }

    pub fn centre(self, index: usize) -> Point {
        match self {
            Self::Square(grid) => grid.cell(index).centre(),
            Self::Hex(grid) => grid.centre(index),
        }
    }

    /// Returns the width and height of the board in a picture.
    pub fn extent(self) -> Point {
        match self {
            Self::Square(grid) => Cell::new(grid.width, grid.height).corner(),
            Self::Hex(grid) => grid.extent(),
        }
    }

    pub fn row_height(self) -> f64 {
        if let Self::Hex(_) = self { HexGrid::ROW_HEIGHT } else { 1.0 }
    }

    /// The cell that holds a point of the picture.
    pub fn at(self, point: Point) -> Option<usize> {
        match self {
            Self::Square(grid) => grid.contains(point.cell()).then(|| grid.index(point.cell())),
            Self::Hex(grid) => grid.tile_at(point),
        }
    }

    /// The corners of a cell, drawn in toward its centre by `scale`.
    pub fn corners(self, index: usize, scale: f64) -> Vec<Point> {
        let place = |offset: Point| self.centre(index) + offset * scale;
        match self {
            Self::Square(_) => {
                let corners = [(-1, -1), (1, -1), (1, 1), (-1, 1)];
                corners.map(|corner| place(Cell::from(corner).corner() * 0.5)).to_vec()
            }
            Self::Hex(_) => Side::all().map(|side| place(side.ends()[0])).collect(),
        }
    }

    /// Returns the corners of a cell as a closed line, which ends where it began.
    pub fn outline(self, index: usize, scale: f64) -> Vec<Point> {
        let mut corners = self.corners(index, scale);
        corners.push(corners[0]);
        corners
    }
}
