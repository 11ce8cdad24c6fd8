//! Divides the known map into rooms, by flood fill.
//!
//! A *room* is a set of tiles between which an agent can walk without passing a plate door. In
//! graph terms, the rooms are the connected components of the map when every plate door is shut.
//! A door with a handle does not divide rooms, because an agent can open it alone.
//!
//! ```text
//!    room 0      room 1
//! +-----------+---------+
//! | .  p  .   D   .  .  |      D  a plate door
//! | .  .  .   |   .  .  |      p  its plate
//! +-----------+---------+
//! ```
//!
//! Rooms are an *abstraction* of the map. An agent can always undo a walk inside a room, so the
//! planner has to think carefully only about the steps from one room to another.

use crate::ai::search::{Cost, Graph, Node};
use crate::base::geometry::{Side, Tile};
use crate::games::hex::rules::Floor;
use crate::games::hex::{Border, KnownMap};

/// The number of a room. Rooms are numbered from zero.
pub type Room = usize;

/// The room number that is given for a tile which is unknown or forbidden.
const NO_ROOM: Room = Room::MAX;

/// The known map as a graph in which every plate door is shut, so that no path leaves its room.
/// The cost of a step is the number of turns that it takes.
pub struct Indoors<'a> {
    pub known_map: &'a KnownMap,
}

impl Graph for Indoors<'_> {
    fn node_count(&self) -> usize {
        self.known_map.grid.area()
    }

    fn steps_from(&self, tile: Node, _: Cost, mut step: impl FnMut(Node, Cost)) {
        for (_, border, next) in self.known_map.around(tile) {
            if !self.known_map.has_floor(next) {
                continue;
            }
            match border {
                Border::Clear | Border::Door { open: true } => step(next, 1),
                // A shut door takes one turn to open, and one turn to walk through.
                Border::Door { open: false } => step(next, 2),
                Border::PlateDoor(_) | Border::Wall { .. } | Border::Window | Border::Unseen => {}
            }
        }
    }
}

/// One way to pass a plate door: in one direction, with one of its plates held down. A door with
/// two plates therefore gives four gates.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Gate {
    /// The tile in front of the door.
    pub from: Tile,
    /// The tile behind the door.
    pub to: Tile,
    /// The tile on which an agent must stand to keep the door open.
    pub plate: Tile,
}

/// The rooms of the known map, and the gates in its plate doors.
pub struct Rooms {
    /// The room of each tile, or [`NO_ROOM`].
    room_of: Vec<Room>,
    /// The tiles of each room.
    pub tiles: Vec<Vec<Tile>>,
    /// Every known way to pass a plate door.
    pub gates: Vec<Gate>,
}

impl Rooms {
    /// Finds the rooms. Each floor tile that is not yet in a room starts a new flood fill.
    pub fn new(known_map: &KnownMap) -> Self {
        let mut rooms = Self {
            room_of: vec![NO_ROOM; known_map.grid.area()],
            tiles: Vec::new(),
            gates: find_gates(known_map),
        };
        for tile in known_map.grid.tiles() {
            if known_map.has_floor(tile) && rooms.of(tile) == NO_ROOM {
                rooms.add_room_around(known_map, tile);
            }
        }
        rooms
    }

    /// Makes a new room of all the tiles that can be reached from `start`.
    fn add_room_around(&mut self, known_map: &KnownMap, start: Tile) {
        let room = self.tiles.len();
        let mut tiles_in_room = Vec::new();
        let mut stack = vec![start];
        while let Some(tile) = stack.pop() {
            if self.room_of[tile] == NO_ROOM {
                self.room_of[tile] = room;
                tiles_in_room.push(tile);
                Indoors { known_map }.steps_from(tile, 0, |next, _| stack.push(next));
            }
        }
        self.tiles.push(tiles_in_room);
    }

    /// Returns the room of a tile. An unknown or forbidden tile gives a number that no room has.
    pub fn of(&self, tile: Tile) -> Room {
        self.room_of[tile]
    }

    /// Lists the unsearched walls of a tile that could hide a door out of its room, each with the
    /// tile behind it. A hidden door into the same room would lead nowhere new.
    pub fn outer_walls(
        &self,
        known_map: &KnownMap,
        tile: Tile,
    ) -> impl Iterator<Item = (Side, Tile)> {
        known_map.unsearched_walls(tile).filter(move |&(_, behind)| {
            self.of(behind) != self.of(tile) && known_map.tiles[behind].floor != Floor::Forbidden
        })
    }

    /// Tells whether the tile has an unsearched wall that could hide a door out of its room.
    pub fn has_outer_wall(&self, known_map: &KnownMap, tile: Tile) -> bool {
        self.outer_walls(known_map, tile).next().is_some()
    }

    /// Counts how many agents on these tiles could each have a known goal of their own, without
    /// leaving their rooms.
    pub fn agents_with_goals(&self, known_map: &KnownMap, agents: &[Tile]) -> usize {
        let mut rooms_of_free_goals: Vec<Room> =
            known_map.goals.iter().map(|&goal| self.of(goal)).collect();
        let mut count = 0;
        for &tile in agents {
            let agent_room = self.of(tile);
            if let Some(index) = rooms_of_free_goals.iter().position(|&room| room == agent_room) {
                rooms_of_free_goals.swap_remove(index);
                count += 1;
            }
        }
        count
    }
}

/// Lists the gates of every known plate door, in both directions and for each known plate.
fn find_gates(known_map: &KnownMap) -> Vec<Gate> {
    let mut gates = Vec::new();
    for door in &known_map.doors {
        let Some(behind) = known_map.grid.neighbour(door.tile, door.side) else { continue };
        if !known_map.has_floor(door.tile) || !known_map.has_floor(behind) {
            continue;
        }
        for &plate in &door.plates {
            if known_map.has_floor(plate) {
                gates.push(Gate { from: door.tile, to: behind, plate });
                gates.push(Gate { from: behind, to: door.tile, plate });
            }
        }
    }
    gates
}
