//! Searches the team's joint state space with Dijkstra's algorithm.
//!
//! A joint state says where all the agents are at once. Four agents on 50 tiles have over five
//! million such states, which is too many to search on every turn. Two facts make the space small.
//! The agents are all alike, so it does not matter who is where. And inside a room they can walk
//! about freely, so only their rooms matter. A state, which we call a *position*, is therefore just
//! the number of agents in each room. Four agents in three rooms have at most 15 positions.
//!
//! In this example two agents start in room 0, and the only plate of the door to room 1 is in the
//! middle of room 0. A position is written as the sorted list of the agents' rooms:
//!
//! ```text
//! [0, 0]  -- one agent holds the plate, and the other passes -->  [0, 1]
//! ```
//!
//! The search never reaches `[1, 1]`, because nobody would be left to hold the plate. So the team
//! knows this before it takes a single step.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;

use super::moves::{Move, possible_moves};
use super::rooms::{Gate, Room};
use super::walks::{Placement, Walks};
use super::{Rooms, Stage};
use crate::ai::search::{Cost, Flood, Graph, Node, Search};
use crate::base::geometry::Tile;
use crate::games::hex::KnownMap;

/// The node of the position that the team is in now.
pub const START: Node = 0;

/// The search adds no new position once it has found this many.
const MOST_POSITIONS: usize = 3000;
/// The search expands no further position once it has tried more than this many moves in all.
const MOST_TRIES: usize = 200_000;

/// A node of the joint state space.
struct Position {
    /// The tiles on which the agents stood when the search first found this position. Walking times
    /// are measured from these tiles, so they are only estimates if the team comes another way.
    agents: Vec<Tile>,
    /// The moves that lead from this position to others.
    edges: Vec<Edge>,
}

/// A move from one position to another.
struct Edge {
    /// The position that the move leads to.
    to: Node,
    /// The estimated turns to walk to the gates and plates, and then to pass.
    turns: Cost,
    /// The gates that are passed.
    team_move: Move,
}

/// The result of the search: the positions that the team can reach, and the way to each.
pub struct Joint {
    /// The positions that were found. A position's node is its index in this list.
    positions: Vec<Position>,
    /// The estimated turns to each position from the present one, and the quickest way there.
    pub flood: Flood,
    /// The walking times that the estimates are based on.
    walks: Walks,
    /// True if the search hit one of its limits, so that some positions may be missing.
    pub has_overflowed: bool,
}

impl Joint {
    /// Finds every position that the team can reach from where it stands, within the limits.
    pub fn explore(known_map: &KnownMap, rooms: &Rooms, search: &mut Search) -> Self {
        let moves = possible_moves(known_map, rooms);
        let has_too_many_moves = moves.is_none();
        let walks = if has_too_many_moves {
            Walks::empty(known_map)
        } else {
            Walks::measure(known_map, rooms, search)
        };

        let space = StateSpace {
            rooms,
            moves: moves.unwrap_or_default(),
            walks: &walks,
            positions: RefCell::default(),
            nodes: RefCell::default(),
            tries: Cell::new(0),
        };
        // The first position that is added gets the node `START`.
        space.find_or_add(known_map.agents.clone());
        let flood = search.flood(&space, START);

        let tries = space.tries.get();
        let positions = space.positions.into_inner();
        let has_overflowed =
            has_too_many_moves || tries > MOST_TRIES || positions.len() == MOST_POSITIONS;
        Self { positions, flood, walks, has_overflowed }
    }

    /// Returns the number of positions that were found.
    pub fn position_count(&self) -> usize {
        self.positions.len()
    }

    /// Returns one set of tiles on which the agents could stand in this position.
    pub fn agents(&self, position: Node) -> &[Tile] {
        &self.positions[position].agents
    }

    /// Estimates the turns that the agents in this position need to open a gate, with one of them
    /// standing in front of it. Returns `None` if they cannot do that without changing rooms.
    pub fn turns_to_open(&self, position: Node, gate: Gate) -> Option<Cost> {
        let posts = [gate.from, gate.plate];
        let placement = self.walks.fill(self.agents(position), posts.into_iter())?;
        Some(placement.turns)
    }

    /// Estimates the turns that the agents in this position need to reach the goals in their rooms.
    /// The estimate lets each agent take its nearest goal, even if two agents take the same one.
    pub fn turns_to_goals(&self, position: Node, goals: &[Tile]) -> Cost {
        let mut longest_walk = 0;
        for &tile in self.agents(position) {
            let walks = goals.iter().filter_map(|&goal| self.walks.turns(tile, goal));
            if let Some(shortest_walk) = walks.min() {
                longest_walk = longest_walk.max(shortest_walk);
            }
        }
        longest_walk
    }

    /// Returns the stages that take the team from the present position to this one, by the
    /// quickest way that the search found. There is one stage for each move.
    pub fn stages_to(&self, position: Node) -> Vec<Stage> {
        let mut stages = Vec::new();
        for pair in self.flood.path_to(position).windows(2) {
            // Several moves may join the same two positions, for example if a door has two plates.
            let edges = self.positions[pair[0]].edges.iter().filter(|edge| edge.to == pair[1]);
            if let Some(quickest) = edges.min_by_key(|edge| edge.turns) {
                stages.push(Stage::through_gates(quickest.team_move.gates()));
            }
        }
        stages
    }

    /// Finds the positions that the team could still reach after going to `start`, by depth-first
    /// search. The result has one entry for each position.
    pub fn reachable_from(&self, start: Node) -> Vec<bool> {
        let mut is_reached = vec![false; self.positions.len()];
        let mut stack = vec![start];
        while let Some(position) = stack.pop() {
            if !is_reached[position] {
                is_reached[position] = true;
                for edge in &self.positions[position].edges {
                    stack.push(edge.to);
                }
            }
        }
        is_reached
    }
}

/// The joint state space as a graph. This is an *implicit* graph: its nodes are not listed in
/// advance, but are created as the search comes to them.
///
/// The search holds only a shared reference to its graph. `RefCell` and `Cell` let the graph grow
/// even so.
struct StateSpace<'a> {
    rooms: &'a Rooms,
    /// The moves to try from every position.
    moves: Vec<Move>,
    walks: &'a Walks,
    /// The positions found so far.
    positions: RefCell<Vec<Position>>,
    /// The node of each position found so far. The key is the sorted list of the agents' rooms.
    nodes: RefCell<BTreeMap<Vec<Room>, Node>>,
    /// The number of moves that the search has asked to try so far.
    tries: Cell<usize>,
}

impl StateSpace<'_> {
    /// Returns the node of the position with agents on these tiles, and adds it if it is new.
    /// Returns `None` if a room has more agents than tiles, or if there are too many positions.
    fn find_or_add(&self, agents: Vec<Tile>) -> Option<Node> {
        // Sorting gives the same key whichever agent is in which room.
        let mut key: Vec<Room> = agents.iter().map(|&tile| self.rooms.of(tile)).collect();
        key.sort_unstable();

        let mut nodes = self.nodes.borrow_mut();
        if let Some(&node) = nodes.get(&key) {
            return Some(node);
        }
        let mut positions = self.positions.borrow_mut();
        if positions.len() >= MOST_POSITIONS || self.has_overfull_room(&key) {
            return None;
        }
        let node = positions.len();
        nodes.insert(key, node);
        positions.push(Position { agents, edges: Vec::new() });
        Some(node)
    }

    /// Tells whether a room appears in this sorted list more often than it has tiles.
    fn has_overfull_room(&self, sorted_rooms: &[Room]) -> bool {
        for same_room in sorted_rooms.chunk_by(|a, b| a == b) {
            let room = same_room[0];
            if same_room.len() > self.rooms.tiles[room].len() {
                return true;
            }
        }
        false
    }

    /// Works out where agents on these tiles would stand after a move, and how long it would take.
    /// Returns `None` if they cannot make the move.
    fn try_move(&self, agents: &[Tile], team_move: Move) -> Option<Placement> {
        let gates = team_move.gates();
        let doorsteps = gates.iter().map(|gate| gate.from);
        let plates = gates.iter().map(|gate| gate.plate);
        let mut placement = self.walks.fill(agents, doorsteps.chain(plates))?;

        // The agents in front of the gates are listed first. These agents all step through in one
        // turn.
        for (index, gate) in gates.iter().enumerate() {
            placement.agents[index] = gate.to;
        }
        placement.turns += 1;
        Some(placement)
    }
}

impl Graph for StateSpace<'_> {
    fn node_count(&self) -> usize {
        MOST_POSITIONS
    }

    fn steps_from(&self, node: Node, _: Cost, mut step: impl FnMut(Node, Cost)) {
        let tries_before = self.tries.get();
        self.tries.set(tries_before + self.moves.len());
        if tries_before > MOST_TRIES {
            return;
        }
        let agents = self.positions.borrow()[node].agents.clone();
        for &team_move in &self.moves {
            let Some(after) = self.try_move(&agents, team_move) else { continue };
            let Some(next) = self.find_or_add(after.agents) else { continue };
            if next != node {
                let edge = Edge { to: next, turns: after.turns, team_move };
                self.positions.borrow_mut()[node].edges.push(edge);
                step(next, after.turns);
            }
        }
    }
}
