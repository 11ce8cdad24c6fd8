//! The record of the team's thinking in one turn. It is made only when somebody looks.

use super::{Mode, Score, Task};
use crate::ai::search::{Flood, Recording};
use crate::ai::tree::Trace;
use crate::base::geometry::Tile;
use crate::games::hex::Orders;
use crate::games::hex::rules::Agent;

/// The lists have an entry for each agent, except `interactions`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Thought {
    pub trace: Trace,
    pub mode: Option<Mode>,
    pub floods: Vec<Flood>,
    /// The tiles that each agent weighed.
    pub scores: Vec<Vec<Score>>,
    /// What the tree gave each agent, before any trade.
    pub first_choices: Vec<Option<Task>>,
    pub tasks: Vec<Option<Task>>,
    /// From the agent's tile to its task's.
    pub paths: Vec<Vec<Tile>>,
    pub searches: Vec<Recording>,
    pub interactions: Vec<Interaction>,
    /// Whether this is the turn in which a stage's doors are crossed.
    pub is_crossing: bool,
    /// Nodes that the plan expanded.
    pub cost: u64,
    /// Turns that the team must still pass, to pay for the plan.
    pub passes: u64,
    pub orders: Orders,
}

impl Thought {
    pub fn new(agents: usize) -> Self {
        let searches = vec![Recording::default(); agents];
        Self { scores: vec![Vec::new(); agents], searches, ..Self::default() }
    }
}

/// Something that one agent did for, or because of, another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Interaction {
    /// The longer of the two trips fell from `before` turns to `after`.
    Swapped {
        agents: [Agent; 2],
        before: u32,
        after: u32,
    },
    Drafted {
        helper: Agent,
        plate: Tile,
        asker: Agent,
    },
    /// It stood in the other's way, and goes on in its place.
    TookOver {
        agent: Agent,
        from: Agent,
    },
    MetHeadOn([Agent; 2]),
    GaveWay {
        agent: Agent,
        to: Agent,
    },
    /// It waits or detours, because the other has booked a tile of its path.
    PlannedAround {
        agent: Agent,
        around: Agent,
    },
    WaitsAtDoor(Agent),
    KeptGoals,
}

impl Interaction {
    pub fn concerns(self, who: Agent) -> bool {
        match self {
            Self::Swapped { agents, .. } | Self::MetHeadOn(agents) => agents.contains(&who),
            Self::Drafted { helper: agent, .. }
            | Self::GaveWay { agent, .. }
            | Self::PlannedAround { agent, .. }
            | Self::WaitsAtDoor(agent) => agent == who,
            Self::TookOver { agent, from } => [agent, from].contains(&who),
            Self::KeptGoals => false,
        }
    }
}
