//! What each tool does to a scene. A tap on the tool's own work takes it away; a stroke only adds.

use itertools::Itertools;

use crate::base::geometry::{Cell, Direction, Point};
use crate::base::language::Worded;
use crate::games::snake::Scene;
use crate::games::snake::editor::SceneEditor;
use crate::games::snake::rules::{LENGTH, Sketch, SnakeColour, Start, Walls};
use crate::games::snake::scene::SceneError;
use crate::ui::Page;
use crate::ui::viewport::Gesture;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Wall,
    /// Places food of this value.
    Food(i32),
    Snake(SnakeColour),
    Start,
    Erase,
}

impl SceneEditor {
    pub(super) fn pick(&mut self, tool: Tool) {
        (self.tool, self.viewport.is_panning) = (tool, false);
        if let Tool::Snake(colour) = tool {
            self.colour = colour;
        }
    }

    pub(super) fn touch(&mut self, gesture: Gesture, page: &mut Page) {
        self.bench.prepare();
        let (grid, had_snakes) = (self.scene().grid(), self.scene().colours());
        let cells = |points: &[Point]| {
            Vec::from_iter(
                points.iter().map(|point| point.cell()).filter(|&cell| grid.contains(cell)).dedup(),
            )
        };
        match (&gesture, self.tool) {
            (&Gesture::Tap(point), _) => {
                cells(&[point]).into_iter().for_each(|cell| self.tap(cell))
            }
            (Gesture::Begin(points), Tool::Snake(colour)) => {
                self.bench.work.sketch.bodies.remove(&colour);
                cells(points).into_iter().for_each(|cell| self.drag_over(cell));
            }
            (Gesture::Begin(points) | Gesture::Continue(points), _) => {
                cells(points).into_iter().for_each(|cell| self.drag_over(cell))
            }
            (Gesture::End | Gesture::Cancel, _) => {}
        }
        // A file has nowhere to keep the role of a snake that it lacks.
        let colours = self.scene().colours();
        if colours != had_snakes {
            self.bench.work.roles.retain(|colour, _| colours.contains(colour));
        }
        self.bench.finish(&gesture, page);
        if self.tool == Tool::Wall && self.scene().size > Walls::LARGEST_BOARD {
            page.notice = Some(SceneError::TooLargeForWalls.phrase());
        }
    }

    fn tap(&mut self, cell: Cell) {
        let is_vacant = self.is_vacant(cell);
        let sketch = &mut self.bench.work.sketch;
        match self.tool {
            Tool::Wall if sketch.walls.remove(&cell) => {}
            Tool::Food(value) if sketch.food.get(&cell) == Some(&value) => {
                _ = sketch.food.remove(&cell)
            }
            Tool::Food(value) if is_vacant || sketch.food.contains_key(&cell) => {
                _ = sketch.food.insert(cell, value)
            }
            Tool::Food(_) => {}
            Tool::Snake(colour) => tap_snake(sketch, colour, cell),
            Tool::Start => self.move_start(cell),
            Tool::Wall | Tool::Erase => self.drag_over(cell),
        }
    }

    fn drag_over(&mut self, cell: Cell) {
        let can_be_wall = self.is_vacant(cell) && self.scene().size <= Walls::LARGEST_BOARD;
        let sketch = &mut self.bench.work.sketch;
        match self.tool {
            Tool::Wall if can_be_wall => _ = sketch.walls.insert(cell),
            Tool::Snake(colour) => lead_snake(sketch, colour, cell),
            Tool::Erase => erase(sketch, cell),
            Tool::Wall | Tool::Food(_) | Tool::Start => {}
        }
    }

    fn is_vacant(&self, cell: Cell) -> bool {
        self.scene().sketch.is_empty_at(cell)
            && self.scene().entrants().iter().all(|it| it.start.cell != cell)
    }

    /// Moves the chosen snake's start to this cell. A tap on another snake's start chooses that
    /// snake instead, and a tap on the chosen snake's start turns it.
    fn move_start(&mut self, cell: Cell) {
        let (scene, entrants) =
            (&mut self.bench.work, self.preview.scene().map(Scene::entrants).unwrap_or_default());
        let chosen = entrants.iter().find(|it| it.colour == self.colour).unwrap_or(&entrants[0]);
        let start = match entrants.iter().find(|it| it.start.cell == cell) {
            Some(other) if other.colour != chosen.colour => return self.colour = other.colour,
            Some(_) => Start { cell, heading: chosen.start.heading.turned_right() },
            None if scene.sketch.walls.contains(&cell) || scene.sketch.food.contains_key(&cell) => {
                return;
            }
            None => Start { cell, ..chosen.start },
        };
        self.colour = chosen.colour;
        scene.edit_role(chosen.colour, |role| role.start = Some(start));
    }
}

/// Handles a tap with the snake tool. A tap on the head removes the head, and a tap beside the head
/// moves the snake there. A tap on any other empty cell starts the snake again from that cell.
fn tap_snake(sketch: &mut Sketch, colour: SnakeColour, cell: Cell) {
    match sketch.bodies.get(&colour).map(|body| body[0].manhattan(cell)) {
        Some(0) => cut_snake(sketch, colour, |body| _ = body.remove(0)),
        Some(1) => lead_snake(sketch, colour, cell),
        _ if sketch.is_empty_at(cell) => _ = sketch.bodies.insert(colour, vec![cell]),
        _ => {}
    }
}

/// The head follows the pointer as far as it can, and the body follows the head.
fn lead_snake(sketch: &mut Sketch, colour: SnakeColour, to: Cell) {
    let Some(mut body) = sketch.bodies.remove(&colour) else {
        return sketch.bodies.extend(sketch.is_empty_at(to).then(|| (colour, vec![to])));
    };
    if body.get(1) == Some(&to) {
        body.remove(0);
    }
    loop {
        let is_onward = |next: &Cell| {
            next.manhattan(to) < body[0].manhattan(to)
                && sketch.is_empty_at(*next)
                && !body.contains(next)
        };
        let Some(next) =
            Direction::CLOCKWISE.map(|way| body[0].step(way)).into_iter().find(is_onward)
        else {
            break;
        };
        body.insert(0, next);
        body.truncate(LENGTH);
    }
    sketch.bodies.insert(colour, body);
}

/// Erases whatever is on a cell. A snake loses the segment there, and all the segments behind it.
fn erase(sketch: &mut Sketch, cell: Cell) {
    sketch.walls.remove(&cell);
    sketch.food.remove(&cell);
    if let Some(colour) = sketch.snake_on(cell) {
        cut_snake(sketch, colour, |body| {
            body.truncate(body.iter().take_while(|&&it| it != cell).count())
        });
    }
}

fn cut_snake(sketch: &mut Sketch, colour: SnakeColour, cut: impl FnOnce(&mut Vec<Cell>)) {
    sketch.bodies.entry(colour).and_modify(cut);
    sketch.bodies.retain(|_, body| !body.is_empty());
}
