//! Finds paths on which the agents do not collide, with a reservation table.
//!
//! The agents plan one after another, and the agent with the longest trip goes first, since any
//! delay to it delays the whole team. Each agent *reserves* the tile that it will be on in each of
//! the next few turns. Later agents plan around the reservations, with A* in space and time, where
//! waiting is one of the possible moves. The method is known as windowed cooperative A*.
//!
//! Below, both agents want tile 7 on turn 1. A has reserved it first, so B waits for one turn:
//!
//! ```text
//! turn       0    1    2    3
//! agent A    6    7    8    9
//! agent B    2    2    7   12
//! ```
//!
//! The method does not always find a way around. Any collision that is left is settled in `act`.

use std::cmp::Reverse;

use itertools::Itertools;

use super::rooms::Indoors;
use crate::ai::search::{Cost, Graph, Node, Path};
use crate::base::geometry::Tile;
use crate::games::hex::KnownMap;
use crate::games::hex::agents::{Interaction, Planner};
use crate::games::hex::rules::Agent;

/// Tiles are reserved for this many turns ahead. The team plans again on every turn, so a later
/// collision is dealt with when it comes nearer.
const WINDOW: usize = 6;
/// An agent accepts a wait or a detour of at most this many turns. Beyond that, it is usually
/// quicker to keep the direct path, and to let `act` exchange the tasks of the agents that meet.
const MOST_DELAY: Cost = 2;

/// The tiles that one agent has reserved.
struct Reservation {
    agent: Agent,
    /// The agent's tile on each turn, from turn 0 (now) to turn [`WINDOW`].
    timetable: Vec<Tile>,
}

/// The reservations of the agents that have planned so far.
#[derive(Default)]
struct ReservationTable {
    reservations: Vec<Reservation>,
}

impl ReservationTable {
    /// Returns the agent that would be hit by a step from `from` to `to` which ends on this turn.
    /// Two agents collide if they end on the same tile, or if they swap tiles.
    fn collision(&self, turn: usize, from: Tile, to: Tile) -> Option<Agent> {
        if turn > WINDOW {
            return None;
        }
        for Reservation { agent, timetable } in &self.reservations {
            let shares_tile = timetable[turn] == to;
            let swaps_tiles = timetable[turn - 1] == to && timetable[turn] == from;
            if shares_tile || swaps_tiles {
                return Some(*agent);
            }
        }
        None
    }

    /// Returns the first agent that would be hit by an agent which follows this timetable.
    fn first_collision(&self, timetable: &[Tile]) -> Option<Agent> {
        (1..=WINDOW).find_map(|turn| self.collision(turn, timetable[turn - 1], timetable[turn]))
    }
}

/// Returns the tile that an agent on this path is on in each turn of the window. The agent stays on
/// a tile for an extra turn while it opens a door, and stays on the last tile once it has arrived.
fn timetable_of(known_map: &KnownMap, path: &[Tile]) -> Vec<Tile> {
    let mut timetable = vec![path[0]];
    for pair in path.windows(2).take(WINDOW) {
        let from = pair[0];
        let to = pair[1];
        Indoors { known_map }.steps_from(from, 0, |neighbour, turns| {
            let must_open_door = neighbour == to && turns > 1;
            if must_open_door {
                timetable.push(from);
            }
        });
        timetable.push(to);
    }
    timetable.resize(WINDOW + 1, path[path.len() - 1]);
    timetable
}

/// The graph that one agent searches to avoid the reservations. A node is a tile *at a turn*, so
/// the graph has one copy of the map for each turn. The last copy also stands for all later turns.
struct SpaceTime<'a> {
    known_map: &'a KnownMap,
    table: &'a ReservationTable,
    /// The tile that the agent is going to.
    target: Tile,
}

impl SpaceTime<'_> {
    /// Returns the node for being on this tile at this turn.
    fn node(&self, turn: usize, tile: Tile) -> Node {
        turn.min(WINDOW) * self.known_map.grid.area() + tile
    }

    /// Returns the turn of a node.
    fn turn_of(&self, node: Node) -> usize {
        node / self.known_map.grid.area()
    }

    /// Returns the tile of a node.
    fn tile_of(&self, node: Node) -> Tile {
        node % self.known_map.grid.area()
    }

    /// Tells whether a step that starts on `turn` and takes `turns` keeps clear of all
    /// reservations.
    fn is_step_free(&self, turn: usize, from: Tile, to: Tile, turns: Cost) -> bool {
        // A longer step begins with a turn in which the agent stands still and opens a door.
        if turns > 1 && self.table.collision(turn + 1, from, from).is_some() {
            return false;
        }
        self.table.collision(turn + turns as usize, from, to).is_none()
    }
}

impl Graph for SpaceTime<'_> {
    fn node_count(&self) -> usize {
        (WINDOW + 1) * self.known_map.grid.area()
    }

    fn steps_from(&self, node: Node, _: Cost, mut step: impl FnMut(Node, Cost)) {
        let turn = self.turn_of(node);
        let tile = self.tile_of(node);

        // The agent can wait. Waiting on the target costs nothing, since the agent has arrived.
        if self.is_step_free(turn, tile, tile, 1) {
            let cost = if tile == self.target { 0 } else { 1 };
            step(self.node(turn + 1, tile), cost);
        }
        Indoors { known_map: self.known_map }.steps_from(tile, 0, |next, turns| {
            if self.is_step_free(turn, tile, next, turns) {
                step(self.node(turn + turns as usize, next), turns);
            }
        });
    }
}

impl Planner<'_> {
    /// Returns each agent's path to its task. A tile that appears twice in a row means a wait.
    pub(super) fn reserved_paths(&mut self) -> Vec<Vec<Tile>> {
        let known_map = self.known_map;
        let mut paths: Vec<Path> = self.agents().map(|agent| self.direct_path(agent)).collect();

        // An agent that is not going anywhere reserves nothing. If it is in the way, `act` can let
        // it take over the trip of the agent that it blocks.
        let travellers = self.agents().filter(|&agent| paths[agent].cost > 0);
        let longest_trip_first = travellers.sorted_by_key(|&agent| Reverse(paths[agent].cost));

        let mut table = ReservationTable::default();
        for agent in longest_trip_first {
            let mut timetable = timetable_of(known_map, &paths[agent].nodes);
            if let Some(other) = table.first_collision(&timetable)
                && let Some(detour) = self.path_around(&table, &paths[agent])
            {
                timetable = timetable_of(known_map, &detour.nodes);
                paths[agent] = detour;
                self.record(Interaction::PlannedAround { agent, around: other });
            }
            table.reservations.push(Reservation { agent, timetable });
        }
        paths.into_iter().map(|path| path.nodes).collect()
    }

    /// Finds the agent's quickest path to its task with A*, ignoring the other agents. An agent
    /// with no task, or with no way to it, gets a path that stays on its tile.
    fn direct_path(&mut self, agent: Agent) -> Path {
        let known_map = self.known_map;
        let here = known_map.agents[agent];
        let mut recording =
            self.thought.as_mut().map(|thought| thought.searches[agent].restarted());
        if let Some(task) = self.tasks[agent] {
            let graph = Indoors { known_map };
            let heuristic = |tile| known_map.grid.distance(tile, task.tile);
            let path = self.search.a_star(&graph, here, task.tile, heuristic, &mut recording);
            if let Some(path) = path {
                return path;
            }
        }
        Path { nodes: vec![here], cost: 0 }
    }

    /// Finds a path between the two ends of `direct` that avoids all the reservations. Returns
    /// `None` if there is none, or if it is more than [`MOST_DELAY`] turns slower.
    fn path_around(&mut self, table: &ReservationTable, direct: &Path) -> Option<Path> {
        let known_map = self.known_map;
        let here = direct.nodes[0];
        let target = direct.nodes[direct.nodes.len() - 1];
        let graph = SpaceTime { known_map, table, target };

        // The heuristic is the true time to the target on a map with no other agents.
        let turns_to_target = self.search.flood(&Indoors { known_map }, target);
        let heuristic = |node| turns_to_target.cost(graph.tile_of(node)).unwrap_or(0);
        // The goal is at the end of the window, so an agent that arrives early must be able to
        // stay.
        let start = graph.node(0, here);
        let goal = graph.node(WINDOW, target);
        let path = self.search.a_star(&graph, start, goal, heuristic, &mut ())?;
        if path.cost > direct.cost + MOST_DELAY {
            return None;
        }

        let mut tiles: Vec<Tile> = path.nodes.iter().map(|&node| graph.tile_of(node)).collect();
        // The turns spent waiting on the target are not part of the trip.
        while tiles.ends_with(&[target, target]) {
            tiles.pop();
        }
        Some(Path { nodes: tiles, cost: path.cost })
    }
}
