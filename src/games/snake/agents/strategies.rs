//! The six ways to choose a destination (thesis 3.4.1).

use super::{Destination, Drawback, Message, Mind, StrategyName};
use crate::ai::tree::Status;
use crate::base::geometry::Cell;
use crate::games::snake::rules::Food;

/// Worse pieces of food than this many are not worth a line in the inspector.
const MOST_EXPLAINED: usize = 5;

pub(super) fn nearest(mind: &mut Mind, _: &[i32]) -> Status {
    let head = mind.me().head();
    choose_food(mind, StrategyName::Nearest, |food| food.at.manhattan(head) as i32)
}

pub(super) fn richest(mind: &mut Mind, _: &[i32]) -> Status {
    choose_food(mind, StrategyName::Richest, |food| -food.value)
}

pub(super) fn steal(mind: &mut Mind, _: &[i32]) -> Status {
    let Some(player) = mind.opponent() else { return Status::Failure };
    choose_food(mind, StrategyName::Steal, |food| food.at.manhattan(player.head()) as i32)
}

/// Takes the food of lowest rank that no teammate has claimed; of equals, the oldest.
fn choose_food(mind: &mut Mind, strategy: StrategyName, rank: impl Fn(&Food) -> i32) -> Status {
    let mut candidates = mind.world.food().to_vec();
    let mut passed_over = Vec::new();
    let mut status = Status::Failure;
    while status == Status::Failure || mind.thought.is_some() {
        let Some(best) = (0..candidates.len()).min_by_key(|&index| rank(&candidates[index])) else {
            break;
        };
        let food = candidates.remove(best);
        if status == Status::Success {
            passed_over.push((food, Drawback::Outranked(rank(&food))));
        } else if let Some(&claim) = mind.memory.claim_on(food.id) {
            passed_over.push((food, Drawback::Claimed(claim)));
        } else {
            status = mind.choose(strategy, Destination::Food(food.id));
            passed_over
                .extend((status == Status::Failure).then_some((food, Drawback::Unreachable)));
        }
        if status == Status::Success && passed_over.len() >= MOST_EXPLAINED {
            break;
        }
    }
    mind.record(|thought| thought.passed_over = passed_over);
    status
}

/// Takes a random free cell in the quadrant that holds the fewest other heads.
pub(super) fn isolate(mind: &mut Mind, _: &[i32]) -> Status {
    let (world, half) = (mind.world, mind.world.rules().size / 2);
    let quadrant_of = |cell: Cell| usize::from(cell.x >= half) + 2 * usize::from(cell.y >= half);
    let mut heads = [0; 4];
    mind.rivals().for_each(|(_, snake)| heads[quadrant_of(snake.head())] += 1);
    let fewest = heads.into_iter().min();
    let is_quiet = |&cell: &Cell| Some(heads[quadrant_of(cell)]) == fewest && world.is_free(cell);
    // Drawing until one fits costs the same on any size of board. Listing the cells would not.
    const DRAWS: usize = 100;
    let mut draws = (0..DRAWS).map(|_| world.grid().cell(mind.random.below(world.grid().area())));
    match draws.find(is_quiet) {
        Some(cell) => mind.choose(StrategyName::Isolate, Destination::Cell(cell)),
        None => Status::Failure,
    }
}

pub(super) fn block(mind: &mut Mind, ticks: &[i32]) -> Status {
    chase_player(mind, StrategyName::Block, 0, ticks[0])
}

pub(super) fn gang_up(mind: &mut Mind, ticks: &[i32]) -> Status {
    let status = chase_player(mind, StrategyName::GangUp, 0, ticks[0]);
    if status == Status::Success {
        mind.tell_team(Message::Call);
    }
    status
}

/// Each helper counts its seat from the caller's, which gives all a different approach unasked.
pub(super) fn answer_call(mind: &mut Mind, ticks: &[i32]) -> Status {
    let Some(caller) = mind.caller else { return Status::Failure };
    let team_size = mind.world.team().len();
    chase_player(mind, StrategyName::GangUp, (mind.seat + team_size - caller) % team_size, ticks[0])
}

fn chase_player(mind: &mut Mind, strategy: StrategyName, approach: usize, ticks: i32) -> Status {
    if mind.opponent().is_none() {
        return Status::Failure;
    }
    mind.choose(strategy, Destination::Player { approach, until: mind.world.tick() + ticks as u32 })
}
