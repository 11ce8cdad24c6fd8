//! The team's turn: flood, think, act, within a budget.

use std::sync::Arc;

use super::{HexTree, Plan, Planner, Thought};
use crate::ai::search::Search;
use crate::ai::tree::{EndlessLoop, TreeState};
use crate::base::geometry::Tile;
use crate::base::random::{Random, Stream};
use crate::games::hex::rules::{Agent, Order};
use crate::games::hex::{DoorId, KnownMap, Orders, Phase};

/// A tree that draws at random is stuck once this many turns in a row have come to nothing.
const MOST_IDLE_TURNS: u32 = 30;

/// What the team remembers from one turn to the next, besides its known map.
#[derive(Clone, Debug, PartialEq)]
pub struct Memory {
    /// Each agent's goal, if the team went for goals last turn.
    pub goals: Vec<Tile>,
    /// The agent that is being helped through a door, and comes first until it is through.
    pub helped: Option<(Agent, DoorId)>,
    pub plan: Option<Plan>,
    /// The node at which the tree once looped without end. It is not run again.
    pub endless_loop: Option<EndlessLoop>,
    pub(super) tree_state: TreeState,
    pub(super) random: Random,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Coordinator {
    pub tree: Arc<HexTree>,
    pub memory: Memory,
    budget: Option<u32>,
    /// Turns passed so far, to pay for the present plan.
    passed: u64,
    idle_turns: u32,
    search: Search,
}

impl Coordinator {
    pub fn new(tree: Arc<HexTree>, budget: Option<u32>) -> Self {
        let (goals, helped, plan, endless_loop, tree_state) = Default::default();
        let memory = Memory {
            goals,
            helped,
            plan,
            endless_loop,
            tree_state,
            random: Random::new(0, Stream::Agent(0)),
        };
        Self { tree, memory, budget, passed: 0, idle_turns: 0, search: Search::default() }
    }

    pub fn think(
        &mut self,
        known_map: &KnownMap,
        mut thought: Option<&mut Thought>,
        begin: &mut dyn FnMut(Phase),
    ) -> Orders {
        let (mut memory, spent_before) = (self.memory.clone(), self.search.expansions());
        begin(Phase::Flood);
        let mut planner =
            Planner::gather(known_map, &mut memory, &mut self.search, thought.as_deref_mut());
        begin(Phase::Think);
        let paths = planner.plan(&self.tree);
        begin(Phase::Act);
        let has_drawn = planner.has_drawn;
        let planned = planner.act(paths);

        // Nothing moves while the team passes (4.3), so the same plan comes out until it is paid for.
        let cost = self.search.expansions() - spent_before;
        let turns_needed = self.budget.map_or(1, |budget| cost.div_ceil(budget.into()));
        let passes = turns_needed.saturating_sub(self.passed + 1);
        let orders = if passes > 0 {
            self.passed += 1;
            Some(vec![Order::Wait; planned.len()])
        } else {
            let has_moved_on = memory.tree_state.differs_from(&self.memory.tree_state);
            (self.memory, self.passed) = (memory, 0);
            // After a turn in which nobody acts the next would be the same, unless the tree draws or moves on.
            let is_idle = planned.iter().all(|&order| order == Order::Wait);
            self.idle_turns = if is_idle { self.idle_turns + 1 } else { 0 };
            let may_differ = (has_drawn || has_moved_on) && self.memory.endless_loop.is_none();
            (!is_idle || (may_differ && self.idle_turns < MOST_IDLE_TURNS)).then_some(planned)
        };
        if let Some(thought) = thought {
            (thought.cost, thought.passes, thought.orders) = (cost, passes, orders.clone());
        }
        orders
    }
}
