//! The expert's judgement, in numbers. They were tuned on seeds above 1000, and measured below.

// The worth of a meal: points, times a chance, over steps.

/// Any meal is worth a little more, since eating it brings out a new one.
pub const MEAL_BONUS: f64 = 1.5;
pub const STEPS_BETWEEN_MEALS: f64 = 2.5;
/// For each cell from the middle, where the next meal is likely to be nearest.
pub const STEPS_FOR_OFF_CENTRE: f64 = 0.05;
/// A meal that would otherwise be the player's counts for more.
pub const STOLEN: f64 = 1.6;
/// Keeps an agent from wavering between two equal meals.
pub const ALREADY_CHOSEN: f64 = 1.1;
/// Below this, open ground is the better bet.
pub const LEAST_WORTH: f64 = 0.07;

// Handing over a claim.

/// How much sooner an agent must arrive to take a teammate's meal.
pub const TAKEOVER_STEPS: f64 = 2.0;
/// The team's best score decides the match, so the agent with more points has this head start.
pub const LEADER_STEPS: f64 = 2.0;

// The chance of getting a meal, given one other snake.

/// A teammate has claimed it, but is slower.
pub const TAKEN_OVER: f64 = 0.5;
/// A teammate could have its own meal, and still be there first.
pub const TEAMMATE_NEXT: f64 = 0.1;
/// A teammate is nearer, and has not yet chosen in this tick.
pub const TEAMMATE_YET_TO_THINK: f64 = 0.6;
/// A teammate is nearer, and has just chosen something else.
pub const TEAMMATE_BUSY: f64 = 0.8;
/// A snake of unknown plans is as near.
pub const RIVAL_LEVEL: f64 = 0.7;
/// It is nearer, but moving away.
pub const RIVAL_LEAVING: f64 = 0.6;
/// It is nearer and closing in, but on some other meal too.
pub const RIVAL_CLOSING: f64 = 0.3;

// The worth of open ground, in places won from other snakes.

pub const GROUND_FROM_PLAYER: f64 = 3.0;
pub const GROUND_FOR_OFF_CENTRE: f64 = 0.2;
