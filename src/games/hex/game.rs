//! A run: a level in play, the team's known map of it, and the team.

use std::sync::Arc;

use serde::Serialize;
use strum::{IntoStaticStr, VariantArray, VariantNames};

use super::KnownMap;
use super::agents::{Coordinator, HexTree, Thought, shipped_tree};
use super::rules::{Barrier, Event, Level, Order, Outcome, World};
use crate::ai::tree::TreeError;
use crate::base::checksum::Checksum;
use crate::base::language::Phrase;
use crate::sim::program::{Answer, Program};
use crate::sim::{Game, Landmark, Programmed};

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
    /// A program to run in place of any tree.
    pub program: Option<Program>,
}

impl Setup {
    pub fn new(level: Level, team: Team) -> Self {
        Self { level: Arc::new(level), team, tree: None, budget: None, program: None }
    }

    pub fn team_tree(&self) -> Arc<HexTree> {
        self.tree.clone().unwrap_or_else(|| shipped_tree(self.team))
    }

    fn coordinator(&self) -> Option<Coordinator> {
        (self.team != Team::Human && self.program.is_none())
            .then(|| Coordinator::new(self.team_tree(), self.budget))
    }
}

/// One order for each agent, or `None` if the team gives up.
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
pub struct Match {
    setup: Setup,
    world: World,
    known_map: KnownMap,
    /// The AI that gives the team its orders. There is none when a person or a program plays.
    coordinator: Option<Coordinator>,
    /// A program's answer for the coming turn, and the orders read from it.
    answered: Option<(Arc<Answer>, Orders)>,
}

impl Match {
    pub fn new(setup: Setup) -> Self {
        let world = World::new(setup.level.clone());
        Self {
            known_map: KnownMap::first_look(&world),
            coordinator: setup.coordinator(),
            answered: None,
            world,
            setup,
        }
    }

    /// Returns the current set-up, which includes the effect of any [`Change`].
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn world(&self) -> &World {
        &self.world
    }

    pub fn known_map(&self) -> &KnownMap {
        &self.known_map
    }

    pub fn coordinator(&self) -> Option<&Coordinator> {
        self.coordinator.as_ref()
    }

    pub(super) fn answer(&self) -> Option<&Answer> {
        self.answered.as_ref().map(|(answer, _)| &**answer)
    }

    /// Plays a turn, and calls `begin` at the start of each phase, so that the caller can time the
    /// phases.
    pub fn step_in_phases(&mut self, begin: &mut dyn FnMut(Phase)) -> Orders {
        let orders = self.orders(begin);
        let events = self.enact(&orders);
        begin(Phase::Sense);
        self.known_map.sense(&self.world, &events);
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
        match (&mut self.coordinator, &self.answered) {
            (Some(coordinator), _) => coordinator.think(&self.known_map, None, begin),
            (None, Some((_, orders))) => orders.clone(),
            (None, None) => Some(vec![Order::Wait; self.known_map.agents.len()]),
        }
    }

    fn enact(&mut self, orders: &Orders) -> Vec<Event> {
        self.answered = None;
        let Some(orders) = orders else {
            self.world.give_up();
            return Vec::new();
        };
        self.world.step(orders)
    }
}

impl Game for Match {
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
        self.known_map.sense(&self.world, &events);
        events
    }

    fn change(&mut self, change: &Change) {
        match *change {
            Change::Team(team) => {
                (self.setup.team, self.setup.tree, self.setup.program) = (team, None, None)
            }
            Change::Budget(budget) => self.setup.budget = budget,
        }
        self.coordinator = self.setup.coordinator();
    }

    fn thinking(&self) -> Option<Thought> {
        let mut coordinator = self.coordinator.clone().filter(|_| !self.is_over())?;
        let mut thought = Thought::new(self.known_map.agents.len());
        coordinator.think(&self.known_map, Some(&mut thought), &mut |_| {});
        Some(thought)
    }

    fn landmark(&self, events: &[Event]) -> Option<Landmark> {
        let at_door = |event: &Event| match *event {
            Event::Handled { agent, .. } => Some(agent),
            Event::Searched { agent, found, .. } => found.then_some(agent),
            Event::Moved { agent, from, to } => {
                let side = self.known_map.grid.side_toward(from, to)?;
                (self.world.barrier(from, side) == Some(Barrier::PlateDoor)).then_some(agent)
            }
        };
        events.iter().find_map(at_door).map(|agent| Landmark { kind: "door", agent })
    }

    /// Each agent floods the map, and again as help through more doors is found.
    fn tick_cost(&self) -> u64 {
        let KnownMap { agents, grid, doors, .. } = &self.known_map;
        (3 * agents.len() * grid.area() * (1 + doors.len() / 8)) as u64
    }

    fn footprint(&self) -> usize {
        size_of_val(&self.known_map.tiles[..]) + size_of::<Self>()
    }

    fn endless_loop(&self) -> Option<TreeError> {
        self.coordinator
            .as_ref()
            .and_then(|coordinator| Some(coordinator.tree.blame(coordinator.memory.endless_loop?)))
    }

    fn programs(&self) -> Option<&dyn Programmed> {
        self.setup.program.is_some().then_some(self)
    }

    fn hear(&mut self, answer: &Arc<Answer>) -> Result<(), Phrase> {
        let orders = super::programs::orders_in(answer, self.known_map.agents.len())?;
        self.answered = Some((answer.clone(), orders));
        Ok(())
    }

    fn checksum(&self) -> Checksum {
        self.world.checksum()
    }
}
