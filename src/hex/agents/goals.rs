//! Exploitation: a goal for every agent (report 2.2.1 to 2.2.3).

use std::cmp::Reverse;

use super::{Council, Errand, Note, Purpose, Strategy};
use crate::geometry::Tile;
use crate::search::Cost;
use crate::tree::Status;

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
    let mut goals = vec![None; distances.len()];
    let is_next = |goals: &[Option<Tile>]| {
        council
            .agents()
            .filter(|&agent| goals[agent].is_none())
            .min_by_key(|&agent| Reverse(distances[agent]))
    };
    while let Some(agent) = is_next(&goals) {
        let (_, goal) = nearest(agent, &free)?;
        free.retain(|&other| other != goal);
        goals[agent] = Some(goal);
    }
    goals.into_iter().collect()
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
    fn longest_first(&self, goals: &[Tile]) -> Option<Vec<usize>> {
        let trip = |agent| Some(self.turns_to(agent, *goals.get(agent)?)? as usize);
        let mut trips: Vec<usize> = self.agents().map(trip).collect::<Option<_>>()?;
        trips.sort_unstable();
        trips.reverse();
        Some(trips)
    }
}
