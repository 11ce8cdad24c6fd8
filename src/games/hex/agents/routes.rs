//! Travel times and routes through doors (report 3.1, 3.2 and 3.4).

use itertools::Itertools;
use std::rc::Rc;

use crate::ai::search::{Cost, Flood, Graph, Node, Recording, Search};
use crate::base::geometry::Tile;
use crate::games::hex::rules::Agent;
use crate::games::hex::{Border, DoorId, KnownMap};

/// A path, with the help that it needs. Constraints hold routes, so the structure is recursive.
#[derive(Clone, Debug, PartialEq)]
pub struct Route {
    pub tiles: Vec<Tile>,
    pub turns: Cost,
    /// In the order of their doors.
    pub constraints: Vec<Rc<Constraint>>,
}

/// To cross this door, that helper must take this route to one of its plates.
#[derive(Debug, PartialEq)]
pub struct Constraint {
    pub door: DoorId,
    pub helper: Agent,
    pub route: Route,
}

impl Route {
    fn needs(&self, door: DoorId) -> bool {
        self.constraints.iter().any(|it| it.door == door || it.route.needs(door))
    }
}

/// Where one agent can go, and how soon.
pub(super) struct Reach {
    pub flood: Flood,
    /// For each plate door, the quickest help that this agent can get.
    help: Vec<Option<Rc<Constraint>>>,
}

/// The known map as one agent travels it. A cost is a number of turns.
struct Ways<'a> {
    known_map: &'a KnownMap,
    help: &'a [Option<Rc<Constraint>>],
}

impl Graph for Ways<'_> {
    fn node_count(&self) -> usize {
        self.known_map.grid.area()
    }

    fn steps_from(&self, tile: Node, elapsed: Cost, mut step: impl FnMut(Node, Cost)) {
        for (_, border, next) in self.known_map.around(tile) {
            let turns = match border {
                Border::Clear | Border::Door { open: true } => 1,
                Border::Door { open: false } => 2,
                Border::PlateDoor(door) if self.known_map.plates_of(door).contains(&tile) => 1,
                Border::PlateDoor(door) => match &self.help[usize::from(door)] {
                    Some(help) => help.route.turns.saturating_sub(elapsed) + 1,
                    None => continue,
                },
                Border::Wall { .. } | Border::Window | Border::Unseen => continue,
            };
            if self.known_map.has_floor(next) {
                step(next, turns);
            }
        }
    }
}

impl Reach {
    /// The report finds helpers by recursion, which can take exponential time. This builds the same
    /// constraints from the inside out: flood, see who can now reach which plate, and flood again.
    pub fn of_team(known_map: &KnownMap, search: &mut Search) -> Vec<Self> {
        let mut flood = |agent: Agent, help: Vec<_>| Self {
            flood: search.flood(&Ways { known_map, help: &help }, known_map.agents[agent]),
            help,
        };
        let agents = 0..known_map.agents.len();
        let mut team: Vec<Self> =
            agents.clone().map(|agent| flood(agent, vec![None; known_map.doors.len()])).collect();
        loop {
            let offers: Vec<_> = (0..known_map.doors.len())
                .map(|door| offers(known_map, &team, door as DoorId))
                .collect();
            let mut has_improved = false;
            for agent in agents.clone() {
                if let Some(help) = team[agent].quicker_help(agent, &offers) {
                    (team[agent], has_improved) = (flood(agent, help), true);
                }
            }
            if !has_improved {
                return team;
            }
        }
    }

    /// `None` if no offer beats the help that the agent already has.
    fn quicker_help(
        &self,
        agent: Agent,
        offers: &[Vec<Rc<Constraint>>],
    ) -> Option<Vec<Option<Rc<Constraint>>>> {
        let mut improved = None;
        for (door, offers) in offers.iter().enumerate() {
            let Some(best) = offers.iter().find(|offer| offer.helper != agent) else { continue };
            if self.help[door].as_ref().is_none_or(|known| best.route.turns < known.route.turns) {
                improved.get_or_insert_with(|| self.help.clone())[door] = Some(best.clone());
            }
        }
        improved
    }

    /// A* with the hex distance. `None` if there is no way.
    pub fn route(
        &self,
        known_map: &KnownMap,
        (from, to): (Tile, Tile),
        search: &mut Search,
        mut recording: Option<&mut Recording>,
    ) -> Option<Route> {
        let (ways, goal) = (Ways { known_map, help: &self.help }, known_map.grid.hex(to));
        let path = search.a_star(
            &ways,
            from,
            to,
            |tile| known_map.grid.hex(tile).distance(goal),
            &mut recording,
        )?;
        Some(self.with_constraints(known_map, path.nodes, path.cost))
    }

    /// A route that costs no search, since the flood has already been there.
    pub fn flooded_route(&self, known_map: &KnownMap, to: Tile) -> Option<Route> {
        let turns = self.flood.cost(to)?;
        Some(self.with_constraints(known_map, self.flood.path_to(to), turns))
    }

    fn with_constraints(&self, known_map: &KnownMap, tiles: Vec<Tile>, turns: Cost) -> Route {
        let constraint = |pair: &[Tile]| match known_map
            .border(pair[0], known_map.grid.side_toward(pair[0], pair[1])?)
        {
            Border::PlateDoor(door) if !known_map.plates_of(door).contains(&pair[0]) => {
                self.help[usize::from(door)].clone()
            }
            _ => None,
        };
        Route { constraints: tiles.windows(2).filter_map(constraint).collect(), tiles, turns }
    }
}

/// The two agents that are quickest to a plate of this door, without needing the door itself.
/// One of them is somebody else, whoever asks.
fn offers(known_map: &KnownMap, team: &[Reach], door: DoorId) -> Vec<Rc<Constraint>> {
    let trips = team.iter().enumerate().cartesian_product(known_map.plates_of(door));
    let trips = trips
        .filter_map(|((helper, reach), &plate)| Some((reach.flood.cost(plate)?, helper, plate)));
    let offer = |(_, helper, plate): (Cost, Agent, Tile)| {
        let route =
            team[helper].flooded_route(known_map, plate).filter(|route| !route.needs(door))?;
        Some(Rc::new(Constraint { door, helper, route }))
    };
    trips
        .sorted_by_key(|&(turns, ..)| turns)
        .filter_map(offer)
        .dedup_by(|a, b| a.helper == b.helper)
        .take(2)
        .collect()
}
