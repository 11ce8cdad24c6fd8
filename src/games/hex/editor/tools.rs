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
        match gesture {
            Gesture::Tap(point) => {
                let before = self.level.clone();
                self.apply(point, true);
                self.commit(before, page);
            }
            Gesture::Begin(points) | Gesture::Continue(points) => {
                self.before_stroke.get_or_insert_with(|| self.level.clone());
                points.into_iter().for_each(|point| self.apply(point, false));
            }
            Gesture::End => {
                self.before_stroke.take().into_iter().for_each(|before| self.commit(before, page))
            }
            Gesture::Cancel => {
                self.before_stroke.take().into_iter().for_each(|before| self.show(before))
            }
        }
    }

    /// The door that plates are linked to, unless it has since been erased or built over.
    pub(super) fn chosen_door(&self) -> Option<(Tile, Side)> {
        let barrier = |(tile, side)| Some(self.level.edge(tile, side)?.barrier);
        self.door.filter(|&door| {
            matches!(barrier(door), Some(Barrier::Door { .. } | Barrier::PlateDoor))
        })
    }

    /// The nearest side that has a tile behind it or something on it, and whether the point is on it.
    fn side_at(&self, tile: Tile, point: Point) -> (Option<Side>, bool) {
        let grid = self.level.grid;
        let is_usable = |&side: &Side| {
            grid.neighbour(tile, side).is_some() || self.level.edge(tile, side).is_some()
        };
        if self.viewport.cursor.is_some() {
            return (Some(self.side).filter(is_usable), self.level.edge(tile, self.side).is_some());
        }
        let distance = |&side: &Side| (grid.middle(tile, side) - point).length();
        let nearest =
            Side::all().filter(is_usable).min_by(|a, b| distance(a).total_cmp(&distance(b)));
        (nearest, nearest.is_some_and(|side| distance(&side) <= SIDE_REACH))
    }

    fn apply(&mut self, point: Point, is_tap: bool) {
        let Some(tile) = self.level.grid.tile_at(point) else { return };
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
                Some(side) => self.level.clear(tile, side),
                None if is_tap => {
                    self.level.vacate(tile);
                    self.level.floors[tile] = Floor::Plain;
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
        if self.level.edge(tile, side).is_none_or(|edge| edge.barrier != barrier) {
            self.level.build(tile, side, barrier, Vec::new());
        } else if is_tap {
            self.level.clear(tile, side);
        }
    }

    fn draw_floor(&mut self, tile: Tile, floor: Floor, is_tap: bool) {
        self.level.floors[tile] =
            if is_tap && self.level.floors[tile] == floor { Floor::Plain } else { floor };
        if floor == Floor::Forbidden {
            self.level.vacate(tile);
        }
    }

    fn choose_door(&mut self, tile: Tile, side: Option<Side>) {
        let Some(side) = side else { return };
        if self.level.edge(tile, side).is_none_or(|edge| edge.plates.is_empty()) {
            self.level.build(tile, side, Barrier::PlateDoor, Vec::new());
        }
        (self.door, self.tool) = (Some((tile, side)), Tool::Plate);
    }

    fn toggle_plate(&mut self, tile: Tile) {
        let Some((door, side)) = self.chosen_door() else { return };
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

    /// Nothing stands on a forbidden tile, so that becomes plain.
    fn toggle_on(&mut self, tile: Tile, tiles: &mut Vec<Tile>) {
        match tiles.iter().position(|&it| it == tile) {
            Some(place) => _ = tiles.remove(place),
            None => tiles.push(tile),
        }
        if self.level.floors[tile] == Floor::Forbidden {
            self.level.floors[tile] = Floor::Plain;
        }
    }
}
