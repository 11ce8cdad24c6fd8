//! The search lab: a board that a person paints, and the searches that can be tried on it.

mod board;
mod board_file;
mod boards;
mod heuristic;
mod method;
mod scenario;
mod terrain;
#[cfg(test)]
mod tests;
pub mod words;

pub use board::{Board, MAX_SIDE, MAX_TERRAIN_SIDE, WALL};
pub use board_file::{MapError, MapFault};
pub use boards::BoardName;
pub use heuristic::Heuristic;
pub use method::{Algorithm, Caveat, Method, Verdict};
pub use scenario::{Query, read_scenario};
pub use terrain::{Moves, Terrain};

use crate::ai::search::Node;

/// Everything that decides what the lab shows.
#[derive(Clone, Debug, PartialEq)]
pub struct Setup {
    pub board: Board,
    pub moves: Moves,
    /// The start and the goal.
    pub ends: [Node; 2],
    /// One, or two side by side.
    pub methods: Vec<Method>,
}
