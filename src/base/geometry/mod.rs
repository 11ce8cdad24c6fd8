//! Coordinates and directions. This layer knows nothing of the others.

mod area;
mod hex;
mod lattice;
mod point;
mod square;

pub use area::Area;
pub use hex::{Hex, HexGrid, Ray, Side, Tile};
pub use lattice::Lattice;
pub use point::Point;
pub use square::{Cell, Direction, Grid};
