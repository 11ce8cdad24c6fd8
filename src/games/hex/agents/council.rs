//! What a leaf can see and do. One tree decides for the whole team.

use std::rc::Rc;

use super::expert::{Joint, Rooms};
use super::leaves::Run;
use super::routes::Reach;
use super::{HexTree, Memory, Note, Thought};
use crate::ai::search::{Cost, Search};
use crate::ai::tree::{Actor, Status, Trace};
use crate::base::geometry::Tile;
use crate::base::random::Random;
use crate::games::hex::Chart;
use crate::games::hex::rules::Agent;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strategy {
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
pub struct Errand {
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

/// The team in the middle of thinking.
pub struct Council<'a> {
    pub(super) chart: &'a Chart,
    pub(super) memory: &'a mut Memory,
    pub(super) search: &'a mut Search,
    pub(super) thought: Option<&'a mut Thought>,
    pub(super) reach: Vec<Reach>,
    pub(super) strategy: Option<Strategy>,
    pub(super) errands: Vec<Option<Errand>>,
    /// Whether the errands are the first stage of the plan in memory.
    pub(super) is_staged: bool,
    // Each is made when a leaf first asks for it in this turn.
    pub(super) rooms: Option<Rc<Rooms>>,
    pub(super) joint: Option<Rc<Joint>>,
}

impl<'a> Council<'a> {
    pub(super) fn gather(
        chart: &'a Chart,
        memory: &'a mut Memory,
        search: &'a mut Search,
        thought: Option<&'a mut Thought>,
    ) -> Self {
        let (reach, errands) = (Reach::of_team(chart, search), vec![None; chart.agents.len()]);
        Self {
            chart,
            memory,
            search,
            thought,
            reach,
            strategy: None,
            errands,
            is_staged: false,
            rooms: None,
            joint: None,
        }
    }

    /// Each agent's path, from the tile that it stands on.
    pub(super) fn plan(&mut self, tree: &HexTree) -> Vec<Vec<Tile>> {
        let mut progress = std::mem::take(&mut self.memory.progress);
        self.memory.runaway = self.memory.runaway.or_else(|| tree.tick(&mut progress, self).err());
        if self.memory.runaway.is_some() {
            (self.errands, self.is_staged) = (vec![None; self.errands.len()], false);
        }
        self.memory.progress = progress;
        if self.strategy != Some(Strategy::Exploitation) {
            self.memory.goals.clear();
        }
        if let Some(thought) = &mut self.thought {
            (thought.strategy, thought.first_choices) = (self.strategy, self.errands.clone());
            thought.floods = self.reach.iter().map(|reach| reach.flood.clone()).collect();
        }
        if self.is_staged {
            return self.stage_paths();
        }
        self.memory.plan = None;
        self.share_out_work()
    }

    pub(super) fn agents(&self) -> std::ops::Range<Agent> {
        0..self.chart.agents.len()
    }

    /// `None` if the agent cannot get there.
    pub(super) fn turns_to(&self, agent: Agent, tile: Tile) -> Option<Cost> {
        self.reach[agent].flood.cost(tile)
    }

    /// Fails, and changes nothing, if nobody has an errand.
    pub(super) fn adopt(&mut self, strategy: Strategy, errands: Vec<Option<Errand>>) -> Status {
        let is_useful = errands.iter().any(Option::is_some);
        if is_useful {
            (self.strategy, self.errands, self.is_staged) = (Some(strategy), errands, false);
        }
        is_useful.into()
    }

    pub(super) fn note(&mut self, note: Note) {
        self.thought.iter_mut().for_each(|thought| thought.notes.push(note));
    }
}

impl Actor<Run> for Council<'_> {
    fn run_leaf(&mut self, run: Run, arguments: &[i32]) -> Status {
        run(self, arguments)
    }

    fn random(&mut self) -> &mut Random {
        &mut self.memory.random
    }

    fn trace(&mut self) -> Option<&mut Trace> {
        self.thought.as_mut().map(|thought| &mut thought.trace)
    }
}
