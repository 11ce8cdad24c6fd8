//! Solving a level by hand: a person sends agents to tiles, and this finds each turn's orders.

use super::agents::order_toward;
use super::rules::{Agent, Floor, Illegal, Order, Verb, World};
use super::{Border, KnownMap};
use crate::ai::search::{Cost, Graph, Node, Search};
use crate::base::geometry::{Side, Tile};

/// The extra cost of a shut plate door or an occupied tile, so that any free way is preferred.
const HINDRANCE: Cost = 50;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    GoTo(Tile),
    Search(Side),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Illegal(Illegal),
    NoKnownWay(Agent),
    NotBeside(Agent),
}

/// The command that a person has given each agent. An agent without a command waits.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ManualControl {
    pub commands: Vec<Option<Command>>,
}

struct Walk<'a>(&'a KnownMap);

impl Graph for Walk<'_> {
    fn node_count(&self) -> usize {
        self.0.grid.area()
    }

    fn steps_from(&self, tile: Node, _: Cost, mut step: impl FnMut(Node, Cost)) {
        let known_map = self.0;
        for (_, border, next) in
            known_map.around(tile).filter(|&(_, _, next)| known_map.has_floor(next))
        {
            let turns = match border {
                _ if known_map.is_open_now(border) => 1,
                Border::Door { .. } => 2,
                Border::PlateDoor(door) if known_map.plates_of(door).contains(&tile) => 1,
                Border::PlateDoor(_) => HINDRANCE,
                _ => continue,
            };
            step(next, turns + if known_map.agents.contains(&next) { HINDRANCE } else { 0 });
        }
    }
}

impl ManualControl {
    pub fn new(agents: usize) -> Self {
        Self { commands: vec![None; agents] }
    }

    /// Returns the path to the tile that the agent was sent to. If that tile is a neighbour with no
    /// known way to it, the path goes straight there, and the rules may then refuse the move.
    pub fn path(&self, known_map: &KnownMap, agent: Agent) -> Option<Vec<Tile>> {
        let (from, Command::GoTo(to)) = (known_map.agents[agent], self.commands[agent]?) else {
            return None;
        };
        let estimate = |tile| known_map.grid.distance(tile, to);
        let path = Search::default().a_star(&Walk(known_map), from, to, estimate, &mut ());
        path.map(|path| path.nodes).or((estimate(from) == 1).then(|| vec![from, to]))
    }

    /// This turn's orders, or why they cannot be given. An agent at a shut door waits, as long as
    /// another has something to do.
    pub fn orders(&self, world: &World, known_map: &KnownMap) -> Result<Vec<Order>, Refusal> {
        let (mut orders, mut held_back) = (Vec::new(), Vec::new());
        for (agent, command) in self.commands.iter().enumerate() {
            orders.push(match command {
                None => Order::Wait,
                &Some(Command::Search(side)) => Order::Do(Verb::Search, side),
                Some(Command::GoTo(_)) => {
                    let path = self.path(known_map, agent).ok_or(Refusal::NoKnownWay(agent))?;
                    let side = known_map.grid.side_toward(path[0], path[1]);
                    held_back.extend(side.map(|side| (agent, Order::Do(Verb::Move, side))));
                    order_toward(known_map, path[0], path[1])
                }
            });
        }
        if orders.iter().all(|&order| order == Order::Wait) {
            held_back.into_iter().for_each(|(agent, order)| orders[agent] = order);
        }
        world.judge(&orders).map_err(Refusal::Illegal)?;
        Ok(orders)
    }

    /// Drops the commands that the last turn completed. Returns the first agent that now needs another.
    pub fn tick_off(&mut self, known_map: &KnownMap) -> Option<Agent> {
        let mut idle = None;
        for (agent, command) in self.commands.iter_mut().enumerate() {
            let here = known_map.agents[agent];
            let is_met = |command: &mut Command| {
                matches!(command, Command::Search(_)) || *command == Command::GoTo(here)
            };
            if command.take_if(is_met).is_some() && known_map.tiles[here].floor != Floor::Goal {
                idle.get_or_insert(agent);
            }
        }
        idle
    }

    /// An agent that is not on a goal, and has not been told what to do.
    pub fn next_idle(&self, known_map: &KnownMap) -> Option<Agent> {
        let is_home = |agent: Agent| known_map.tiles[known_map.agents[agent]].floor == Floor::Goal;
        (0..self.commands.len()).find(|&agent| self.commands[agent].is_none() && !is_home(agent))
    }

    pub fn has_commands(&self) -> bool {
        self.commands.iter().any(Option::is_some)
    }
}
