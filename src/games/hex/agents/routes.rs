//! Finds how soon each agent can reach each tile, and whose help it needs on the way.
//!
//! A flood fill (Dijkstra's algorithm with no goal) gives one agent's time to every tile. Plate
//! doors make this harder, because such a door is open only while an agent stands on its plate. A
//! route through one has a *constraint*: a teammate must go to the plate. That teammate's route may
//! pass another plate door, and so have a constraint of its own:
//!
//! ```text
//! A . . [door 1] . goal        A needs B on plate 1.
//! B . . [door 2] . plate 1     B needs C on plate 2.
//! C . . plate 2                C needs nobody.
//! ```
//!
//! The constraints are found by repeating the flood fills until nothing improves, which is called
//! fixed-point iteration. In the first round nobody has help, and only C reaches a plate. In the
//! second round B can count on C, and reaches plate 1. In the third round A reaches the goal.
//!
//! The constraints come from sections 3.1, 3.2 and 3.4 of the BootCamp report. The report's authors
//! find them by recursion, which can take exponential time.

use std::rc::Rc;

use crate::ai::search::{Cost, Flood, Graph, Node, Recording, Search};
use crate::base::geometry::Tile;
use crate::games::hex::rules::Agent;
use crate::games::hex::{Border, DoorId, KnownMap};

/// A path, together with the help that an agent needs to follow it.
#[derive(Clone, Debug, PartialEq)]
pub struct Route {
    /// The tiles of the path, including both ends.
    pub tiles: Vec<Tile>,
    /// The time that the path takes, including opening doors and waiting for helpers.
    pub turns: Cost,
    /// The help that is needed, in the order in which the path comes to the doors.
    pub constraints: Vec<Rc<Constraint>>,
}

/// The help that opens one plate door.
#[derive(Debug, PartialEq)]
pub struct Constraint {
    /// The door that has to be opened.
    pub door: DoorId,
    /// The teammate who opens it.
    pub helper: Agent,
    /// The helper's route to one of the door's plates.
    pub route: Route,
}

impl Route {
    /// Tells whether this route, or the route of any helper that it relies on, needs help at a
    /// door.
    fn needs_help_at(&self, door: DoorId) -> bool {
        self.constraints
            .iter()
            .any(|constraint| constraint.door == door || constraint.route.needs_help_at(door))
    }
}

/// The quickest help that one agent can get at a plate door, or `None` if nobody can help there.
type Help = Option<Rc<Constraint>>;

/// The known map as a graph, for one agent. The cost of a step is the number of turns that it
/// takes.
struct MapWithHelp<'a> {
    known_map: &'a KnownMap,
    /// The help that the agent can get at each plate door.
    help: &'a [Help],
}

impl MapWithHelp<'_> {
    /// Returns the turns needed to cross a border of `tile`, for an agent that gets to the tile
    /// after `elapsed` turns. Returns `None` if the agent cannot cross.
    fn turns_to_cross(&self, tile: Tile, border: Border, elapsed: Cost) -> Option<Cost> {
        match border {
            Border::Clear | Border::Door { open: true } => Some(1),
            // A shut door takes one turn to open, and one turn to walk through.
            Border::Door { open: false } => Some(2),
            // If the plate is right in front of the door, the agent opens the door for itself.
            Border::PlateDoor(door) if self.known_map.plates_of(door).contains(&tile) => Some(1),
            Border::PlateDoor(door) => {
                // The helper sets off now too, so the agent waits only if it gets here first.
                let help = self.help[usize::from(door)].as_ref()?;
                let wait = help.route.turns.saturating_sub(elapsed);
                Some(wait + 1)
            }
            Border::Wall { .. } | Border::Window | Border::Unseen => None,
        }
    }
}

impl Graph for MapWithHelp<'_> {
    fn node_count(&self) -> usize {
        self.known_map.grid.area()
    }

    fn steps_from(&self, tile: Node, elapsed: Cost, mut step: impl FnMut(Node, Cost)) {
        for (_, border, next) in self.known_map.around(tile) {
            if let Some(turns) = self.turns_to_cross(tile, border, elapsed)
                && self.known_map.has_floor(next)
            {
                step(next, turns);
            }
        }
    }
}

/// Where one agent can go, and how soon.
pub(super) struct Reach {
    /// The agent's time to every tile that it can reach.
    pub flood: Flood,
    /// The help at each plate door that these times count on.
    help: Vec<Help>,
}

impl Reach {
    /// Finds the reach of every agent. The agents start with no help. In each round they are
    /// offered the help that their teammates can now give, and flood again if it is quicker.
    pub fn of_team(known_map: &KnownMap, search: &mut Search) -> Vec<Self> {
        let door_count = known_map.doors.len();
        let mut team = Vec::with_capacity(known_map.agents.len());
        for agent in 0..known_map.agents.len() {
            team.push(Self::with_help(known_map, agent, vec![None; door_count], search));
        }
        loop {
            let mut offers = Vec::with_capacity(door_count);
            for door in 0..door_count {
                offers.push(best_offers(known_map, &team, door as DoorId));
            }
            let mut has_improved = false;
            for (agent, reach) in team.iter_mut().enumerate() {
                if let Some(help) = reach.quicker_help(agent, &offers) {
                    *reach = Self::with_help(known_map, agent, help, search);
                    has_improved = true;
                }
            }
            if !has_improved {
                return team;
            }
        }
    }

    /// Floods the map from one agent, which can count on this help.
    fn with_help(known_map: &KnownMap, agent: Agent, help: Vec<Help>, search: &mut Search) -> Self {
        let flood = search.flood(&MapWithHelp { known_map, help: &help }, known_map.agents[agent]);
        Self { flood, help }
    }

    /// Returns the agent's help for every door, updated with the offers that are quicker than what
    /// it has. Returns `None` if no offer is quicker. `offers` has one list for each door.
    fn quicker_help(&self, agent: Agent, offers: &[Vec<Rc<Constraint>>]) -> Option<Vec<Help>> {
        let mut improved_help = None;
        for (door, offers_for_door) in offers.iter().enumerate() {
            // An agent cannot be its own helper.
            let best_offer = offers_for_door.iter().find(|offer| offer.helper != agent);
            let Some(offer) = best_offer else { continue };
            let is_quicker = match &self.help[door] {
                Some(current) => offer.route.turns < current.route.turns,
                None => true,
            };
            if is_quicker {
                let help = improved_help.get_or_insert_with(|| self.help.clone());
                help[door] = Some(Rc::clone(offer));
            }
        }
        improved_help
    }

    /// Finds the agent's quickest route with A*, using the distance in hexagons as the heuristic.
    /// Returns `None` if there is no route.
    pub fn route(
        &self,
        known_map: &KnownMap,
        from: Tile,
        to: Tile,
        search: &mut Search,
        mut recording: Option<&mut Recording>,
    ) -> Option<Route> {
        let graph = MapWithHelp { known_map, help: &self.help };
        let goal = known_map.grid.hex(to);
        let heuristic = |tile| known_map.grid.hex(tile).distance(goal);
        let path = search.a_star(&graph, from, to, heuristic, &mut recording)?;
        Some(self.route_along(known_map, path.nodes, path.cost))
    }

    /// Reads the route to a tile from the flood fill, which needs no new search.
    pub fn flooded_route(&self, known_map: &KnownMap, to: Tile) -> Option<Route> {
        let turns = self.flood.cost(to)?;
        Some(self.route_along(known_map, self.flood.path_to(to), turns))
    }

    /// Makes a route from a path, by adding a constraint for each plate door that needs a helper.
    fn route_along(&self, known_map: &KnownMap, tiles: Vec<Tile>, turns: Cost) -> Route {
        let mut constraints = Vec::new();
        for pair in tiles.windows(2) {
            let from = pair[0];
            if let Some(side) = known_map.grid.side_toward(from, pair[1])
                && let Border::PlateDoor(door) = known_map.border(from, side)
                && !known_map.plates_of(door).contains(&from)
                && let Some(constraint) = &self.help[usize::from(door)]
            {
                constraints.push(Rc::clone(constraint));
            }
        }
        Route { tiles, turns, constraints }
    }
}

/// A trip that one agent could make to one plate.
struct TripToPlate {
    helper: Agent,
    plate: Tile,
    turns: Cost,
}

/// Returns the offers of the two agents that can open a door soonest, the quicker one first. Two
/// are enough: whichever agent asks for help, at least one of the two is somebody else.
fn best_offers(known_map: &KnownMap, team: &[Reach], door: DoorId) -> Vec<Rc<Constraint>> {
    let mut trips = Vec::new();
    for (helper, reach) in team.iter().enumerate() {
        for &plate in known_map.plates_of(door) {
            if let Some(turns) = reach.flood.cost(plate) {
                trips.push(TripToPlate { helper, plate, turns });
            }
        }
    }
    trips.sort_by_key(|trip| trip.turns);

    let mut offers: Vec<Rc<Constraint>> = Vec::new();
    for TripToPlate { helper, plate, .. } in trips {
        if offers.iter().any(|offer| offer.helper == helper) {
            continue;
        }
        // A helper is of no use if it needs this same door to be opened first.
        if let Some(route) = team[helper].flooded_route(known_map, plate)
            && !route.needs_help_at(door)
        {
            offers.push(Rc::new(Constraint { door, helper, route }));
            if offers.len() == 2 {
                break;
            }
        }
    }
    offers
}
