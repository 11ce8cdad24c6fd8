//! Act (report 2.3): from paths to orders that break no rule.

use super::{Interaction, Planner, Purpose};
use crate::base::geometry::{Side, Tile};
use crate::games::hex::rules::{Agent, Order, Verb};
use crate::games::hex::{Border, KnownMap};

/// The order that gets an agent to a neighbouring tile, or nearer to being able to.
pub fn order_toward(known_map: &KnownMap, from: Tile, to: Tile) -> Order {
    let Some(side) = known_map.grid.side_toward(from, to) else { return Order::Wait };
    match known_map.border(from, side) {
        Border::Door { open: false } => Order::Do(Verb::Open, side),
        // A tile that is only presumed could be forbidden.
        border if known_map.is_open_now(border) && known_map.is_seen(to) => {
            Order::Do(Verb::Move, side)
        }
        _ => Order::Wait,
    }
}

impl Planner<'_> {
    pub(super) fn act(mut self, mut paths: Vec<Vec<Tile>>) -> Vec<Order> {
        self.untangle(&mut paths);
        let mut orders = Vec::new();
        for (agent, path) in paths.iter().enumerate() {
            orders.push(match path[..] {
                [here, next, ..] => order_toward(self.known_map, here, next),
                _ => self
                    .wall_to_search(agent, &orders)
                    .map_or(Order::Wait, |side| Order::Do(Verb::Search, side)),
            });
            if path.len() > 1 && path[0] != path[1] && orders[agent] == Order::Wait {
                self.record(Interaction::WaitsAtDoor(agent));
            }
        }
        self.give_way(&paths, &mut orders);
        if let Some(thought) = self.thought {
            (thought.tasks, thought.paths) = (self.tasks, paths);
        }
        orders
    }

    /// The tile that an agent can step onto in this turn, if nobody is there.
    fn next_tile(&self, path: &[Tile]) -> Option<Tile> {
        let &next = path.get(1)?;
        matches!(order_toward(self.known_map, path[0], next), Order::Do(Verb::Move, _))
            .then_some(next)
    }

    /// Agents are alike, so where one is in another's way they can trade what is left to do.
    fn untangle(&mut self, paths: &mut [Vec<Tile>]) {
        // Every trade shortens a path or moves an idle agent on, so this many are plenty.
        for _ in 0..paths.len() * paths.len() {
            let blocker_of = |agent: Agent| {
                let next = self.next_tile(&paths[agent])?;
                let other = self.known_map.agents.iter().position(|&tile| tile == next)?;
                let is_idle = paths[other].len() == 1 && self.wall_to_search(other, &[]).is_none();
                let is_head_on = self.next_tile(&paths[other]) == Some(paths[agent][0]);
                (is_head_on || (is_idle && paths[agent].len() > 2))
                    .then_some((agent, other, is_head_on))
            };
            let Some((agent, other, is_head_on)) = self.agents().find_map(blocker_of) else {
                return;
            };
            let rest = paths[agent].split_off(1);
            let others = std::mem::replace(&mut paths[other], rest);
            paths[agent].extend(&others[if is_head_on { 2 } else { 0 }..]);
            self.swap_tasks_of(agent, other);
            self.record(match is_head_on {
                true => Interaction::MetHeadOn([agent, other]),
                false => Interaction::TookOver { agent: other, from: agent },
            });
        }
    }

    /// A wall that the agent is there to search, and that nobody is searching from behind.
    fn wall_to_search(&self, agent: Agent, earlier: &[Order]) -> Option<Side> {
        self.tasks[agent].filter(|task| task.purpose == Purpose::SearchWalls)?;
        let is_taken = |side: Side, behind| {
            let search = Order::Do(Verb::Search, side.opposite());
            self.known_map
                .agents
                .iter()
                .zip(earlier)
                .any(|(&tile, &order)| (tile, order) == (behind, search))
        };
        let mut walls = self.known_map.unsearched_walls(self.known_map.agents[agent]);
        let rooms = self.rooms.as_ref().filter(|_| self.is_staged);
        let is_useful = |wall| {
            rooms.is_none_or(|rooms| {
                rooms.outer_walls(self.known_map, self.known_map.agents[agent]).any(|it| it == wall)
            })
        };
        walls
            .find(|&(side, behind)| is_useful((side, behind)) && !is_taken(side, behind))
            .map(|(side, _)| side)
    }

    /// Of two agents that want one tile, the one with the longer path goes. Stopping one may stop
    /// those behind it.
    fn give_way(&mut self, paths: &[Vec<Tile>], orders: &mut [Order]) {
        loop {
            let moves = |agent: Agent| matches!(orders[agent], Order::Do(Verb::Move, _));
            let end = |agent: Agent| paths[agent][usize::from(moves(agent))];
            let precedence =
                |agent: Agent| (!moves(agent), paths[agent].len(), std::cmp::Reverse(agent));
            let must_yield = |agent: Agent, other: Agent| {
                let swaps = (end(agent), end(other)) == (paths[other][0], paths[agent][0]);
                (end(agent) == end(other) || swaps) && precedence(agent) < precedence(other)
            };
            let conflict = self.agents().filter(|&agent| moves(agent)).find_map(|agent| {
                Some((agent, self.agents().find(|&other| must_yield(agent, other))?))
            });
            let Some((agent, to)) = conflict else { return };
            orders[agent] = Order::Wait;
            self.record(Interaction::GaveWay { agent, to });
        }
    }
}
