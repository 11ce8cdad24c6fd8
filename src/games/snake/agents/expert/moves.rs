//! Moves the expert toward its destination, with A* on a time-dependent graph.
//!
//! A simple agent plans around every cell that is under a snake now. The expert asks instead
//! whether a cell will be free *when it gets there*. Every step costs 1, so A*'s cost so far, `g`,
//! is also the time of arrival. Below, a snake is crawling down, and its tail `t` will have moved
//! on before the expert `E` arrives. So the expert plans a straight path to the food `5`.
//!
//! ```text
//! E . . t . 5
//! . . . s . .
//! . . . s . .
//! ```
//!
//! The search still has one node for each cell, and keeps only the earliest arrival there. That
//! makes it as cheap as ordinary A*, but it can miss a path that takes a detour to let a tail pass.

use super::{Forecast, Trail};
use crate::ai::search::{Cost, Graph, Node};
use crate::ai::tree::{Parameter, Status};
use crate::base::geometry::{Cell, Direction};
use crate::games::snake::agents::travel::{current_goal, search_path};
use crate::games::snake::agents::{Message, Mind, MoveReason, SnakeLeaf};

/// The leaves that this file offers to behaviour trees.
pub const LEAVES: &[SnakeLeaf] =
    &[SnakeLeaf::action("MoveSafely", |mind, node| move_safely(mind, SHUN_FOOD.of(node)))
        .taking(&[SHUN_FOOD.port])];

/// When this switch is on, the path avoids all food except the destination. The adaptive agent
/// uses it so that it does not win points by accident.
const SHUN_FOOD: Parameter<bool> = Parameter::switch("shun_food");

/// The graph that the expert's A* searches. A cell is blocked only if the forecast says that it
/// will be taken at the time when the snake would arrive.
pub(super) struct TimedBoard<'a> {
    /// The prediction of when each cell is free.
    pub forecast: &'a Forecast<'a>,
    /// If this is set, the path may enter no cell with food except this one.
    pub only_food: Option<Cell>,
}

impl TimedBoard<'_> {
    /// Tells whether the cell holds food that the path must avoid.
    fn has_unwanted_food(&self, cell: Cell) -> bool {
        match self.only_food {
            Some(wanted) => cell != wanted && self.forecast.world.food_at(cell).is_some(),
            None => false,
        }
    }
}

impl Graph for TimedBoard<'_> {
    fn node_count(&self) -> usize {
        self.forecast.world.grid().area()
    }

    fn steps_from(&self, node: Node, elapsed: Cost, mut step: impl FnMut(Node, Cost)) {
        let grid = self.forecast.world.grid();
        let cell = grid.cell(node);
        for direction in Direction::CLOCKWISE {
            let next = cell.step(direction);
            let is_allowed = if elapsed == 0 {
                // Only the first step will really be taken, so it must pass the safety test.
                self.forecast.options.contains(&(direction, None))
            } else {
                self.forecast.is_open(next, elapsed + 1)
            };
            if is_allowed && !self.has_unwanted_food(next) {
                step(grid.index(next), 1);
            }
        }
    }
}

/// Takes one safe step toward the destination, and tells the team which path the snake is on.
/// The leaf fails only if every move would crash.
fn move_safely(mind: &mut Mind, shuns_food: bool) -> Status {
    let forecast = mind.forecast();
    let head = mind.me().head();
    let goal = current_goal(mind).filter(|&goal| goal != head);

    let mut path_to_goal = None;
    if let Some(goal) = goal {
        let only_food = if shuns_food { Some(goal) } else { None };
        path_to_goal = search_path(mind, &TimedBoard { forecast: &forecast, only_food }, goal);
    }
    mind.record(|thought| {
        thought.dangers = forecast.options.to_vec();
        thought.path = path_to_goal.clone().unwrap_or_default();
    });

    if let Some(path) = path_to_goal {
        start_along(mind, &path, MoveReason::Path);
    } else if let Some(cell) = best_allowed_cell(&forecast, goal) {
        start_along(mind, &[head, cell], MoveReason::SafeCell);
    } else {
        return Status::Failure;
    }
    Status::Success
}

/// Chooses the next cell when there is no path: the allowed cell that is nearest to the goal.
/// Ties, and the case of no goal, are settled in the order ahead, left, right.
fn best_allowed_cell(forecast: &Forecast, goal: Option<Cell>) -> Option<Cell> {
    let head = forecast.me.head();
    let mut cells = forecast.allowed_moves().map(|direction| head.step(direction));
    match goal {
        Some(goal) => cells.min_by_key(|&cell| forecast.world.distance(cell, goal)),
        None => cells.next(),
    }
}

/// Orders the first step of a path that starts at the head, and announces the path to the team.
fn start_along(mind: &mut Mind, path: &[Cell], reason: MoveReason) {
    mind.step_to(path[1], reason);
    mind.tell_team(Message::Path(Trail::along(path)));
}
