//! The six ways to choose a destination (thesis 3.4.1).
//!
//! To add one, write it here and list it in `LEAVES`. Each catalogue in `www/text/` then needs
//! its words: `node-LEAF`, `strategy-NAME`, `aim-NAME` and, if it ranks food, `outranked-NAME`.

use super::{Destination, Message, Mind, SnakeLeaf, StrategyName};
use crate::ai::tree::{Parameter, Status};
use crate::base::geometry::Cell;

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

/// How long a chase lasts.
const TICKS: Parameter<u32> = Parameter::count("ticks", 24, 1, 100_000);

pub const NEAREST: StrategyName = StrategyName::Shipped("nearest");
pub const RICHEST: StrategyName = StrategyName::Shipped("richest");
pub const STEAL: StrategyName = StrategyName::Shipped("steal");
pub const ISOLATE: StrategyName = StrategyName::Shipped("isolate");
pub const BLOCK: StrategyName = StrategyName::Shipped("block");
pub const GANG_UP: StrategyName = StrategyName::Shipped("gang-up");

/// The food that is nearest.
pub(super) fn nearest(mind: &mut Mind) -> Status {
    let (world, head) = (mind.world, mind.me().head());
    mind.choose_food(NEAREST, &|food| world.distance(head, food.at) as i32)
}

/// The food that is worth most.
pub(super) fn richest(mind: &mut Mind) -> Status {
    mind.choose_food(RICHEST, &|food| -food.value)
}

/// The food that is nearest to the player.
pub(super) fn steal(mind: &mut Mind) -> Status {
    let Some(player) = mind.opponent() else { return Status::Failure };
    let world = mind.world;
    mind.choose_food(STEAL, &|food| world.distance(player.head(), food.at) as i32)
}

/// A random free cell, in the quadrant that holds the fewest other heads.
pub(super) fn isolate(mind: &mut Mind) -> Status {
    let half = mind.world.rules().size / 2;
    let quadrant_of = |cell: Cell| usize::from(cell.x >= half) + 2 * usize::from(cell.y >= half);
    let mut heads = [0; 4];
    mind.rivals().for_each(|(_, snake)| heads[quadrant_of(snake.head())] += 1);
    let fewest = heads.into_iter().min();
    match mind.random_free_cell(|cell| Some(heads[quadrant_of(cell)]) == fewest) {
        Some(cell) => mind.choose(ISOLATE, Destination::Cell(cell)),
        None => Status::Failure,
    }
}

/// The cell just ahead of the player.
pub(super) fn block(mind: &mut Mind, ticks: u32) -> Status {
    mind.chase_player(BLOCK, 0, ticks)
}

/// The same, with a call to the team.
fn gang_up(mind: &mut Mind, ticks: u32) -> Status {
    let status = mind.chase_player(GANG_UP, 0, ticks);
    if status == Status::Success {
        mind.tell_team(Message::Call);
    }
    status
}

/// Each helper counts its seat from the caller's, which gives all a different approach unasked.
fn answer_call(mind: &mut Mind, ticks: u32) -> Status {
    let Some(caller) = mind.caller else { return Status::Failure };
    let team_size = mind.world.team().len();
    mind.chase_player(GANG_UP, (mind.seat + team_size - caller) % team_size, ticks)
}
