//! The board of a staged case, and the eight ways of turning it.

use itertools::Itertools;
use serde_json::json;

use crate::base::geometry::{Cell, Direction};
use crate::base::language::{Phrase, Worded};
use crate::games::snake::Scene;
use crate::games::snake::rules::{Sketch, Start, signs_in};
use crate::games::snake::scene::SIZES;
use crate::phrase;

/// Reads a drawing of any shape. A scene is a square, so the rest of the square is filled with wall.
pub fn scene_of(drawing: &str) -> Result<Scene, Phrase> {
    let rows = drawing.lines().map(|row| String::from_iter(signs_in(row)));
    let mut rows = Vec::from_iter(rows.filter(|row| !row.is_empty()));
    let Ok(width) = rows.iter().map(|row| row.chars().count()).all_equal_value() else {
        return Err(phrase!("case-rows-differ"));
    };
    let size = width.max(rows.len()).max(*SIZES.start() as usize).min(*SIZES.end() as usize);
    rows.resize(size.max(rows.len()), String::new());
    let board = Vec::from_iter(rows.iter().map(|row| format!("{row:#<size$}")));
    let scene = Scene::read_draft(&json!({"board": board}).to_string());
    let scene = Turn::default().of_scene(&scene.map_err(|error| error.phrase())?);
    if scene.is_arena() {
        return Err(phrase!("case-lacks-snake"));
    }
    scene.check().map(|()| scene).map_err(|error| error.phrase())
}

/// One of the eight symmetries of a square. A case that is played in all eight cannot be passed by
/// luck in the way that ties are broken, such as by always trying "up" first.
#[derive(Clone, Copy, Default)]
pub struct Turn {
    is_mirrored: bool,
    quarter_turns: u8,
}

impl Turn {
    /// Lists all eight. The first leaves the board as it is.
    pub fn all() -> impl Iterator<Item = Self> {
        let turns = (0..4).cartesian_product([false, true]);
        turns.map(|(quarter_turns, is_mirrored)| Self { is_mirrored, quarter_turns })
    }

    pub fn of_cell(self, cell: Cell, size: i32) -> Cell {
        let cell = if self.is_mirrored { Cell::new(size - 1 - cell.x, cell.y) } else { cell };
        (0..self.quarter_turns).fold(cell, |cell, _| Cell::new(size - 1 - cell.y, cell.x))
    }

    pub fn of_direction(self, direction: Direction) -> Direction {
        let origin = Cell::new(0, 0);
        let [from, to] = [origin, origin.step(direction)].map(|cell| self.of_cell(cell, 1));
        from.direction_to(to).expect("turning keeps neighbours together")
    }

    /// Turns a scene. Each snake comes back after a crash where its head is drawn, since the usual
    /// corners may be wall. A snake that is drawn as a head alone faces right before it is turned.
    pub fn of_scene(self, scene: &Scene) -> Scene {
        let turned = |&cell: &Cell| self.of_cell(cell, scene.size);
        let Sketch { walls, food, bodies } = &scene.sketch;
        let sketch = Sketch {
            walls: walls.iter().map(turned).collect(),
            food: food.iter().map(|(cell, &value)| (turned(cell), value)).collect(),
            bodies: bodies
                .iter()
                .map(|(&it, body)| (it, body.iter().map(turned).collect()))
                .collect(),
        };
        let mut new = Scene { sketch, ..scene.clone() };
        for (&colour, body) in bodies {
            let heading = body.get(1).and_then(|neck| neck.direction_to(body[0]));
            let heading = self.of_direction(heading.unwrap_or(Direction::Right));
            new.edit_role(colour, |role| {
                role.start = Some(Start { cell: turned(&body[0]), heading })
            });
        }
        new
    }
}
