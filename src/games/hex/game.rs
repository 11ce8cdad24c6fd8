//! A run: a level in play, the team's chart of it, and the team.

use std::sync::Arc;

use serde::Serialize;
use strum::{IntoStaticStr, VariantArray, VariantNames};

use super::Chart;
use super::agents::{Crew, HexTree, Thought, shipped_tree};
use super::rules::{Barrier, Event, Level, Order, Outcome, World};
use crate::ai::tree::TreeError;
use crate::base::checksum::Checksum;
use crate::sim::game::{Game, Landmark};

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Team {
    Report,
    Expert,
    Human,
}

/// The parts of a turn that the report's profiler times (4.1).
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Phase {
    Sense,
    #[strum(serialize = "flood fill")]
    Flood,
    Think,
    Act,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Setup {
    pub level: Arc<Level>,
    pub team: Team,
    /// A tree to run in place of the team's own.
    pub tree: Option<Arc<HexTree>>,
    /// Nodes that the team may expand in a turn.
    pub budget: Option<u32>,
}

impl Setup {
    pub fn new(level: Level, team: Team) -> Self {
        Self { level: Arc::new(level), team, tree: None, budget: None }
    }

    pub fn team_tree(&self) -> Arc<HexTree> {
        self.tree.clone().unwrap_or_else(|| shipped_tree(self.team))
    }

    fn crew(&self) -> Option<Crew> {
        (self.team != Team::Human).then(|| Crew::new(self.team_tree(), self.budget))
    }
}

/// One for each agent; `None` if the team gives up.
pub type Orders = Option<Vec<Order>>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    Team(Team),
    Budget(Option<u32>),
}

/// The result, as `--json` prints it and the `vivarium-over` event carries it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Summary {
    pub outcome: &'static str,
    pub turns: u32,
    pub orders: Vec<Vec<Order>>,
    pub checksum: Checksum,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Run {
    setup: Setup,
    world: World,
    chart: Chart,
    /// A person needs none.
    crew: Option<Crew>,
}

impl Run {
    pub fn new(setup: Setup) -> Self {
        let world = World::new(setup.level.clone());
        Self { chart: Chart::first_look(&world), crew: setup.crew(), world, setup }
    }

    /// As it now stands, after any [`Change`].
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn world(&self) -> &World {
        &self.world
    }

    pub fn chart(&self) -> &Chart {
        &self.chart
    }

    pub fn crew(&self) -> Option<&Crew> {
        self.crew.as_ref()
    }

    /// The fault of a tree that looped without end.
    pub fn runaway(&self) -> Option<TreeError> {
        self.crew.as_ref().and_then(|crew| Some(crew.tree.blame(crew.memory.runaway?)))
    }

    /// Plays a turn, and calls `begin` as each phase does. The clock stays outside the game.
    pub fn step_in_phases(&mut self, begin: &mut dyn FnMut(Phase)) -> Orders {
        let orders = self.orders(begin);
        let events = self.enact(&orders);
        begin(Phase::Sense);
        self.chart.sense(&self.world, &events);
        orders
    }

    /// `history` is every turn's orders so far.
    pub fn summary(&self, history: &[Orders]) -> Summary {
        Summary {
            outcome: self.world.outcome().map_or("playing", Outcome::name),
            turns: self.world.turn(),
            orders: history.iter().flatten().cloned().collect(),
            checksum: self.checksum(),
        }
    }

    fn orders(&mut self, begin: &mut dyn FnMut(Phase)) -> Orders {
        match &mut self.crew {
            Some(crew) => crew.think(&self.chart, None, begin),
            None => Some(vec![Order::Wait; self.chart.agents.len()]),
        }
    }

    fn enact(&mut self, orders: &Orders) -> Vec<Event> {
        let Some(orders) = orders else {
            self.world.give_up();
            return Vec::new();
        };
        self.world.step(orders)
    }
}

impl Game for Run {
    type Orders = Orders;
    type Event = Event;
    type Change = Change;
    type Thinking = Option<Thought>;

    /// Giving up is a step of the timeline, though not a turn.
    fn tick(&self) -> u32 {
        self.world.turn() + u32::from(self.world.outcome() == Some(Outcome::Stuck))
    }

    fn is_over(&self) -> bool {
        self.world.outcome().is_some()
    }

    fn decide(&mut self) -> Orders {
        self.orders(&mut |_| {})
    }

    fn apply(&mut self, orders: &Orders) -> Vec<Event> {
        let events = self.enact(orders);
        self.chart.sense(&self.world, &events);
        events
    }

    fn change(&mut self, change: &Change) {
        match *change {
            Change::Team(team) => (self.setup.team, self.setup.tree) = (team, None),
            Change::Budget(budget) => self.setup.budget = budget,
        }
        self.crew = self.setup.crew();
    }

    fn thinking(&self) -> Option<Thought> {
        let mut crew = self.crew.clone().filter(|_| !self.is_over())?;
        let mut thought = Thought::new(self.chart.agents.len());
        crew.think(&self.chart, Some(&mut thought), &mut |_| {});
        Some(thought)
    }

    fn landmark(&self, events: &[Event]) -> Option<Landmark> {
        let is_at_door = |event: &Event| match *event {
            Event::Handled { .. } => true,
            Event::Searched { found, .. } => found,
            Event::Moved { from, to, .. } => {
                let side = self.chart.grid.side_toward(from, to);
                side.and_then(|side| self.world.barrier(from, side)) == Some(Barrier::PlateDoor)
            }
        };
        events.iter().any(is_at_door).then_some(Landmark::Door)
    }

    fn checksum(&self) -> Checksum {
        self.world.checksum()
    }
}
