//! What a leaf can see and do. One tree decides for the whole team.

use std::rc::Rc;

use strum::{IntoStaticStr, VariantArray, VariantNames};

use super::expert::{Joint, Rooms};
use super::leaves::LeafCode;
use super::routes::Reach;
use super::{HexTree, Interaction, Memory, Thought};
use crate::ai::search::{Cost, Search};
use crate::ai::tree::{Actor, Arguments, Status, Trace};
use crate::base::geometry::Tile;
use crate::base::random::Random;
use crate::games::hex::KnownMap;
use crate::games::hex::rules::Agent;

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Mode {
    Exploitation,
    Expedition,
    Exploration,
    HiddenDoors,
    /// Through plate doors, to learn more, with a known way back.
    SafeLook,
    /// The same, with no known way back.
    Risk,
}

/// A tile to go to, and why.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Task {
    pub tile: Tile,
    pub purpose: Purpose,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Goal,
    Look,
    SearchWalls,
    HoldPlateFor(Agent),
    LookThroughDoor,
    CrossDoor,
    /// A later stage of the plan needs somebody there.
    GetReady,
}

/// A turn may weigh this many tiles, or else run this many leaves.
const TILES_ALLOWED: usize = 200_000;
const LEAST_LEAVES: usize = 64;

/// The team in the middle of thinking.
pub struct Planner<'a> {
    pub(super) known_map: &'a KnownMap,
    pub(super) memory: &'a mut Memory,
    pub(super) search: &'a mut Search,
    pub(super) thought: Option<&'a mut Thought>,
    pub(super) reach: Vec<Reach>,
    pub(super) mode: Option<Mode>,
    pub(super) tasks: Vec<Option<Task>>,
    /// Whether the tasks are the first stage of the plan in memory.
    pub(super) is_staged: bool,
    /// Leaves run in this turn. Any of them may weigh every tile for every agent.
    leaves_run: usize,
    /// Whether the tree drew at random, and so may decide otherwise next turn.
    pub(super) has_drawn: bool,
    // Each is made when a leaf first asks for it in this turn.
    pub(super) rooms: Option<Rc<Rooms>>,
    pub(super) joint: Option<Rc<Joint>>,
}

impl<'a> Planner<'a> {
    pub(super) fn gather(
        known_map: &'a KnownMap,
        memory: &'a mut Memory,
        search: &'a mut Search,
        thought: Option<&'a mut Thought>,
    ) -> Self {
        let (reach, tasks) =
            (Reach::of_team(known_map, search), vec![None; known_map.agents.len()]);
        Self {
            known_map,
            memory,
            search,
            thought,
            reach,
            mode: None,
            tasks,
            is_staged: false,
            leaves_run: 0,
            has_drawn: false,
            rooms: None,
            joint: None,
        }
    }

    /// Each agent's path, from the tile that it stands on.
    pub(super) fn plan(&mut self, tree: &HexTree) -> Vec<Vec<Tile>> {
        let mut progress = std::mem::take(&mut self.memory.tree_state);
        self.memory.endless_loop =
            self.memory.endless_loop.or_else(|| tree.tick(&mut progress, self).err());
        if self.memory.endless_loop.is_some() {
            (self.tasks, self.is_staged) = (vec![None; self.tasks.len()], false);
        }
        self.memory.tree_state = progress;
        if self.mode != Some(Mode::Exploitation) {
            self.memory.goals.clear();
        }
        if let Some(thought) = &mut self.thought {
            (thought.mode, thought.first_choices) = (self.mode, self.tasks.clone());
            thought.floods = self.reach.iter().map(|reach| reach.flood.clone()).collect();
        }
        if self.is_staged {
            return self.stage_paths();
        }
        self.memory.plan = None;
        self.share_out_work()
    }

    pub(super) fn agents(&self) -> std::ops::Range<Agent> {
        0..self.known_map.agents.len()
    }

    /// `None` if the agent cannot get there.
    pub(super) fn turns_to(&self, agent: Agent, tile: Tile) -> Option<Cost> {
        self.reach[agent].flood.cost(tile)
    }

    /// Fails, and changes nothing, if nobody has a task.
    pub(super) fn adopt(&mut self, mode: Mode, tasks: Vec<Option<Task>>) -> Status {
        let is_useful = tasks.iter().any(Option::is_some);
        if is_useful {
            (self.mode, self.tasks, self.is_staged) = (Some(mode), tasks, false);
        }
        is_useful.into()
    }

    pub(super) fn record(&mut self, interaction: Interaction) {
        self.thought.iter_mut().for_each(|thought| thought.interactions.push(interaction));
    }
}

impl Actor<LeafCode> for Planner<'_> {
    fn run_leaf(&mut self, code: LeafCode, arguments: &Arguments) -> Status {
        self.leaves_run += 1;
        code(self, arguments)
    }

    fn is_exhausted(&self) -> bool {
        self.leaves_run
            > LEAST_LEAVES.max(TILES_ALLOWED / (self.known_map.grid.area() * self.agents().len()))
    }

    fn random(&mut self) -> &mut Random {
        self.has_drawn = true;
        &mut self.memory.random
    }

    fn trace(&mut self) -> Option<&mut Trace> {
        self.thought.as_mut().map(|thought| &mut thought.trace)
    }
}
