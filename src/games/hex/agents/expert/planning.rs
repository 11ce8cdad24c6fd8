//! The expert's leaves. Each makes a plan, and the tree tries the safe ones first.

use std::rc::Rc;

use super::rooms::Indoors;
use super::{Joint, Plan, Rooms, Stage};
use crate::ai::search::{Cost, Flood, Node};
use crate::ai::tree::{Arguments, Status};
use crate::base::geometry::Tile;
use crate::games::hex::agents::scoring::{TRAVEL, VISIBLE, Weight, best_tiles, is_worth_a_look};
use crate::games::hex::agents::{HexLeaf, Mode, Planner, Purpose, Term, scoring};

/// Of the positions that could be risked, only the nearest are compared.
const MOST_RISKS: usize = 200;
const WALL_WEIGHTS: [(Term, i32); 2] = [(Term::Travel, -12), (Term::Walls, 5)];

// The expert keeps closer together than the report's team, and cares more for what it can walk to.
const SPREAD: Weight = scoring::SPREAD.with_default(3);
const ACCESSIBLE: Weight = scoring::ACCESSIBLE.with_default(8);
const GOALS: Weight = scoring::GOALS.with_default(-3);

pub const LEAVES: &[HexLeaf] = &[
    HexLeaf::action("FollowPlan", |planner, _| follow_plan(planner)),
    HexLeaf::action("PlanToGoals", |planner, _| plan_to_goals(planner)),
    HexLeaf::action("ExploreRooms", explore_rooms).taking(&[
        TRAVEL.port(),
        SPREAD.port(),
        ACCESSIBLE.port(),
        VISIBLE.port(),
        GOALS.port(),
    ]),
    HexLeaf::action("PlanSafeLook", |planner, _| plan_safe_look(planner)),
    HexLeaf::action("SearchOuterWalls", |planner, _| search_outer_walls(planner)),
    HexLeaf::action("PlanSafeSearch", |planner, _| plan_safe_search(planner)),
    HexLeaf::action("TakeSmallestRisk", |planner, _| take_smallest_risk(planner)),
    HexLeaf::condition("TooManyPositions", |planner, _| planner.joint().has_overflowed.into()),
];

fn follow_plan(planner: &mut Planner) -> Status {
    let (known_map, rooms) = (planner.known_map, planner.rooms());
    let is_done = |&(tile, purpose): &(Tile, Purpose)| match purpose {
        Purpose::Look => !is_worth_a_look(known_map, tile),
        Purpose::SearchWalls => rooms.outer_walls(known_map, tile).next().is_none(),
        _ => false,
    };
    let is_current = |plan: &Plan| {
        plan.discoveries == known_map.discoveries
            && plan.stages.first().is_some_and(|stage| !stage.posts.iter().any(is_done))
    };
    planner
        .memory
        .plan
        .clone()
        .filter(is_current)
        .map_or(Status::Failure, |plan| planner.begin(plan))
}

/// What is known is enough to win: what is unknown can only add ways.
fn plan_to_goals(planner: &mut Planner) -> Status {
    let (known_map, rooms, joint) = (planner.known_map, planner.rooms(), planner.joint());
    let wins = joint.flood.reached().filter(|&(node, _)| {
        rooms.goals_served(known_map, joint.agents(node)) == known_map.agents.len()
    });
    let Some((node, _)) =
        wins.min_by_key(|&(node, turns)| turns + joint.turns_to_goals(node, &known_map.goals))
    else {
        return Status::Failure;
    };
    let goals = Stage {
        posts: known_map.goals.iter().map(|&goal| (goal, Purpose::Goal)).collect(),
        crossings: Vec::new(),
    };
    planner.adopt_plan(Mode::Exploitation, joint.stages_to(node), Some(goals))
}

/// An agent whose room holds nothing more to see searches its walls meanwhile.
fn explore_rooms(planner: &mut Planner, node: &Arguments) -> Status {
    let (known_map, floods) = (planner.known_map, planner.indoor_floods());
    let is_expedition = known_map.goals.len() >= known_map.agents.len();
    let weights =
        [TRAVEL, SPREAD, ACCESSIBLE, VISIBLE].into_iter().chain(is_expedition.then_some(GOALS));
    let weights = Vec::from_iter(weights.map(|weight| weight.of(node)));
    let looks = best_tiles(planner, &floods, &weights, &|tile| is_worth_a_look(known_map, tile));
    if looks.iter().all(Option::is_none) {
        return Status::Failure;
    }
    let is_idle = |agent: usize| !known_map.doors.is_empty() && looks[agent].is_none();
    let idle_floods: Vec<Flood> = floods
        .iter()
        .enumerate()
        .map(|(agent, it)| if is_idle(agent) { it.clone() } else { Flood::default() })
        .collect();
    let mut posts = planner.wall_posts(&idle_floods);
    posts.retain(|&(tile, _)| !looks.contains(&Some(tile)));
    posts.extend(looks.into_iter().flatten().map(|tile| (tile, Purpose::Look)));
    let mode = if is_expedition { Mode::Expedition } else { Mode::Exploration };
    planner.adopt_plan(mode, Vec::new(), Some(Stage { posts, crossings: Vec::new() }))
}

fn search_outer_walls(planner: &mut Planner) -> Status {
    let floods = planner.indoor_floods();
    let posts = planner.wall_posts(&floods);
    let stage = (!posts.is_empty()).then(|| Stage { posts, crossings: Vec::new() });
    planner.adopt_plan(Mode::HiddenDoors, Vec::new(), stage)
}

fn plan_safe_look(planner: &mut Planner) -> Status {
    let prospects = planner.prospects(false);
    planner.take_first_safe(prospects)
}

fn plan_safe_search(planner: &mut Planner) -> Status {
    let prospects = planner.prospects(true);
    planner.take_first_safe(prospects)
}

/// Nothing is left that can be undone. Keeps the most known goals in reach, then the most positions.
fn take_smallest_risk(planner: &mut Planner) -> Status {
    let (known_map, rooms, joint) = (planner.known_map, planner.rooms(), planner.joint());
    let served: Vec<usize> = (0..joint.after(0).len())
        .map(|node| rooms.goals_served(known_map, joint.agents(node)))
        .collect();
    let loss = |(node, _): &Prospect| {
        let still_open = || {
            joint
                .after(*node)
                .into_iter()
                .zip(&served)
                .filter(|(is_open, _)| *is_open)
                .map(|(_, &goals)| goals)
        };
        std::cmp::Reverse((still_open().max(), still_open().count()))
    };
    let prospects =
        [false, true].map(|walls| planner.prospects(walls).into_iter().take(MOST_RISKS));
    let Some((node, peek)) = prospects.into_iter().flatten().min_by_key(loss) else {
        return Status::Failure;
    };
    planner.adopt_plan(Mode::Risk, joint.stages_to(node), peek)
}

/// A joint position from which there is something to learn, perhaps by looking through a door.
type Prospect = (Node, Option<Stage>);

impl Planner<'_> {
    pub(in crate::games::hex::agents) fn rooms(&mut self) -> Rc<Rooms> {
        self.rooms.get_or_insert_with(|| Rooms::new(self.known_map).into()).clone()
    }

    fn joint(&mut self) -> Rc<Joint> {
        let rooms = self.rooms();
        self.joint
            .get_or_insert_with(|| Joint::explore(self.known_map, &rooms, self.search).into())
            .clone()
    }

    /// With no plate door in sight, they are the floods that the team already has.
    pub(super) fn indoor_floods(&mut self) -> Vec<Flood> {
        let flood = |agent: usize| match self.known_map.doors.is_empty() {
            true => self.reach[agent].flood.clone(),
            false => self.search.flood(&Indoors(self.known_map), self.known_map.agents[agent]),
        };
        (0..self.known_map.agents.len()).map(flood).collect()
    }

    fn wall_posts(&mut self, floods: &[Flood]) -> Vec<(Tile, Purpose)> {
        let (known_map, rooms) = (self.known_map, self.rooms());
        let has_wall = |tile| rooms.outer_walls(known_map, tile).next().is_some();
        let tiles = best_tiles(self, floods, &WALL_WEIGHTS, &has_wall);
        tiles.into_iter().flatten().map(|tile| (tile, Purpose::SearchWalls)).collect()
    }

    /// The quickest first. They offer walls to search, or else something to see.
    fn prospects(&mut self, walls: bool) -> Vec<Prospect> {
        let (known_map, rooms, joint) = (self.known_map, self.rooms(), self.joint());
        let offers = |&tile: &Tile| {
            if walls {
                rooms.outer_walls(known_map, tile).next().is_some()
            } else {
                is_worth_a_look(known_map, tile)
            }
        };
        let is_promising: Vec<bool> =
            rooms.tiles.iter().map(|tiles| tiles.iter().any(offers)).collect();
        let mut found: Vec<(Cost, Node, Option<_>)> = Vec::new();
        for (node, turns) in joint.flood.reached() {
            if node != 0 && joint.agents(node).iter().any(|&agent| is_promising[rooms.of(agent)]) {
                found.push((turns, node, None));
            }
            for &gate in rooms.gates.iter().filter(|gate| !walls && !known_map.is_seen(gate.to)) {
                found.extend(
                    joint
                        .turns_to_fill(node, &[gate.from, gate.plate])
                        .map(|more| (turns + more, node, Some(gate))),
                );
            }
        }
        let peek = |gate| Stage::at_gates([gate].into_iter(), Purpose::LookThroughDoor);
        found.sort_by_key(|&(turns, ..)| turns);
        found.into_iter().map(|(_, node, gate)| (node, gate.map(peek))).collect()
    }

    /// A position is safe if the present one can be reached from it again.
    fn take_first_safe(&mut self, prospects: Vec<Prospect>) -> Status {
        let joint = self.joint();
        let safe = prospects.into_iter().take(MOST_RISKS).find(|&(node, _)| joint.after(node)[0]);
        safe.map_or(Status::Failure, |(node, peek)| {
            self.adopt_plan(Mode::SafeLook, joint.stages_to(node), peek)
        })
    }

    fn adopt_plan(&mut self, mode: Mode, mut stages: Vec<Stage>, last: Option<Stage>) -> Status {
        stages.extend(last);
        self.begin(Plan { mode, stages, discoveries: self.known_map.discoveries })
    }
}
