//! Turns what an agent senses into facts that its rules can use. Such facts are called *percepts*.
//!
//! The game gives the agent new percepts on every tick. Blue might receive these, among others:
//!
//! ```text
//! me(blue)          I am Blue.
//! now(12)           This is tick 12.
//! sight(5)          I can see 5 steps from my head.
//! teammate(green)   Green is in my team.
//! see(4,9,5)        I see food at (4,9), and it is worth 5 points.
//! score(red,8)      Red has 8 points.
//! head(red,6,7)     I see Red's head at (6,7).
//! spot(2,7)         The cell (2,7) is a place from which to look for food.
//! ```

use crate::ai::logic::{Fact, Value};
use crate::base::geometry::{Cell, Direction, Grid};
use crate::base::named::Named;
use crate::games::snake::agents::Mind;
use crate::games::snake::rules::{Seat, World};

/// The lookout spots are about this many cells apart.
const SPOT_SPACING: i32 = 5;
/// A row or column has at most this many spots, so that a large board does not slow the rules down.
const MOST_SPOTS_PER_SIDE: i32 = 6;
/// The rules are given this as the range of sight when there is no limit. No two cells are further
/// apart than this, even on the largest board.
const UNLIMITED_SIGHT: u32 = 512;

/// The name of each kind of percept, with its number of values.
pub const PREDICATES: [(&str, usize); 8] = [
    ("me", 1),
    ("now", 1),
    ("sight", 1),
    ("teammate", 1),
    ("see", 3),
    ("score", 2),
    ("head", 3),
    ("spot", 2),
];

/// Returns the name of a snake in the rules. This is its colour, such as `blue`, or the number of
/// its seat if its colour has no name.
pub fn name_of(world: &World, seat: Seat) -> Value {
    match world.colour_of(seat) {
        Some(colour) => Value::Symbol(colour.name().into()),
        None => Value::Number(seat as i32),
    }
}

/// Lists the agent's percepts for this tick. The agent's copy of the world holds only what it can
/// see, so nothing has to be hidden here.
pub fn of(mind: &Mind) -> Vec<Fact> {
    use Value::Number;

    let world = mind.world;
    let sight = mind.sight.unwrap_or(UNLIMITED_SIGHT);
    let mut facts = vec![
        Fact::new("me", [name_of(world, mind.seat)]),
        Fact::new("now", [Number(world.tick() as i32)]),
        Fact::new("sight", [Number(sight as i32)]),
    ];
    for seat in mind.mail.teammates(mind.seat) {
        facts.push(Fact::new("teammate", [name_of(world, seat)]));
    }
    for food in world.food() {
        facts.push(Fact::new("see", [Number(food.at.x), Number(food.at.y), Number(food.value)]));
    }
    for (seat, snake) in world.snakes().iter().enumerate() {
        facts.push(Fact::new("score", [name_of(world, seat), Number(snake.score)]));
        if let Some(head) = snake.body().first() {
            facts.push(Fact::new("head", [name_of(world, seat), Number(head.x), Number(head.y)]));
        }
    }
    for spot in lookout_spots(world) {
        facts.push(Fact::new("spot", [Number(spot.x), Number(spot.y)]));
    }
    facts
}

/// Lists places from which to look for food. The board is cut into equal squares, and each square
/// has a spot in its middle. An agent that knows of no food can patrol these spots.
fn lookout_spots(world: &World) -> impl Iterator<Item = Cell> {
    let size = world.rules().size;
    let spots_per_side = (size / SPOT_SPACING).clamp(2, MOST_SPOTS_PER_SIDE);
    Grid::square(spots_per_side).cells().filter_map(move |square| {
        let x = (2 * square.x + 1) * size / (2 * spots_per_side);
        let y = (2 * square.y + 1) * size / (2 * spots_per_side);
        reachable_cell_near(world, Cell::new(x, y))
    })
}

/// Returns the cell itself if a snake can get there. If it is a wall or is sealed off, returns its
/// first neighbour that a snake can get to, if there is one.
fn reachable_cell_near(world: &World, cell: Cell) -> Option<Cell> {
    if world.is_within_reach(cell) {
        return Some(cell);
    }
    let neighbours = Direction::CLOCKWISE.map(|direction| cell.step(direction));
    neighbours.into_iter().find(|&neighbour| world.is_within_reach(neighbour))
}
