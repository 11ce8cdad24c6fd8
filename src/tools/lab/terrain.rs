//! A board as a graph.

use std::sync::OnceLock;

use strum::{IntoStaticStr, VariantArray, VariantNames};

use super::board::entry_cost;
use super::{Board, WATER};
use crate::ai::search::{Cost, DIAGONAL, Graph, JumpMap, Node, STRAIGHT};
use crate::base::geometry::{Cell, HexGrid, Lattice};

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Moves {
    #[strum(serialize = "4")]
    Four,
    #[strum(serialize = "8")]
    Eight,
    Hex,
}

/// The steps to the eight neighbours, clockwise from the top.
/// A snake tries its neighbours clockwise too.
const AROUND: [(i32, i32); 8] =
    [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)];

pub struct Terrain {
    pub board: Board,
    pub moves: Moves,
    /// The steps that can be made from each cell, with one bit for each step of [`AROUND`].
    exits: Vec<u8>,
    /// The change in a cell's number, and the length, for each step of `AROUND`.
    steps: [(isize, Cost); 8],
    /// The maps for jump point search: one for land, and one for water.
    jump_maps: [OnceLock<JumpMap>; 2],
}

impl Terrain {
    pub fn new(board: Board, moves: Moves) -> Self {
        let length =
            |dx, dy| if dx * dy != 0 && moves == Moves::Eight { DIAGONAL } else { STRAIGHT };
        let steps = AROUND.map(|(dx, dy)| ((dy * board.grid.width + dx) as isize, length(dx, dy)));
        let mut terrain = Self {
            exits: vec![0; board.grid.area()],
            board,
            moves,
            steps,
            jump_maps: Default::default(),
        };
        (0..terrain.board.grid.height).for_each(|y| terrain.find_exits(y));
        terrain
    }

    pub(super) fn paint(&mut self, node: Node, cost: u8) {
        let (y, height) = (self.board.grid.cell(node).y, self.board.grid.height);
        self.board.costs[node] = cost;
        ((y - 1).max(0)..height.min(y + 2)).for_each(|y| self.find_exits(y));
        self.jump_maps = Default::default();
    }

    /// Finds the exits of the cells in one row. Most of a large map is open ground, where each cell
    /// has the same exits as the one before.
    fn find_exits(&mut self, y: i32) {
        let (board, width) = (&self.board, self.board.grid.width as usize);
        let rows = [y - 1, y, y + 1].map(|y| {
            board
                .costs
                .chunks(width)
                .nth(y.clamp(0, board.grid.height - 1) as usize)
                .expect("it is a row")
        });
        let (mut alike, first) = (0, y as usize * width);
        for x in 0..width {
            // Counts the columns, up to the one after this, that repeat the one before them.
            alike = if x + 1 < width && rows.iter().all(|row| row[x + 1] == row[x]) {
                alike + 1
            } else {
                0
            };
            self.exits[first + x] = if alike > 2 {
                self.exits[first + x - 1]
            } else {
                exits(board, self.moves, Cell::new(x as i32, y))
            };
        }
    }

    pub fn lattice(&self) -> Lattice {
        if self.moves == Moves::Hex {
            Lattice::Hex(HexGrid(self.board.grid))
        } else {
            Lattice::Square(self.board.grid)
        }
    }

    pub(super) fn jump_map(&self, is_afloat: bool) -> &JumpMap {
        self.jump_maps[usize::from(is_afloat)].get_or_init(|| {
            JumpMap::new(self.board.grid, |node| self.board.is_open(node, is_afloat))
        })
    }

    /// Returns the cost of a path in cells. A diagonal step counts as exactly √2, and each step is
    /// multiplied by the cost of the cell that it enters.
    pub fn length(&self, path: &[Node]) -> f64 {
        let (mut straight, mut diagonal) = (0, 0);
        for pair in path.windows(2) {
            let is_diagonal = self.moves == Moves::Eight
                && self.board.grid.cell(pair[0]).manhattan(self.board.grid.cell(pair[1])) == 2;
            *(if is_diagonal { &mut diagonal } else { &mut straight }) +=
                entry_cost(self.board.costs[pair[1]]);
        }
        f64::from(straight) + f64::from(diagonal) * std::f64::consts::SQRT_2
    }
}

/// A wall has exits too, since a search may start on one, as it does on a snake's head.
fn exits(board: &Board, moves: Moves, Cell { x, y }: Cell) -> u8 {
    let is_afloat = board.costs[board.grid.index(Cell { x, y })] == WATER;
    let is_open = |x, y| {
        board.grid.contains(Cell { x, y })
            && board.is_open(board.grid.index(Cell { x, y }), is_afloat)
    };
    let is_allowed = |(dx, dy): (i32, i32)| match moves {
        _ if dx * dy == 0 => true,
        Moves::Four => false,
        Moves::Eight => is_open(x + dx, y) && is_open(x, y + dy),
        // Odd rows are shifted right.
        Moves::Hex => (dx == 1) == (y % 2 == 1),
    };
    AROUND.iter().rev().fold(0, |bits, &(dx, dy)| {
        bits << 1 | u8::from(is_open(x + dx, y + dy) && is_allowed((dx, dy)))
    })
}

impl Graph for Terrain {
    const COST_GRAIN: u32 = 5;

    fn node_count(&self) -> usize {
        self.exits.len()
    }

    #[inline]
    fn steps_from(&self, node: Node, _: Cost, mut step: impl FnMut(Node, Cost)) {
        let exits = self.exits[node];
        for (bit, &(offset, length)) in self.steps.iter().enumerate() {
            if exits >> bit & 1 == 1 {
                let next = node.wrapping_add_signed(offset);
                step(next, length * entry_cost(self.board.costs[next]));
            }
        }
    }
}
