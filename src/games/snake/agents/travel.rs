//! Heading for a destination, with a path planned afresh on every tick (thesis 3.4.3 and 4.2.2).

use super::{Destination, Mind, MoveReason, SnakeLeaf};
use crate::ai::search::{Cost, Graph, Node};
use crate::ai::tree::Status;
use crate::base::geometry::Cell;
use crate::games::snake::rules::{Snake, World};

pub(super) const LEAVES: &[SnakeLeaf] =
    &[SnakeLeaf::action("MoveToDestination", |mind, _| move_to_destination(mind))];

/// The board as one snake's A* sees it: every wall, and every cell under a snake, is blocked.
struct FreeCells<'a> {
    world: &'a World,
    head: Node,
    behind: Node,
}

impl Graph for FreeCells<'_> {
    fn node_count(&self) -> usize {
        self.world.grid().area()
    }

    fn steps_from(&self, node: Node, _: Cost, mut step: impl FnMut(Node, Cost)) {
        let grid = self.world.grid();
        let (cell, width) = (grid.cell(node), grid.width as usize);
        // The cell behind a coiled snake is free, but it cannot reverse into it.
        let behind = if node == self.head { self.behind } else { node };
        let clockwise = [
            (cell.y > 0, node.wrapping_sub(width)),
            (cell.x + 1 < grid.width, node + 1),
            (cell.y + 1 < grid.height, node + width),
            (cell.x > 0, node.wrapping_sub(1)),
        ];
        for (is_inside, next) in clockwise {
            if is_inside && self.world.is_free_at(next) && next != behind {
                step(next, 1);
            }
        }
    }
}

/// Runs until the agent arrives. Fails if the destination is gone or cannot be reached.
pub(super) fn move_to_destination(mind: &mut Mind) -> Status {
    let Some(intent) = mind.memory.intent else { return Status::Failure };
    let head = mind.me().head();
    let status = match locate(mind, intent.destination) {
        None => Status::Failure,
        Some(goal) if goal == head => Status::Success,
        Some(goal) => match find_path(mind, goal) {
            Some(path) => {
                mind.order = head.direction_to(path[1]).map(|way| (way, MoveReason::Path));
                mind.record(|thought| thought.path = path);
                return Status::Running;
            }
            None => {
                mind.unreachable.push(intent.destination);
                Status::Failure
            }
        },
    };
    mind.give_up();
    status
}

/// Where a destination now is. Reaching it, or the end of a chase, gives the agent's own head.
pub(super) fn locate(mind: &Mind, destination: Destination) -> Option<Cell> {
    let head = mind.me().head();
    match destination {
        Destination::Cell(cell) => Some(cell),
        Destination::Food(id) if mind.me().last_meal == Some(id) => Some(head),
        Destination::Food(id) => mind.world.food_by_id(id).map(|food| food.at),
        Destination::Player { until, .. } if mind.world.tick() >= until => Some(head),
        Destination::Player { approach, .. } => {
            approach_cells(mind.world, mind.opponent()?).nth(approach)
        }
    }
}

/// The free cells across the player's way: the one just ahead, then row after row beyond it, from
/// the middle outward. If the player faces a wall, those beside and behind it follow.
fn approach_cells(world: &World, player: &Snake) -> impl Iterator<Item = Cell> {
    let size = world.rules().size;
    let row =
        |ahead: i32| (1..=ahead.abs()).flat_map(move |aside| [(ahead, -aside), (ahead, aside)]);
    let beyond = (2..size).flat_map(move |ahead| row(ahead).chain([(ahead, 0)]));
    let beside = (1..size).flat_map(|aside| [(0, -aside), (0, aside)]);
    let behind = (1..size).flat_map(move |back| row(-back));
    let cell = |(ahead, aside)| {
        player.head().steps(player.heading, ahead).steps(player.heading.turned_right(), aside)
    };
    let offsets = [(1, 0)].into_iter().chain(beyond).chain(beside).chain(behind);
    offsets.map(cell).filter(|&cell| world.is_free(cell) && world.is_within_reach(cell))
}

fn find_path(mind: &mut Mind, goal: Cell) -> Option<Vec<Cell>> {
    let (me, grid) = (mind.me(), mind.world.grid());
    let graph = FreeCells {
        world: mind.world,
        head: grid.index(me.head()),
        behind: grid.index(me.head().step(me.heading.opposite())),
    };
    mind.world.is_free(goal).then(|| search_path(mind, &graph, goal))?
}

/// A* from the agent's head, recorded if somebody is looking.
pub(super) fn search_path(mind: &mut Mind, graph: &impl Graph, goal: Cell) -> Option<Vec<Cell>> {
    let grid = mind.world.grid();
    let (from, to) = (grid.index(mind.me().head()), grid.index(goal));
    let manhattan = |node| grid.cell(node).manhattan(goal);
    let mut recording = mind.thought.as_mut().map(|thought| thought.search.restarted());
    let path = mind.search.a_star(graph, from, to, manhattan, &mut recording);
    Some(path?.nodes.into_iter().map(|node| grid.cell(node)).collect())
}
