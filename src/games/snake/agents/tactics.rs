//! Small leaves that do one thing each, so that it is the tree which makes a team good.

use super::choosing::MOST_DRAWS;
use super::travel::locate;
use super::{Destination, Mind, MoveReason, SnakeLeaf, StrategyName};
use crate::ai::tree::{Arguments, Parameter, Status};
use crate::base::geometry::{Cell, Direction};
use crate::games::snake::rules::{Food, LENGTH, World};

pub(super) const LEAVES: &[SnakeLeaf] = &[
    SnakeLeaf::condition("HeadWithin", |mind, node| is_head_within(mind, CELLS.of(node)).into())
        .taking(&[CELLS.port]),
    SnakeLeaf::action("NearbyFood", |mind, node| nearby(mind, NEARBY, node))
        .taking(&[WITHIN.port, WORTH.port]),
    SnakeLeaf::action("UncontestedFood", |mind, node| nearby(mind, UNCONTESTED, node))
        .taking(&[WITHIN.port, WORTH.port]),
    SnakeLeaf::action("Middle", |mind, node| middle(mind, RADIUS.of(node))).taking(&[RADIUS.port]),
    SnakeLeaf::action("KeepClear", |mind, _| keep_clear(mind)),
];

const CELLS: Parameter<u32> = Parameter::count("cells", 8, 0, 512);
const WITHIN: Parameter<u32> = Parameter::count("within", 20, 0, 512);
const WORTH: Parameter<u32> = Parameter::count("worth", 1, 1, 5);
const RADIUS: Parameter<u32> = Parameter::count("radius", 3, 1, 512);

const NEARBY: StrategyName = StrategyName::Shipped("nearby");
const UNCONTESTED: StrategyName = StrategyName::Shipped("uncontested");
const MIDDLE: StrategyName = StrategyName::Shipped("middle");

fn is_head_within(mind: &Mind, cells: u32) -> bool {
    mind.rivals().any(|(_, rival)| rival.head().manhattan(mind.me().head()) <= cells)
}

/// The nearest food that is near enough and rich enough. Uncontested food has no other head as near.
fn nearby(mind: &mut Mind, strategy: StrategyName, node: &Arguments) -> Status {
    let (world, head) = (mind.world, mind.me().head());
    let rivals = Vec::from_iter(
        mind.rivals().filter(|_| strategy == UNCONTESTED).map(|(_, rival)| rival.head()),
    );
    let steps = |food: &Food| world.distance(head, food.at);
    let fits = |food: &Food| {
        let is_contested =
            rivals.iter().any(|&rival| world.distance(rival, food.at) <= steps(food));
        steps(food) <= WITHIN.of(node) && food.value >= WORTH.of(node) as i32 && !is_contested
    };
    mind.choose_food_among(world.food().iter().copied().filter(fits).collect(), strategy, &|food| {
        steps(food) as i32
    })
}

/// A random free cell near the middle, from where no new food can be far.
fn middle(mind: &mut Mind, radius: u32) -> Status {
    let (world, half) = (mind.world, mind.world.rules().size / 2);
    let (reach, head) = ((radius as i32).min(half), mind.me().head());
    let mut draw = || half - reach + mind.random.below(2 * reach as usize) as i32;
    let mut cells = (0..MOST_DRAWS).map(|_| Cell::new(draw(), draw()));
    match cells.find(|&cell| cell != head && world.is_free(cell) && world.is_within_reach(cell)) {
        Some(cell) => mind.choose(MIDDLE, Destination::Cell(cell)),
        None => Status::Failure,
    }
}

/// One step that no other head can meet, and that leads into no pocket: of those, the nearest to
/// the destination. Fails if there is none.
fn keep_clear(mind: &mut Mind) -> Status {
    let (world, me) = (mind.world, mind.me());
    let goal = mind.memory.intent.and_then(|intent| locate(mind, intent.destination));
    let is_clear = |way: &Direction| {
        let cell = me.head().step(*way);
        mind.rivals().all(|(_, rival)| rival.head().manhattan(cell) > 1) && has_room(world, cell)
    };
    let steps_left = |way: &Direction| goal.map(|goal| world.distance(me.head().step(*way), goal));
    let Some(way) = me.choices().into_iter().filter(is_clear).min_by_key(steps_left) else {
        return Status::Failure;
    };
    mind.order = Some((way, MoveReason::ClearCell));
    Status::Success
}

/// Whether the free cells that can be reached from here would hold a whole snake.
fn has_room(world: &World, cell: Cell) -> bool {
    let mut reached = Vec::from_iter(world.is_free(cell).then_some(cell));
    for next in 0..LENGTH {
        let Some(&from) = reached.get(next) else { return false };
        for beside in Direction::CLOCKWISE.map(|way| from.step(way)) {
            if world.is_free(beside) && !reached.contains(&beside) {
                reached.push(beside);
            }
        }
    }
    true
}
