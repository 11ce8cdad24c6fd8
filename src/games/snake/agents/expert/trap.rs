//! Cuts the player off, but only when that leaves the player no way out.
//!
//! A snake that chases the player is not eating, and the player can usually just turn away. So the
//! expert looks ahead first. The expert imagines going straight for one, two or three steps in each
//! allowed direction, and uses the search in `safety` to test whether the player could still
//! escape.
//!
//! Below, the player `P` is heading right, between a wall `#` and the expert `E`. One step up, to
//! the cell `x`, closes the only exit.
//!
//! ```text
//! # # # # # # #
//! p p p P . x .
//! e e e e e E .
//! ```

use super::Forecast;
use crate::ai::tree::Status;
use crate::base::geometry::Cell;
use crate::games::snake::agents::{Destination, Mind, SnakeLeaf, StrategyName};

/// The leaves that this file offers to behaviour trees.
pub const LEAVES: &[SnakeLeaf] =
    &[SnakeLeaf::action("CutOffPlayer", |mind, _| cut_off_player(mind))];

/// The name under which the inspector explains this strategy.
const CUT_OFF: StrategyName = StrategyName::Shipped("cut-off");

/// The expert tries straight lines of up to this many steps.
const MOST_TRAP_STEPS: i32 = 3;
/// The expert looks for a trap only if the player's head is within this distance. A player who is
/// further away would rarely be caught by so short a line, and the test is expensive.
const MOST_TRAP_DISTANCE: u32 = 6;

/// Chooses the end of the shortest straight line that traps the player. Fails if there is none.
fn cut_off_player(mind: &mut Mind) -> Status {
    let head = mind.me().head();
    let Some(player) = mind.opponent() else { return Status::Failure };
    if player.head().manhattan(head) > MOST_TRAP_DISTANCE {
        return Status::Failure;
    }
    let forecast = mind.forecast();
    // If the player is trapped already, the agent's time is better spent on food.
    if forecast.is_trapped(player, &[]) {
        return Status::Failure;
    }
    for length in 1..=MOST_TRAP_STEPS {
        for direction in forecast.allowed_moves() {
            let line: Vec<Cell> = (1..=length).map(|steps| head.steps(direction, steps)).collect();
            if can_walk_first(&forecast, &line) && forecast.is_trapped(player, &line) {
                let end_of_line = head.steps(direction, length);
                return mind.keep_or_choose(CUT_OFF, Destination::Cell(end_of_line));
            }
        }
    }
    Status::Failure
}

/// Tells whether the agent can enter these cells, one on each step, before any other snake can.
fn can_walk_first(forecast: &Forecast, line: &[Cell]) -> bool {
    for (step, &cell) in (1..).zip(line) {
        if !forecast.is_open(cell, step) || forecast.is_threatened(cell, step) {
            return false;
        }
    }
    true
}
