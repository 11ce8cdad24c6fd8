//! Limited sight. An agent is handed a copy of the world from which all that it cannot see is gone.

use crate::base::geometry::{Cell, Direction};
use crate::games::snake::rules::{Seat, Snake, World};

impl World {
    /// Says whether this snake is on the board, with its head at most `sight` steps from the cell.
    /// Walls hide nothing.
    pub fn sees(&self, seat: Seat, sight: u32, cell: Cell) -> bool {
        self.snakes[seat].body().first().is_some_and(|head| head.manhattan(cell) <= sight)
    }

    /// Returns a copy of the world with only what this snake can see. The walls, the scores, the
    /// tick and its own body are always kept. A snake whose head it cannot see appears to be off
    /// the board, but any of that snake's cells that are in sight are blocked.
    pub fn as_seen_by(&self, seat: Seat, sight: u32) -> Self {
        let is_seen = |cell: &Cell| self.sees(seat, sight, *cell);
        let me = &self.snakes[seat];
        let snakes = self.snakes.iter().enumerate().map(|(other, snake)| {
            if other == seat { snake.clone() } else { snake.glimpsed(me.head(), is_seen) }
        });
        let mut view = Self::without_food(self.rules, snakes.collect(), self.walls.clone(), 0);
        view.tick = self.tick;
        view.food.extend(self.food.iter().filter(|food| is_seen(&food.at)));
        for &cell in self.snakes.iter().flat_map(Snake::body).filter(|cell| is_seen(cell)) {
            view.cover_cell(cell, i8::from(view.is_free(cell)));
        }
        view
    }
}

impl Snake {
    /// Returns the part of this snake that an observer at `from` sees: from the head up to the
    /// first segment that is out of sight.
    fn glimpsed(&self, from: Cell, is_seen: impl Fn(&Cell) -> bool) -> Self {
        let unknown = Self { score: self.score, ..Self::coiled(self.start, self.colour) };
        let seen = &self.body()[..self.body().iter().take_while(|cell| is_seen(cell)).count()];
        let heading = match seen {
            [] => return Self { crashed_on: Some(0), ..unknown },
            // Only the head is visible, so its heading is unknown.
            // The guess is that it faces the observer.
            [head] => Direction::CLOCKWISE
                .into_iter()
                .min_by_key(|&way| head.step(way).manhattan(from))
                .unwrap_or(self.start.heading),
            _ => self.heading,
        };
        Self {
            segments: std::array::from_fn(|index| seen[index.min(seen.len() - 1)]),
            heading,
            ..unknown
        }
    }
}
