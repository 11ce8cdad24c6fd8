//! Runs one turn of the team's thinking, in three phases.
//!
//! 1. **Flood.** A flood fill from each agent finds how soon it can reach each tile.
//! 2. **Think.** The behaviour tree gives each agent a task, and A* finds a path to it.
//! 3. **Act.** The first step of each path becomes an order.
//!
//! A real game gives its AI only a little time in each frame. A match can imitate this with a
//! *budget*, which is the number of search nodes that the team may expand in a turn. If the budget
//! is 20 and a plan takes 50 nodes, the team waits for two turns and acts on the third. The budget
//! counts nodes and not milliseconds, so that a match plays the same on every computer.

use std::sync::Arc;

use super::{HexTree, Plan, Planner, Thought};
use crate::ai::search::Search;
use crate::ai::tree::{EndlessLoop, TreeState};
use crate::base::geometry::Tile;
use crate::base::random::{Random, Stream};
use crate::games::hex::rules::{Agent, Order};
use crate::games::hex::{DoorId, KnownMap, Orders, Phase};

/// The team gives up after this many turns in a row in which no agent acts, even if its tree might
/// still decide something else.
const MOST_IDLE_TURNS: u32 = 30;

/// What the team remembers from one turn to the next, apart from its known map.
#[derive(Clone, Debug, PartialEq)]
pub struct Memory {
    /// Each agent's goal, if the basic team was heading for the goals on the last turn.
    pub goals: Vec<Tile>,
    /// The agent that is being helped through a plate door, and that door. The agent keeps its
    /// priority until it is through, so that its helpers are not called away halfway.
    pub helped: Option<(Agent, DoorId)>,
    /// The plan that the expert team is following.
    pub plan: Option<Plan>,
    /// The node at which the tree was caught in an endless loop. Once this is set, the tree is no
    /// longer run.
    pub endless_loop: Option<EndlessLoop>,
    /// Where the tree stopped on the last turn, so that a running node can continue.
    pub(super) tree_state: TreeState,
    /// The random numbers for nodes such as `RandomFallback`.
    pub(super) random: Random,
}

/// The computer player that gives orders to the whole team.
#[derive(Clone, Debug, PartialEq)]
pub struct Coordinator {
    /// The behaviour tree that gives the agents their tasks.
    pub tree: Arc<HexTree>,
    pub memory: Memory,
    /// The number of nodes that the team may expand in a turn. `None` means that there is no limit.
    budget: Option<u32>,
    /// The number of turns that the team has already waited to pay for its present plan.
    turns_waited: u64,
    /// The number of plans in a row in which every agent was told to wait.
    idle_turns: u32,
    /// The search that all the planning uses. The search also counts the nodes that are expanded.
    search: Search,
}

impl Coordinator {
    /// Creates a coordinator with an empty memory.
    pub fn new(tree: Arc<HexTree>, budget: Option<u32>) -> Self {
        let memory = Memory {
            goals: Vec::new(),
            helped: None,
            plan: None,
            endless_loop: None,
            tree_state: TreeState::default(),
            random: Random::new(0, Stream::Agent(0)),
        };
        Self { tree, memory, budget, turns_waited: 0, idle_turns: 0, search: Search::default() }
    }

    /// Decides every agent's order for this turn. Returns `None` if the team gives up.
    ///
    /// If `thought` is given, the reasoning is recorded there for the inspector. `begin` is called
    /// at the start of each phase, so that a profiler can time the phases.
    pub fn think(
        &mut self,
        known_map: &KnownMap,
        mut thought: Option<&mut Thought>,
        begin: &mut dyn FnMut(Phase),
    ) -> Orders {
        // The planner works on a copy of the memory, which is kept only if the team gets to act.
        let mut new_memory = self.memory.clone();
        let expansions_before = self.search.expansions();

        begin(Phase::Flood);
        let mut planner =
            Planner::new(known_map, &mut new_memory, &mut self.search, thought.as_deref_mut());
        begin(Phase::Think);
        let paths = planner.plan(&self.tree);
        begin(Phase::Act);
        let has_used_random = planner.has_used_random;
        let planned_orders = planner.act(paths);

        let cost = self.search.expansions() - expansions_before;
        let turns_to_wait = self.turns_to_wait(cost);
        let orders = if turns_to_wait > 0 {
            // Nothing changes while the team waits, so the next turn will find the same plan again.
            self.turns_waited += 1;
            Some(vec![Order::Wait; planned_orders.len()])
        } else {
            let has_tree_advanced = new_memory.tree_state.differs_from(&self.memory.tree_state);
            self.memory = new_memory;
            self.turns_waited = 0;
            self.orders_unless_stuck(planned_orders, has_used_random || has_tree_advanced)
        };

        if let Some(thought) = thought {
            thought.cost = cost;
            thought.passes = turns_to_wait;
            thought.orders = orders.clone();
        }
        orders
    }

    /// Returns how many more turns, including this one, the team must wait before it has paid for a
    /// plan that expands `cost` nodes.
    fn turns_to_wait(&self, cost: u64) -> u64 {
        let Some(budget) = self.budget else { return 0 };
        let turns_needed = cost.div_ceil(u64::from(budget));
        let turns_paid = self.turns_waited + 1;
        turns_needed.saturating_sub(turns_paid)
    }

    /// Returns the orders, or `None` if the team is stuck.
    ///
    /// If no agent acts, the map stays the same, and the tree would make the same decision for
    /// ever. The exception is a tree that uses random numbers or will continue from another node,
    /// which `may_decide_differently` reports. Such a tree gets some more turns.
    fn orders_unless_stuck(&mut self, orders: Vec<Order>, may_decide_differently: bool) -> Orders {
        if orders.iter().any(|&order| order != Order::Wait) {
            self.idle_turns = 0;
            return Some(orders);
        }
        self.idle_turns += 1;
        let is_worth_waiting = may_decide_differently
            && self.memory.endless_loop.is_none()
            && self.idle_turns < MOST_IDLE_TURNS;
        if is_worth_waiting { Some(orders) } else { None }
    }
}
