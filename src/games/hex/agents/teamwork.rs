//! Improves the tasks that the tree gave out, and finds helpers for the plate doors.
//!
//! The tree lets the agents choose one after another, so an early choice can leave a later agent
//! with a long trip. A *local search* repairs this: two agents swap tasks whenever that shortens
//! the longer of their two trips. Below, the trips take 5 turns before the swap, and 1 after it:
//!
//! ```text
//! A  b  .  .  .  a  B        a is A's task, and b is B's task.
//! ```
//!
//! Then each agent whose route passes a plate door *drafts* a teammate. That teammate drops its own
//! task for now, and goes to stand on the plate.
//!
//! Both ideas come from the BootCamp report, in sections 2.2.7 and 3.5.

use super::{Interaction, Mode, Planner, Purpose, Route, Task};
use crate::ai::search::Cost;
use crate::base::geometry::Tile;
use crate::games::hex::DoorId;
use crate::games::hex::rules::Agent;

/// The local search goes through all the pairs of agents at most this many times, which limits the
/// time that it can take.
const MOST_SWAP_PASSES: usize = 16;

impl Planner<'_> {
    /// Turns the tasks from the tree into a path for each agent.
    pub(super) fn share_out_work(&mut self) -> Vec<Vec<Tile>> {
        self.swap_while_it_helps();
        if self.mode == Some(Mode::Exploitation) {
            self.settle_goals();
        }
        let mut routes: Vec<Route> = self.agents().map(|agent| self.route_of(agent)).collect();

        let tasks_before_drafting = self.tasks.clone();
        self.draft_helpers(&routes);
        if self.tasks != tasks_before_drafting {
            // Some agents now have plates to go to, so new swaps may help, and new routes are
            // needed.
            self.swap_while_it_helps();
            for agent in self.agents() {
                if self.tasks[agent] != tasks_before_drafting[agent] {
                    routes[agent] = self.route_of(agent);
                }
            }
        }
        routes.into_iter().map(|route| route.tiles).collect()
    }

    /// Lets pairs of agents swap tasks until no swap helps any more.
    fn swap_while_it_helps(&mut self) {
        let team_size = self.agents().len();
        for _ in 0..MOST_SWAP_PASSES {
            let mut has_swapped = false;
            for first in 0..team_size {
                for second in first + 1..team_size {
                    if self.try_swap(first, second) {
                        has_swapped = true;
                    }
                }
            }
            if !has_swapped {
                return;
            }
        }
    }

    /// Swaps the tasks of two agents if that shortens the longer trip, and tells whether it did.
    fn try_swap(&mut self, first: Agent, second: Agent) -> bool {
        let first_task = self.tasks[first];
        let second_task = self.tasks[second];
        let before = self.trip_turns(first, first_task).max(self.trip_turns(second, second_task));
        let after = self.trip_turns(first, second_task).max(self.trip_turns(second, first_task));
        let should_swap = after < before
            && self.may_take(first, second_task)
            && self.may_take(second, first_task);
        if should_swap {
            self.swap_tasks_of(first, second);
            self.record(Interaction::Swapped { agents: [first, second], before, after });
        }
        should_swap
    }

    /// Returns the turns that an agent would need for a task. Having no task takes 0 turns, and a
    /// task that the agent cannot reach counts as the longest possible trip.
    fn trip_turns(&self, agent: Agent, task: Option<Task>) -> Cost {
        let Some(task) = task else { return 0 };
        self.turns_to(agent, task.tile).unwrap_or(Cost::MAX)
    }

    /// Tells whether an agent may be given this task in a swap. A plate goes only to an agent that
    /// can reach it alone, because the helpers for this turn have already been drafted.
    fn may_take(&self, agent: Agent, task: Option<Task>) -> bool {
        let Some(Task { tile: plate, purpose: Purpose::HoldPlateFor(_) }) = task else {
            return true;
        };
        let route = self.reach[agent].flooded_route(self.known_map, plate);
        route.is_some_and(|route| route.constraints.is_empty())
    }

    /// Swaps the tasks of two agents. A helper that was holding a plate for one of them now holds
    /// it for the other, since the other has taken over the trip through the door.
    pub(super) fn swap_tasks_of(&mut self, first: Agent, second: Agent) {
        self.tasks.swap(first, second);
        for task in self.tasks.iter_mut().flatten() {
            if task.purpose == Purpose::HoldPlateFor(first) {
                task.purpose = Purpose::HoldPlateFor(second);
            } else if task.purpose == Purpose::HoldPlateFor(second) {
                task.purpose = Purpose::HoldPlateFor(first);
            }
        }
    }

    /// Finds the agent's route to its task with A*. An agent with no task, or with no way to it,
    /// gets a route that stays on its tile.
    fn route_of(&mut self, agent: Agent) -> Route {
        let here = self.known_map.agents[agent];
        let recording = self.thought.as_mut().map(|thought| thought.searches[agent].restarted());
        if let Some(task) = self.tasks[agent] {
            let reach = &self.reach[agent];
            let route = reach.route(self.known_map, here, task.tile, self.search, recording);
            if let Some(route) = route {
                return route;
            }
        }
        Route { tiles: vec![here], turns: 0, constraints: Vec::new() }
    }

    /// Drafts helpers for every agent whose route needs them.
    ///
    /// Two agents may want the same helper, or may each want the other. The agents are served from
    /// the lowest priority to the highest, so that the most important one overwrites the others.
    /// That is the agent who was already being helped at its door, or else the one with the longest
    /// trip.
    fn draft_helpers(&mut self, routes: &[Route]) {
        let mut askers: Vec<Agent> =
            self.agents().filter(|&agent| !routes[agent].constraints.is_empty()).collect();
        askers.sort_by_key(|&agent| {
            let is_being_helped = first_request(routes, agent) == self.memory.helped;
            (is_being_helped, routes[agent].turns)
        });
        self.memory.helped = askers.last().and_then(|&agent| first_request(routes, agent));

        let own_tasks = self.tasks.clone();
        for asker in askers {
            // An agent with a lower priority may have drafted this one, which is undone here.
            self.tasks[asker] = own_tasks[asker];
            self.draft_chain(asker, &routes[asker]);
        }
        self.record_helpers();
    }

    /// Records which agents have the task of holding a plate, and for whom.
    fn record_helpers(&mut self) {
        for helper in self.agents() {
            if let Some(task) = self.tasks[helper]
                && let Purpose::HoldPlateFor(asker) = task.purpose
            {
                self.record(Interaction::Drafted { helper, plate: task.tile, asker });
            }
        }
    }

    /// Drafts the helper for the first plate door on a route. If that helper needs help to reach
    /// the plate, its own helper is drafted too, and so on.
    fn draft_chain(&mut self, asker: Agent, route: &Route) {
        let Some(constraint) = route.constraints.first() else { return };
        let plate = *constraint.route.tiles.last().expect("a route has at least one tile");
        let task = Task { tile: plate, purpose: Purpose::HoldPlateFor(asker) };
        self.tasks[constraint.helper] = Some(task);
        self.draft_chain(constraint.helper, &constraint.route);
    }
}

/// Returns the agent together with the first door at which it needs help, if there is one.
fn first_request(routes: &[Route], agent: Agent) -> Option<(Agent, DoorId)> {
    let constraint = routes[agent].constraints.first()?;
    Some((agent, constraint.door))
}
