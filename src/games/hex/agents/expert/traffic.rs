//! Paths reserved in time: the longest trip books its tiles first, and the others plan round it.

use std::cmp::Reverse;

use itertools::Itertools;

use super::rooms::Indoors;
use crate::ai::search::{Cost, Graph, Node};
use crate::base::geometry::Tile;
use crate::games::hex::KnownMap;
use crate::games::hex::agents::{Interaction, Planner};
use crate::games::hex::rules::Agent;

/// Turns that are booked ahead. Later conflicts are left for later plans.
const WINDOW: usize = 6;
/// A longer wait or detour is not taken: trading tasks, as Act does, is quicker.
const MOST_DELAY: Cost = 2;

/// The known map in space and time. Node `turn × area + tile`; the last turn stands for all later ones.
struct Bookings<'a> {
    known_map: &'a KnownMap,
    /// Each booked agent's tile on turns 0 to [`WINDOW`].
    booked: Vec<(Agent, Vec<Tile>)>,
    /// The tile that the agent now planning may stay on for nothing.
    target: Tile,
}

impl Bookings<'_> {
    /// Who would be hit by a step that ends on this turn.
    fn clash(&self, turn: usize, from: Tile, to: Tile) -> Option<Agent> {
        let hits = |tiles: &[Tile]| {
            turn <= WINDOW && (tiles[turn] == to || (tiles[turn - 1], tiles[turn]) == (to, from))
        };
        self.booked.iter().find(|(_, tiles)| hits(tiles)).map(|&(agent, _)| agent)
    }

    /// Where a path has an agent on each turn of the window.
    fn timetable(&self, path: &[Tile]) -> Vec<Tile> {
        let mut tiles = vec![path[0]];
        for pair in path.windows(2).take(WINDOW) {
            Indoors(self.known_map).steps_from(pair[0], 0, |next, turns| {
                tiles.extend((next == pair[1] && turns > 1).then_some(pair[0]))
            });
            tiles.push(pair[1]);
        }
        tiles.resize(WINDOW + 1, path[path.len() - 1]);
        tiles
    }
}

impl Graph for Bookings<'_> {
    fn node_count(&self) -> usize {
        (WINDOW + 1) * self.known_map.grid.area()
    }

    fn steps_from(&self, node: Node, _: Cost, mut step: impl FnMut(Node, Cost)) {
        let area = self.known_map.grid.area();
        let (turn, tile) = (node / area, node % area);
        let mut offer = |next: Tile, turns: Cost| {
            let arrival = turn + turns as usize;
            let is_free = self.clash(arrival, tile, next).is_none()
                && (turns == 1 || self.clash(turn + 1, tile, tile).is_none());
            if is_free {
                step(
                    arrival.min(WINDOW) * area + next,
                    if (tile, next) == (self.target, self.target) { 0 } else { turns },
                );
            }
        };
        offer(tile, 1);
        Indoors(self.known_map).steps_from(tile, 0, offer);
    }
}

impl Planner<'_> {
    pub(super) fn reserved_paths(&mut self) -> Vec<Vec<Tile>> {
        let (mut paths, costs): (Vec<_>, Vec<_>) =
            self.agents().map(|agent| self.direct_path(agent)).unzip();
        let mut bookings = Bookings { known_map: self.known_map, booked: Vec::new(), target: 0 };
        let travellers = self.agents().filter(|&agent| costs[agent] > 0);
        for agent in travellers.sorted_by_key(|&agent| Reverse(costs[agent])) {
            let tiles = bookings.timetable(&paths[agent]);
            bookings.target = paths[agent][paths[agent].len() - 1];
            if let Some(around) =
                (1..=WINDOW).find_map(|turn| bookings.clash(turn, tiles[turn - 1], tiles[turn]))
                && let Some(path) = self.path_around(&bookings, agent, costs[agent] + MOST_DELAY)
            {
                paths[agent] = path;
                self.record(Interaction::PlannedAround { agent, around });
            }
            bookings.booked.push((agent, bookings.timetable(&paths[agent])));
        }
        paths
    }

    fn direct_path(&mut self, agent: Agent) -> (Vec<Tile>, Cost) {
        let (known_map, here) = (self.known_map, self.known_map.agents[agent]);
        let mut recording =
            self.thought.as_mut().map(|thought| thought.searches[agent].restarted());
        let path = self.tasks[agent].and_then(|task| {
            self.search.a_star(
                &Indoors(known_map),
                here,
                task.tile,
                |tile| known_map.grid.distance(tile, task.tile),
                &mut recording,
            )
        });
        path.map_or((vec![here], 0), |path| (path.nodes, path.cost))
    }

    fn path_around(
        &mut self,
        bookings: &Bookings,
        agent: Agent,
        most_turns: Cost,
    ) -> Option<Vec<Tile>> {
        let (area, left) = (
            self.known_map.grid.area(),
            self.search.flood(&Indoors(self.known_map), bookings.target),
        );
        let (start, goal) = (self.known_map.agents[agent], WINDOW * area + bookings.target);
        let path = self.search.a_star(
            bookings,
            start,
            goal,
            |node| left.cost(node % area).unwrap_or(0),
            &mut (),
        )?;
        let mut tiles: Vec<Tile> = path.nodes.iter().map(|node| node % area).collect();
        while tiles.ends_with(&[bookings.target; 2]) {
            tiles.pop();
        }
        (path.cost <= most_turns).then_some(tiles)
    }
}
