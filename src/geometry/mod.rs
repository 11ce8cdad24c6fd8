//! Coordinates and directions. This layer knows nothing of the others.

mod point;
mod square;

pub use point::Point;
pub use square::{Cell, Direction, Grid};
