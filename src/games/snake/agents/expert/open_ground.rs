//! Chooses where to wait when no food is worth the trip.
//!
//! New food appears on a random cell, and the nearest snake usually gets it. So the best place to
//! wait is the one that is nearer than any other snake to the largest part of the board. That part
//! is called the place's Voronoi region. Below, `R` is a rival, and `+` marks the region that the
//! agent would have if it waited at `A`:
//!
//! ```text
//! . . . + + + + +
//! . R . + A + + +
//! . . . + + + + +
//! ```
//!
//! Measuring the region of every cell would be slow. Instead the agent spreads a few *sample* cells
//! evenly over the board. The agent tries each sample as a place to wait, and counts the samples in
//! that place's region.

use super::Forecast;
use super::meals::distance_from_middle;
use super::weights::{PENALTY_PER_CELL_OFF_CENTRE, SAMPLE_WON_FROM_PLAYER};
use crate::ai::tree::Status;
use crate::base::geometry::Cell;
use crate::games::snake::agents::{Destination, Mind, SnakeLeaf, StrategyName};

/// The leaves that this file offers to behaviour trees.
pub const LEAVES: &[SnakeLeaf] = &[SnakeLeaf::action("OpenGround", |mind, _| open_ground(mind))];

/// The name under which the inspector explains this strategy.
pub const OPEN_GROUND: StrategyName = StrategyName::Shipped("open-ground");

/// The samples form a square grid with this many rows and columns, whatever the size of the board.
const SAMPLES_PER_SIDE: i32 = 6;

/// A cell that stands for the part of the board around it.
struct Sample {
    cell: Cell,
    /// The distance from the nearest other snake, or `None` if no other snake is on the board.
    rival_steps: Option<u32>,
    /// What the agent gains by being nearer to this cell than any other snake.
    worth: f64,
}

/// Chooses the best place to wait. Fails if no sample cell is open to the agent.
pub fn open_ground(mind: &mut Mind) -> Status {
    let forecast = mind.forecast();
    let head = mind.me().head();
    let samples = take_samples(mind, &forecast);

    let mut best_place = None;
    let mut best_score = i64::MIN;
    for sample in &samples {
        let place = sample.cell;
        let arrival = mind.world.distance(head, place);
        if place == head || !forecast.is_open(place, arrival) {
            continue;
        }
        // A tie goes to the later sample.
        let score = score_of(mind, place, &samples);
        if score >= best_score {
            best_place = Some(place);
            best_score = score;
        }
    }

    let Some(place) = best_place else { return Status::Failure };
    mind.record(|thought| thought.has_reconsidered = true);
    mind.keep_or_choose(OPEN_GROUND, Destination::Cell(place))
}

/// Lists the samples row by row. Cells that a snake cannot reach, or cannot leave, are left out.
fn take_samples(mind: &Mind, forecast: &Forecast) -> Vec<Sample> {
    let world = mind.world;
    let size = world.rules().size;
    let rivals = expected_places_of_rivals(mind, forecast);

    let mut samples = Vec::new();
    for row in 0..SAMPLES_PER_SIDE {
        for column in 0..SAMPLES_PER_SIDE {
            let cell = Cell::new(middle_of_strip(column, size), middle_of_strip(row, size));
            if !world.is_within_reach(cell) || world.is_dead_end(cell) {
                continue;
            }
            let rival_steps = rivals.iter().map(|&rival| world.distance(rival, cell)).min();
            let player_is_nearest = mind
                .opponent()
                .is_some_and(|player| Some(world.distance(player.head(), cell)) == rival_steps);
            let worth = if player_is_nearest { SAMPLE_WON_FROM_PLAYER } else { 1.0 };
            samples.push(Sample { cell, rival_steps, worth });
        }
    }
    samples
}

/// Cuts a side of the board into equal strips, one for each sample, and returns the coordinate of
/// the middle of one strip. A side of 20 cells gives 1, 5, 8, 11, 15 and 18.
fn middle_of_strip(strip: i32, board_size: i32) -> i32 {
    (2 * strip + 1) * board_size / (2 * SAMPLES_PER_SIDE)
}

/// Lists where the other snakes will be: at the end of their announced paths, or else at their
/// heads.
fn expected_places_of_rivals(mind: &Mind, forecast: &Forecast) -> Vec<Cell> {
    let mut places = Vec::new();
    for (seat, rival) in mind.rivals() {
        match &forecast.plans[seat] {
            Some(plan) => places.push(plan[plan.len() - 1]),
            None => places.push(rival.head()),
        }
    }
    places
}

/// Scores a place to wait, in whole hundredths. The score is the worth of the samples in its
/// region, minus the steps needed to get there, minus a small penalty for being far from the
/// middle.
fn score_of(mind: &Mind, place: Cell, samples: &[Sample]) -> i64 {
    let world = mind.world;
    let mut region = 0.0;
    for sample in samples {
        let my_steps = world.distance(place, sample.cell);
        if sample.rival_steps.is_none_or(|rival_steps| my_steps < rival_steps) {
            region += sample.worth;
        }
    }
    let travel = f64::from(world.distance(mind.me().head(), place));
    let off_centre = f64::from(distance_from_middle(world, place));
    let score = region - travel - PENALTY_PER_CELL_OFF_CENTRE * off_centre;
    (score * 100.0) as i64
}
