//! The team's map (report 2.1): what it has seen, and nothing else.
//!
//! A known map holds no reference to the level, so whoever is given only a known map cannot cheat.

use super::rules::Floor;
use crate::base::geometry::{HexGrid, Side, Tile};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Knowledge {
    #[default]
    Unknown,
    /// The tile has not been seen, but is assumed to exist because a door leads to it (report 3.4.2).
    Presumed,
    Known,
    Visited,
}

/// Plate doors are numbered as they are found.
pub type DoorId = u16;

/// What the team knows of one side of a tile.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Border {
    #[default]
    Unseen,
    Clear,
    Wall {
        searched: bool,
    },
    Window,
    Door {
        open: bool,
    },
    PlateDoor(DoorId),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Ground {
    pub knowledge: Knowledge,
    /// The kind of floor, which counts as plain until the tile has been seen.
    pub floor: Floor,
    pub has_plate: bool,
    pub borders: [Border; 6],
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlateDoor {
    pub tile: Tile,
    pub side: Side,
    /// The door's plates that the team has seen.
    pub plates: Vec<Tile>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KnownMap {
    pub grid: HexGrid,
    pub agents: Vec<Tile>,
    pub tiles: Vec<Ground>,
    pub doors: Vec<PlateDoor>,
    /// The goals that the team has found, in the order in which it found them.
    pub goals: Vec<Tile>,
    /// The number of tiles seen and hidden doors found.
    /// A plan can be kept for as long as this does not change.
    pub discoveries: u32,
}

impl KnownMap {
    pub fn is_seen(&self, tile: Tile) -> bool {
        self.tiles[tile].knowledge >= Knowledge::Known
    }

    /// Whether a route may end on this tile, as far as the team knows.
    pub fn has_floor(&self, tile: Tile) -> bool {
        let ground = &self.tiles[tile];
        ground.knowledge != Knowledge::Unknown && ground.floor != Floor::Forbidden
    }

    pub fn border(&self, tile: Tile, side: Side) -> Border {
        self.tiles[tile].borders[side as usize]
    }

    /// Each neighbour on the map, with what lies between.
    pub fn around(&self, tile: Tile) -> impl Iterator<Item = (Side, Border, Tile)> {
        self.grid.neighbours(tile).map(move |(side, next)| (side, self.border(tile, side), next))
    }

    pub fn plates_of(&self, door: DoorId) -> &[Tile] {
        &self.doors[usize::from(door)].plates
    }

    pub fn is_open_now(&self, border: Border) -> bool {
        match border {
            Border::Clear | Border::Door { open: true } => true,
            Border::PlateDoor(door) => {
                self.plates_of(door).iter().any(|plate| self.agents.contains(plate))
            }
            _ => false,
        }
    }

    /// Counts the *mysterious* neighbours of a tile, which are unseen and not behind a wall.
    /// Returns how many are accessible, and how many are only visible.
    pub fn mysteries(&self, tile: Tile) -> (u32, u32) {
        let unseen = self.around(tile).filter(|&(_, _, next)| !self.is_seen(next));
        unseen.fold((0, 0), |(accessible, visible), (_, border, _)| match border {
            Border::Wall { .. } => (accessible, visible),
            Border::Window => (accessible, visible + 1),
            _ => (accessible + 1, visible),
        })
    }

    /// The inner walls of a tile that may yet hide a door, each with the tile behind it.
    pub fn unsearched_walls(&self, tile: Tile) -> impl Iterator<Item = (Side, Tile)> {
        let walls =
            self.around(tile).filter(|&(_, border, _)| border == Border::Wall { searched: false });
        walls.map(|(side, _, behind)| (side, behind))
    }
}
