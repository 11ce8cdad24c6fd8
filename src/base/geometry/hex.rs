//! Pointy-top hexagons. Maps number them row by row, with odd rows shifted right; arithmetic is
//! done in axial coordinates, where a step is the same offset from everywhere.

use strum::{IntoStaticStr, VariantArray, VariantNames};

use super::{Cell, Grid, Point};
use crate::base::named::Named;

/// The six sides of a hexagon.
/// They are listed clockwise, which is also the order in which a search tries neighbours.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray, VariantNames)]
pub enum Side {
    #[strum(serialize = "NE")]
    NorthEast,
    #[strum(serialize = "E")]
    East,
    #[strum(serialize = "SE")]
    SouthEast,
    #[strum(serialize = "SW")]
    SouthWest,
    #[strum(serialize = "W")]
    West,
    #[strum(serialize = "NW")]
    NorthWest,
}

/// The offsets of a hexagon's corners from its centre, on a lattice where all of them are integers.
/// Side `i` joins corners `i` and `i + 1`.
const CORNERS: [(i32, i32); 6] = [(0, -2), (1, -1), (1, 1), (0, 2), (-1, 1), (-1, -1)];
/// The lattice's units in a picture, where neighbours are 1 apart: ½ and 1 / (2√3).
const UNIT: Point = Point::new(0.5, 0.288_675_134_594_812_9);

impl Side {
    pub fn all() -> impl Iterator<Item = Self> {
        Self::ALL.iter().copied()
    }

    pub fn opposite(self) -> Self {
        Self::ALL[(self as usize + 3) % 6]
    }

    /// Returns the two ends of this side, relative to the centre of its hexagon.
    pub fn ends(self) -> [Point; 2] {
        self.corners().map(in_picture)
    }

    fn corners(self) -> [(i32, i32); 2] {
        [CORNERS[self as usize], CORNERS[(self as usize + 1) % 6]]
    }
}

fn in_picture((x, y): (i32, i32)) -> Point {
    Point::new(f64::from(x) * UNIT.x, f64::from(y) * UNIT.y)
}

/// A hexagon of the endless plane.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hex {
    pub q: i32,
    pub r: i32,
}

impl Hex {
    pub fn step(self, side: Side) -> Self {
        let (q, r) = [(1, -1), (1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1)][side as usize];
        Self { q: self.q + q, r: self.r + r }
    }

    pub fn distance(self, other: Self) -> u32 {
        let (q, r) = (self.q - other.q, self.r - other.r);
        (q.unsigned_abs() + r.unsigned_abs() + (q + r).unsigned_abs()) / 2
    }

    fn on_lattice(self) -> (i32, i32) {
        (2 * self.q + self.r, 3 * self.r)
    }
}

/// The straight line between two centres. Whole numbers only, so every target agrees on it.
pub struct Ray {
    origin: (i32, i32),
    along: (i32, i32),
}

impl Ray {
    pub fn new(from: Hex, to: Hex) -> Self {
        let (origin, end) = (from.on_lattice(), to.on_lattice());
        Self { origin, along: (end.0 - origin.0, end.1 - origin.1) }
    }

    /// Returns a number that grows with every hexagon that the ray enters.
    pub fn progress(&self, hex: Hex) -> i32 {
        let (x, y) = hex.on_lattice();
        3 * x * self.along.0 + y * self.along.1
    }

    /// Returns the side by which the ray leaves a hexagon that it crosses. The ray is shifted very
    /// slightly to the left or right, so that it never meets a corner.
    pub fn exit(&self, hex: Hex, is_nudged_left: bool) -> Side {
        let centre = hex.on_lattice();
        let is_on_right = |(x, y): (i32, i32)| {
            let (x, y) = (centre.0 + x - self.origin.0, centre.1 + y - self.origin.1);
            let cross = self.along.0 * y - self.along.1 * x;
            cross > 0 || (cross == 0 && is_nudged_left)
        };
        let is_exit = |side: &Side| side.corners().map(is_on_right) == [false, true];
        Side::all().find(is_exit).expect("a line that enters a hexagon leaves it")
    }
}

/// A hexagon of a map: `row × columns + column`.
pub type Tile = usize;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HexGrid(pub Grid);

impl HexGrid {
    pub const ROW_HEIGHT: f64 = 3.0 * UNIT.y;

    pub fn area(self) -> usize {
        self.0.area()
    }

    pub fn tiles(self) -> std::ops::Range<Tile> {
        0..self.area()
    }

    pub fn hex(self, tile: Tile) -> Hex {
        let Cell { x, y } = self.0.cell(tile);
        Hex { q: x - (y >> 1), r: y }
    }

    /// Returns the tile at these axial coordinates, or `None` if they are off the map.
    pub fn tile(self, Hex { q, r }: Hex) -> Option<Tile> {
        let cell = Cell::new(q + (r >> 1), r);
        self.0.contains(cell).then(|| self.0.index(cell))
    }

    pub fn neighbour(self, tile: Tile, side: Side) -> Option<Tile> {
        self.tile(self.hex(tile).step(side))
    }

    pub fn neighbours(self, tile: Tile) -> impl Iterator<Item = (Side, Tile)> {
        let hex = self.hex(tile);
        Side::all().filter_map(move |side| Some((side, self.tile(hex.step(side))?)))
    }

    /// Returns the side of `tile` that faces `other`, or `None` if the two are not neighbours.
    pub fn side_toward(self, tile: Tile, other: Tile) -> Option<Side> {
        self.neighbours(tile).find(|&(_, next)| next == other).map(|(side, _)| side)
    }

    pub fn distance(self, tile: Tile, other: Tile) -> u32 {
        self.hex(tile).distance(self.hex(other))
    }

    pub fn centre(self, tile: Tile) -> Point {
        let (x, y) = self.hex(tile).on_lattice();
        in_picture((x + 1, y + 2))
    }

    /// The middle of one side of a tile.
    pub fn middle(self, tile: Tile, side: Side) -> Point {
        let [a, b] = side.ends();
        self.centre(tile) + a.toward(b, 0.5)
    }

    /// The width and height of the map in a picture.
    pub fn extent(self) -> Point {
        in_picture((2 * self.0.width + i32::from(self.0.height > 1), 3 * self.0.height + 1))
    }

    /// The tile that holds a point of the picture, which is the one whose centre is nearest.
    pub fn tile_at(self, point: Point) -> Option<Tile> {
        let distance = |&tile: &Tile| (self.centre(tile) - point).length();
        let guess = Point::new(point.x, point.y / Self::ROW_HEIGHT).cell();
        let around = Grid::square(3).cells().map(|it| {
            Cell::new(guess.x.saturating_add(it.x - 1), guess.y.saturating_add(it.y - 1))
        });
        let tiles = around.filter(|&cell| self.0.contains(cell)).map(|cell| self.0.index(cell));
        let nearest = tiles.min_by(|a, b| distance(a).total_cmp(&distance(b)));
        nearest.filter(|tile| distance(tile) <= 2.0 * UNIT.y)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const GRID: HexGrid = HexGrid(Grid { width: 5, height: 4 });

    #[test]
    fn odd_rows_are_shifted_right() {
        let around = |tile| Vec::from_iter(Side::all().map(|side| GRID.neighbour(tile, side)));
        assert_eq!(around(6), [2, 7, 12, 11, 5, 1].map(Some));
        assert_eq!(around(10), [Some(5), Some(11), Some(15), None, None, None]);
        assert_eq!(Hex { q: 0, r: 0 }.distance(Hex { q: 2, r: -2 }), 2);
    }

    #[test]
    fn a_point_near_a_centre_is_on_its_tile() {
        for tile in GRID.tiles() {
            assert_eq!(GRID.tile_at(GRID.centre(tile) + Point::new(0.3, -0.3)), Some(tile));
        }
        assert_eq!(GRID.tile_at(Point::new(-1.0, 0.5)), None);
    }
}
