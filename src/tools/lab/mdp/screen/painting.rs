//! Painting the world, changing its size, and taking a change back.

use strum::{IntoStaticStr, VariantArray, VariantNames};

use super::WorldLab;
use crate::ai::learning::grid_world::{LARGEST_REWARD, MOST_CELLS, Tile};
use crate::ai::learning::{GridWorld, State};
use crate::base::format::number_in;
use crate::base::geometry::{Grid, Point};
use crate::base::language::{Phrase, quoted};
use crate::phrase;
use crate::ui::viewport::{Gesture, ViewportMessage};

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Tool {
    /// Selects a cell, and paints nothing.
    Inspect,
    Wall,
    Exit,
    Cliff,
    Start,
    Erase,
}

pub struct Brush {
    pub tool: Tool,
    /// The reward of the exits that it paints.
    pub exit: f64,
    /// Whether the stroke in progress has changed the world.
    has_changed: bool,
}

impl Default for Brush {
    fn default() -> Self {
        Self { tool: Tool::Inspect, exit: 1.0, has_changed: false }
    }
}

impl Brush {
    pub fn set_exit(&mut self, text: &str) -> Result<(), Phrase> {
        let allowed = phrase!("allowed-decimal", min = -LARGEST_REWARD, max = LARGEST_REWARD);
        let reward = number_in(text).filter(|it| it.abs() <= LARGEST_REWARD);
        self.exit = reward.ok_or(phrase!("not-allowed", found = quoted(text), allowed))?;
        Ok(())
    }

    /// Paints one cell. The start must stay on the floor, so it cannot be painted over.
    fn paint(&self, world: &mut GridWorld, state: State, is_tap: bool) {
        let tile = match self.tool {
            Tool::Wall => Tile::Wall,
            Tool::Exit => Tile::Exit(self.exit),
            Tool::Cliff => Tile::Cliff,
            Tool::Start if world.tiles[state] == Tile::Floor => return world.start = state,
            Tool::Start | Tool::Inspect => return,
            Tool::Erase => Tile::Floor,
        };
        if state != world.start {
            world.tiles[state] =
                if is_tap && world.tiles[state] == tile { Tile::Floor } else { tile };
        }
    }
}

impl WorldLab {
    pub(super) fn is_painting(&self) -> bool {
        self.brush.tool != Tool::Inspect && !self.walk.is_quiz()
    }

    pub(super) fn touch(&mut self, message: ViewportMessage) {
        let gesture = match message {
            ViewportMessage::Pointer(pointer) if !self.is_painting() => {
                self.viewport.pan_or_tap(pointer).map(Gesture::Tap)
            }
            message => self.viewport.update(message),
        };
        match gesture {
            None => {}
            Some(_) if self.walk.is_quiz() => {}
            Some(Gesture::Tap(point)) if !self.is_painting() => {
                self.selected =
                    self.viewport.lattice.at(point).filter(|&it| Some(it) != self.selected)
            }
            Some(Gesture::Tap(point)) => {
                self.paint(&[point], true);
                self.brush.has_changed = false;
            }
            Some(Gesture::Begin(points) | Gesture::Continue(points)) => self.paint(&points, false),
            Some(Gesture::End) => self.brush.has_changed = false,
            Some(Gesture::Cancel) => {
                if std::mem::take(&mut self.brush.has_changed)
                    && let Some(world) = self.undo_stack.retract()
                {
                    self.change_to(&world);
                }
            }
        }
    }

    fn paint(&mut self, points: &[Point], is_tap: bool) {
        let mut world = self.world().clone();
        for state in points.iter().filter_map(|&point| self.viewport.lattice.at(point)) {
            self.brush.paint(&mut world, state, is_tap);
        }
        if world != *self.world() {
            if !std::mem::replace(&mut self.brush.has_changed, true) {
                self.remember();
            }
            self.change_to(&world);
        }
    }

    fn change_to(&mut self, world: &GridWorld) {
        self.solve(world, &self.methods(), self.walk.is_quiz());
    }

    /// Adds or removes columns on the right, or rows at the bottom. A start that is cut off moves to the nearest cell.
    pub(super) fn resize(&mut self, is_width: bool, text: &str) -> Result<(), Phrase> {
        let old = self.world();
        let Grid { width, height } = old.grid;
        let most = MOST_CELLS as i32 / if is_width { height } else { width };
        let refusal = || {
            phrase!(
                "not-allowed",
                found = quoted(text),
                allowed = phrase!("allowed-whole", min = 1, max = most)
            )
        };
        let side =
            text.trim().parse().ok().filter(|it| (1..=most).contains(it)).ok_or_else(refusal)?;
        let grid =
            if is_width { Grid { width: side, height } } else { Grid { width, height: side } };

        let tile = |cell| {
            if old.grid.contains(cell) { old.tiles[old.grid.index(cell)] } else { Tile::Floor }
        };
        let nearest = grid.cells().min_by_key(|cell| cell.manhattan(old.grid.cell(old.start)));
        let start = grid.index(nearest.expect("there is a cell"));
        let mut world = GridWorld { grid, tiles: grid.cells().map(tile).collect(), start, ..*old };
        world.tiles[start] = Tile::Floor;
        self.remember();
        self.change_to(&world);
        Ok(())
    }

    pub(super) fn undo(&mut self, is_redo: bool) {
        if let Some(world) = self.undo_stack.go(is_redo, self.world().clone()) {
            self.refused = None;
            self.change_to(&world);
        }
    }
}
