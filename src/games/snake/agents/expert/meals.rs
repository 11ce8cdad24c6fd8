//! Chooses the best piece of food, with a utility function.
//!
//! A utility function gives each option a score, and the agent takes the option with the highest
//! score. Here the utility of a meal is the number of points that the agent expects for each step:
//!
//! ```text
//! utility = chance of getting there first × points / steps
//! ```
//!
//! Suppose that gold (5 points) is 10 steps away, and the agent has a chance of 0.3 to get it. The
//! gold's utility is 0.3 × 5 / 10 = 0.15. Silver (3 points) that is 12 steps away, with no rival
//! near it, has 1 × 3 / 12 = 0.25. The agent goes for the silver, although it is further and worth
//! less.
//!
//! The real function adds the small corrections in `weights`. The function also looks one meal
//! further ahead, so that two pieces which lie close together are worth more than one piece on its
//! own.

use super::Forecast;
use super::chances::chance_of_getting;
use super::moves::TimedBoard;
use super::weights::{
    CURRENT_MEAL_FACTOR, LEAST_UTILITY, MEAL_BONUS, STEPS_BETWEEN_MEALS, STEPS_PER_CELL_OFF_CENTRE,
    STOLEN_MEAL_FACTOR,
};
use crate::ai::search::Cost;
use crate::ai::tree::Status;
use crate::base::geometry::Cell;
use crate::games::snake::agents::{Destination, Drawback, Mind, Prospect, SnakeLeaf, StrategyName};
use crate::games::snake::rules::{Food, World};

/// The leaves that this file offers to behaviour trees.
pub const LEAVES: &[SnakeLeaf] = &[SnakeLeaf::action("BestMeal", |mind, _| best_meal(mind))];

/// The name under which the inspector explains this strategy.
pub const BEST_MEAL: StrategyName = StrategyName::Shipped("best-meal");

/// The agent considers only this many pieces of food, because each one costs an A* search.
const MOST_CANDIDATES: usize = 6;

/// A piece of food that the agent has considered.
struct Meal {
    food: Food,
    /// What the agent expects from the food, or the reason why it will not go.
    prospect: Result<Prospect, Drawback>,
}

/// Chooses the food with the highest utility. Fails if no food is worth the trip.
pub fn best_meal(mind: &mut Mind) -> Status {
    let forecast = mind.forecast();
    let candidates = nearest_food(mind);

    let mut meals = Vec::new();
    for &food in &candidates {
        let prospect = match steps_to(mind, &forecast, food) {
            Some(steps) => prospect_of(mind, &forecast, food, steps, &candidates),
            None => Err(Drawback::Unreachable),
        };
        meals.push(Meal { food, prospect });
    }

    let best = most_useful(&meals);
    mind.record(|thought| {
        thought.passed_over = explain_others(&meals, best.map(|(food, _)| food));
        thought.prospect = best.map(|(_, prospect)| prospect);
        thought.has_reconsidered = true;
    });
    match best {
        Some((food, _)) => mind.keep_or_choose(BEST_MEAL, Destination::Food(food.id)),
        None => Status::Failure,
    }
}

/// Lists the few pieces of food that are worth considering, the nearest first. Food in a dead end
/// comes last, so that it does not push a useful piece off the list.
fn nearest_food(mind: &Mind) -> Vec<Food> {
    let world = mind.world;
    let head = mind.me().head();
    let mut pieces = world.food().to_vec();
    pieces.sort_by_key(|food| (world.is_dead_end(food.at), world.distance(head, food.at)));
    pieces.truncate(MOST_CANDIDATES);
    pieces
}

/// Returns the length of the path that A* finds to the food, or `None` if it finds no path.
fn steps_to(mind: &mut Mind, forecast: &Forecast, food: Food) -> Option<Cost> {
    let grid = mind.world.grid();
    let board = TimedBoard { forecast, only_food: None };
    let start = grid.index(mind.me().head());
    let goal = grid.index(food.at);
    let heuristic = |node| grid.cell(node).manhattan(food.at);
    let path = mind.search.a_star(&board, start, goal, heuristic, &mut ())?;
    Some(path.cost)
}

/// Returns the food with the highest utility. Utilities are compared in whole thousandths, and a
/// tie goes to the meal that is listed first.
fn most_useful(meals: &[Meal]) -> Option<(Food, Prospect)> {
    let mut best = None;
    let mut best_thousandths = i64::MIN;
    for meal in meals {
        let Ok(prospect) = meal.prospect else { continue };
        let thousandths = (prospect.utility * 1000.0) as i64;
        if thousandths > best_thousandths {
            best = Some((meal.food, prospect));
            best_thousandths = thousandths;
        }
    }
    best
}

/// Gives the inspector the reason why each meal other than the best was not chosen.
fn explain_others(meals: &[Meal], best: Option<Food>) -> Vec<(Food, Drawback)> {
    let mut passed_over = Vec::new();
    for meal in meals {
        if Some(meal.food) != best {
            let drawback = match meal.prospect {
                Ok(prospect) => Drawback::PromisesOnly(prospect),
                Err(drawback) => drawback,
            };
            passed_over.push((meal.food, drawback));
        }
    }
    passed_over
}

/// Returns what the agent expects if it goes for `food`, which is `steps` away.
/// Returns a drawback instead if the agent should not go at all.
fn prospect_of(
    mind: &Mind,
    forecast: &Forecast,
    food: Food,
    steps: Cost,
    candidates: &[Food],
) -> Result<Prospect, Drawback> {
    let world = mind.world;
    let ticks_left = world.rules().ticks - world.tick();
    if steps > ticks_left {
        return Err(Drawback::TooLate);
    }
    if world.is_dead_end(food.at) {
        return Err(Drawback::InDeadEnd);
    }

    let destination = mind.memory.intent.map(|intent| intent.destination);
    let is_current_meal = destination == Some(Destination::Food(food.id));
    let chance = chance_of_getting(mind, forecast, food, steps, is_current_meal)?;
    let mut points = expected_points(food, chance);
    if is_stolen_from_player(mind, food, steps) {
        points *= STOLEN_MEAL_FACTOR;
    }
    let off_centre = f64::from(distance_from_middle(world, food.at));
    let time = f64::from(steps) + STEPS_BETWEEN_MEALS + STEPS_PER_CELL_OFF_CENTRE * off_centre;
    let mut utility = points / time;

    // A trip that goes on to a second piece of food may earn more points per step.
    for &second in candidates {
        if second.id == food.id {
            continue;
        }
        let extra_steps = world.distance(food.at, second.at);
        if let Ok(chance) = chance_of_getting(mind, forecast, second, steps + extra_steps, false) {
            let points_for_both = points + expected_points(second, chance);
            let time_for_both = time + f64::from(extra_steps);
            utility = utility.max(points_for_both / time_for_both);
        }
    }

    if is_current_meal {
        utility *= CURRENT_MEAL_FACTOR;
    }
    let prospect = Prospect { steps, chance, utility };
    if utility < LEAST_UTILITY { Err(Drawback::PromisesOnly(prospect)) } else { Ok(prospect) }
}

/// Returns the points that the food brings on average, if the agent has this chance of getting it.
fn expected_points(food: Food, chance: f64) -> f64 {
    chance * (f64::from(food.value) + MEAL_BONUS)
}

/// Tells whether eating the food takes it away from the player. That is so if this agent can get
/// there before the player, and the player can get there before any of this agent's teammates.
fn is_stolen_from_player(mind: &Mind, food: Food, my_steps: Cost) -> bool {
    let Some(player) = mind.opponent() else { return false };
    let player_steps = mind.world.distance(player.head(), food.at);
    if player_steps <= my_steps {
        return false;
    }
    for teammate in mind.teammates() {
        if teammate.is_on_board() && mind.world.distance(teammate.head(), food.at) <= player_steps {
            return false;
        }
    }
    true
}

/// Returns the Manhattan distance from a cell to the middle of the board.
pub(super) fn distance_from_middle(world: &World, cell: Cell) -> u32 {
    let half = world.rules().size / 2;
    cell.manhattan(Cell::new(half, half))
}
