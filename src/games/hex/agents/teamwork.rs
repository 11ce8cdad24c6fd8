//! Trading tasks (report 2.2.7) and drafting helpers for plates (3.5).

use super::{Interaction, Mode, Planner, Purpose, Route, Task};
use crate::ai::search::Cost;
use crate::base::geometry::Tile;
use crate::games::hex::rules::Agent;

/// The report caps them too, for fear of going round in circles.
const MAX_SWAP_PASSES: usize = 16;

impl Planner<'_> {
    /// Turns the tree's tasks into a path for each agent.
    pub(super) fn share_out_work(&mut self) -> Vec<Vec<Tile>> {
        self.swap_tasks();
        if self.mode == Some(Mode::Exploitation) {
            self.settle_goals();
        }
        let mut routes: Vec<Route> = self.agents().map(|agent| self.route_of(agent)).collect();
        let own = self.tasks.clone();
        self.draft_helpers(&routes);
        if self.tasks != own {
            self.swap_tasks();
            for agent in self.agents() {
                if self.tasks[agent] != own[agent] {
                    routes[agent] = self.route_of(agent);
                }
            }
        }
        routes.into_iter().map(|route| route.tiles).collect()
    }

    /// An agent with no task has a trip of 0.
    fn trip(&self, agent: Agent, task: Option<Task>) -> Cost {
        task.map_or(0, |task| self.turns_to(agent, task.tile).unwrap_or(Cost::MAX))
    }

    /// A plate is never handed to an agent that would itself need help to reach it.
    fn can_take(&self, taker: Agent, from: Agent) -> bool {
        let plate = self.tasks[from].filter(|it| matches!(it.purpose, Purpose::HoldPlateFor(_)));
        plate.is_none_or(|plate| {
            self.reach[taker]
                .flooded_route(self.known_map, plate.tile)
                .is_some_and(|route| route.constraints.is_empty())
        })
    }

    /// Two agents swap whenever that shortens the longer of their trips.
    fn swap_tasks(&mut self) {
        for _ in 0..MAX_SWAP_PASSES {
            let mut has_swapped = false;
            for a in self.agents() {
                for b in a + 1..self.tasks.len() {
                    let longer = |for_a, for_b| {
                        self.trip(a, self.tasks[for_a]).max(self.trip(b, self.tasks[for_b]))
                    };
                    let (before, after) = (longer(a, b), longer(b, a));
                    if after < before && self.can_take(a, b) && self.can_take(b, a) {
                        self.swap_tasks_of(a, b);
                        self.record(Interaction::Swapped { agents: [a, b], before, after });
                        has_swapped = true;
                    }
                }
            }
            if !has_swapped {
                return;
            }
        }
    }

    /// Whoever was holding a plate for one of the two now holds it for the other.
    pub(super) fn swap_tasks_of(&mut self, a: Agent, b: Agent) {
        self.tasks.swap(a, b);
        for task in self.tasks.iter_mut().flatten() {
            if let Purpose::HoldPlateFor(asker) = &mut task.purpose
                && [a, b].contains(asker)
            {
                *asker = a + b - *asker;
            }
        }
    }

    fn route_of(&mut self, agent: Agent) -> Route {
        let here = self.known_map.agents[agent];
        let recording = self.thought.as_mut().map(|thought| thought.searches[agent].restarted());
        let route = self.tasks[agent].and_then(|task| {
            self.reach[agent].route(self.known_map, (here, task.tile), self.search, recording)
        });
        route.unwrap_or(Route { tiles: vec![here], turns: 0, constraints: Vec::new() })
    }

    /// Each agent that needs help imposes its first constraint, and so on through its helper's.
    /// The longest trip goes last, and so overrules the others.
    fn draft_helpers(&mut self, routes: &[Route]) {
        let first_door =
            |agent: Agent| routes[agent].constraints.first().map(|it| (agent, it.door));
        let priority =
            |&agent: &Agent| (first_door(agent) == self.memory.helped, routes[agent].turns);
        let mut askers = Vec::from_iter(self.agents().filter(|&agent| first_door(agent).is_some()));
        askers.sort_by_key(priority);
        self.memory.helped = askers.last().copied().and_then(first_door);

        let own = self.tasks.clone();
        for mut asker in askers {
            self.tasks[asker] = own[asker];
            let mut route = &routes[asker];
            while let Some(constraint) = route.constraints.first() {
                let (helper, plate) =
                    (constraint.helper, constraint.route.tiles[constraint.route.tiles.len() - 1]);
                self.tasks[helper] =
                    Some(Task { tile: plate, purpose: Purpose::HoldPlateFor(asker) });
                (asker, route) = (helper, &constraint.route);
            }
        }
        for helper in self.agents() {
            if let Some(Task { tile: plate, purpose: Purpose::HoldPlateFor(asker) }) =
                self.tasks[helper]
            {
                self.record(Interaction::Drafted { helper, plate, asker });
            }
        }
    }
}
