//! What each tool does to a level. A stroke that begins on the tool's own work takes it away.

use strum::{IntoStaticStr, VariantArray, VariantNames};

use super::LevelEditor;
use crate::base::geometry::{Point, Side, Tile};
use crate::games::hex::rules::{Barrier, Floor, MAX_AGENTS};
use crate::ui::viewport::Drag;

/// How near a drag must pass to the middle of a side, to draw on it or to erase it.
const SIDE_REACH: f64 = 0.18;

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr, VariantArray, VariantNames,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Tool {
    Wall,
    Window,
    Door,
    HiddenDoor,
    PlateDoor,
    Plate,
    Agent,
    Goal,
    Forbidden,
    Erase,
}

impl Tool {
    pub fn draws_sides(self) -> bool {
        self <= Self::PlateDoor || self == Self::Erase
    }
}

/// The stroke in progress.
#[derive(Default)]
pub(super) struct StrokeState {
    /// `None` until it meets something to draw on.
    is_removing: Option<bool>,
    has_changed: bool,
    is_spent: bool,
}

impl LevelEditor {
    pub(super) fn touch(&mut self, Drag { points, begins, .. }: Drag) {
        let before = self.level.clone();
        if begins {
            self.stroke = StrokeState::default();
        }
        for point in points {
            if let Some(tile) = self.level.grid.tile_at(point).filter(|_| !self.stroke.is_spent) {
                let (side, is_near) = self.side_at(tile, point);
                self.apply(tile, side, is_near, begins);
            }
        }
        if self.level != before && !std::mem::replace(&mut self.stroke.has_changed, true) {
            self.remember(before);
        }
    }

    /// The nearest side that has a tile behind it, and whether the point is on it.
    fn side_at(&self, tile: Tile, point: Point) -> (Option<Side>, bool) {
        let grid = self.level.grid;
        if self.viewport.cursor.is_some() {
            return (
                grid.neighbour(tile, self.side).map(|_| self.side),
                self.level.edge(tile, self.side).is_some(),
            );
        }
        let distance = |&side: &Side| (grid.middle(tile, side) - point).length();
        let nearest = grid
            .neighbours(tile)
            .map(|(side, _)| side)
            .min_by(|a, b| distance(a).total_cmp(&distance(b)));
        (nearest, nearest.is_some_and(|side| distance(&side) <= SIDE_REACH))
    }

    fn apply(&mut self, tile: Tile, side: Option<Side>, is_near: bool, begins: bool) {
        let side_meant = side.filter(|_| begins || is_near);
        match self.tool {
            Tool::Wall => self.draw_side(tile, side_meant, Barrier::Wall),
            Tool::Window => self.draw_side(tile, side_meant, Barrier::Window),
            Tool::Door => self.draw_side(tile, side_meant, Barrier::Door { open: false }),
            Tool::HiddenDoor => self.draw_side(tile, side_meant, Barrier::HiddenDoor),
            Tool::Goal => self.draw_floor(tile, Floor::Goal),
            Tool::Forbidden => self.draw_floor(tile, Floor::Forbidden),
            Tool::Erase => match side.filter(|_| is_near) {
                Some(side) => self.level.clear(tile, side),
                None if begins => {
                    self.level.vacate(tile);
                    self.level.floors[tile] = Floor::Plain;
                }
                None => {}
            },
            Tool::PlateDoor => self.choose_door(tile, side),
            Tool::Plate => self.toggle_plate(tile),
            Tool::Agent => self.toggle_agent(tile),
        }
    }

    fn draw_side(&mut self, tile: Tile, side: Option<Side>, barrier: Barrier) {
        let Some(side) = side else { return };
        let is_there = self.level.edge(tile, side).is_some_and(|edge| edge.barrier == barrier);
        if *self.stroke.is_removing.get_or_insert(is_there) {
            is_there.then(|| self.level.clear(tile, side));
        } else if !is_there {
            self.level.build(tile, side, barrier, Vec::new());
        }
    }

    fn draw_floor(&mut self, tile: Tile, floor: Floor) {
        let is_there = self.level.floors[tile] == floor;
        if *self.stroke.is_removing.get_or_insert(is_there) {
            is_there.then(|| self.level.floors[tile] = Floor::Plain);
        } else {
            self.level.floors[tile] = floor;
            (floor == Floor::Forbidden).then(|| self.level.vacate(tile));
        }
    }

    fn choose_door(&mut self, tile: Tile, side: Option<Side>) {
        let Some(side) = side else { return };
        if self.level.edge(tile, side).is_none_or(|edge| edge.plates.is_empty()) {
            self.level.build(tile, side, Barrier::PlateDoor, Vec::new());
        }
        (self.door, self.tool, self.stroke.is_spent) = (Some((tile, side)), Tool::Plate, true);
    }

    fn toggle_plate(&mut self, tile: Tile) {
        let Some((door, side)) = self.door else { return };
        let mut plates = self.level.edge(door, side).map_or(Vec::new(), |edge| edge.plates.clone());
        self.toggle_on(tile, &mut plates);
        self.level.build(door, side, Barrier::PlateDoor, plates);
    }

    fn toggle_agent(&mut self, tile: Tile) {
        let mut agents = self.level.agents.clone();
        self.toggle_on(tile, &mut agents);
        agents.truncate(MAX_AGENTS);
        self.level.agents = agents;
    }

    /// Once a stroke. Nothing stands on a forbidden tile, so that becomes plain.
    fn toggle_on(&mut self, tile: Tile, tiles: &mut Vec<Tile>) {
        self.stroke.is_spent = true;
        match tiles.iter().position(|&it| it == tile) {
            Some(place) => _ = tiles.remove(place),
            None => tiles.push(tile),
        }
        if self.level.floors[tile] == Floor::Forbidden {
            self.level.floors[tile] = Floor::Plain;
        }
    }
}
