//! From a drawn position to a world.

use std::sync::Arc;

use itertools::Itertools;

use super::{LENGTH, Rules, Sketch, Snake, SnakeColour, Start, Walls, World};
use crate::base::geometry::Grid;

/// One snake of a staged position.
#[derive(Clone, Copy)]
pub struct Entrant {
    pub colour: SnakeColour,
    pub start: Start,
    pub score: i32,
}

impl Sketch {
    /// Returns the walls of the sketch, or `None` if it has none.
    pub fn walls_for(&self, grid: Grid, entrants: &[Entrant]) -> Option<Walls> {
        let heads = self.bodies.values().map(|body| body[0]);
        let entrances = Vec::from_iter(heads.chain(entrants.iter().map(|it| it.start.cell)));
        (!self.walls.is_empty())
            .then(|| Walls::new(grid, |cell| self.walls.contains(&cell), &entrances))
    }

    /// A snake that is not drawn is coiled on its start.
    fn snake(&self, Entrant { colour, start, score }: Entrant) -> Snake {
        let mut snake = Snake::coiled(start, colour as usize);
        if let Some(body) = self.bodies.get(&colour) {
            snake.segments =
                std::array::from_fn::<_, LENGTH, _>(|index| body[index.min(body.len() - 1)]);
            snake.heading = snake.segments[1].direction_to(body[0]).unwrap_or(start.heading);
        }
        Snake { score, ..snake }
    }
}

impl World {
    /// Makes a world from a sketch. The drawn food is numbered in reading order, so the top left
    /// piece is the oldest. If the rules ask for more food, it is placed at random.
    pub fn staged(rules: Rules, sketch: &Sketch, entrants: &[Entrant], seed: u32) -> Self {
        let walls = sketch.walls_for(Grid::square(rules.size), entrants).map(Arc::new);
        let snakes = entrants.iter().map(|&entrant| sketch.snake(entrant)).collect();
        let mut world = Self::without_food(rules, snakes, walls, seed);
        for (&cell, &value) in sketch.food.iter().sorted_by_key(|(cell, _)| (cell.y, cell.x)) {
            world.serve(cell, value);
        }
        world.restock();
        world
    }

    /// Makes a world for a test, with a [`Sketch`] in the top left of a board of the given size.
    pub fn sketched(drawing: &str, size: i32, scores: &[i32], ticks: u32, seed: u32) -> Self {
        let sketch = Sketch::read(drawing.trim().lines()).expect("a test draws a sound position");
        let entrant = |(seat, &colour): (usize, &SnakeColour)| Entrant {
            colour,
            start: Start::usual(colour, size),
            score: scores.get(seat).copied().unwrap_or(0),
        };
        let entrants = Vec::from_iter(sketch.bodies.keys().enumerate().map(entrant));
        let has_player = sketch.bodies.contains_key(&SnakeColour::Red);
        let rules =
            Rules { size, snakes: entrants.len(), food: sketch.food.len(), ticks, has_player };
        Self::staged(rules, &sketch, &entrants, seed)
    }
}
