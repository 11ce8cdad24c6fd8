//! Defines the leaves of the expert's behaviour tree. Each action leaf tries one kind of plan.
//!
//! Some plate doors can be passed in only one direction, so a careless step can lose the game. The
//! tree therefore tries everything that can be undone before anything that cannot:
//!
//! 1. `FollowPlan` continues the present plan, if nothing new has been discovered.
//! 2. `PlanToGoals` plans to win, if the known map allows it.
//! 3. `ExploreRooms` explores the rooms that the agents are in.
//! 4. `PlanSafeLook` explores beyond a plate door, if the team can come back.
//! 5. `SearchOuterWalls` searches the agents' rooms for hidden doors.
//! 6. `PlanSafeSearch` searches other rooms for hidden doors, if the team can come back.
//! 7. `TakeSmallestRisk` goes on although no way back is known.
//!
//! Between steps 4 and 5, the condition `TooManyPositions` lets the tree fall back on the basic
//! team's leaves, if the joint state space was too large to search. The code of steps 4, 6 and 7 is
//! in `prospects`.

use std::rc::Rc;

use super::prospects::{Curiosity, plan_safe_trip, take_smallest_risk};
use super::rooms::Indoors;
use super::{Joint, Plan, Rooms, Stage};
use crate::ai::search::Flood;
use crate::ai::tree::{Arguments, Status};
use crate::base::geometry::Tile;
use crate::games::hex::KnownMap;
use crate::games::hex::agents::scoring::{
    self, TRAVEL, VISIBLE, Weight, WeightParameter, best_tiles, is_worth_a_look,
};
use crate::games::hex::agents::{HexLeaf, Mode, Planner, Purpose, Term};

/// The leaves that the expert offers to behaviour trees.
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
    HexLeaf::action("PlanSafeLook", |planner, _| plan_safe_trip(planner, Curiosity::UnseenTiles)),
    HexLeaf::action("SearchOuterWalls", |planner, _| search_outer_walls(planner)),
    HexLeaf::action("PlanSafeSearch", |planner, _| plan_safe_trip(planner, Curiosity::HiddenDoors)),
    HexLeaf::action("TakeSmallestRisk", |planner, _| take_smallest_risk(planner)),
    HexLeaf::condition("TooManyPositions", |planner, _| planner.joint().has_overflowed.into()),
];

/// The expert's agents stay closer together than the basic team's.
const SPREAD: WeightParameter = scoring::SPREAD.with_default(3);
/// The expert cares more than the basic team about unseen tiles that it can walk to.
const ACCESSIBLE: WeightParameter = scoring::ACCESSIBLE.with_default(8);
/// The expert is drawn toward the known goals less strongly than the basic team.
const GOALS: WeightParameter = scoring::GOALS.with_default(-3);

/// The weights for choosing where to search for hidden doors: nearby, and beside many walls.
const WALL_WEIGHTS: [Weight; 2] =
    [Weight { term: Term::Travel, value: -12 }, Weight { term: Term::Walls, value: 5 }];

/// Continues the plan from the last turn. Fails if there is none, if the team has discovered
/// something since it was made, or if one of its posts is no longer needed.
fn follow_plan(planner: &mut Planner) -> Status {
    let known_map = planner.known_map;
    let rooms = planner.rooms();
    let Some(plan) = &planner.memory.plan else { return Status::Failure };
    let Some(stage) = plan.stages.first() else { return Status::Failure };
    if plan.discoveries != known_map.discoveries || has_finished_post(known_map, &rooms, stage) {
        return Status::Failure;
    }
    planner.start_first_stage(plan.clone())
}

/// Tells whether the stage sends an agent to look or search where nothing is left to find.
fn has_finished_post(known_map: &KnownMap, rooms: &Rooms, stage: &Stage) -> bool {
    stage.posts.iter().any(|&(tile, purpose)| match purpose {
        Purpose::Look => !is_worth_a_look(known_map, tile),
        Purpose::SearchWalls => !rooms.has_outer_wall(known_map, tile),
        _ => false,
    })
}

/// Plans the quickest way to a position in which every agent has a goal in its own room. Fails if
/// the team knows of no such position.
///
/// Such a plan is always safe. Whatever the team discovers later can only add more ways to win.
fn plan_to_goals(planner: &mut Planner) -> Status {
    let known_map = planner.known_map;
    let rooms = planner.rooms();
    let joint = planner.joint();

    let winning_positions = joint.flood.reached().filter(|&(position, _)| {
        rooms.agents_with_goals(known_map, joint.agents(position)) == known_map.agents.len()
    });
    let quickest = winning_positions.min_by_key(|&(position, turns_to_get_there)| {
        turns_to_get_there + joint.turns_to_goals(position, &known_map.goals)
    });
    let Some((position, _)) = quickest else { return Status::Failure };

    let goal_posts = known_map.goals.iter().map(|&goal| (goal, Purpose::Goal)).collect();
    let mut stages = joint.stages_to(position);
    stages.push(Stage::at_posts(goal_posts));
    planner.adopt_plan(Mode::Exploitation, stages)
}

/// Sends each agent to the best tile from which to explore its own room. Fails if no agent has
/// anything left to see there.
fn explore_rooms(planner: &mut Planner, node: &Arguments) -> Status {
    let known_map = planner.known_map;
    let mut floods = planner.indoor_floods();

    let mut mode = Mode::Exploration;
    let mut weights = vec![TRAVEL.of(node), SPREAD.of(node), ACCESSIBLE.of(node), VISIBLE.of(node)];
    if known_map.goals.len() >= known_map.agents.len() {
        mode = Mode::Expedition;
        weights.push(GOALS.of(node));
    }
    let lookouts = best_tiles(planner, &floods, &weights, &|tile| is_worth_a_look(known_map, tile));
    if lookouts.iter().all(Option::is_none) {
        return Status::Failure;
    }

    // If the map has plate doors, an agent with nothing to explore searches for hidden doors in the
    // meantime. Every other agent is given an empty flood fill, so that it chooses no wall.
    for (agent, flood) in floods.iter_mut().enumerate() {
        let searches_walls = !known_map.doors.is_empty() && lookouts[agent].is_none();
        if !searches_walls {
            *flood = Flood::default();
        }
    }
    let mut posts = wall_posts(planner, &floods);
    posts.retain(|&(tile, _)| !lookouts.contains(&Some(tile)));
    for tile in lookouts.into_iter().flatten() {
        posts.push((tile, Purpose::Look));
    }
    planner.adopt_plan(mode, vec![Stage::at_posts(posts)])
}

/// Sends the agents to search the walls that could hide a way out of their rooms. Fails if no such
/// wall is left, because the plan then has no stages.
fn search_outer_walls(planner: &mut Planner) -> Status {
    let floods = planner.indoor_floods();
    let posts = wall_posts(planner, &floods);
    let stages = if posts.is_empty() { Vec::new() } else { vec![Stage::at_posts(posts)] };
    planner.adopt_plan(Mode::HiddenDoors, stages)
}

/// Lets each agent choose the best tile in its flood fill from which to search an outer wall.
fn wall_posts(planner: &mut Planner, floods: &[Flood]) -> Vec<(Tile, Purpose)> {
    let known_map = planner.known_map;
    let rooms = planner.rooms();
    let tiles =
        best_tiles(planner, floods, &WALL_WEIGHTS, &|tile| rooms.has_outer_wall(known_map, tile));
    tiles.into_iter().flatten().map(|tile| (tile, Purpose::SearchWalls)).collect()
}

impl Planner<'_> {
    /// Returns the rooms of the known map. The rooms are found once in a turn, when a leaf first
    /// asks.
    pub(super) fn rooms(&mut self) -> Rc<Rooms> {
        let rooms = self.rooms.get_or_insert_with(|| Rc::new(Rooms::new(self.known_map)));
        Rc::clone(rooms)
    }

    /// Returns the result of the joint search. The search runs once in a turn, when a leaf first
    /// asks.
    pub(super) fn joint(&mut self) -> Rc<Joint> {
        let rooms = self.rooms();
        let joint = self
            .joint
            .get_or_insert_with(|| Rc::new(Joint::explore(self.known_map, &rooms, self.search)));
        Rc::clone(joint)
    }

    /// Returns a flood fill for each agent, which gives its time to every tile of its own room.
    pub(super) fn indoor_floods(&mut self) -> Vec<Flood> {
        let known_map = self.known_map;
        let mut floods = Vec::with_capacity(known_map.agents.len());
        for (agent, &tile) in known_map.agents.iter().enumerate() {
            if known_map.doors.is_empty() {
                // No plate door is known, so the flood fill from the start of the turn is the same.
                floods.push(self.reach[agent].flood.clone());
            } else {
                floods.push(self.search.flood(&Indoors { known_map }, tile));
            }
        }
        floods
    }

    /// Makes a new plan from these stages, and starts on it. Fails if there are no stages, or if
    /// the agents cannot fill the posts of the first one.
    pub(super) fn adopt_plan(&mut self, mode: Mode, stages: Vec<Stage>) -> Status {
        self.start_first_stage(Plan { mode, stages, discoveries: self.known_map.discoveries })
    }
}
