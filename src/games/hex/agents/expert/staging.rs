//! Carrying out the first stage of a plan.

use super::rooms::Indoors;
use super::{Plan, Stage};
use crate::ai::search::{Flood, bottleneck_assignment};
use crate::ai::tree::Status;
use crate::base::geometry::Tile;
use crate::games::hex::agents::{Interaction, Planner, Purpose, Task, order_toward};
use crate::games::hex::rules::{Agent, Order, Verb};

impl Planner<'_> {
    /// Gives each post its agent. Fails if the team is not where the plan expects it.
    pub(super) fn begin(&mut self, plan: Plan) -> Status {
        let (floods, rooms) = (self.indoor_floods(), self.rooms());
        let Some((first, later)) = plan.stages.split_first() else { return Status::Failure };
        let mut posts = first.posts.clone();
        // Spare agents start for the posts of later stages.
        for &(tile, purpose) in later.iter().flat_map(|stage| &stage.posts) {
            let is_here = |other: Tile| rooms.of(other) == rooms.of(tile);
            let hands = self.known_map.agents.iter().filter(|&&agent| is_here(agent)).count();
            let taken = posts.iter().map(|&(post, _)| post).filter(|&post| is_here(post));
            if taken.clone().count() < hands && taken.clone().all(|post| post != tile) {
                posts.push((
                    tile,
                    if purpose == Purpose::Goal { purpose } else { Purpose::GetReady },
                ));
            }
        }
        let Some(tasks) = assign(&posts, &floods) else { return Status::Failure };
        let status = self.adopt(plan.mode, tasks);
        (self.memory.plan, self.is_staged) = (Some(plan), true);
        status
    }

    /// Each agent's path: through the doors if every post is filled, and else to its post.
    pub(in crate::games::hex::agents) fn stage_paths(&mut self) -> Vec<Vec<Tile>> {
        for helper in self.agents() {
            if let Some(Task { tile: plate, purpose: Purpose::HoldPlateFor(asker) }) =
                self.tasks[helper]
            {
                self.record(Interaction::Drafted { helper, plate, asker });
            }
        }
        let mut plan = self.memory.plan.take().expect("a staged team has a plan");
        let stage = &plan.stages[0];
        let is_filled = |&(tile, _): &(Tile, Purpose)| self.known_map.agents.contains(&tile);
        let paths = if !stage.crossings.is_empty() && stage.posts.iter().all(is_filled) {
            let (paths, is_crossing) = self.crossing_paths(stage);
            self.thought.iter_mut().for_each(|thought| thought.is_crossing = true);
            plan.stages.drain(..usize::from(is_crossing));
            paths
        } else {
            self.reserved_paths()
        };
        self.memory.plan = Some(plan);
        paths
    }

    /// Whoever stands behind a door is pushed toward the nearest free tile, in the same turn. If a
    /// shut door stops that, it is opened first, and nobody crosses yet.
    fn crossing_paths(&mut self, stage: &Stage) -> (Vec<Vec<Tile>>, bool) {
        let (known_map, mut steps) = (self.known_map, stage.crossings.clone());
        for &(_, entry) in &stage.crossings {
            let stays = |tile: &Tile, steps: &[(Tile, Tile)]| {
                known_map.agents.contains(tile) && steps.iter().all(|(from, _)| from != tile)
            };
            if stays(&entry, &steps) {
                let flood = self.search.flood(&Indoors(known_map), entry);
                let free = flood.reached().find(|(tile, _)| {
                    !stays(tile, &steps) && steps.iter().all(|(_, to)| to != tile)
                });
                steps.extend(
                    flood
                        .path_to(free.map_or(entry, |(tile, _)| tile))
                        .windows(2)
                        .map(|pair| (pair[0], pair[1])),
                );
            }
        }
        let opens = |&(from, to): &(Tile, Tile)| {
            matches!(order_toward(known_map, from, to), Order::Do(Verb::Open, _))
        };
        let is_crossing = !steps.iter().any(opens);
        steps.retain(|step| is_crossing || opens(step));
        let path = |&here: &Tile| {
            steps
                .iter()
                .find(|&&(from, _)| from == here)
                .map_or(vec![here], |&(_, to)| vec![here, to])
        };
        (known_map.agents.iter().map(path).collect(), is_crossing)
    }
}

fn assign(posts: &[(Tile, Purpose)], floods: &[Flood]) -> Option<Vec<Option<Task>>> {
    let agents = floods.len();
    let turns = |agent: Agent, post: usize| floods[agent].cost(posts[post].0);
    let pairs: Vec<(Agent, usize)> = if posts.first()?.1 == Purpose::Goal {
        (0..).zip(bottleneck_assignment(agents, posts.len(), turns)?).collect()
    } else {
        bottleneck_assignment(posts.len(), agents, |post, agent| turns(agent, post))?
            .into_iter()
            .zip(0..)
            .collect()
    };
    let mut tasks = vec![None; agents];
    for &(agent, post) in &pairs {
        let purpose = match posts[post].1 {
            // The first post is the one at the door.
            Purpose::HoldPlateFor(_) => Purpose::HoldPlateFor(pairs[0].0),
            purpose => purpose,
        };
        tasks[agent] = Some(Task { tile: posts[post].0, purpose });
    }
    Some(tasks)
}
