//! A level: a map as it stands before the first turn.

use itertools::Itertools;

use crate::base::geometry::{HexGrid, Side, Tile};
use crate::base::language::Translations;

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
    /// A door with a handle, which an agent can open.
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
    /// The tiles of the plates that open this door, in ascending order. Only a plate door has any.
    pub plates: Vec<Tile>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    pub name: String,
    pub title: Option<Translations>,
    /// The one idea that the level teaches.
    pub idea: Option<Translations>,
    pub grid: HexGrid,
    /// How many tiles far an agent can see. If it is `None`, the whole map is visible.
    pub vision: Option<u32>,
    pub max_turns: u32,
    pub agents: Vec<Tile>,
    pub floors: Vec<Floor>,
    edges: Vec<Edge>,
    /// The index into `edges` of the barrier on each side of each tile, if there is one.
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

    /// Returns a copy of the level on another grid, without the things that do not fit there.
    pub fn resized(&self, grid: HexGrid) -> Self {
        let moved = |&tile: &Tile| {
            Some(self.grid.0.cell(tile))
                .filter(|&cell| grid.0.contains(cell))
                .map(|cell| grid.0.index(cell))
        };
        let Self { floors, edges, edge_on, .. } = Self::blank(grid);
        let mut level = Self {
            grid,
            agents: self.agents.iter().filter_map(moved).collect(),
            floors,
            edges,
            edge_on,
            ..self.clone()
        };
        for tile in self.grid.tiles() {
            moved(&tile).inspect(|&to| level.floors[to] = self.floors[tile]);
        }
        let is_cut_off = |edge: &Edge| {
            self.grid.neighbour(edge.tile, edge.side).is_some_and(|behind| moved(&behind).is_none())
        };
        for edge in self.edges.iter().filter(|edge| !is_cut_off(edge)) {
            moved(&edge.tile).inspect(|&to| {
                level.build(
                    to,
                    edge.side,
                    edge.barrier,
                    edge.plates.iter().filter_map(moved).collect(),
                )
            });
        }
        level
    }

    /// Takes away the agent and the plates that are on a tile.
    pub fn vacate(&mut self, tile: Tile) {
        self.agents.retain(|&at| at != tile);
        for Edge { tile: own, side, barrier, mut plates } in
            self.edges.clone().into_iter().filter(|edge| edge.plates.contains(&tile))
        {
            plates.retain(|&plate| plate != tile);
            self.build(own, side, barrier, plates);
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

    /// Puts a barrier on a side, in place of any that was there. A door with no plate gets a handle.
    pub fn build(&mut self, tile: Tile, side: Side, barrier: Barrier, plates: Vec<Tile>) {
        self.clear(tile, side);
        let plates = Vec::from_iter(plates.into_iter().sorted_unstable().dedup());
        let barrier = if barrier == Barrier::PlateDoor && plates.is_empty() {
            Barrier::Door { open: false }
        } else {
            barrier
        };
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
