//! Leaves that go beyond the report.
//!
//! Plate doors cut the known map into `rooms`. Inside a room, agents that are all alike can reach any
//! arrangement, so the team's joint position is only how many stand in each room. `joint` searches
//! those positions, and `planning` turns what it finds into [`Stage`]s: tiles to stand on, and doors
//! to cross then. `staging` carries out the first stage, on paths that `traffic` reserves in time.

mod joint;
pub(super) mod planning;
mod rooms;
mod staging;
mod traffic;

pub(super) use joint::Joint;
pub(super) use rooms::Rooms;

use super::{Mode, Purpose};
use crate::base::geometry::Tile;

#[derive(Clone, Debug, PartialEq)]
pub struct Plan {
    pub mode: Mode,
    pub stages: Vec<Stage>,
    /// The known map's count of discoveries, when the plan was made.
    pub(super) discoveries: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Stage {
    /// Somebody must stand on each, except that goals may be left over.
    pub posts: Vec<(Tile, Purpose)>,
    /// Steps through plate doors, all taken in the turn after the posts are filled.
    pub crossings: Vec<(Tile, Tile)>,
}
