//! One node of Snake's game tree. A search makes thousands of these, so they hold only what can change.

use crate::base::geometry::{Cell, Direction};
use crate::games::snake::rules::{LENGTH, Snake};

/// The most snakes whose moves are searched: the agent, and its two nearest rivals.
pub const MOST_MOVERS: usize = 3;

/// A snake whose moves are searched.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mover {
    /// The snake's cells, from head to tail.
    pub body: [Cell; LENGTH],
    /// The direction of the snake's last step or, once it has chosen, of its coming step.
    pub heading: Direction,
    /// The points of the food that the snake has eaten since the search began.
    pub eaten: i32,
    /// True if the snake has crashed since the search began. Its head is then where it crashed.
    pub has_crashed: bool,
}

/// A future of the board, as the search imagines it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    /// The agent comes first, and then its rivals. The model says how many of the places are in use.
    pub(super) movers: [Mover; MOST_MOVERS],
    /// The number of ticks that have been applied since the search began.
    pub ticks: u32,
    /// The place of the mover that chooses next. Those before it have chosen their coming step.
    pub next: usize,
    /// One bit for each piece of the model's food, which is set once that piece has been eaten.
    pub(super) gone: u16,
}

impl Mover {
    pub(super) fn of(snake: &Snake) -> Self {
        let body = snake.body().try_into().expect("only a snake on the board is searched");
        Self { body, heading: snake.heading, eaten: 0, has_crashed: false }
    }

    /// Returns the cell of the snake's head.
    pub fn head(&self) -> Cell {
        self.body[0]
    }

    /// Moves the snake one cell in the direction that it has chosen.
    pub(super) fn advance(&mut self) {
        let head = self.head().step(self.heading);
        self.body.copy_within(..LENGTH - 1, 1);
        self.body[0] = head;
    }
}

impl Position {
    /// Returns the snake of the agent that is searching.
    pub fn me(&self) -> &Mover {
        &self.movers[0]
    }
}
