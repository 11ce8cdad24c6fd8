//! Moving through the forecast, and closing a trap on the player.

use super::Trail;
use super::forecast::Timetable;
use crate::ai::tree::{Parameter, Status};
use crate::base::geometry::Cell;
use crate::games::snake::agents::travel::{locate, search_path};
use crate::games::snake::agents::{
    Destination, Message, Mind, MoveReason, SnakeLeaf, StrategyName,
};

pub const LEAVES: &[SnakeLeaf] = &[
    SnakeLeaf::action("CutOffPlayer", |mind, _| cut_off_player(mind)),
    SnakeLeaf::action("MoveSafely", |mind, node| move_safely(mind, SHUN_FOOD.of(node)))
        .taking(&[SHUN_FOOD.port]),
];

/// Whether to step on no food but the destination.
const SHUN_FOOD: Parameter<bool> = Parameter::switch("shun_food");
const CUT_OFF: StrategyName = StrategyName::Shipped("cut-off");

/// A trap is closed by going straight for at most this many steps.
const TRAP_STEPS: i32 = 3;
/// From farther than this, no trap can be closed in time.
const TRAP_REACH: u32 = 6;

/// Takes one safe step toward the destination, and tells the team its path. Fails only if every
/// move crashes.
pub fn move_safely(mind: &mut Mind, shuns_food: bool) -> Status {
    let (forecast, head) = (mind.forecast(), mind.me().head());
    let goal = mind
        .memory
        .intent
        .and_then(|intent| locate(mind, intent.destination))
        .filter(|&goal| goal != head);
    let timetable = Timetable { forecast: &forecast, only_food: goal.filter(|_| shuns_food) };
    let found = goal.and_then(|goal| search_path(mind, &timetable, goal));
    let safe = forecast
        .options
        .iter()
        .filter(|(_, danger)| danger.is_none())
        .map(|&(way, _)| head.step(way));
    let sidestep = safe.min_by_key(|cell| goal.map(|goal| mind.world.distance(*cell, goal)));
    let reason = if found.is_some() { MoveReason::Path } else { MoveReason::SafeCell };
    mind.record(|thought| {
        (thought.dangers, thought.path) =
            (forecast.options.to_vec(), found.clone().unwrap_or_default())
    });
    let Some(path) = found.or(sidestep.map(|cell| vec![head, cell])) else {
        return Status::Failure;
    };
    mind.order = head.direction_to(path[1]).map(|way| (way, reason));
    mind.tell_team(Message::Path(Trail::along(&path)));
    Status::Success
}

/// Blocking pays only if it leaves the player no way out, and this snake a safe one.
pub fn cut_off_player(mind: &mut Mind) -> Status {
    let head = mind.me().head();
    let Some(player) = mind.opponent().filter(|player| player.head().manhattan(head) <= TRAP_REACH)
    else {
        return Status::Failure;
    };
    let forecast = mind.forecast();
    if forecast.is_trapped(player, &[]) {
        return Status::Failure;
    }
    for steps in 1..=TRAP_STEPS {
        for (way, _) in forecast.options.into_iter().filter(|(_, danger)| danger.is_none()) {
            let line: Vec<Cell> = (1..=steps).map(|step| head.steps(way, step)).collect();
            let is_ours = line.iter().zip(1..).all(|(&cell, step)| {
                forecast.is_open(cell, step) && !forecast.is_threatened(cell, step)
            });
            if is_ours && forecast.is_trapped(player, &line) {
                return mind.keep_or_choose(CUT_OFF, Destination::Cell(line[line.len() - 1]));
            }
        }
    }
    Status::Failure
}
