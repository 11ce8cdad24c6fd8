//! The fast jump point search. Read `jump_point_search.rs` first, which explains the idea.
//!
//! This version has no search loop of its own. Instead it presents the grid as a [`Graph`] whose
//! edges are jumps, and the ordinary fast A* searches that graph. The jumps are the same as in the
//! plain version, but a straight scan tests many cells at once (see `wall_bits.rs`).

use super::wall_bits::WallBits;
use crate::ai::search::{Cost, DIAGONAL, Graph, Node, STRAIGHT};
use crate::base::geometry::{Cell, Grid};

/// A grid that has been prepared for jump point search. Build it once, and use it for any number of
/// searches until a wall changes.
///
/// The walls are stored four times, once for each direction, so that a scan always reads forwards.
pub struct JumpMap {
    grid: Grid,
    east: WallBits,
    west: WallBits,
    south: WallBits,
    north: WallBits,
}

impl JumpMap {
    /// Prepares a grid. `is_free` tells whether a cell can be entered.
    pub fn new(grid: Grid, is_free: impl Fn(Node) -> bool) -> Self {
        let Grid { width, height } = grid;
        let is_free_at = |x, y| is_free(grid.index(Cell::new(x, y)));
        Self {
            grid,
            east: WallBits::new(height, width, |y, x| is_free_at(x, y)),
            west: WallBits::new(height, width, |y, back| is_free_at(width - 1 - back, y)),
            south: WallBits::new(width, height, is_free_at),
            north: WallBits::new(width, height, |x, back| is_free_at(x, height - 1 - back)),
        }
    }

    /// Returns the graph of jumps, for [`Search::a_star`](super::Search::a_star) to search. The
    /// graph depends on the goal, because a jump must stop there instead of passing over it.
    pub fn toward(&self, goal: Node) -> impl Graph {
        Jumps { map: self, goal: self.grid.cell(goal) }
    }
}

/// The graph whose edges are the jumps on the way to one goal.
struct Jumps<'a> {
    map: &'a JumpMap,
    goal: Cell,
}

impl Jumps<'_> {
    #[inline]
    fn is_wall(&self, x: i32, y: i32) -> bool {
        self.map.east.is_wall(y, x)
    }

    /// Scans in a straight line, and calls `step` with the goal or the first jump point, unless a
    /// wall comes first. `diagonal_cost` is the cost of the part of the jump that led to `from`.
    #[inline(always)]
    fn scan_straight(
        &self,
        from: Cell,
        (dx, dy): (i32, i32),
        diagonal_cost: Cost,
        step: &mut impl FnMut(Node, Cost),
    ) {
        let Self { map, goal } = self;
        let Cell { x, y } = from;
        let (steps_to_stop, is_jump_point) = match (dx, dy) {
            (1, _) => map.east.scan(y, x),
            (-1, _) => map.west.scan(y, map.grid.width - 1 - x),
            (_, 1) => map.south.scan(x, y),
            _ => map.north.scan(x, map.grid.height - 1 - y),
        };

        // The bits know nothing of the goal, so we check whether the scan passed over it.
        let is_goal_in_line = if dy == 0 { goal.y == y } else { goal.x == x };
        let steps_to_goal = if dy == 0 { (goal.x - x) * dx } else { (goal.y - y) * dy };
        let meets_goal = is_goal_in_line && (1..steps_to_stop).contains(&steps_to_goal);

        if meets_goal || is_jump_point {
            let steps = if meets_goal { steps_to_goal } else { steps_to_stop };
            let end = Cell::new(x + dx * steps, y + dy * steps);
            step(map.grid.index(end), diagonal_cost + steps as Cost * STRAIGHT);
        }
    }

    /// Walks along a diagonal, and scans horizontally and vertically from each cell on the way.
    fn scan_diagonal(&self, from: Cell, (dx, dy): (i32, i32), step: &mut impl FnMut(Node, Cost)) {
        let mut cell = from;
        let mut cost = 0;
        // A diagonal step may not cut a corner, so both cells beside it must be free too.
        while !self.is_wall(cell.x + dx, cell.y)
            && !self.is_wall(cell.x, cell.y + dy)
            && !self.is_wall(cell.x + dx, cell.y + dy)
        {
            cell = Cell::new(cell.x + dx, cell.y + dy);
            cost += DIAGONAL;
            if cell == self.goal {
                step(self.map.grid.index(cell), cost);
                return;
            }
            self.scan_straight(cell, (dx, 0), cost, step);
            self.scan_straight(cell, (0, dy), cost, step);
        }
    }
}

impl Graph for Jumps<'_> {
    /// Few nodes are open at any time, so the open list may as well sort them all in one batch.
    const COST_GRAIN: u32 = 31;

    fn node_count(&self) -> usize {
        self.map.grid.area()
    }

    /// Scans in all eight directions, clockwise from straight up.
    fn steps_from(&self, node: Node, _: Cost, mut step: impl FnMut(Node, Cost)) {
        let cell = self.map.grid.cell(node);
        for (dx, dy) in [(0, -1), (1, 0), (0, 1), (-1, 0)] {
            let next_diagonal = (dx - dy, dx + dy);
            self.scan_straight(cell, (dx, dy), 0, &mut step);
            self.scan_diagonal(cell, next_diagonal, &mut step);
        }
    }

    /// Scans only straight ahead, and around each corner that the jump has just passed.
    fn steps_after(
        &self,
        parent: Option<Node>,
        node: Node,
        elapsed: Cost,
        mut step: impl FnMut(Node, Cost),
    ) {
        let Some(parent) = parent else {
            self.steps_from(node, elapsed, step);
            return;
        };
        let parent = self.map.grid.cell(parent);
        let cell = self.map.grid.cell(node);
        // The jump ended with straight steps, along the axis on which it went further.
        let across = cell.x - parent.x;
        let down = cell.y - parent.y;
        let (dx, dy) =
            if across.abs() > down.abs() { (across.signum(), 0) } else { (0, down.signum()) };

        self.scan_straight(cell, (dx, dy), 0, &mut step);
        for (side_x, side_y) in [(dy, dx), (-dy, -dx)] {
            let beside = Cell::new(cell.x + side_x, cell.y + side_y);
            let is_forced_neighbour =
                self.is_wall(beside.x - dx, beside.y - dy) && !self.is_wall(beside.x, beside.y);
            if is_forced_neighbour {
                self.scan_straight(cell, (side_x, side_y), 0, &mut step);
                self.scan_diagonal(cell, (dx + side_x, dy + side_y), &mut step);
            }
        }
    }
}
