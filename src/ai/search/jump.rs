//! Jump point search (Harabor and Grastien), for eight neighbours, equal costs and no cut corners.
//!
//! It is plain A* on a thinner graph. Of all equally short paths, only those that go diagonally
//! first are tried. Such a path turns only just past the corner of a wall, at a *jump point*, so a
//! step goes all the way to the next one. Nothing is computed beforehand but the walls, as bits.

use super::{Cost, DIAGONAL, Graph, Node, STRAIGHT};
use crate::base::geometry::{Cell, Grid};

/// Cells that one read of a word covers, wherever in its first byte they begin.
const SPAN: usize = 56;

/// The walls as a traveller in one direction meets them: lines of bits, with walls all round.
struct Lines {
    bytes: Vec<u8>,
    bytes_a_line: usize,
}

impl Lines {
    fn new(lines: i32, length: i32, is_open: impl Fn(i32, i32) -> bool) -> Self {
        let bytes_a_line = length as usize / 8 + 1;
        let mut this =
            Self { bytes: vec![u8::MAX; (lines as usize + 2) * bytes_a_line + 16], bytes_a_line };
        for line in 0..lines {
            for place in (0..length).filter(|&place| is_open(line, place)) {
                let bit = this.bit(line, place);
                this.bytes[bit / 8] ^= 1 << (bit % 8);
            }
        }
        this
    }

    #[inline]
    fn bit(&self, line: i32, place: i32) -> usize {
        ((line + 1) * 8 * self.bytes_a_line as i32 + place + 8) as usize
    }

    #[inline]
    fn is_wall(&self, line: i32, place: i32) -> bool {
        let bit = self.bit(line, place);
        self.bytes[bit / 8] >> (bit % 8) & 1 == 1
    }

    /// The steps to the first wall or jump point ahead, and whether it is a jump point.
    #[inline]
    fn scan(&self, line: i32, place: i32) -> (i32, bool) {
        let (bit, mut steps) = (self.bit(line, place), 0);
        loop {
            let word = |byte: usize| {
                u64::from_le_bytes(*self.bytes[byte..].first_chunk().expect("there is a margin"))
                    >> (bit % 8)
            };
            let byte = (bit + steps) / 8;
            let (left, ahead, right) =
                (word(byte - self.bytes_a_line), word(byte), word(byte + self.bytes_a_line));
            // A wall alongside, and then none: a corner.
            let corners = (left << 1 & !left) | (right << 1 & !right);
            let stop = ((ahead | corners) & !1).trailing_zeros();
            if stop as usize <= SPAN {
                return (steps as i32 + stop as i32, ahead >> stop & 1 == 0);
            }
            steps += SPAN;
        }
    }
}

pub struct JumpMap {
    grid: Grid,
    east: Lines,
    west: Lines,
    south: Lines,
    north: Lines,
}

impl JumpMap {
    pub fn new(grid: Grid, is_open: impl Fn(Node) -> bool) -> Self {
        let (Grid { width, height }, is_open) = (grid, |x, y| is_open(grid.index(Cell::new(x, y))));
        Self {
            grid,
            east: Lines::new(height, width, |y, x| is_open(x, y)),
            west: Lines::new(height, width, |y, back| is_open(width - 1 - back, y)),
            south: Lines::new(width, height, is_open),
            north: Lines::new(width, height, |x, back| is_open(x, height - 1 - back)),
        }
    }

    /// The graph depends on the goal, since a jump must not pass over it.
    pub fn toward(&self, goal: Node) -> impl Graph {
        Jumps { map: self, goal: self.grid.cell(goal) }
    }
}

struct Jumps<'a> {
    map: &'a JumpMap,
    goal: Cell,
}

impl Jumps<'_> {
    #[inline]
    fn is_wall(&self, x: i32, y: i32) -> bool {
        self.map.east.is_wall(y, x)
    }

    /// Offers the goal or the next jump point on a straight line from `from`, if there is one.
    #[inline(always)]
    fn straight(
        &self,
        from: Cell,
        (dx, dy): (i32, i32),
        cost: Cost,
        step: &mut impl FnMut(Node, Cost),
    ) {
        let (Self { map, goal }, Cell { x, y }) = (self, from);
        let (steps, is_jump_point) = match (dx, dy) {
            (1, _) => map.east.scan(y, x),
            (-1, _) => map.west.scan(y, map.grid.width - 1 - x),
            (_, 1) => map.south.scan(x, y),
            _ => map.north.scan(x, map.grid.height - 1 - y),
        };
        let (is_in_line, to_goal) = if dy == 0 {
            (goal.y == y, (goal.x - x) * dx)
        } else {
            (goal.x == x, (goal.y - y) * dy)
        };
        let meets_goal = is_in_line && (1..steps).contains(&to_goal);
        if meets_goal || is_jump_point {
            let steps = if meets_goal { to_goal } else { steps };
            step(
                map.grid.index(Cell::new(x + dx * steps, y + dy * steps)),
                cost + steps as Cost * STRAIGHT,
            );
        }
    }

    /// Offers whatever the straight lines that branch off a diagonal lead to.
    fn diagonal(&self, mut at: Cell, (dx, dy): (i32, i32), step: &mut impl FnMut(Node, Cost)) {
        let mut cost = 0;
        while !(self.is_wall(at.x + dx, at.y)
            || self.is_wall(at.x, at.y + dy)
            || self.is_wall(at.x + dx, at.y + dy))
        {
            (at, cost) = (Cell::new(at.x + dx, at.y + dy), cost + DIAGONAL);
            if at == self.goal {
                return step(self.map.grid.index(at), cost);
            }
            self.straight(at, (dx, 0), cost, step);
            self.straight(at, (0, dy), cost, step);
        }
    }
}

impl Graph for Jumps<'_> {
    /// Few nodes are open at once, so one batch takes them all.
    const COST_GRAIN: u32 = 31;

    fn node_count(&self) -> usize {
        self.map.grid.area()
    }

    fn steps_from(&self, node: Node, _: Cost, mut step: impl FnMut(Node, Cost)) {
        let at = self.map.grid.cell(node);
        for (dx, dy) in [(0, -1), (1, 0), (0, 1), (-1, 0)] {
            self.straight(at, (dx, dy), 0, &mut step);
            self.diagonal(at, (dx - dy, dx + dy), &mut step);
        }
    }

    /// Onward, and round each corner that has just been passed.
    fn steps_after(
        &self,
        parent: Option<Node>,
        node: Node,
        elapsed: Cost,
        mut step: impl FnMut(Node, Cost),
    ) {
        let Some(parent) = parent else { return self.steps_from(node, elapsed, step) };
        let (from, at) = (self.map.grid.cell(parent), self.map.grid.cell(node));
        let (across, down) = (at.x - from.x, at.y - from.y);
        let (dx, dy) =
            if across.abs() > down.abs() { (across.signum(), 0) } else { (0, down.signum()) };
        self.straight(at, (dx, dy), 0, &mut step);
        for (side_x, side_y) in [(dy, dx), (-dy, -dx)] {
            if self.is_wall(at.x + side_x - dx, at.y + side_y - dy)
                && !self.is_wall(at.x + side_x, at.y + side_y)
            {
                self.straight(at, (side_x, side_y), 0, &mut step);
                self.diagonal(at, (dx + side_x, dy + side_y), &mut step);
            }
        }
    }
}

/// Every cell of a path of jumps, each of which goes diagonally and then straight.
pub fn unroll(grid: Grid, jumps: &[Node]) -> Vec<Node> {
    let mut cells = Vec::from_iter(jumps.first().copied());
    for pair in jumps.windows(2) {
        let (mut at, to) = (grid.cell(pair[0]), grid.cell(pair[1]));
        while at != to {
            at = Cell::new(at.x + (to.x - at.x).signum(), at.y + (to.y - at.y).signum());
            cells.push(grid.index(at));
        }
    }
    cells
}
