//! Turns the agents' paths into orders, and makes sure that the agents do not collide.
//!
//! Two agents may not end a turn on the same tile, or swap tiles. The paths can still lead to such
//! collisions, so they are repaired one turn at a time. This is called local collision avoidance,
//! and it has two steps.
//!
//! First, agents that block each other exchange the rest of their trips. All agents are alike, so
//! this is as good as walking through each other. Below, `a` is where A is going and `b` is where B
//! is going:
//!
//! ```text
//!                   before              after
//! head-on:      b . A B . a         a . A B . b      Both agents turn back.
//! B is idle:    . . A B . a         . . A B . b      B goes on, and A takes B's tile.
//! ```
//!
//! Second, if two agents still want the same tile, the one with the longer path goes and the other
//! waits. That second rule comes from section 2.3 of the BootCamp report.

use std::cmp::Reverse;

use super::{Interaction, Planner, Purpose};
use crate::base::geometry::{Side, Tile};
use crate::games::hex::rules::{Agent, Order, Verb};
use crate::games::hex::{Border, KnownMap};

/// Returns the order for an agent that wants to go to a neighbouring tile. The agent moves if it
/// can, opens the door if a door with a handle is in the way, and otherwise waits.
pub fn order_toward(known_map: &KnownMap, from: Tile, to: Tile) -> Order {
    let Some(side) = known_map.grid.side_toward(from, to) else { return Order::Wait };
    let border = known_map.border(from, side);
    if matches!(border, Border::Door { open: false }) {
        return Order::Do(Verb::Open, side);
    }
    // A tile that nobody has seen could be forbidden, and stepping onto it would lose the game.
    if known_map.is_open_now(border) && known_map.is_seen(to) {
        return Order::Do(Verb::Move, side);
    }
    Order::Wait
}

/// Two agents that should exchange trips, because one is standing on the other's next tile.
struct Blockage {
    /// The agent that wants to move.
    mover: Agent,
    /// The agent that is in its way.
    blocker: Agent,
    /// True if the blocker wants the mover's tile too. Otherwise the blocker is standing idle.
    is_head_on: bool,
}

impl Planner<'_> {
    /// Returns each agent's order for this turn, given each agent's path.
    pub(super) fn act(mut self, mut paths: Vec<Vec<Tile>>) -> Vec<Order> {
        self.untangle(&mut paths);

        let mut orders = Vec::new();
        for (agent, path) in paths.iter().enumerate() {
            let order = if let [here, next, ..] = path[..] {
                let order = order_toward(self.known_map, here, next);
                // A path that repeats a tile is a planned wait, and not a wait at a door.
                if order == Order::Wait && next != here {
                    self.record(Interaction::WaitsAtDoor(agent));
                }
                order
            } else if let Some(side) = self.wall_to_search(agent, &orders) {
                Order::Do(Verb::Search, side)
            } else {
                Order::Wait
            };
            orders.push(order);
        }
        self.give_way(&paths, &mut orders);

        if let Some(thought) = self.thought {
            thought.tasks = self.tasks;
            thought.paths = paths;
        }
        orders
    }

    /// Lets agents that are in each other's way exchange the rest of their trips, and their tasks.
    fn untangle(&mut self, paths: &mut [Vec<Tile>]) {
        // One exchange can cause another. The limit makes sure that the loop ends.
        let most_exchanges = paths.len() * paths.len();
        for _ in 0..most_exchanges {
            let blockage = self.agents().find_map(|agent| self.blockage_of(agent, paths));
            let Some(Blockage { mover, blocker, is_head_on }) = blockage else { return };

            // The blocker stands on the second tile of the mover's path, and takes over from there.
            let rest_of_movers_path = paths[mover].split_off(1);
            let blockers_old_path = std::mem::replace(&mut paths[blocker], rest_of_movers_path);
            if is_head_on {
                // The mover already stands on the second tile of the blocker's old path.
                paths[mover].extend(&blockers_old_path[2..]);
                self.record(Interaction::MetHeadOn([mover, blocker]));
            } else {
                // The mover steps onto the tile that the blocker leaves, and stops there.
                paths[mover].extend(&blockers_old_path);
                self.record(Interaction::TookOver { agent: blocker, from: mover });
            }
            self.swap_tasks_of(mover, blocker);
        }
    }

    /// Looks for an agent in the mover's way with which it should exchange trips.
    fn blockage_of(&self, mover: Agent, paths: &[Vec<Tile>]) -> Option<Blockage> {
        let next = self.next_tile(&paths[mover])?;
        let blocker = self.known_map.agents.iter().position(|&tile| tile == next)?;

        let is_head_on = self.next_tile(&paths[blocker]) == Some(paths[mover][0]);
        let is_idle = paths[blocker].len() == 1 && self.wall_to_search(blocker, &[]).is_none();
        // If the mover's path ends on the blocker's tile, there is no trip left to hand over.
        let goes_further = paths[mover].len() > 2;
        if is_head_on || (is_idle && goes_further) {
            Some(Blockage { mover, blocker, is_head_on })
        } else {
            None
        }
    }

    /// Returns the tile that an agent on this path would step onto in this turn, ignoring the other
    /// agents. Returns `None` if it has arrived, has to wait, or has to open a door first.
    fn next_tile(&self, path: &[Tile]) -> Option<Tile> {
        let [here, next, ..] = *path else { return None };
        if is_move(order_toward(self.known_map, here, next)) { Some(next) } else { None }
    }

    /// Returns the side that the agent should search for a hidden door, if that is its task.
    /// `earlier_orders` holds the orders that have been given so far, starting with agent 0's.
    fn wall_to_search(&self, agent: Agent, earlier_orders: &[Order]) -> Option<Side> {
        if self.tasks[agent]?.purpose != Purpose::SearchWalls {
            return None;
        }
        let here = self.known_map.agents[agent];
        for (side, behind) in self.known_map.unsearched_walls(here) {
            if self.is_worth_searching(here, side)
                && !self.is_searched_from_behind(side, behind, earlier_orders)
            {
                return Some(side);
            }
        }
        None
    }

    /// Tells whether the team wants to search an unsearched wall. The basic team searches them all,
    /// but the expert searches only the walls that could hide a way out of the room.
    fn is_worth_searching(&self, tile: Tile, side: Side) -> bool {
        match &self.rooms {
            Some(rooms) if self.is_following_plan => {
                rooms.outer_walls(self.known_map, tile).any(|(outer_side, _)| outer_side == side)
            }
            _ => true,
        }
    }

    /// Tells whether an agent on the tile `behind` a wall has been told to search that same wall.
    fn is_searched_from_behind(&self, side: Side, behind: Tile, orders: &[Order]) -> bool {
        let same_search = Order::Do(Verb::Search, side.opposite());
        for (agent, &order) in orders.iter().enumerate() {
            if self.known_map.agents[agent] == behind && order == same_search {
                return true;
            }
        }
        false
    }

    /// Makes agents wait until no two orders collide. An agent that waits may block the agent
    /// behind it, so the check starts again after every change.
    fn give_way(&mut self, paths: &[Vec<Tile>], orders: &mut [Order]) {
        while let Some((agent, other)) = first_collision(paths, orders) {
            orders[agent] = Order::Wait;
            self.record(Interaction::GaveWay { agent, to: other });
        }
    }
}

/// Tells whether the order moves an agent to another tile.
fn is_move(order: Order) -> bool {
    matches!(order, Order::Do(Verb::Move, _))
}

/// Finds a moving agent that must give way. Returns that agent and the one that it gives way to.
fn first_collision(paths: &[Vec<Tile>], orders: &[Order]) -> Option<(Agent, Agent)> {
    for agent in 0..orders.len() {
        if !is_move(orders[agent]) {
            continue;
        }
        let start = paths[agent][0];
        let end = paths[agent][1];
        for other in 0..orders.len() {
            let other_start = paths[other][0];
            let other_end = if is_move(orders[other]) { paths[other][1] } else { other_start };
            let shares_tile = end == other_end;
            let swaps_tiles = end == other_start && other_end == start;
            if (shares_tile || swaps_tiles)
                && priority(agent, paths, orders) < priority(other, paths, orders)
            {
                return Some((agent, other));
            }
        }
    }
    None
}

/// An agent's right of way. The greater priority wins a collision, and the derived order compares
/// the fields from top to bottom.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Priority {
    /// An agent that is not moving always keeps its tile.
    stays_put: bool,
    /// The longer path goes first, because the team is finished only when its last agent is.
    path_length: usize,
    /// The agent with the lower number wins any tie that is left.
    number: Reverse<Agent>,
}

/// Returns an agent's right of way, given the orders as they stand.
fn priority(agent: Agent, paths: &[Vec<Tile>], orders: &[Order]) -> Priority {
    Priority {
        stays_put: !is_move(orders[agent]),
        path_length: paths[agent].len(),
        number: Reverse(agent),
    }
}
