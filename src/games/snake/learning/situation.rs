//! The board, reduced to one of 64 states so that a table can hold a value for each.

use std::cmp::Ordering;

use crate::ai::learning::State;
use crate::games::snake::rules::{Seat, World};

/// The directions in which the food can lie, as the snake sees them, clockwise from straight ahead.
pub const BEARINGS: [&str; 8] = [
    "ahead",
    "ahead-right",
    "right",
    "behind-right",
    "behind",
    "behind-left",
    "left",
    "ahead-left",
];

/// All that a learner with a table knows about the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Situation {
    /// Whether the cell ahead, the cell on the left and the cell on the right hold a wall or a snake.
    pub is_blocked: [bool; 3],
    /// The direction of the nearest food, by its place in [`BEARINGS`]. With no food in sight, it is 0.
    pub bearing: usize,
}

impl Situation {
    /// The number of different situations.
    pub const COUNT: usize = 8 * BEARINGS.len();

    /// Returns the situation of a snake that is on the board.
    pub fn of(world: &World, seat: Seat) -> Self {
        let me = &world.snakes()[seat];
        let head = me.head();
        let nearest = world.food().iter().map(|food| food.at).min_by_key(|&at| head.manhattan(at));
        let food = nearest.unwrap_or(head);

        // Turn the board so that the snake faces forward.
        let (dx, dy) = me.heading.offset();
        let forward = (food.x - head.x) * dx + (food.y - head.y) * dy;
        let rightward = (food.y - head.y) * dx - (food.x - head.x) * dy;
        let bearing = match (forward.cmp(&0), rightward.cmp(&0)) {
            (Ordering::Greater | Ordering::Equal, Ordering::Equal) => 0,
            (Ordering::Greater, Ordering::Greater) => 1,
            (Ordering::Equal, Ordering::Greater) => 2,
            (Ordering::Less, Ordering::Greater) => 3,
            (Ordering::Less, Ordering::Equal) => 4,
            (Ordering::Less, Ordering::Less) => 5,
            (Ordering::Equal, Ordering::Less) => 6,
            (Ordering::Greater, Ordering::Less) => 7,
        };
        Self { is_blocked: me.choices().map(|way| !world.is_free(head.step(way))), bearing }
    }

    /// Returns the situation's row in the table.
    pub fn state(self) -> State {
        let [ahead, left, right] = self.is_blocked.map(usize::from);
        (4 * ahead + 2 * left + right) * BEARINGS.len() + self.bearing
    }
}
