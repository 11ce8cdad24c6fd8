//! The facts that the game gives an agent on every tick.

use crate::ai::logic::{Fact, Value};
use crate::base::geometry::{Cell, Direction, Grid};
use crate::base::named::Named;
use crate::games::snake::agents::Mind;
use crate::games::snake::rules::{Seat, World};

/// Lookout spots are about this many cells apart, with at most so many along a side.
const SPOT_SPACING: i32 = 5;
const MOST_SPOTS: i32 = 6;
/// No two cells are further apart.
const WHOLE_BOARD: u32 = 512;

/// Each by its name and its number of values.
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

/// As the rules call a snake: its colour, or else its seat.
pub fn name_of(world: &World, seat: Seat) -> Value {
    world
        .colour_of(seat)
        .map_or(Value::Number(seat as i32), |colour| Value::Symbol(colour.name().into()))
}

pub fn of(mind: &Mind) -> Vec<Fact> {
    let (world, number) = (mind.world, Value::Number);
    let mut facts = vec![
        Fact::new("me", [name_of(world, mind.seat)]),
        Fact::new("now", [number(world.tick() as i32)]),
        Fact::new("sight", [number(mind.sight.unwrap_or(WHOLE_BOARD) as i32)]),
    ];
    facts.extend(
        mind.mail.teammates(mind.seat).map(|seat| Fact::new("teammate", [name_of(world, seat)])),
    );
    facts.extend(
        world
            .food()
            .iter()
            .map(|food| Fact::new("see", [food.at.x, food.at.y, food.value].map(number))),
    );
    for (seat, snake) in world.snakes().iter().enumerate() {
        facts.push(Fact::new("score", [name_of(world, seat), number(snake.score)]));
        facts.extend(
            snake.body().first().map(|head| {
                Fact::new("head", [name_of(world, seat), number(head.x), number(head.y)])
            }),
        );
    }
    facts.extend(spots(world).map(|cell| Fact::new("spot", [cell.x, cell.y].map(number))));
    facts
}

/// Places to look for food from, spread evenly over the floor.
fn spots(world: &World) -> impl Iterator<Item = Cell> {
    let size = world.rules().size;
    let count = (size / SPOT_SPACING).clamp(2, MOST_SPOTS);
    let along = move |index: i32| (2 * index + 1) * size / (2 * count);
    let cells =
        Grid::square(count).cells().map(move |cell| Cell::new(along(cell.x), along(cell.y)));
    let nearby_floor = |cell: Cell| {
        [cell]
            .into_iter()
            .chain(Direction::CLOCKWISE.map(|way| cell.step(way)))
            .find(|&it| world.is_within_reach(it))
    };
    cells.filter_map(nearby_floor)
}
