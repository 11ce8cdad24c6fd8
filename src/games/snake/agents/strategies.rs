//! Defines the six basic strategies. A strategy is an action leaf that chooses a destination.
//!
//! Three strategies choose food. Each is greedy: it ranks the pieces by one measure, and takes the
//! best piece that no teammate has claimed. Below, `A` is the agent, `P` is the player, and the
//! digits are food. `nearest` chooses the 1, `richest` chooses the 5, and `steal` chooses the 3.
//!
//! ```text
//! A . 1 . . . . .
//! . . . . . . 3 P
//! . . . 5 . . . .
//! ```
//!
//! The other three ignore food. `isolate` moves away from the other snakes, `block` gets in the
//! player's way, and `gang-up` does that with the whole team. All six come from section 3.4.1 of
//! Asselin's thesis.
//!
//! To add a strategy, write its function here and list it in `LEAVES`. Then add its sentences to
//! each catalogue in `www/text/`: `node-LEAF`, `strategy-NAME`, `aim-NAME` and, if it ranks food,
//! `outranked-NAME`.

use super::{Destination, Message, Mind, SnakeLeaf, StrategyName};
use crate::ai::tree::{Parameter, Status};
use crate::base::geometry::Cell;

/// The leaves that this file offers to behaviour trees.
pub(super) const LEAVES: &[SnakeLeaf] = &[
    SnakeLeaf::action("NearestFood", |mind, _| nearest(mind)),
    SnakeLeaf::action("RichestFood", |mind, _| richest(mind)),
    SnakeLeaf::action("StealFood", |mind, _| steal(mind)),
    SnakeLeaf::action("Isolate", |mind, _| isolate(mind)),
    SnakeLeaf::action("BlockPlayer", |mind, node| block(mind, TICKS.of(node)))
        .taking(&[TICKS.port]),
    SnakeLeaf::action("GangUp", |mind, node| gang_up(mind, TICKS.of(node))).taking(&[TICKS.port]),
    SnakeLeaf::action("AnswerCall", |mind, node| answer_call(mind, TICKS.of(node)))
        .taking(&[TICKS.port]),
];

/// The number of ticks for which an agent chases the player.
const TICKS: Parameter<u32> = Parameter::count("ticks", 24, 1, 100_000);

/// The approach that heads for the first free cell in the player's way.
const JUST_AHEAD: usize = 0;

/// The strategy that goes for the nearest food.
pub const NEAREST: StrategyName = StrategyName::Shipped("nearest");
/// The strategy that goes for the most valuable food.
pub const RICHEST: StrategyName = StrategyName::Shipped("richest");
/// The strategy that goes for the food nearest to the player.
pub const STEAL: StrategyName = StrategyName::Shipped("steal");
/// The strategy that goes to a quiet part of the board.
pub const ISOLATE: StrategyName = StrategyName::Shipped("isolate");
/// The strategy that gets in the player's way.
pub const BLOCK: StrategyName = StrategyName::Shipped("block");
/// The strategy in which the whole team gets in the player's way.
pub const GANG_UP: StrategyName = StrategyName::Shipped("gang-up");

/// Chooses the food that is nearest to the agent.
pub(super) fn nearest(mind: &mut Mind) -> Status {
    let world = mind.world;
    let head = mind.me().head();
    mind.choose_food(NEAREST, &|food| world.distance(head, food.at) as i32)
}

/// Chooses the food that is worth the most points. The lowest rank wins, so the value is negated.
pub(super) fn richest(mind: &mut Mind) -> Status {
    mind.choose_food(RICHEST, &|food| -food.value)
}

/// Chooses the food that is nearest to the player, since the player probably wants that piece.
pub(super) fn steal(mind: &mut Mind) -> Status {
    let Some(player) = mind.opponent() else { return Status::Failure };
    let world = mind.world;
    mind.choose_food(STEAL, &|food| world.distance(player.head(), food.at) as i32)
}

/// Chooses a random free cell in a quadrant (a quarter of the board) with the fewest other heads.
pub(super) fn isolate(mind: &mut Mind) -> Status {
    let size = mind.world.rules().size;
    let mut heads_in = [0; 4];
    for (_, rival) in mind.rivals() {
        heads_in[quadrant_of(rival.head(), size)] += 1;
    }
    let fewest_heads = heads_in.into_iter().min().expect("there are four quadrants");
    match mind.random_free_cell(|cell| heads_in[quadrant_of(cell, size)] == fewest_heads) {
        Some(cell) => mind.choose(ISOLATE, Destination::Cell(cell)),
        None => Status::Failure,
    }
}

/// Returns the number of a cell's quadrant: 0 and 1 are the top ones, and 2 and 3 the bottom ones.
fn quadrant_of(cell: Cell, board_size: i32) -> usize {
    let column = if cell.x < board_size / 2 { 0 } else { 1 };
    let row = if cell.y < board_size / 2 { 0 } else { 1 };
    2 * row + column
}

/// Heads for the cell just ahead of the player, so that the player must turn or crash.
pub(super) fn block(mind: &mut Mind, ticks: u32) -> Status {
    mind.chase_player(BLOCK, JUST_AHEAD, ticks)
}

/// Heads for the cell just ahead of the player, and calls the team to help.
fn gang_up(mind: &mut Mind, ticks: u32) -> Status {
    let status = mind.chase_player(GANG_UP, JUST_AHEAD, ticks);
    if status == Status::Success {
        mind.tell_team(Message::Call);
    }
    status
}

/// Joins the teammate that called for help, by heading for another cell in the player's way.
///
/// The helpers need different cells, but they do not have to discuss it. Each counts how many seats
/// after the caller it sits. If seat 2 calls in a team of seats 1 to 3, then seat 3 takes approach
/// 1 and seat 1 takes approach 2.
fn answer_call(mind: &mut Mind, ticks: u32) -> Status {
    let Some(caller) = mind.caller else { return Status::Failure };
    let team_size = mind.world.team().len();
    let seats_after_caller = (mind.seat + team_size - caller) % team_size;
    mind.chase_player(GANG_UP, seats_after_caller, ticks)
}
