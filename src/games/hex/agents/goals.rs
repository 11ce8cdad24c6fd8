//! Exploitation: a goal for every agent (report 2.2.1 to 2.2.3).

use std::cmp::Reverse;

use itertools::Itertools;

use super::{HexLeaf, Interaction, Mode, Planner, Purpose, Task};
use crate::ai::search::Cost;
use crate::ai::tree::Status;
use crate::base::geometry::Tile;

pub(super) const LEAVES: &[HexLeaf] = &[
    HexLeaf::condition("EnoughGoalsKnown", |planner, _| enough_known(planner)),
    HexLeaf::condition("PathForEveryAgent", |planner, _| path_for_every_agent(planner)),
    HexLeaf::action("Exploitation", |planner, _| exploitation(planner)),
];

fn enough_known(planner: &mut Planner) -> Status {
    (planner.known_map.goals.len() >= planner.agents().len()).into()
}

fn path_for_every_agent(planner: &mut Planner) -> Status {
    farthest_first(planner).is_some().into()
}

fn exploitation(planner: &mut Planner) -> Status {
    let Some(goals) = farthest_first(planner) else { return Status::Failure };
    planner.adopt(Mode::Exploitation, tasks(&goals))
}

fn tasks(goals: &[Tile]) -> Vec<Option<Task>> {
    goals.iter().map(|&tile| Some(Task { tile, purpose: Purpose::Goal })).collect()
}

/// The agent whose nearest goal is farthest chooses first. `None` if one is left without.
fn farthest_first(planner: &Planner) -> Option<Vec<Tile>> {
    let nearest = |agent, free: &[Tile]| {
        let reachable =
            free.iter().filter_map(|&goal| Some((planner.turns_to(agent, goal)?, goal)));
        reachable.min_by_key(|&(turns, _)| turns)
    };
    let mut free = planner.known_map.goals.clone();
    let distances: Vec<Cost> =
        planner.agents().map(|agent| Some(nearest(agent, &free)?.0)).collect::<Option<_>>()?;
    let mut goals = vec![0; distances.len()];
    for agent in planner.agents().sorted_by_key(|&agent| Reverse(distances[agent])) {
        goals[agent] = nearest(agent, &free)?.1;
        free.retain(|&goal| goal != goals[agent]);
    }
    Some(goals)
}

impl Planner<'_> {
    /// Goes back to last turn's goals unless the new ones are strictly better. Without this, two
    /// equally good plans can take turns for ever.
    pub(super) fn settle_goals(&mut self) {
        let new: Vec<Tile> = self.tasks.iter().flatten().map(|task| task.tile).collect();
        let old = std::mem::take(&mut self.memory.goals);
        let keeps = old != new
            && self.longest_first(&old).is_some_and(|old| Some(old) <= self.longest_first(&new));
        if keeps {
            self.tasks = tasks(&old);
            self.record(Interaction::KeptGoals);
        }
        self.memory.goals = if keeps { old } else { new };
    }

    /// The trips to these goals. `None` unless every agent has one that it can reach.
    fn longest_first(&self, goals: &[Tile]) -> Option<Vec<Cost>> {
        let trips: Option<Vec<Cost>> =
            self.agents().map(|agent| self.turns_to(agent, *goals.get(agent)?)).collect();
        Some(trips?.into_iter().sorted_unstable().rev().collect())
    }
}
