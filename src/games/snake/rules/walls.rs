//! The walls inside a board, and what follows from them: distances, dead ends and sealed rooms.

use std::sync::OnceLock;

use crate::ai::search::{Cost, Graph, Node, Search};
use crate::base::geometry::{Cell, Direction, Grid};

/// The distance between two cells that have no path between them. No real path is this long.
const APART: u16 = u16::MAX;

#[derive(Debug)]
pub struct Walls {
    grid: Grid,
    is_wall: Vec<bool>,
    is_within_reach: Vec<bool>,
    is_dead_end: Vec<bool>,
    /// The distances from each cell to every other cell. Each row is computed when it is first needed.
    distances: Vec<OnceLock<Vec<u16>>>,
}

impl Walls {
    /// The longest side of a board with walls.
    /// The table of distances grows with the fourth power of the side.
    pub const LARGEST_BOARD: i32 = 64;

    /// `entrances` are the cells where snakes are, or will enter.
    pub fn new(grid: Grid, is_wall: impl Fn(Cell) -> bool, entrances: &[Cell]) -> Self {
        let mut walls = Self {
            grid,
            is_wall: grid.cells().map(is_wall).collect(),
            is_within_reach: Vec::new(),
            is_dead_end: vec![false; grid.area()],
            distances: vec![OnceLock::new(); grid.area()],
        };
        let is_reached =
            |cell| entrances.iter().any(|&from| walls.distance(cell, from) < APART.into());
        walls.is_within_reach =
            grid.cells().map(|cell| !walls.contains(cell) && is_reached(cell)).collect();
        walls.find_dead_ends();
        walls
    }

    pub fn contains(&self, cell: Cell) -> bool {
        self.grid.contains(cell) && self.is_wall[self.grid.index(cell)]
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        self.grid.cells().filter(|&cell| self.contains(cell))
    }

    /// Whether a snake could ever get there.
    pub fn is_within_reach(&self, cell: Cell) -> bool {
        self.is_within_reach[self.grid.index(cell)]
    }

    /// Says whether the cell is in a passage one cell wide that leads nowhere.
    /// A snake cannot turn back there.
    pub fn is_dead_end(&self, cell: Cell) -> bool {
        self.is_dead_end[self.grid.index(cell)]
    }

    /// Returns the number of steps between two cells, going round the walls but ignoring snakes.
    pub fn distance(&self, from: Cell, to: Cell) -> u32 {
        let flood = || {
            let flood = Search::default().flood(self, self.grid.index(to));
            (0..self.grid.area())
                .map(|node| flood.cost(node).map_or(APART, |steps| steps as u16))
                .collect()
        };
        self.distances[self.grid.index(to)].get_or_init(flood)[self.grid.index(from)].into()
    }

    fn floor_beside(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        let beside = Direction::CLOCKWISE.into_iter().map(move |way| cell.step(way));
        beside.filter(|&next| self.grid.contains(next) && !self.contains(next))
    }

    /// Fills in each passage from its blind end.
    fn find_dead_ends(&mut self) {
        let mut suspects = Vec::from_iter(self.grid.cells().filter(|&cell| !self.contains(cell)));
        while let Some(cell) = suspects.pop() {
            let exits =
                Vec::from_iter(self.floor_beside(cell).filter(|&next| !self.is_dead_end(next)));
            if exits.len() < 2 && !self.is_dead_end(cell) {
                self.is_dead_end[self.grid.index(cell)] = true;
                suspects.extend(exits);
            }
        }
    }
}

impl Graph for Walls {
    fn node_count(&self) -> usize {
        self.grid.area()
    }

    fn steps_from(&self, node: Node, _: Cost, mut step: impl FnMut(Node, Cost)) {
        self.floor_beside(self.grid.cell(node)).for_each(|next| step(self.grid.index(next), 1));
    }
}

/// The comparison ignores which distances have been computed so far.
impl PartialEq for Walls {
    fn eq(&self, other: &Self) -> bool {
        (&self.is_wall, &self.is_within_reach) == (&other.is_wall, &other.is_within_reach)
    }
}

impl Eq for Walls {}
