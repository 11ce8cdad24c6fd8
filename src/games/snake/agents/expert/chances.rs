//! Estimates the chance that this agent reaches a piece of food before any other snake.
//!
//! Guessing what the others will do is called opponent modelling. The model here is a short list of
//! rules of thumb, which give the chance that one snake leaves the food alone. A teammate is judged
//! by the path that it has announced. Any other snake is judged by where it is and how it is
//! moving.
//!
//! The snakes are assumed to decide independently, so their chances are multiplied. Suppose that
//! the player is as near as this agent (0.7), and that a nearer teammate is going somewhere else
//! (0.8). The chance of getting the food is then 0.7 × 0.8 = 0.56.

use super::Forecast;
use super::weights::{
    LEADER_STEPS, RIVAL_HAS_NEARER_FOOD, RIVAL_IS_AS_NEAR, RIVAL_IS_LEAVING, TAKEOVER_STEPS,
    TEAMMATE_COMES_NEXT, TEAMMATE_IS_BUSY, TEAMMATE_IS_OVERTAKEN, TEAMMATE_YET_TO_CHOOSE,
};
use crate::ai::search::Cost;
use crate::base::geometry::Cell;
use crate::games::snake::agents::{Drawback, Mind};
use crate::games::snake::rules::{Food, Seat, Snake, World};

/// The chance that is given for a snake which is no competition.
const CERTAIN: f64 = 1.0;

/// This agent's side of a race to one piece of food.
#[derive(Clone, Copy)]
struct Race {
    food: Food,
    /// The number of steps that this agent needs to reach the food.
    my_steps: Cost,
    /// True if this agent is already heading for the food.
    is_current_meal: bool,
}

/// Returns the chance, from 0 to 1, that this agent gets the food if it needs `my_steps` to reach
/// it. Returns a drawback instead if the food should be left to another snake.
pub(super) fn chance_of_getting(
    mind: &Mind,
    forecast: &Forecast,
    food: Food,
    my_steps: Cost,
    is_current_meal: bool,
) -> Result<f64, Drawback> {
    let race = Race { food, my_steps, is_current_meal };
    let mut chance = CERTAIN;
    for (seat, _) in mind.rivals() {
        chance *= match &forecast.plans[seat] {
            Some(plan) => chance_against_teammate(mind, race, seat, plan)?,
            None => chance_against_unknown_plans(mind.world, race, seat)?,
        };
    }
    Ok(chance)
}

/// Returns the chance that a teammate who has announced the path `plan` leaves the food alone.
fn chance_against_teammate(
    mind: &Mind,
    race: Race,
    seat: Seat,
    plan: &[Cell],
) -> Result<f64, Drawback> {
    let world = mind.world;
    let teammate = &world.snakes()[seat];
    let end_of_plan = plan[plan.len() - 1];
    let steps_in_plan = plan.len() as Cost - 1;

    if end_of_plan == race.food.at {
        let head_start = head_start_of(teammate, mind.me(), race);
        if f64::from(steps_in_plan) < f64::from(race.my_steps) + head_start {
            Err(Drawback::LeftTo(seat))
        } else {
            Ok(TEAMMATE_IS_OVERTAKEN)
        }
    } else if steps_in_plan + world.distance(end_of_plan, race.food.at) < race.my_steps {
        Ok(TEAMMATE_COMES_NEXT)
    } else if world.distance(teammate.head(), race.food.at) < race.my_steps {
        // Agents think in the order of their seats, so a later seat may still change its mind.
        Ok(if seat > mind.seat { TEAMMATE_YET_TO_CHOOSE } else { TEAMMATE_IS_BUSY })
    } else {
        Ok(CERTAIN)
    }
}

/// Returns how many steps quicker this agent must be to take the food from a teammate who is
/// heading for it. The result is negative if this agent may go even though it is slower.
fn head_start_of(teammate: &Snake, me: &Snake, race: Race) -> f64 {
    let for_choosing_first = if race.is_current_meal { 0.0 } else { TAKEOVER_STEPS };
    // The sign is 1 if the teammate has more points, -1 if it has fewer, and 0 for a tie.
    let sign_of_lead = (teammate.score - me.score).signum();
    for_choosing_first + LEADER_STEPS * f64::from(sign_of_lead)
}

/// Returns the chance that a snake whose plans are unknown leaves the food alone.
fn chance_against_unknown_plans(world: &World, race: Race, seat: Seat) -> Result<f64, Drawback> {
    let rival = &world.snakes()[seat];
    let rival_steps = world.distance(rival.head(), race.food.at);
    if rival_steps > race.my_steps {
        Ok(CERTAIN)
    } else if rival_steps == race.my_steps {
        Ok(RIVAL_IS_AS_NEAR)
    } else if !is_approaching(world, rival, race.food.at) {
        Ok(RIVAL_IS_LEAVING)
    } else if is_approaching_nearer_food(world, rival, rival_steps) {
        Ok(RIVAL_HAS_NEARER_FOOD)
    } else {
        Err(Drawback::BeatenBy(seat))
    }
}

/// Tells whether the snake is approaching the cell, which here means that its last step did not
/// take it further away. No memory is needed, since its second segment is where its head just was.
fn is_approaching(world: &World, snake: &Snake, cell: Cell) -> bool {
    let previous_head = snake.body()[1];
    world.distance(snake.head(), cell) <= world.distance(previous_head, cell)
}

/// Tells whether the snake is approaching any food that is fewer than `steps` away from it.
fn is_approaching_nearer_food(world: &World, snake: &Snake, steps: Cost) -> bool {
    world.food().iter().any(|food| {
        world.distance(snake.head(), food.at) < steps && is_approaching(world, snake, food.at)
    })
}
