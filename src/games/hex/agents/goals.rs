//! Gives every agent a goal of its own, by greedy assignment.
//!
//! The team wins when its *last* agent arrives, so the agent that is farthest from any goal chooses
//! first. Each agent takes the nearest goal that is still free. The table gives the turns that two
//! agents need to reach two goals:
//!
//! ```text
//!           goal 1   goal 2
//! agent A     1        3
//! agent B     4        8
//! ```
//!
//! B chooses first and takes goal 1, so the team needs 4 turns. If A had chosen first, B would have
//! needed 8. The greedy method is quick, but it does not always find the best assignment, and it
//! can fail although an assignment exists. The expert team solves the problem exactly.
//!
//! The method comes from sections 2.2.1 to 2.2.3 of the BootCamp report.

use std::cmp::Reverse;

use itertools::Itertools;

use super::{HexLeaf, Interaction, Mode, Planner, Purpose, Task};
use crate::ai::search::Cost;
use crate::ai::tree::Status;
use crate::base::geometry::Tile;
use crate::games::hex::rules::Agent;

/// The leaves that this file offers to behaviour trees.
pub(super) const LEAVES: &[HexLeaf] = &[
    HexLeaf::condition("EnoughGoalsKnown", |planner, _| are_enough_goals_known(planner).into()),
    HexLeaf::condition("PathForEveryAgent", |planner, _| assign_goals(planner).is_some().into()),
    HexLeaf::action("Exploitation", |planner, _| go_to_goals(planner)),
];

/// Tells whether the team has seen at least as many goals as it has agents.
fn are_enough_goals_known(planner: &Planner) -> bool {
    planner.known_map.goals.len() >= planner.agents().len()
}

/// Sends every agent to a goal. Fails if some agent would be left without one.
fn go_to_goals(planner: &mut Planner) -> Status {
    let Some(goals) = assign_goals(planner) else { return Status::Failure };
    planner.adopt(Mode::Exploitation, tasks_for(&goals))
}

/// Turns each agent's goal into its task.
fn tasks_for(goals: &[Tile]) -> Vec<Option<Task>> {
    goals.iter().map(|&tile| Some(Task { tile, purpose: Purpose::Goal })).collect()
}

/// Returns each agent's goal, or `None` if some agent finds no free goal that it can reach.
fn assign_goals(planner: &Planner) -> Option<Vec<Tile>> {
    let mut free_goals = planner.known_map.goals.clone();

    let mut turns_to_nearest = Vec::new();
    for agent in planner.agents() {
        let (_, turns) = nearest_goal(planner, agent, &free_goals)?;
        turns_to_nearest.push(turns);
    }
    let farthest_first = planner.agents().sorted_by_key(|&agent| Reverse(turns_to_nearest[agent]));

    let mut goal_of_agent = vec![0; planner.agents().len()];
    for agent in farthest_first {
        let (goal, _) = nearest_goal(planner, agent, &free_goals)?;
        goal_of_agent[agent] = goal;
        free_goals.retain(|&other| other != goal);
    }
    Some(goal_of_agent)
}

/// Returns the one of these goals that the agent can reach soonest, and the turns that it needs.
/// A tie goes to the goal that is listed first.
fn nearest_goal(planner: &Planner, agent: Agent, goals: &[Tile]) -> Option<(Tile, Cost)> {
    let mut nearest = None;
    for &goal in goals {
        let Some(turns) = planner.turns_to(agent, goal) else { continue };
        if nearest.is_none_or(|(_, fewest_turns)| turns < fewest_turns) {
            nearest = Some((goal, turns));
        }
    }
    nearest
}

impl Planner<'_> {
    /// Goes back to the goals of the last turn, unless the new ones are strictly better. Otherwise
    /// the team could switch between two equally good assignments for ever, and never arrive.
    pub(super) fn settle_goals(&mut self) {
        let new_goals: Vec<Tile> = self.tasks.iter().flatten().map(|task| task.tile).collect();
        if new_goals == self.memory.goals {
            return;
        }
        // Lists are compared like words in a dictionary. So the longest trips are compared first,
        // and the next longest only break a tie.
        if let Some(old_trips) = self.trips_longest_first(&self.memory.goals)
            && let Some(new_trips) = self.trips_longest_first(&new_goals)
            && old_trips <= new_trips
        {
            self.tasks = tasks_for(&self.memory.goals);
            self.record(Interaction::KeptGoals);
        } else {
            self.memory.goals = new_goals;
        }
    }

    /// Returns the turns that the agents need to reach these goals, sorted from most to fewest.
    /// Returns `None` if some agent has no goal, or cannot reach it.
    fn trips_longest_first(&self, goals: &[Tile]) -> Option<Vec<Cost>> {
        let mut trips = Vec::new();
        for agent in self.agents() {
            let goal = *goals.get(agent)?;
            trips.push(self.turns_to(agent, goal)?);
        }
        trips.sort_unstable_by_key(|&turns| Reverse(turns));
        Some(trips)
    }
}
