//! Where to go: the meal that is worth most, or else where the next one is likely to be ours.

use super::Forecast;
use super::forecast::Timetable;
use super::weights::*;
use crate::ai::search::Cost;
use crate::ai::tree::Status;
use crate::base::geometry::Cell;
use crate::games::snake::agents::{Destination, Drawback, Mind, SnakeLeaf, StrategyName};
use crate::games::snake::rules::{Food, Seat, Snake, World};

pub const LEAVES: &[SnakeLeaf] = &[
    SnakeLeaf::action("BestMeal", |mind, _| best_meal(mind)),
    SnakeLeaf::action("OpenGround", |mind, _| open_ground(mind)),
];

pub const BEST_MEAL: StrategyName = StrategyName::Shipped("best-meal");
pub const OPEN_GROUND: StrategyName = StrategyName::Shipped("open-ground");

/// Only the nearest pieces are weighed, so that a board full of food costs no more.
const MOST_WEIGHED: usize = 6;

/// Weighs the nearest pieces afresh on every tick. Fails if none is worth its trip.
pub fn best_meal(mind: &mut Mind) -> Status {
    let (forecast, head) = (mind.forecast(), mind.me().head());
    let mut menu = mind.world.food().to_vec();
    menu.sort_by_key(|food| (mind.world.is_dead_end(food.at), mind.world.distance(head, food.at)));
    menu.truncate(MOST_WEIGHED);
    let mut weighed = Vec::new();
    for &food in &menu {
        let (grid, timetable) =
            (mind.world.grid(), Timetable { forecast: &forecast, only_food: None });
        let estimate = |node| grid.cell(node).manhattan(food.at);
        let path = mind.search.a_star(
            &timetable,
            grid.index(head),
            grid.index(food.at),
            estimate,
            &mut (),
        );
        weighed.push((
            food,
            path.ok_or(Drawback::Unreachable)
                .and_then(|path| worth(mind, &forecast, food, path.cost, &menu)),
        ));
    }
    let rank = |(_, worth): &(Food, Result<f64, Drawback>)| {
        worth.map_or(i64::MAX, |worth| -(worth * 1000.0) as i64)
    };
    let best = weighed
        .iter()
        .filter(|(_, worth)| worth.is_ok())
        .min_by_key(|it| rank(it))
        .map(|&(food, _)| food);
    mind.record(|thought| {
        let others = weighed.iter().filter(|&&(food, _)| Some(food) != best);
        let drawback = |worth: Result<f64, _>| {
            worth.map_or_else(|it| it, |worth| Drawback::PromisesOnly((worth * 100.0) as i32))
        };
        thought.passed_over = others.map(|&(food, worth)| (food, drawback(worth))).collect();
        thought.has_reconsidered = true;
    });
    best.map_or(Status::Failure, |food| mind.keep_or_choose(BEST_MEAL, Destination::Food(food.id)))
}

/// Points a step that this meal promises, with the best one after it.
fn worth(
    mind: &Mind,
    forecast: &Forecast,
    food: Food,
    steps: Cost,
    menu: &[Food],
) -> Result<f64, Drawback> {
    if steps > mind.world.rules().ticks - mind.world.tick() {
        return Err(Drawback::TooLate);
    }
    if mind.world.is_dead_end(food.at) {
        return Err(Drawback::InDeadEnd);
    }
    let steps_of = |snake: &Snake| mind.world.distance(snake.head(), food.at);
    let is_mine =
        mind.memory.intent.is_some_and(|intent| intent.destination == Destination::Food(food.id));
    let chance = chance_of(mind, forecast, food, steps, is_mine)?;
    let is_stolen = mind.opponent().is_some_and(|player| {
        let theirs = steps_of(player);
        theirs > steps && mind.teammates().all(|it| !it.is_on_board() || steps_of(it) > theirs)
    });
    let points =
        chance * (f64::from(food.value) + MEAL_BONUS) * if is_stolen { STOLEN } else { 1.0 };
    let middle = mind.world.rules().size / 2;
    let time = f64::from(steps)
        + STEPS_BETWEEN_MEALS
        + STEPS_FOR_OFF_CENTRE * f64::from(food.at.manhattan(Cell::new(middle, middle)));
    let with_next = menu.iter().filter(|next| next.id != food.id).filter_map(|&next| {
        let further = mind.world.distance(food.at, next.at);
        let chance = chance_of(mind, forecast, next, steps + further, false).ok()?;
        Some((points + chance * (f64::from(next.value) + MEAL_BONUS)) / (time + f64::from(further)))
    });
    let worth =
        with_next.fold(points / time, f64::max) * if is_mine { ALREADY_CHOSEN } else { 1.0 };
    if worth < LEAST_WORTH {
        Err(Drawback::PromisesOnly((worth * 100.0) as i32))
    } else {
        Ok(worth)
    }
}

/// How likely this snake is to get there first, if it takes so many steps.
fn chance_of(
    mind: &Mind,
    forecast: &Forecast,
    food: Food,
    steps: Cost,
    is_mine: bool,
) -> Result<f64, Drawback> {
    let mut chance = 1.0;
    for (seat, rival) in mind.rivals() {
        let theirs = mind.world.distance(rival.head(), food.at);
        match &forecast.plans[seat] {
            Some(plan) => {
                let (end, length) = (plan[plan.len() - 1], plan.len() as Cost - 1);
                let margin = if is_mine { 0.0 } else { TAKEOVER_STEPS }
                    + LEADER_STEPS * f64::from((rival.score - mind.me().score).signum());
                if end == food.at && f64::from(length) < f64::from(steps) + margin {
                    return Err(Drawback::LeftTo(seat));
                } else if end == food.at {
                    chance *= TAKEN_OVER;
                } else if length + mind.world.distance(end, food.at) < steps {
                    chance *= TEAMMATE_NEXT;
                } else if theirs < steps {
                    chance *= if seat > mind.seat { TEAMMATE_YET_TO_THINK } else { TEAMMATE_BUSY };
                }
            }
            None if theirs > steps => {}
            None if theirs == steps => chance *= RIVAL_LEVEL,
            None if !is_closing_in(mind.world, rival, food.at) => chance *= RIVAL_LEAVING,
            None if is_nearest(mind, rival, food) => return Err(Drawback::BeatenBy(seat)),
            None => chance *= RIVAL_CLOSING,
        }
    }
    Ok(chance)
}

/// A body shows where its head has just been.
fn is_closing_in(world: &World, snake: &Snake, cell: Cell) -> bool {
    world.distance(snake.body()[1], cell) >= world.distance(snake.head(), cell)
}

fn is_nearest(mind: &Mind, snake: &Snake, food: Food) -> bool {
    let distance = |food: &Food| mind.world.distance(snake.head(), food.at);
    mind.world.food().iter().all(|other| {
        distance(other) >= distance(&food) || !is_closing_in(mind.world, snake, other.at)
    })
}

/// Goes where the most of the board is nearer to this snake than to any other, since new food
/// falls anywhere.
pub fn open_ground(mind: &mut Mind) -> Status {
    const SAMPLES: i32 = 6;
    let (forecast, head, size) = (mind.forecast(), mind.me().head(), mind.world.rules().size);
    let along = |index: i32| (2 * index + 1) * size / (2 * SAMPLES);
    let samples = (0..SAMPLES * SAMPLES)
        .map(|index| Cell::new(along(index % SAMPLES), along(index / SAMPLES)));
    let world = mind.world;
    let samples = samples.filter(|&cell| world.is_within_reach(cell) && !world.is_dead_end(cell));
    let place = |(seat, rival): (Seat, &Snake)| {
        forecast.plans[seat].as_ref().map_or(rival.head(), |plan| plan[plan.len() - 1])
    };
    let others: Vec<Cell> = mind.rivals().map(place).collect();
    let reaches: Vec<_> = samples
        .clone()
        .map(|cell| (cell, others.iter().map(|&other| world.distance(other, cell)).min()))
        .collect();
    let ground = |&post: &Cell| {
        let won: f64 = reaches
            .iter()
            .filter(|(cell, rival)| rival.is_none_or(|rival| world.distance(post, *cell) < rival))
            .map(|(cell, rival)| {
                if mind
                    .opponent()
                    .is_some_and(|it| Some(world.distance(it.head(), *cell)) == *rival)
                {
                    GROUND_FROM_PLAYER
                } else {
                    1.0
                }
            })
            .sum();
        let middle = post.manhattan(Cell::new(size / 2, size / 2));
        ((won - f64::from(world.distance(head, post)) - GROUND_FOR_OFF_CENTRE * f64::from(middle))
            * 100.0) as i64
    };
    let posts =
        samples.filter(|&post| post != head && forecast.is_open(post, world.distance(head, post)));
    let Some(post) = posts.max_by_key(ground) else { return Status::Failure };
    mind.record(|thought| thought.has_reconsidered = true);
    mind.keep_or_choose(OPEN_GROUND, Destination::Cell(post))
}
