//! Holds everything that the leaves of the team's behaviour tree can see and change in one turn.
//!
//! One tree decides for the whole team. Its leaves share a [`Planner`], which plays the part of the
//! *blackboard* in other behaviour tree libraries. A leaf that succeeds leaves a [`Task`] for some
//! or all of the agents, such as "go to tile 12 and look around". When the tree has finished, the
//! planner finds a path for each task.

use std::ops::Range;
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

/// What the team as a whole is trying to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Mode {
    /// The team knows how every agent can reach a goal, and is going there.
    Exploitation,
    /// The team has seen enough goals, and explores near them to find the way.
    Expedition,
    /// The team explores the parts of the map that it has not seen.
    Exploration,
    /// The team searches walls for hidden doors.
    HiddenDoors,
    /// The expert team opens or passes plate doors to learn more, and knows a way back.
    SafeLook,
    /// The expert team passes plate doors to learn more, although it knows no way back.
    Risk,
}

/// A tile that one agent should go to, and the reason.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Task {
    pub tile: Tile,
    pub purpose: Purpose,
}

/// The reason why an agent is sent to a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// The tile is a goal.
    Goal,
    /// The agent expects to see new tiles from there.
    Look,
    /// The agent will search the tile's walls for a hidden door.
    SearchWalls,
    /// The tile has a plate, which opens a door for the given agent.
    HoldPlateFor(Agent),
    /// The tile is in front of a plate door, and the agent will look through when it opens.
    LookThroughDoor,
    /// The tile is in front of a plate door, and the agent will pass when it opens.
    CrossDoor,
    /// A later stage of the plan will need an agent on the tile.
    GetReady,
}

/// A tree that loops for ever must not freeze the game, so a turn may score only about this many
/// tiles. Every leaf is counted as if it scored the whole map for every agent.
const TILES_ALLOWED: usize = 200_000;
/// A turn may always run this many leaves, however large the map and the team are.
const LEAST_LEAVES_ALLOWED: usize = 64;

/// The team while it is thinking. A new `Planner` is made on every turn.
pub struct Planner<'a> {
    /// All that the team has seen of the map.
    pub(super) known_map: &'a KnownMap,
    /// What the team keeps from one turn to the next.
    pub(super) memory: &'a mut Memory,
    /// The search that runs A* and the flood fills.
    pub(super) search: &'a mut Search,
    /// The record for the inspector, or `None` if nobody is looking.
    pub(super) thought: Option<&'a mut Thought>,
    /// Where each agent can go, and how soon.
    pub(super) reach: Vec<Reach>,
    /// What the team is trying to do, once a leaf has given out tasks.
    pub(super) mode: Option<Mode>,
    /// Each agent's task, or `None` for an agent that has nothing to do.
    pub(super) tasks: Vec<Option<Task>>,
    /// True if the tasks are the first stage of the expert's plan, which is in `memory`.
    pub(super) is_following_plan: bool,
    /// The number of leaves that have been run in this turn.
    leaves_run: usize,
    /// True if the tree has used a random number, so that it may decide differently next turn.
    pub(super) has_used_random: bool,
    /// The rooms of the known map, once one of the expert's leaves has asked for them.
    pub(super) rooms: Option<Rc<Rooms>>,
    /// The result of the joint search, once one of the expert's leaves has asked for it.
    pub(super) joint: Option<Rc<Joint>>,
}

impl<'a> Planner<'a> {
    /// Starts a turn by running the flood fills. No agent has a task yet.
    pub(super) fn new(
        known_map: &'a KnownMap,
        memory: &'a mut Memory,
        search: &'a mut Search,
        thought: Option<&'a mut Thought>,
    ) -> Self {
        let reach = Reach::of_team(known_map, search);
        Self {
            known_map,
            memory,
            search,
            thought,
            reach,
            mode: None,
            tasks: vec![None; known_map.agents.len()],
            is_following_plan: false,
            leaves_run: 0,
            has_used_random: false,
            rooms: None,
            joint: None,
        }
    }

    /// Runs the tree, and returns each agent's path. A path starts with the agent's own tile.
    pub(super) fn plan(&mut self, tree: &HexTree) -> Vec<Vec<Tile>> {
        self.run_tree(tree);
        if self.mode != Some(Mode::Exploitation) {
            self.memory.goals.clear();
        }
        if let Some(thought) = &mut self.thought {
            thought.mode = self.mode;
            thought.first_choices = self.tasks.clone();
            thought.floods = self.reach.iter().map(|reach| reach.flood.clone()).collect();
        }
        if self.is_following_plan {
            self.stage_paths()
        } else {
            self.memory.plan = None;
            self.share_out_work()
        }
    }

    /// Lets the tree give out tasks. A tree that has been caught in an endless loop gives none.
    fn run_tree(&mut self, tree: &HexTree) {
        if self.memory.endless_loop.is_some() {
            return;
        }
        // The tree needs to change both its state and the planner. Rust does not allow that while
        // one is inside the other, so the state is taken out and put back afterwards.
        let mut tree_state = std::mem::take(&mut self.memory.tree_state);
        let outcome = tree.tick(&mut tree_state, self);
        self.memory.tree_state = tree_state;

        if let Err(endless_loop) = outcome {
            self.memory.endless_loop = Some(endless_loop);
            self.tasks.fill(None);
            self.is_following_plan = false;
        }
    }

    /// Returns the numbers of all the agents.
    pub(super) fn agents(&self) -> Range<Agent> {
        0..self.known_map.agents.len()
    }

    /// Returns the turns that an agent needs to reach a tile, or `None` if it cannot get there.
    pub(super) fn turns_to(&self, agent: Agent, tile: Tile) -> Option<Cost> {
        self.reach[agent].flood.cost(tile)
    }

    /// Gives the agents these tasks. If no agent would have a task, this fails and changes nothing,
    /// so that the tree can try its next branch.
    pub(super) fn adopt(&mut self, mode: Mode, tasks: Vec<Option<Task>>) -> Status {
        if tasks.iter().all(Option::is_none) {
            return Status::Failure;
        }
        self.mode = Some(mode);
        self.tasks = tasks;
        self.is_following_plan = false;
        Status::Success
    }

    /// Adds an interaction to the record for the inspector, if anybody is looking.
    pub(super) fn record(&mut self, interaction: Interaction) {
        if let Some(thought) = &mut self.thought {
            thought.interactions.push(interaction);
        }
    }
}

/// The behaviour tree engine knows nothing about this game. The engine reaches the team through
/// this trait.
impl Actor<LeafCode> for Planner<'_> {
    fn run_leaf(&mut self, code: LeafCode, arguments: &Arguments) -> Status {
        self.leaves_run += 1;
        code(self, arguments)
    }

    fn is_exhausted(&self) -> bool {
        let tiles_per_leaf = self.known_map.grid.area() * self.agents().len();
        let leaves_allowed = TILES_ALLOWED / tiles_per_leaf;
        self.leaves_run > leaves_allowed.max(LEAST_LEAVES_ALLOWED)
    }

    fn random(&mut self) -> &mut Random {
        self.has_used_random = true;
        &mut self.memory.random
    }

    fn trace(&mut self) -> Option<&mut Trace> {
        self.thought.as_mut().map(|thought| &mut thought.trace)
    }
}
