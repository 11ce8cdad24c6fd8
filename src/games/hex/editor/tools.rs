//! What each tool does to a level. A tap on the tool's own work takes it away; a stroke only adds.

use strum::{IntoStaticStr, VariantArray, VariantNames};

use super::LevelEditor;
use crate::base::geometry::{Point, Side, Tile};
use crate::games::hex::rules::{Barrier, Floor, MAX_AGENTS};
use crate::ui::Page;
use crate::ui::viewport::Gesture;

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

impl LevelEditor {
    pub(super) fn touch(&mut self, gesture: Gesture, page: &mut Page) {
        self.bench.prepare();
        match &gesture {
            &Gesture::Tap(point) => self.apply(point, true),
            Gesture::Begin(points) | Gesture::Continue(points) => {
                points.iter().for_each(|&point| self.apply(point, false))
            }
            Gesture::End | Gesture::Cancel => {}
        }
        self.bench.finish(&gesture, page);
    }

    /// The door that plates are linked to, unless it has since been erased or built over.
    pub(super) fn chosen_door(&self) -> Option<(Tile, Side)> {
        let barrier = |(tile, side)| Some(self.bench.work.edge(tile, side)?.barrier);
        let (grid, tile, side) = self.door?;
        Some((tile, side)).filter(|&door| {
            grid == self.bench.work.grid
                && matches!(barrier(door), Some(Barrier::Door { .. } | Barrier::PlateDoor))
        })
    }

    /// The nearest side that has a tile behind it or something on it, and whether the point is on it.
    fn side_at(&self, tile: Tile, point: Point) -> (Option<Side>, bool) {
        let grid = self.bench.work.grid;
        let is_usable = |&side: &Side| {
            grid.neighbour(tile, side).is_some() || self.bench.work.edge(tile, side).is_some()
        };
        if self.viewport.cursor.is_some() {
            return (
                Some(self.side).filter(is_usable),
                self.bench.work.edge(tile, self.side).is_some(),
            );
        }
        let distance = |&side: &Side| (grid.middle(tile, side) - point).length();
        let nearest =
            Side::all().filter(is_usable).min_by(|a, b| distance(a).total_cmp(&distance(b)));
        (nearest, nearest.is_some_and(|side| distance(&side) <= SIDE_REACH))
    }

    fn apply(&mut self, point: Point, is_tap: bool) {
        let Some(tile) = self.bench.work.grid.tile_at(point) else { return };
        let (side, is_near) = self.side_at(tile, point);
        let side_meant = side.filter(|_| is_tap || is_near);
        match self.tool {
            Tool::Wall => self.draw_side(tile, side_meant, Barrier::Wall, is_tap),
            Tool::Window => self.draw_side(tile, side_meant, Barrier::Window, is_tap),
            Tool::Door => self.draw_side(tile, side_meant, Barrier::Door { open: false }, is_tap),
            Tool::HiddenDoor => self.draw_side(tile, side_meant, Barrier::HiddenDoor, is_tap),
            Tool::Goal => self.draw_floor(tile, Floor::Goal, is_tap),
            Tool::Forbidden => self.draw_floor(tile, Floor::Forbidden, is_tap),
            Tool::Erase => match side.filter(|_| is_near) {
                Some(side) => self.bench.work.clear(tile, side),
                None if is_tap => {
                    self.bench.work.vacate(tile);
                    self.bench.work.floors[tile] = Floor::Plain;
                }
                None => {}
            },
            Tool::PlateDoor | Tool::Plate | Tool::Agent if !is_tap => {}
            Tool::PlateDoor => self.choose_door(tile, side),
            Tool::Plate => self.toggle_plate(tile),
            Tool::Agent => self.toggle_agent(tile),
        }
    }

    fn draw_side(&mut self, tile: Tile, side: Option<Side>, barrier: Barrier, is_tap: bool) {
        let Some(side) = side else { return };
        if self.bench.work.edge(tile, side).is_none_or(|edge| edge.barrier != barrier) {
            self.bench.work.build(tile, side, barrier, Vec::new());
        } else if is_tap {
            self.bench.work.clear(tile, side);
        }
    }

    fn draw_floor(&mut self, tile: Tile, floor: Floor, is_tap: bool) {
        self.bench.work.floors[tile] =
            if is_tap && self.bench.work.floors[tile] == floor { Floor::Plain } else { floor };
        if floor == Floor::Forbidden {
            self.bench.work.vacate(tile);
        }
    }

    fn choose_door(&mut self, tile: Tile, side: Option<Side>) {
        let Some(side) = side else { return };
        if self.bench.work.edge(tile, side).is_none_or(|edge| edge.plates.is_empty()) {
            self.bench.work.build(tile, side, Barrier::PlateDoor, Vec::new());
        }
        (self.door, self.tool) = (Some((self.bench.work.grid, tile, side)), Tool::Plate);
    }

    fn toggle_plate(&mut self, tile: Tile) {
        let Some((door, side)) = self.chosen_door() else { return };
        let mut plates =
            self.bench.work.edge(door, side).map_or(Vec::new(), |edge| edge.plates.clone());
        self.toggle_on(tile, &mut plates);
        self.bench.work.build(door, side, Barrier::PlateDoor, plates);
    }

    fn toggle_agent(&mut self, tile: Tile) {
        let mut agents = self.bench.work.agents.clone();
        self.toggle_on(tile, &mut agents);
        agents.truncate(MAX_AGENTS);
        self.bench.work.agents = agents;
    }

    /// Adds the tile to the list, or removes it if it is there. Nothing can stand on a forbidden
    /// tile, so such a tile becomes plain.
    fn toggle_on(&mut self, tile: Tile, tiles: &mut Vec<Tile>) {
        match tiles.iter().position(|&it| it == tile) {
            Some(place) => _ = tiles.remove(place),
            None => tiles.push(tile),
        }
        if self.bench.work.floors[tile] == Floor::Forbidden {
            self.bench.work.floors[tile] = Floor::Plain;
        }
    }
}
