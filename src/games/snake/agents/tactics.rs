//! Defines small extra leaves, from which you can build a better tree than the basic one.
//!
//! Each leaf does one simple thing, so the skill lies in how the tree combines them. This branch,
//! for example, takes gold if no other snake is as near to it, and otherwise goes to the middle:
//!
//! ```xml
//! <Fallback>
//!   <UncontestedFood worth="5"/>
//!   <Middle radius="3"/>
//! </Fallback>
//! ```

use super::choosing::MOST_DRAWS;
use super::travel::current_goal;
use super::{Destination, Mind, MoveReason, SnakeLeaf, StrategyName};
use crate::ai::tree::{Arguments, Parameter, Status};
use crate::base::geometry::{Cell, Direction};
use crate::games::snake::rules::{Food, LENGTH, World};

/// The leaves that this file offers to behaviour trees.
pub(super) const LEAVES: &[SnakeLeaf] = &[
    SnakeLeaf::condition("HeadWithin", |mind, node| is_head_within(mind, CELLS.of(node)).into())
        .taking(&[CELLS.port]),
    SnakeLeaf::action("NearbyFood", nearby_food).taking(&[WITHIN.port, WORTH.port]),
    SnakeLeaf::action("UncontestedFood", uncontested_food).taking(&[WITHIN.port, WORTH.port]),
    SnakeLeaf::action("Middle", |mind, node| middle(mind, RADIUS.of(node))).taking(&[RADIUS.port]),
    SnakeLeaf::action("KeepClear", |mind, _| keep_clear(mind)),
];

/// The greatest distance at which another snake's head counts as near.
const CELLS: Parameter<u32> = Parameter::count("cells", 8, 0, 512);
/// The greatest number of steps that the agent will travel for food.
const WITHIN: Parameter<u32> = Parameter::count("within", 20, 0, 512);
/// The least number of points that the food must be worth.
const WORTH: Parameter<u32> = Parameter::count("worth", 1, 1, 5);
/// How far from the middle of the board a cell may be, across or down.
const RADIUS: Parameter<u32> = Parameter::count("radius", 3, 1, 512);

/// The strategy of the leaf `NearbyFood`.
const NEARBY: StrategyName = StrategyName::Shipped("nearby");
/// The strategy of the leaf `UncontestedFood`.
const UNCONTESTED: StrategyName = StrategyName::Shipped("uncontested");
/// The strategy of the leaf `Middle`.
const MIDDLE: StrategyName = StrategyName::Shipped("middle");

/// Tells whether any other snake's head is at most `cells` from the agent's, by Manhattan distance.
fn is_head_within(mind: &Mind, cells: u32) -> bool {
    mind.rivals().any(|(_, rival)| rival.head().manhattan(mind.me().head()) <= cells)
}

/// Chooses the nearest food that is near enough and valuable enough.
fn nearby_food(mind: &mut Mind, node: &Arguments) -> Status {
    let pieces = food_worth_the_trip(mind, node);
    choose_nearest(mind, pieces, NEARBY)
}

/// Works like [`nearby_food`], but skips any food that another snake could reach as soon.
fn uncontested_food(mind: &mut Mind, node: &Arguments) -> Status {
    let mut pieces = food_worth_the_trip(mind, node);
    pieces.retain(|food| !is_contested(mind, food));
    choose_nearest(mind, pieces, UNCONTESTED)
}

/// Lists the food that meets the leaf's parameters `within` and `worth`.
fn food_worth_the_trip(mind: &Mind, node: &Arguments) -> Vec<Food> {
    let most_steps = WITHIN.of(node);
    let least_value = WORTH.of(node) as i32;
    let mut pieces = Vec::new();
    for &food in mind.world.food() {
        let steps = mind.world.distance(mind.me().head(), food.at);
        if steps <= most_steps && food.value >= least_value {
            pieces.push(food);
        }
    }
    pieces
}

/// Tells whether another snake's head is at least as near to the food as the agent's.
fn is_contested(mind: &Mind, food: &Food) -> bool {
    let my_steps = mind.world.distance(mind.me().head(), food.at);
    mind.rivals().any(|(_, rival)| mind.world.distance(rival.head(), food.at) <= my_steps)
}

/// Chooses the nearest of these pieces that is available.
fn choose_nearest(mind: &mut Mind, pieces: Vec<Food>, strategy: StrategyName) -> Status {
    let world = mind.world;
    let head = mind.me().head();
    mind.choose_food_among(pieces, strategy, &|food| world.distance(head, food.at) as i32)
}

/// Chooses a random free cell in a square around the middle of the board. The middle is a good
/// place to wait, because new food cannot appear very far from it.
fn middle(mind: &mut Mind, radius: u32) -> Status {
    let world = mind.world;
    let half = world.rules().size / 2;
    let radius = (radius as i32).min(half);
    let square_start = half - radius;
    let square_size = 2 * radius as usize;
    for _ in 0..MOST_DRAWS {
        let x = square_start + mind.random.below(square_size) as i32;
        let y = square_start + mind.random.below(square_size) as i32;
        let cell = Cell::new(x, y);
        if cell != mind.me().head() && world.is_free(cell) && world.is_within_reach(cell) {
            return mind.choose(MIDDLE, Destination::Cell(cell));
        }
    }
    Status::Failure
}

/// Takes one careful step, and fails if no step is safe. If several are safe, the agent takes the
/// one that ends nearest to its destination. Ties are settled in the order ahead, left, right.
fn keep_clear(mind: &mut Mind) -> Status {
    let me = mind.me();
    let next_cells = me.choices().map(|direction| me.head().step(direction));
    let mut safe_cells = next_cells.into_iter().filter(|&cell| is_safe(mind, cell));
    let best = match current_goal(mind) {
        Some(goal) => safe_cells.min_by_key(|&cell| mind.world.distance(cell, goal)),
        None => safe_cells.next(),
    };
    let Some(cell) = best else { return Status::Failure };
    mind.step_to(cell, MoveReason::ClearCell);
    Status::Success
}

/// Tells whether no other head is next to the cell, and there is room for a snake beyond it.
fn is_safe(mind: &Mind, cell: Cell) -> bool {
    let is_near_a_head = mind.rivals().any(|(_, rival)| rival.head().manhattan(cell) <= 1);
    !is_near_a_head && has_room(mind.world, cell)
}

/// Tells whether the free area that contains `start` is large enough to hold a whole snake.
///
/// This is a flood fill, done breadth first, which stops as soon as it has visited enough cells.
fn has_room(world: &World, start: Cell) -> bool {
    if !world.is_free(start) {
        return false;
    }
    // The list is also the queue: the cells from index `visited` onward are waiting for their turn.
    let mut reached = vec![start];
    for visited in 0..LENGTH {
        let Some(&cell) = reached.get(visited) else { return false };
        for direction in Direction::CLOCKWISE {
            let neighbour = cell.step(direction);
            if world.is_free(neighbour) && !reached.contains(&neighbour) {
                reached.push(neighbour);
            }
        }
    }
    true
}
