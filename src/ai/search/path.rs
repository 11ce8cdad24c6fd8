//! The path that a search returns, and how it is rebuilt from the notes that the search kept.

use super::{Cost, Node};
use crate::base::geometry::Grid;

/// A way from a start to a goal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Path {
    /// The nodes in the order of travel, including both the start and the goal.
    pub nodes: Vec<Node>,
    /// The sum of the costs of all the steps.
    pub cost: Cost,
}

/// Rebuilds the path to `goal`, whose total `cost` the search already knows.
///
/// A search does not store a whole path for each node. Instead, `came_from[node]` holds only the
/// node just before it, which is called its *parent*. We follow the parents back from the goal
/// until we reach the start, which has no parent, and then reverse the list.
pub(super) fn rebuild_path(came_from: &[Option<Node>], goal: Node, cost: Cost) -> Path {
    let mut nodes = vec![goal];
    let mut current = goal;
    while let Some(parent) = came_from[current] {
        nodes.push(parent);
        current = parent;
    }
    nodes.reverse();
    Path { nodes, cost }
}

/// Fills in the cells between the jump points that a jump point search returns, so that an agent
/// can walk the path one cell at a time. Each jump goes diagonally first, and then straight.
pub fn unroll(grid: Grid, jumps: &[Node]) -> Vec<Node> {
    let Some(&start) = jumps.first() else {
        return Vec::new();
    };
    let mut cells = vec![start];
    let mut current = grid.cell(start);
    for &jump_point in &jumps[1..] {
        let target = grid.cell(jump_point);
        while current != target {
            // `signum` is -1, 0 or 1, so each coordinate moves one cell until it is right.
            current.x += (target.x - current.x).signum();
            current.y += (target.y - current.y).signum();
            cells.push(grid.index(current));
        }
    }
    cells
}
