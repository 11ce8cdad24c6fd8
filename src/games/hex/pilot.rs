//! Solving a level by hand: a person sends agents to tiles, and this finds each turn's orders.

use super::agents::order_toward;
use super::rules::{Agent, Floor, Illegal, Order, Verb, World};
use super::{Border, Chart};
use crate::ai::search::{Cost, Graph, Node, Search};
use crate::base::geometry::{Side, Tile};

/// Added for a shut plate door or an occupied tile, so that any free way is preferred.
const HINDRANCE: Cost = 50;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wish {
    GoTo(Tile),
    Search(Side),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Illegal(Illegal),
    NoKnownWay(Agent),
    NotBeside(Agent),
}

/// What a person wants of each agent. An agent without a wish waits.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pilot {
    pub wishes: Vec<Option<Wish>>,
}

struct Walk<'a>(&'a Chart);

impl Graph for Walk<'_> {
    fn node_count(&self) -> usize {
        self.0.grid.area()
    }

    fn steps_from(&self, tile: Node, _: Cost, mut step: impl FnMut(Node, Cost)) {
        let chart = self.0;
        for (_, border, next) in chart.around(tile).filter(|&(_, _, next)| chart.has_floor(next)) {
            let turns = match border {
                _ if chart.is_open_now(border) => 1,
                Border::Door { .. } => 2,
                Border::PlateDoor(door) if chart.plates_of(door).contains(&tile) => 1,
                Border::PlateDoor(_) => HINDRANCE,
                _ => continue,
            };
            step(next, turns + if chart.agents.contains(&next) { HINDRANCE } else { 0 });
        }
    }
}

impl Pilot {
    pub fn new(agents: usize) -> Self {
        Self { wishes: vec![None; agents] }
    }

    /// With no known way to a neighbour, the path goes straight there, for the rules to refuse.
    pub fn path(&self, chart: &Chart, agent: Agent) -> Option<Vec<Tile>> {
        let (from, Wish::GoTo(to)) = (chart.agents[agent], self.wishes[agent]?) else {
            return None;
        };
        let estimate = |tile| chart.grid.distance(tile, to);
        let path = Search::default().a_star(&Walk(chart), from, to, estimate, &mut ());
        path.map(|path| path.nodes).or((estimate(from) == 1).then(|| vec![from, to]))
    }

    /// This turn's orders, or why they cannot be given. An agent at a shut door waits, as long as
    /// another has something to do.
    pub fn orders(&self, world: &World, chart: &Chart) -> Result<Vec<Order>, Refusal> {
        let (mut orders, mut held_back) = (Vec::new(), Vec::new());
        for (agent, wish) in self.wishes.iter().enumerate() {
            orders.push(match wish {
                None => Order::Wait,
                &Some(Wish::Search(side)) => Order::Do(Verb::Search, side),
                Some(Wish::GoTo(_)) => {
                    let path = self.path(chart, agent).ok_or(Refusal::NoKnownWay(agent))?;
                    let side = chart.grid.side_toward(path[0], path[1]);
                    held_back.extend(side.map(|side| (agent, Order::Do(Verb::Move, side))));
                    order_toward(chart, path[0], path[1])
                }
            });
        }
        if orders.iter().all(|&order| order == Order::Wait) {
            held_back.into_iter().for_each(|(agent, order)| orders[agent] = order);
        }
        world.judge(&orders).map_err(Refusal::Illegal)?;
        Ok(orders)
    }

    /// Drops the wishes that the last turn met. Returns the first agent that now needs another.
    pub fn tick_off(&mut self, chart: &Chart) -> Option<Agent> {
        let mut idle = None;
        for (agent, wish) in self.wishes.iter_mut().enumerate() {
            let here = chart.agents[agent];
            let is_met =
                |wish: &mut Wish| matches!(wish, Wish::Search(_)) || *wish == Wish::GoTo(here);
            if wish.take_if(is_met).is_some() && chart.tiles[here].floor != Floor::Goal {
                idle.get_or_insert(agent);
            }
        }
        idle
    }

    /// An agent that is not on a goal, and has not been told what to do.
    pub fn next_idle(&self, chart: &Chart) -> Option<Agent> {
        let is_home = |agent: Agent| chart.tiles[chart.agents[agent]].floor == Floor::Goal;
        (0..self.wishes.len()).find(|&agent| self.wishes[agent].is_none() && !is_home(agent))
    }

    pub fn has_wishes(&self) -> bool {
        self.wishes.iter().any(Option::is_some)
    }
}
