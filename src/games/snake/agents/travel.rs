//! Moves a snake toward its destination, with A* and replanning.
//!
//! The search treats every wall, and every cell under a snake, as blocked. The snakes keep moving,
//! so a path soon goes out of date. The agent therefore takes only the first step of its path, and
//! plans a new path on the next tick. Below, the agent `A` plans the path `*` around a snake `s`:
//!
//! ```text
//! . * * * .
//! A * s * 5
//! . . s . .
//! ```
//!
//! The method comes from sections 3.4.3 and 4.2.2 of Asselin's thesis.

use std::iter::once;

use super::{Destination, Mind, MoveReason, SnakeLeaf};
use crate::ai::search::{Cost, Graph, Node};
use crate::ai::tree::Status;
use crate::base::geometry::Cell;
use crate::games::snake::rules::{Snake, World};

/// The leaves that this file offers to behaviour trees.
pub(super) const LEAVES: &[SnakeLeaf] =
    &[SnakeLeaf::action("MoveToDestination", |mind, _| move_to_destination(mind))];

/// Takes one step toward the destination. The leaf is running while the snake is on its way, and
/// succeeds when it has arrived. The leaf fails if the destination is gone or cannot be reached.
fn move_to_destination(mind: &mut Mind) -> Status {
    let Some(intent) = mind.memory.intent else { return Status::Failure };
    let Some(goal) = current_goal(mind) else {
        mind.give_up();
        return Status::Failure;
    };
    if goal == mind.me().head() {
        mind.give_up();
        return Status::Success;
    }
    let Some(path) = find_path(mind, goal) else {
        mind.unreachable.push(intent.destination);
        mind.record(|thought| thought.abandoned.push(intent));
        mind.give_up();
        return Status::Failure;
    };
    // The path starts at the head, so the first step leads to its second cell.
    mind.step_to(path[1], MoveReason::Path);
    mind.record(|thought| thought.path = path);
    Status::Running
}

/// Returns the cell where the agent's destination is now, or `None` if it has no destination or
/// the destination is gone.
///
/// If the agent has eaten its food, or its chase is over, the result is its own head. The caller
/// then sees that it has arrived.
pub(super) fn current_goal(mind: &Mind) -> Option<Cell> {
    let me = mind.me();
    match mind.memory.intent?.destination {
        Destination::Cell(cell) => Some(cell),
        Destination::Food(id) if me.last_meal == Some(id) => Some(me.head()),
        Destination::Food(id) => mind.world.food_by_id(id).map(|food| food.at),
        Destination::Player { until, .. } if mind.world.tick() >= until => Some(me.head()),
        Destination::Player { approach, .. } => {
            let player = mind.opponent()?;
            approach_cells(mind.world, player).nth(approach)
        }
    }
}

/// Finds a shortest path over the cells that are free now, from the agent's head to the goal.
fn find_path(mind: &mut Mind, goal: Cell) -> Option<Vec<Cell>> {
    // A* would search all that it can reach before it found out that the goal is blocked.
    if !mind.world.is_free(goal) {
        return None;
    }
    let me = mind.me();
    let grid = mind.world.grid();
    let graph = FreeCells {
        world: mind.world,
        head: grid.index(me.head()),
        behind_head: grid.index(me.head().step(me.heading.opposite())),
    };
    search_path(mind, &graph, goal)
}

/// Runs A* on `graph` from the agent's head to the goal, with the Manhattan distance as its
/// heuristic. The path includes both ends. The search is recorded if the inspector is looking.
pub(super) fn search_path(mind: &mut Mind, graph: &impl Graph, goal: Cell) -> Option<Vec<Cell>> {
    let grid = mind.world.grid();
    let start = grid.index(mind.me().head());
    let heuristic = |node| grid.cell(node).manhattan(goal);
    let mut recording = mind.thought.as_mut().map(|thought| thought.search.restarted());
    let path = mind.search.a_star(graph, start, grid.index(goal), heuristic, &mut recording)?;
    Some(path.nodes.into_iter().map(|node| grid.cell(node)).collect())
}

/// The graph that a basic agent's A* searches. A node is the index of a cell, and an edge leads to
/// each neighbour that is free now.
struct FreeCells<'a> {
    world: &'a World,
    /// The cell of the snake's head, where the search starts.
    head: Node,
    /// The cell just behind the head. That cell can be free when the snake has just entered the
    /// board, coiled on one cell, but a snake can never reverse into it.
    behind_head: Node,
}

impl Graph for FreeCells<'_> {
    fn node_count(&self) -> usize {
        self.world.grid().area()
    }

    fn steps_from(&self, node: Node, _: Cost, mut step: impl FnMut(Node, Cost)) {
        let grid = self.world.grid();
        let cell = grid.cell(node);
        let width = grid.width as usize;
        // Cells are numbered row by row, so the cell above has an index that is `width` lower. At
        // the edge of the board the subtraction may wrap around, but that index is then not used.
        let neighbours = [
            (cell.y > 0, node.wrapping_sub(width)),   // up
            (cell.x + 1 < grid.width, node + 1),      // right
            (cell.y + 1 < grid.height, node + width), // down
            (cell.x > 0, node.wrapping_sub(1)),       // left
        ];
        for (is_on_board, next) in neighbours {
            let reverses = node == self.head && next == self.behind_head;
            if is_on_board && self.world.is_free_at(next) && !reverses {
                step(next, 1);
            }
        }
    }
}

/// The position of a cell as seen from the player's head.
struct Offset {
    /// The number of cells in front of the head. A negative number means behind it.
    ahead: i32,
    /// The number of cells to the player's right. A negative number means to its left.
    right: i32,
}

/// Lists the free cells from which agents can block the player, the most useful first.
///
/// The picture shows the order for a player `^` who is heading up, when all the cells are free:
///
/// ```text
/// 10  8  6 12  7  9 11
///  .  3  1  5  2  4  .
///  .  .  .  0  .  .  .
///  .  .  .  ^  .  .  .
/// ```
///
/// The cells beside and behind the player come last. These cells are needed when the player faces a
/// wall.
fn approach_cells(world: &World, player: &Snake) -> impl Iterator<Item = Cell> {
    let size = world.rules().size;
    let just_ahead = once(Offset { ahead: 1, right: 0 });
    let further_ahead = (2..size).flat_map(row_ahead);
    let beside = left_and_right(0, size - 1);
    let behind = (1..size).flat_map(|distance| left_and_right(-distance, distance));

    // Iterators are lazy, so only the few cells that the caller asks for are ever computed.
    let offsets = just_ahead.chain(further_ahead).chain(beside).chain(behind);
    let cells = offsets.map(|offset| {
        let in_line = player.head().steps(player.heading, offset.ahead);
        in_line.steps(player.heading.turned_right(), offset.right)
    });
    cells.filter(|&cell| world.is_free(cell) && world.is_within_reach(cell))
}

/// Lists one row in front of the player: first the cells on both sides, and then the middle cell.
fn row_ahead(ahead: i32) -> impl Iterator<Item = Offset> {
    left_and_right(ahead, ahead).chain(once(Offset { ahead, right: 0 }))
}

/// Lists the cells of one row that are 1 to the left, 1 to the right, 2 to the left, and so on, up
/// to `widest`.
fn left_and_right(ahead: i32, widest: i32) -> impl Iterator<Item = Offset> {
    (1..=widest)
        .flat_map(move |side| [Offset { ahead, right: -side }, Offset { ahead, right: side }])
}
