//! The features of a move: a few small numbers that say what the move leads to.

use std::collections::VecDeque;

use strum::{IntoStaticStr, VariantArray, VariantNames};

use crate::base::geometry::{Cell, Direction, Grid};
use crate::games::snake::rules::{FOOD_VALUES, Food, LENGTH, Seat, Snake, World};

/// Each step of distance multiplies the attraction of food by this.
const FADING: f64 = 0.85;
/// Food that is more steps away than this has faded to less than a hundredth, and is ignored.
const HORIZON: i32 = 30;

/// One thing that the learner notices about the cell that a move enters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum MoveFeature {
    /// This is always 1, so its weight is what a move is worth when nothing else is known.
    Constant,
    /// This is 1 if the cell holds a wall, or a part of a snake that will not have left it.
    Blocked,
    /// The attraction of all the food, added up. Gold on the cell itself attracts by 1.
    Food,
    /// The attraction of the best piece that this snake can reach before any rival.
    FirstFood,
    /// This is 1 if a rival's head is beside the cell, and so could enter it too.
    RivalHead,
    /// This is 1 if the cell leads to fewer free cells than a snake is long.
    Pocket,
}

/// Returns these features of the move by which the snake in `seat` enters `cell`.
pub fn features_of(world: &World, seat: Seat, cell: Cell, wanted: &[MoveFeature]) -> Vec<f64> {
    let is_blocked = !is_free_in(world, cell, 1);
    let food = if is_blocked { Vec::new() } else { steps_to_food(world, cell) };
    let is_first = |&&(piece, steps): &&(Food, u32)| {
        rivals(world, seat).all(|rival| 1 + steps < world.distance(rival.head(), piece.at))
    };
    let value_of = |feature: &MoveFeature| match feature {
        MoveFeature::Constant => 1.0,
        MoveFeature::Blocked => f64::from(is_blocked),
        // A snake that crashes goes no further, so nothing else about the cell matters.
        _ if is_blocked => 0.0,
        MoveFeature::Food => food.iter().map(attraction).fold(0.0, |sum, it| sum + it),
        MoveFeature::FirstFood => food.iter().filter(is_first).map(attraction).fold(0.0, f64::max),
        MoveFeature::RivalHead => {
            f64::from(rivals(world, seat).any(|rival| rival.head().manhattan(cell) == 1))
        }
        MoveFeature::Pocket => f64::from(is_pocket(world, cell)),
    };
    wanted.iter().map(value_of).collect()
}

fn rivals(world: &World, seat: Seat) -> impl Iterator<Item = &Snake> {
    let others = world.snakes().iter().enumerate().filter(move |&(other, _)| other != seat);
    others.map(|(_, snake)| snake).filter(|snake| snake.is_on_board())
}

/// Returns the value of a piece of food as a share of gold's, faded by the steps to it.
fn attraction(&(piece, steps): &(Food, u32)) -> f64 {
    // `powi` may round differently on another machine, and repeated multiplication does not.
    let share = f64::from(piece.value) / f64::from(FOOD_VALUES[2]);
    (0..steps).fold(share, |value, _| value * FADING)
}

/// Says whether a cell will be free in this many ticks, as far as the present bodies show. A tail
/// leaves its cell in one tick, and each segment before it takes one tick longer.
fn is_free_in(world: &World, cell: Cell, ticks: usize) -> bool {
    let segment =
        || world.snakes().iter().find_map(|it| it.body().iter().position(|&at| at == cell));
    world.is_free(cell)
        || (world.is_floor(cell) && segment().is_some_and(|index| ticks >= LENGTH - index))
}

/// Runs a breadth-first search from the cell that a move enters, and lists the food that it finds,
/// each piece with its number of steps from there.
fn steps_to_food(world: &World, start: Cell) -> Vec<(Food, u32)> {
    // The search keeps to a square around its start, so that a huge board costs no more than a small one.
    let square = Grid::square(2 * HORIZON + 1);
    let place = |cell: Cell| {
        square.index(Cell::new(cell.x - start.x + HORIZON, cell.y - start.y + HORIZON))
    };
    let mut steps_to = vec![None; square.area()];
    steps_to[place(start)] = Some(0_u8);

    let mut queue = VecDeque::from([(start, 0)]);
    while let Some((cell, steps)) = queue.pop_front().filter(|it| i32::from(it.1) < HORIZON) {
        for way in Direction::CLOCKWISE {
            let next = cell.step(way);
            // The move onto the start takes one tick, and the step onto `next` takes another.
            if steps_to[place(next)].is_none() && is_free_in(world, next, usize::from(steps) + 2) {
                steps_to[place(next)] = Some(steps + 1);
                queue.push_back((next, steps + 1));
            }
        }
    }
    let near = world.food().iter().filter(|piece| piece.at.manhattan(start) <= HORIZON as u32);
    near.filter_map(|&piece| Some((piece, steps_to[place(piece.at)]?.into()))).collect()
}

/// Runs a flood fill from a cell, which stops as soon as it has found room for a whole snake.
fn is_pocket(world: &World, cell: Cell) -> bool {
    let mut reached = vec![cell];
    let mut expanded = 0;
    while expanded < reached.len() && reached.len() < LENGTH {
        for way in Direction::CLOCKWISE {
            let next = reached[expanded].step(way);
            if world.is_free(next) && !reached.contains(&next) {
                reached.push(next);
            }
        }
        expanded += 1;
    }
    reached.len() < LENGTH
}
