//! Sense (report 2.1): the only code that copies from the true map to the team's known map.

use super::rules::{Barrier, Event, Floor, World};
use super::{Border, DoorId, Ground, Knowledge, KnownMap, PlateDoor};
use crate::base::geometry::{Side, Tile};

impl KnownMap {
    pub fn first_look(world: &World) -> Self {
        let grid = world.level().grid;
        let tiles = vec![Ground::default(); grid.area()];
        let (agents, doors, goals) = Default::default();
        let mut known_map = Self { grid, agents, tiles, doors, goals, discoveries: 0 };
        known_map.sense(world, &[]);
        known_map
    }

    /// Takes in what the team now sees, and what its last turn taught it.
    pub(super) fn sense(&mut self, world: &World, events: &[Event]) {
        let discoveries = self.discoveries;
        for &event in events {
            match event {
                Event::Moved { .. } => {}
                Event::Handled { tile, side, open, .. } => {
                    self.draw(tile, side, Border::Door { open })
                }
                Event::Searched { tile, side, found: true, .. } => {
                    self.discoveries += 1;
                    self.draw(tile, side, Border::Door { open: false });
                }
                Event::Searched { tile, side, .. } => {
                    self.draw(tile, side, Border::Wall { searched: true })
                }
            }
        }
        // Only the team changes the map, so a tile need be seen only once.
        for tile in world.in_sight() {
            if !self.is_seen(tile) {
                self.discover(world, tile);
            }
        }
        if self.discoveries != discoveries {
            self.link_plates(world);
        }
        self.agents = world.agents().to_vec();
        self.agents.iter().for_each(|&tile| self.tiles[tile].knowledge = Knowledge::Visited);
    }

    fn discover(&mut self, world: &World, tile: Tile) {
        self.discoveries += 1;
        self.tiles[tile].knowledge = Knowledge::Known;
        self.tiles[tile].floor = world.level().floors[tile];
        if self.tiles[tile].floor == Floor::Goal {
            self.goals.push(tile);
        }
        for side in Side::all() {
            if self.border(tile, side) != Border::Unseen {
                continue;
            }
            let border = match world.barrier(tile, side) {
                None => Border::Clear,
                Some(Barrier::Wall | Barrier::HiddenDoor) => Border::Wall { searched: false },
                Some(Barrier::Window) => Border::Window,
                Some(Barrier::Door { open }) => Border::Door { open },
                Some(Barrier::PlateDoor) => {
                    self.doors.push(PlateDoor { tile, side, plates: Vec::new() });
                    Border::PlateDoor(self.doors.len() as DoorId - 1)
                }
            };
            self.draw(tile, side, border);
        }
    }

    fn draw(&mut self, tile: Tile, side: Side, border: Border) {
        self.tiles[tile].borders[side as usize] = border;
        let Some(behind) = self.grid.neighbour(tile, side) else { return };
        let behind = &mut self.tiles[behind];
        behind.borders[side.opposite() as usize] = border;
        if matches!(border, Border::Door { .. } | Border::PlateDoor(_)) {
            behind.knowledge = behind.knowledge.max(Knowledge::Presumed);
        }
    }

    /// A link is known once both the plate and the door have been seen.
    fn link_plates(&mut self, world: &World) {
        for edge in world.level().edges().iter().filter(|edge| !edge.plates.is_empty()) {
            let seen: Vec<Tile> =
                edge.plates.iter().copied().filter(|&plate| self.is_seen(plate)).collect();
            seen.iter().for_each(|&plate| self.tiles[plate].has_plate = true);
            if let Border::PlateDoor(door) = self.border(edge.tile, edge.side) {
                self.doors[usize::from(door)].plates = seen;
            }
        }
    }
}
