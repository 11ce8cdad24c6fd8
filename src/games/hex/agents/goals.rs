//! Exploitation: a goal for every agent (report 2.2.1 to 2.2.3).

use std::cmp::Reverse;

use itertools::Itertools;

use super::{Council, Errand, Note, Purpose, Strategy};
use crate::ai::search::Cost;
use crate::ai::tree::Status;
use crate::base::geometry::Tile;

pub(super) fn enough_known(council: &mut Council, _: &[i32]) -> Status {
    (council.chart.goals.len() >= council.agents().len()).into()
}

pub(super) fn path_for_every_agent(council: &mut Council, _: &[i32]) -> Status {
    farthest_first(council).is_some().into()
}

pub(super) fn exploitation(council: &mut Council, _: &[i32]) -> Status {
    let Some(goals) = farthest_first(council) else { return Status::Failure };
    council.adopt(Strategy::Exploitation, errands(&goals))
}

fn errands(goals: &[Tile]) -> Vec<Option<Errand>> {
    goals.iter().map(|&tile| Some(Errand { tile, purpose: Purpose::Goal })).collect()
}

/// The agent whose nearest goal is farthest chooses first. `None` if one is left without.
fn farthest_first(council: &Council) -> Option<Vec<Tile>> {
    let nearest = |agent, free: &[Tile]| {
        let reachable =
            free.iter().filter_map(|&goal| Some((council.turns_to(agent, goal)?, goal)));
        reachable.min_by_key(|&(turns, _)| turns)
    };
    let mut free = council.chart.goals.clone();
    let distances: Vec<Cost> =
        council.agents().map(|agent| Some(nearest(agent, &free)?.0)).collect::<Option<_>>()?;
    let mut goals = vec![0; distances.len()];
    for agent in council.agents().sorted_by_key(|&agent| Reverse(distances[agent])) {
        goals[agent] = nearest(agent, &free)?.1;
        free.retain(|&goal| goal != goals[agent]);
    }
    Some(goals)
}

impl Council<'_> {
    /// Goes back to last turn's goals unless the new ones are strictly better. Without this, two
    /// equally good plans can take turns for ever.
    pub(super) fn settle_goals(&mut self) {
        let new: Vec<Tile> = self.errands.iter().flatten().map(|errand| errand.tile).collect();
        let old = std::mem::take(&mut self.memory.goals);
        let keeps = old != new
            && self.longest_first(&old).is_some_and(|old| Some(old) <= self.longest_first(&new));
        if keeps {
            self.errands = errands(&old);
            self.note(Note::KeptGoals);
        }
        self.memory.goals = if keeps { old } else { new };
    }

    /// The trips to these goals. `None` unless every agent has one that it can reach.
    fn longest_first(&self, goals: &[Tile]) -> Option<Vec<Cost>> {
        let trips: Option<Vec<Cost>> =
            self.agents().map(|agent| self.turns_to(agent, *goals.get(agent)?)).collect();
        Some(trips?.into_iter().sorted().rev().collect())
    }
}
