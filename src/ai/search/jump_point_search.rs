//! Jump point search is A* for grids, made faster by skipping most of the cells.
//! Daniel Harabor and Alban Grastien invented it.
//!
//! **Idea.** An open grid has many equally short paths between two cells, which make the same
//! steps in different orders. A* wastes time on them. Jump point search tries only the paths that
//! make their diagonal steps first. No best path is lost, because swapping two steps does not change
//! a path's cost. Only a wall can prevent such a swap, so a path that is going straight needs to turn
//! only just after it has passed the corner of a wall.
//!
//! In this picture, `#` is a wall, `S` is the start, `/` is a diagonal step and `>` is a straight one:
//!
//! ```text
//! . . # # F .
//! . / > > J .
//! S . . . . .
//! ```
//!
//! A diagonal step may not cut the corner of a wall, so the last `>` cannot step to `F`. The best way
//! to `F` is therefore through `J`. `F` is called a *forced neighbour*, and `J` is a *jump point*.
//!
//! The search scans along lines of cells, and puts only the jump points and the goal on its open list.
//! One *jump* is some diagonal steps followed by some straight steps, like the four steps from `S` to
//! `J`. (The original algorithm also puts the cell between those two parts on the open list, which is
//! not needed.)
//!
//! **Contract.** Each cell is either free or blocked. An agent can step to any of its eight
//! neighbours that is free, at a cost of [`STRAIGHT`] or [`DIAGONAL`]. A diagonal step may not cut
//! a corner, so both cells beside it must be free too. If the goal can be reached, the search
//! returns a cheapest path, as a list of jump points. [`unroll`](super::unroll) fills in the rest.
//!
//! **Tie-break.** As in A*, the lowest `f` goes first, then the lowest `h`, and then the newest.
//!
//! **Cost.** The search expands far fewer nodes than A* on most maps, but one expansion may scan
//! much of the grid. The arrays take O(V) memory for V cells, and the open list is usually short.
//!
//! **When to use it.** Use it on a large grid where all the ground costs the same. The search
//! cannot handle mud or water. [`JumpMap`](super::JumpMap) makes the same jumps, but scans faster.

use super::path::rebuild_path;
use super::priority_queue::PriorityQueue;
use super::{Cost, DIAGONAL, Node, Path, STRAIGHT};
use crate::base::geometry::{Cell, Grid};

/// Returns the jump points of a cheapest path from `start` to `goal`, or `None` if there is no
/// path. Cells are numbered row by row, and `is_free` tells whether a cell can be entered.
/// Calls `on_expand` with each node that it expands.
///
/// ```
/// use vivarium::ai::search::{DIAGONAL, STRAIGHT, jump_point_search, unroll};
/// use vivarium::base::geometry::Grid;
///
/// let map = concat!(
///     "S..#G", //  0  1  2  3  4
///     "...#.", //  5  6  7  8  9
///     ".....", // 10 11 12 13 14
/// );
/// let grid = Grid { width: 5, height: 3 };
/// let is_free = |node: usize| map.as_bytes()[node] != b'#';
///
/// let mut expanded = Vec::new();
/// let path = jump_point_search(grid, is_free, 0, 4, |node| expanded.push(node)).unwrap();
///
/// // Cell 14 is just past the corner of the wall, so it is a jump point.
/// assert_eq!(expanded, [0, 14, 4]);
/// assert_eq!(path.nodes, [0, 14, 4]);
/// assert_eq!(unroll(grid, &path.nodes), [0, 6, 12, 13, 14, 9, 4]);
/// assert_eq!(path.cost, 2 * DIAGONAL + 4 * STRAIGHT);
/// ```
pub fn jump_point_search(
    grid: Grid,
    is_free: impl Fn(Node) -> bool,
    start: Node,
    goal: Node,
    mut on_expand: impl FnMut(Node),
) -> Option<Path> {
    let scanner = Scanner { grid, is_free: &is_free, goal: grid.cell(goal) };
    let h = |node| octile_distance(grid.cell(node), grid.cell(goal));

    // The rest is A*, with jump points in place of neighbours.
    let mut came_from = vec![None; grid.area()];
    let mut cost_so_far = vec![Cost::MAX; grid.area()]; // MAX stands for infinity.
    let mut is_closed = vec![false; grid.area()];
    let mut open_list = PriorityQueue::new();
    cost_so_far[start] = 0;
    open_list.push(start, (h(start), h(start)));

    while let Some(current) = open_list.pop() {
        if is_closed[current] {
            continue;
        }
        is_closed[current] = true;
        on_expand(current);
        if current == goal {
            return Some(rebuild_path(&came_from, goal, cost_so_far[goal]));
        }
        let cell = grid.cell(current);
        let parent = came_from[current].map(|parent| grid.cell(parent));
        for jump_point in scanner.jump_points_from(cell, parent) {
            let next = grid.index(jump_point);
            let new_cost = cost_so_far[current] + octile_distance(cell, jump_point);
            if !is_closed[next] && new_cost < cost_so_far[next] {
                came_from[next] = Some(current);
                cost_so_far[next] = new_cost;
                open_list.push(next, (new_cost + h(next), h(next)));
            }
        }
    }
    None
}

/// The *octile distance* is the cost of the cheapest path between two cells if no wall is in the
/// way. That makes it both a consistent heuristic and the exact cost of a jump.
fn octile_distance(from: Cell, to: Cell) -> Cost {
    let across = from.x.abs_diff(to.x);
    let down = from.y.abs_diff(to.y);
    let diagonal_steps = across.min(down);
    let straight_steps = across.max(down) - diagonal_steps;
    diagonal_steps * DIAGONAL + straight_steps * STRAIGHT
}

/// One step, written as `(dx, dy)`. Since `y` grows downwards, `(1, -1)` is right and up.
type Offset = (i32, i32);

/// The eight directions, clockwise from straight up.
const ALL_DIRECTIONS: [Offset; 8] =
    [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)];

/// Scans the grid for jump points.
struct Scanner<'a> {
    grid: Grid,
    is_free: &'a dyn Fn(Node) -> bool,
    /// A scan must stop at the goal, or it would jump over it.
    goal: Cell,
}

impl Scanner<'_> {
    /// Lists the jump points that are one jump from `cell`, which was reached from `parent`.
    fn jump_points_from(&self, cell: Cell, parent: Option<Cell>) -> Vec<Cell> {
        let mut found = Vec::new();
        for (dx, dy) in self.directions_to_try(cell, parent) {
            if dx == 0 || dy == 0 {
                self.scan_straight(cell, (dx, dy), &mut found);
            } else {
                self.scan_diagonal(cell, (dx, dy), &mut found);
            }
        }
        found
    }

    /// From the start, we try every direction. From a jump point, we only carry on ahead and turn
    /// around the corner that we have just passed. Leaving out the rest is called *pruning*.
    fn directions_to_try(&self, cell: Cell, parent: Option<Cell>) -> Vec<Offset> {
        let Some(parent) = parent else {
            return ALL_DIRECTIONS.to_vec();
        };
        // The jump ended with straight steps, along the axis on which it went further. Only a jump to
        // the goal can end with a diagonal step, and the search never scans from the goal.
        let across = cell.x - parent.x;
        let down = cell.y - parent.y;
        let (dx, dy) =
            if across.abs() > down.abs() { (across.signum(), 0) } else { (0, down.signum()) };

        let mut directions = vec![(dx, dy)];
        for (side_x, side_y) in self.forced_sides(cell, (dx, dy)) {
            directions.push((side_x, side_y));
            directions.push((dx + side_x, dy + side_y));
        }
        directions
    }

    /// Lists the sides on which an agent that is going straight has a forced neighbour: the cell
    /// beside the agent is free, but one step earlier there was a wall on that side.
    fn forced_sides(&self, cell: Cell, (dx, dy): Offset) -> Vec<Offset> {
        let mut sides = Vec::new();
        // Swapping x and y gives the two directions at right angles to a straight step.
        for side in [(dy, dx), (-dy, -dx)] {
            let beside = moved(cell, side);
            let beside_previous = moved(beside, (-dx, -dy));
            if self.can_enter(beside) && !self.can_enter(beside_previous) {
                sides.push(side);
            }
        }
        sides
    }

    /// Walks in a straight line, and adds the first jump point (or the goal) to `found`.
    /// A line that runs into a wall first adds nothing.
    fn scan_straight(&self, from: Cell, direction: Offset, found: &mut Vec<Cell>) {
        let mut cell = moved(from, direction);
        while self.can_enter(cell) {
            if cell == self.goal || !self.forced_sides(cell, direction).is_empty() {
                found.push(cell);
                return;
            }
            cell = moved(cell, direction);
        }
    }

    /// Walks along a diagonal, and scans horizontally and vertically from each cell on the way.
    fn scan_diagonal(&self, from: Cell, (dx, dy): Offset, found: &mut Vec<Cell>) {
        let mut cell = from;
        while self.can_enter(moved(cell, (dx, 0)))
            && self.can_enter(moved(cell, (0, dy)))
            && self.can_enter(moved(cell, (dx, dy)))
        {
            cell = moved(cell, (dx, dy));
            if cell == self.goal {
                found.push(cell);
                return;
            }
            self.scan_straight(cell, (dx, 0), found);
            self.scan_straight(cell, (0, dy), found);
        }
    }

    /// Everything outside the grid counts as a wall.
    fn can_enter(&self, cell: Cell) -> bool {
        self.grid.contains(cell) && (self.is_free)(self.grid.index(cell))
    }
}

fn moved(cell: Cell, (dx, dy): Offset) -> Cell {
    Cell::new(cell.x + dx, cell.y + dy)
}
