//! The conditions and actions that a hex tree can use, and the trees that ship.

use std::sync::Arc;

use super::expert::planning;
use super::{Planner, goals, scoring};
use crate::ai::tree::{Leaf, Parameter, Status, Tree};
use crate::games::hex::Team;

/// A leaf's code. It gets a value for each of its parameters.
pub type Run = fn(&mut Planner, &[i32]) -> Status;

pub type HexTree = Tree<Run>;

const fn weight(name: &'static str, default: i32) -> Parameter {
    Parameter::new(name, default, -1000, 1000)
}

// The weights of the report's section 3.3.
const TRAVEL: Parameter = weight("travel", -12);
const SPREAD: Parameter = weight("spread", 12);
const ACCESSIBLE: Parameter = weight("accessible", 2);
const VISIBLE: Parameter = weight("visible", 1);

pub const LEAVES: &[Leaf<Run>] = &[
    Leaf::condition("EnoughGoalsKnown", goals::enough_known),
    Leaf::condition("PathForEveryAgent", goals::path_for_every_agent),
    Leaf::action("Exploitation", goals::exploitation),
    Leaf::<Run>::action("Expedition", scoring::expedition).with(&[
        TRAVEL,
        SPREAD,
        ACCESSIBLE,
        VISIBLE,
        weight("goals", -12),
    ]),
    Leaf::<Run>::action("Exploration", scoring::exploration)
        .with(&[TRAVEL, SPREAD, ACCESSIBLE, VISIBLE]),
    Leaf::<Run>::action("SearchHiddenDoors", scoring::hidden_doors)
        .with(&[TRAVEL, weight("walls", 1)]),
    Leaf::action("FollowPlan", planning::follow_plan),
    Leaf::action("PlanToGoals", planning::plan_to_goals),
    Leaf::<Run>::action("ExploreRooms", planning::explore_rooms).with(&[
        TRAVEL,
        weight("spread", 3),
        weight("accessible", 8),
        VISIBLE,
        weight("goals", -3),
    ]),
    Leaf::action("PlanSafeLook", planning::plan_safe_look),
    Leaf::action("SearchOuterWalls", planning::search_outer_walls),
    Leaf::action("PlanSafeSearch", planning::plan_safe_search),
    Leaf::action("TakeSmallestRisk", planning::take_smallest_risk),
    Leaf::condition("TooManyPositions", planning::too_many_positions),
];

/// A person who wants a tree starts from the report's.
pub fn shipped_tree(team: Team) -> Arc<HexTree> {
    let file = match team {
        Team::Report | Team::Human => include_str!("../../../../www/trees/report.xml"),
        Team::Expert => include_str!("../../../../www/trees/hex-expert.xml"),
    };
    Arc::new(Tree::read(file, LEAVES).expect("what ships is tested"))
}
