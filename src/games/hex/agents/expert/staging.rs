//! Carries out the first stage of a plan: sends agents to its posts, and then through its doors.
//!
//! A stage is ready only when its *last* agent arrives. So the posts are handed out in the way that
//! makes the longest trip as short as possible. This is the bottleneck assignment problem. The
//! table gives the turns that two agents need to reach two posts:
//!
//! ```text
//!            door   plate
//! agent A     1       4
//! agent B     4       6
//! ```
//!
//! Sending A to the door and B to the plate has the smaller total, 1 + 6 = 7, but takes 6 turns.
//! Sending A to the plate and B to the door takes only 4 turns, so the team does that.

use super::rooms::Indoors;
use super::{Plan, Rooms, Stage};
use crate::ai::search::{Flood, Search, bottleneck_assignment};
use crate::ai::tree::Status;
use crate::base::geometry::Tile;
use crate::games::hex::KnownMap;
use crate::games::hex::agents::{Interaction, Planner, Purpose, Task, order_toward};
use crate::games::hex::rules::{Order, Verb};

/// A step that one agent is to take, onto a neighbouring tile.
#[derive(Clone, Copy)]
struct Step {
    from: Tile,
    to: Tile,
}

impl Planner<'_> {
    /// Gives the agents their tasks for the first stage of a plan, and remembers the plan. Fails if
    /// the plan has no stages, or if the agents are not in the right rooms to fill its posts.
    pub(super) fn start_first_stage(&mut self, plan: Plan) -> Status {
        let floods = self.indoor_floods();
        let rooms = self.rooms();
        let Some((first_stage, later_stages)) = plan.stages.split_first() else {
            return Status::Failure;
        };
        let posts = posts_to_fill(self.known_map, &rooms, first_stage, later_stages);
        let Some(tasks) = assign(&posts, &floods) else { return Status::Failure };
        let status = self.adopt(plan.mode, tasks);
        self.memory.plan = Some(plan);
        self.is_following_plan = true;
        status
    }

    /// Returns each agent's path for the first stage of the plan. The agents walk to their posts,
    /// and once every post is filled, they pass the doors.
    pub(in crate::games::hex::agents) fn stage_paths(&mut self) -> Vec<Vec<Tile>> {
        self.record_plate_holders();
        let known_map = self.known_map;
        let plan = self.memory.plan.as_mut().expect("a team that follows a plan has one");
        let stage = &plan.stages[0];
        let are_posts_filled = stage.posts.iter().all(|(tile, _)| known_map.agents.contains(tile));
        if stage.crossings().next().is_none() || !are_posts_filled {
            return self.reserved_paths();
        }

        let mut steps = crossing_steps(known_map, stage, self.search);
        if steps.iter().any(|&step| must_open_door(known_map, step)) {
            // An agent that has to make way is behind a shut door with a handle. That agent opens
            // the door on this turn, and everybody else waits.
            steps.retain(|&step| must_open_door(known_map, step));
        } else {
            // The agents cross on this turn, which completes the stage.
            plan.stages.remove(0);
        }
        if let Some(thought) = &mut self.thought {
            thought.is_crossing = true;
        }
        paths_of_steps(known_map, &steps)
    }

    /// Records who holds each plate of the first stage, and for whom. The tasks alone do not tell,
    /// because an agent that waits at its own door may be standing on the plate of another.
    fn record_plate_holders(&mut self) {
        let (Some(_), Some(plan)) = (&self.thought, &self.memory.plan) else { return };
        let agent_sent_to =
            |tile| self.tasks.iter().position(|task| task.is_some_and(|task| task.tile == tile));
        let mut holdings = Vec::new();
        for gate in &plan.stages[0].gates {
            if let Some(helper) = agent_sent_to(gate.plate)
                && let Some(asker) = agent_sent_to(gate.from)
                && helper != asker
            {
                holdings.push((helper, gate.plate, asker));
            }
        }
        holdings.sort();
        for (helper, plate, asker) in holdings {
            self.record(Interaction::Drafted { helper, plate, asker });
        }
    }
}

/// Lists the posts of the first stage. If a room has agents to spare, its posts from later stages
/// are added, so that those agents set off early.
fn posts_to_fill(
    known_map: &KnownMap,
    rooms: &Rooms,
    first_stage: &Stage,
    later_stages: &[Stage],
) -> Vec<(Tile, Purpose)> {
    let mut posts = first_stage.posts.clone();
    for stage in later_stages {
        for &(tile, purpose) in &stage.posts {
            let room = rooms.of(tile);
            let agents_in_room =
                known_map.agents.iter().filter(|&&at| rooms.of(at) == room).count();
            let posts_in_room = posts.iter().filter(|&&(post, _)| rooms.of(post) == room).count();
            let is_already_a_post = posts.iter().any(|&(post, _)| post == tile);
            if posts_in_room < agents_in_room && !is_already_a_post {
                let purpose = if purpose == Purpose::Goal { purpose } else { Purpose::GetReady };
                posts.push((tile, purpose));
            }
        }
    }
    posts
}

/// Hands out the posts so that the longest trip is as short as possible, and returns each agent's
/// task. `floods` gives each agent's time to each tile. Returns `None` if no assignment works.
fn assign(posts: &[(Tile, Purpose)], floods: &[Flood]) -> Option<Vec<Option<Task>>> {
    let &(_, first_purpose) = posts.first()?;
    // A stage that starts with a goal is the last stage of a plan to win, and has only goals.
    if first_purpose == Purpose::Goal {
        give_each_agent_a_goal(posts, floods)
    } else {
        give_each_post_an_agent(posts, floods)
    }
}

/// Finds a goal for every agent. Some goals may be left over.
fn give_each_agent_a_goal(
    goals: &[(Tile, Purpose)],
    floods: &[Flood],
) -> Option<Vec<Option<Task>>> {
    let goal_of_agent = bottleneck_assignment(floods.len(), goals.len(), |agent, goal| {
        let (tile, _) = goals[goal];
        floods[agent].cost(tile)
    })?;
    let mut tasks = Vec::with_capacity(floods.len());
    for goal in goal_of_agent {
        let (tile, purpose) = goals[goal];
        tasks.push(Some(Task { tile, purpose }));
    }
    Some(tasks)
}

/// Finds an agent for every post. Some agents may be left without a task.
fn give_each_post_an_agent(
    posts: &[(Tile, Purpose)],
    floods: &[Flood],
) -> Option<Vec<Option<Task>>> {
    let agent_of_post = bottleneck_assignment(posts.len(), floods.len(), |post, agent| {
        let (tile, _) = posts[post];
        floods[agent].cost(tile)
    })?;
    let mut tasks = vec![None; floods.len()];
    for (post, &agent) in agent_of_post.iter().enumerate() {
        let (tile, mut purpose) = posts[post];
        if let Purpose::HoldPlateFor(post_at_gate) = purpose {
            purpose = Purpose::HoldPlateFor(agent_of_post[post_at_gate]);
        }
        tasks[agent] = Some(Task { tile, purpose });
    }
    Some(tasks)
}

/// Lists the steps through the stage's doors, and the steps of any agents that must make way.
///
/// An agent that stands just behind a door is pushed toward the nearest free tile. Agents that
/// stand in between move up as well, like a queue, all in the same turn.
fn crossing_steps(known_map: &KnownMap, stage: &Stage, search: &mut Search) -> Vec<Step> {
    let mut steps: Vec<Step> = stage.crossings().map(|(from, to)| Step { from, to }).collect();
    for (_, behind_door) in stage.crossings() {
        if !has_agent_that_stays(known_map, &steps, behind_door) {
            continue;
        }
        let flood = search.flood(&Indoors { known_map }, behind_door);
        let nearest_free = flood.reached().find(|&(tile, _)| will_be_free(known_map, &steps, tile));
        if let Some((free_tile, _)) = nearest_free {
            for pair in flood.path_to(free_tile).windows(2) {
                steps.push(Step { from: pair[0], to: pair[1] });
            }
        }
    }
    steps
}

/// Tells whether an agent stands on the tile, and none of these steps takes it away.
fn has_agent_that_stays(known_map: &KnownMap, steps: &[Step], tile: Tile) -> bool {
    known_map.agents.contains(&tile) && steps.iter().all(|step| step.from != tile)
}

/// Tells whether the tile will be empty after these steps.
fn will_be_free(known_map: &KnownMap, steps: &[Step], tile: Tile) -> bool {
    !has_agent_that_stays(known_map, steps, tile) && steps.iter().all(|step| step.to != tile)
}

/// Tells whether a door with a handle has to be opened before the step can be taken.
fn must_open_door(known_map: &KnownMap, step: Step) -> bool {
    matches!(order_toward(known_map, step.from, step.to), Order::Do(Verb::Open, _))
}

/// Turns the steps into one path for each agent. An agent without a step stays where it is.
fn paths_of_steps(known_map: &KnownMap, steps: &[Step]) -> Vec<Vec<Tile>> {
    let mut paths = Vec::with_capacity(known_map.agents.len());
    for &here in &known_map.agents {
        match steps.iter().find(|step| step.from == here) {
            Some(step) => paths.push(vec![here, step.to]),
            None => paths.push(vec![here]),
        }
    }
    paths
}

#[cfg(test)]
mod tests {
    use super::super::rooms::Gate;
    use super::*;
    use crate::games::hex::rules::Level;
    use crate::games::hex::{Match, Setup, Team, shipped_level};
    use crate::sim::Game;

    #[test]
    fn each_plate_is_held_for_the_agent_at_its_own_door() {
        let game = Match::new(Setup::new(shipped_level("chain").unwrap(), Team::Expert));
        let indoors = Indoors { known_map: game.known_map() };
        let floods = [3, 2, 1, 0].map(|tile| Search::default().flood(&indoors, tile));
        let gates = [Gate { from: 0, to: 8, plate: 2 }, Gate { from: 1, to: 9, plate: 3 }];

        let tasks = assign(&Stage::through_gates(&gates).posts, &floods).unwrap();
        let purposes = Vec::from_iter(tasks.iter().flatten().map(|task| task.purpose));
        let holders = [Purpose::HoldPlateFor(2), Purpose::HoldPlateFor(3)];
        assert_eq!(purposes, [holders, [Purpose::CrossDoor; 2]].concat());
    }

    #[test]
    fn agents_that_cross_from_each_others_plates_are_said_to_hold_them() {
        let level = Level::read(
            r#"{"version":1,"rows":3,"cols":4,"vision":null,"max_turns":9,
                "agents":[1,9],"goals":[3,11],"forbidden":[4,5,6,7],
                "edges":[{"tile":1,"side":"E","kind":"door","plates":[9]},
                         {"tile":9,"side":"E","kind":"door","plates":[1]}]}"#,
        );
        let game = Match::new(Setup::new(level.unwrap(), Team::Expert));
        let holdings = [
            Interaction::Drafted { helper: 0, plate: 1, asker: 1 },
            Interaction::Drafted { helper: 1, plate: 9, asker: 0 },
        ];
        assert_eq!(game.thinking().unwrap().interactions, holdings);
    }
}
