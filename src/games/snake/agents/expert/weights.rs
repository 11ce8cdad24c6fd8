//! The numbers in the expert's utility functions, gathered in one place so that they can be tuned.
//!
//! No formula gives these values: they were found by playing many matches. The values were tuned on
//! seeds above 1000, and the expert's results are measured on lower seeds. Using separate seeds
//! shows that the values work in general, and not only in the matches that they were tuned on.

// These weights are used in `meals`, where utility is expected points divided by steps.

/// The points added to the value of every meal, because eating one makes a new piece appear.
pub const MEAL_BONUS: f64 = 1.5;
/// The steps added to every trip, to allow for the time that is lost between two meals. These steps
/// also stop a poor meal from looking excellent just because it is one step away.
pub const STEPS_BETWEEN_MEALS: f64 = 2.5;
/// The steps added to a trip for each cell between the food and the middle of the board. A snake
/// in the middle is nearer, on average, to the food that appears next.
pub const STEPS_PER_CELL_OFF_CENTRE: f64 = 0.05;
/// The points of a meal are multiplied by this if the player would otherwise get it.
pub const STOLEN_MEAL_FACTOR: f64 = 1.6;
/// The utility of the meal that the agent has already chosen is multiplied by this. The bonus stops
/// the agent from switching back and forth between two similar meals, and is called hysteresis.
pub const CURRENT_MEAL_FACTOR: f64 = 1.1;
/// A meal with a lower utility than this is not worth the trip.
pub const LEAST_UTILITY: f64 = 0.07;

// These weights are used in `chances`, to decide which of two teammates gets a meal.

/// An agent must be at least this many steps quicker to take a meal over from a teammate.
pub const TAKEOVER_STEPS: f64 = 2.0;
/// The teammate with more points gets a head start of this many steps, because only the team's
/// best score decides the match.
pub const LEADER_STEPS: f64 = 2.0;

// These weights are also used in `chances`. Each is the chance that one other snake leaves the
// meal to this agent, in the situation that its comment describes.

/// A teammate is heading for the meal, but this agent is better placed and may take it over.
pub const TEAMMATE_IS_OVERTAKEN: f64 = 0.5;
/// A teammate could finish its own trip, and still reach the meal before this agent.
pub const TEAMMATE_COMES_NEXT: f64 = 0.1;
/// A teammate is nearer, and it has not yet made its choice for this tick.
pub const TEAMMATE_YET_TO_CHOOSE: f64 = 0.6;
/// A teammate is nearer, but it has just chosen to go somewhere else.
pub const TEAMMATE_IS_BUSY: f64 = 0.8;
/// A snake with unknown plans is exactly as near as this agent.
pub const RIVAL_IS_AS_NEAR: f64 = 0.7;
/// A snake with unknown plans is nearer, but it is moving away from the meal.
pub const RIVAL_IS_LEAVING: f64 = 0.6;
/// A snake with unknown plans is nearer and is approaching, but it is also approaching another
/// piece of food that it would reach sooner.
pub const RIVAL_HAS_NEARER_FOOD: f64 = 0.3;

// These weights are used in `open_ground`, where an ordinary sample cell is worth 1.

/// The worth of a sample cell that is won from the player, and not from a teammate.
pub const SAMPLE_WON_FROM_PLAYER: f64 = 3.0;
/// The penalty for each cell between a waiting place and the middle of the board.
pub const PENALTY_PER_CELL_OFF_CENTRE: f64 = 0.2;
