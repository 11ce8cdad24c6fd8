//! A level: a map as it stands before the first turn.

use crate::geometry::{HexGrid, Side, Tile};
use crate::language::Bilingual;
use crate::sorting::sorted_set;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Floor {
    #[default]
    Plain,
    Goal,
    Forbidden,
}

/// What can stand on the side between two tiles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Barrier {
    Wall,
    Window,
    /// One with a handle.
    Door {
        open: bool,
    },
    PlateDoor,
    HiddenDoor,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Edge {
    pub tile: Tile,
    pub side: Side,
    pub barrier: Barrier,
    /// In rising order. Only a plate door has any.
    pub plates: Vec<Tile>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    pub name: String,
    pub title: Option<Bilingual>,
    /// The one thing that it teaches.
    pub idea: Option<Bilingual>,
    pub grid: HexGrid,
    /// `None` shows the whole map.
    pub vision: Option<u32>,
    pub max_turns: u32,
    pub agents: Vec<Tile>,
    pub floors: Vec<Floor>,
    edges: Vec<Edge>,
    /// For each side of each tile, an index into `edges`.
    edge_on: Vec<[Option<u32>; 6]>,
}

impl Level {
    /// A bare map, with nobody on it yet.
    pub fn blank(grid: HexGrid) -> Self {
        Self {
            name: String::new(),
            title: None,
            idea: None,
            grid,
            vision: None,
            max_turns: 20 * grid.area().min(5000) as u32,
            agents: Vec::new(),
            floors: vec![Floor::Plain; grid.area()],
            edges: Vec::new(),
            edge_on: vec![[None; 6]; grid.area()],
        }
    }

    pub fn edges(&self) -> &[Edge] {
        &self.edges
    }

    pub fn edge_index(&self, tile: Tile, side: Side) -> Option<usize> {
        Some(self.edge_on[tile][side as usize]? as usize)
    }

    pub fn edge(&self, tile: Tile, side: Side) -> Option<&Edge> {
        Some(&self.edges[self.edge_index(tile, side)?])
    }

    pub fn tiles_of(&self, floor: Floor) -> impl Iterator<Item = Tile> {
        self.grid.tiles().filter(move |&tile| self.floors[tile] == floor)
    }

    /// Puts a barrier on a side, in place of any that was there.
    pub fn build(&mut self, tile: Tile, side: Side, barrier: Barrier, plates: Vec<Tile>) {
        self.clear(tile, side);
        let plates = sorted_set(plates);
        self.index(tile, side, Some(self.edges.len()));
        self.edges.push(Edge { tile, side, barrier, plates });
    }

    pub fn clear(&mut self, tile: Tile, side: Side) {
        let Some(index) = self.edge_index(tile, side) else { return };
        self.edges.swap_remove(index);
        self.index(tile, side, None);
        if let Some(&Edge { tile, side, .. }) = self.edges.get(index) {
            self.index(tile, side, Some(index));
        }
    }

    fn index(&mut self, tile: Tile, side: Side, edge: Option<usize>) {
        let edge = edge.map(|edge| edge as u32);
        self.edge_on[tile][side as usize] = edge;
        if let Some(other) = self.grid.neighbour(tile, side) {
            self.edge_on[other][side.opposite() as usize] = edge;
        }
    }
}
