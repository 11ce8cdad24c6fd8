//! Rooms: the parts of the known map that an agent can walk about in with nobody's help, and back.

use crate::ai::search::{Cost, Graph, Node};
use crate::base::geometry::{Side, Tile};
use crate::games::hex::rules::Floor;
use crate::games::hex::{Border, KnownMap};

pub type Room = usize;

/// The known map with every plate door shut.
pub struct Indoors<'a>(pub &'a KnownMap);

impl Graph for Indoors<'_> {
    fn node_count(&self) -> usize {
        self.0.grid.area()
    }

    fn steps_from(&self, tile: Node, _: Cost, mut step: impl FnMut(Node, Cost)) {
        for (_, border, next) in self.0.around(tile).filter(|&(_, _, next)| self.0.has_floor(next))
        {
            // Between two tiles that are only presumed, the side is unseen.
            match border {
                Border::Clear | Border::Door { open: true } => step(next, 1),
                Border::Door { open: false } => step(next, 2),
                _ => {}
            }
        }
    }
}

/// A step through a plate door, with one plate that allows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Gate {
    pub from: Tile,
    pub to: Tile,
    pub plate: Tile,
}

pub struct Rooms {
    room_of: Vec<Option<Room>>,
    pub tiles: Vec<Vec<Tile>>,
    pub gates: Vec<Gate>,
}

impl Rooms {
    pub fn new(known_map: &KnownMap) -> Self {
        let (mut room_of, mut tiles) = (vec![None; known_map.grid.area()], Vec::new());
        for first in known_map.grid.tiles().filter(|&tile| known_map.has_floor(tile)) {
            let (mut room, mut waiting) = (Vec::new(), vec![first]);
            while let Some(tile) = waiting.pop() {
                if room_of[tile].is_none() {
                    room_of[tile] = Some(tiles.len());
                    room.push(tile);
                    Indoors(known_map).steps_from(tile, 0, |next, _| waiting.push(next));
                }
            }
            tiles.extend(Some(room).filter(|room| !room.is_empty()));
        }
        let mut gates = Vec::new();
        for door in &known_map.doors {
            let Some(behind) = known_map.grid.neighbour(door.tile, door.side) else { continue };
            for &plate in door.plates.iter().filter(|&&plate| {
                [plate, door.tile, behind].iter().all(|&it| known_map.has_floor(it))
            }) {
                gates.extend([(door.tile, behind), (behind, door.tile)].map(|(from, to)| Gate {
                    from,
                    to,
                    plate,
                }));
            }
        }
        Self { room_of, tiles, gates }
    }

    /// For a tile that has a floor.
    pub fn of(&self, tile: Tile) -> Room {
        self.room_of[tile].unwrap_or(Room::MAX)
    }

    /// The unsearched walls of a tile that could hide a way out of its room.
    pub fn outer_walls(
        &self,
        known_map: &KnownMap,
        tile: Tile,
    ) -> impl Iterator<Item = (Side, Tile)> {
        let leads_out = move |&(_, behind): &(Side, Tile)| {
            self.of(behind) != self.of(tile) && known_map.tiles[behind].floor != Floor::Forbidden
        };
        known_map.unsearched_walls(tile).filter(leads_out)
    }

    /// How many of these agents could stand on a known goal, without changing rooms.
    pub fn goals_served(&self, known_map: &KnownMap, agents: &[Tile]) -> usize {
        let mut free: Vec<Room> = known_map.goals.iter().map(|&goal| self.of(goal)).collect();
        let takes_one = |&&agent: &&Tile| {
            free.iter()
                .position(|&room| room == self.of(agent))
                .map(|index| free.swap_remove(index))
                .is_some()
        };
        agents.iter().filter(takes_one).count()
    }
}
