//! Records how the team made its decision in one turn, so that the inspector can explain it.
//!
//! Nothing is recorded in an ordinary match. To explain a turn, the game copies the coordinator and
//! runs it again, this time with a [`Thought`] to fill in. No decision depends on the record.

use super::{Mode, Score, Task};
use crate::ai::search::{Flood, Recording};
use crate::ai::tree::Trace;
use crate::base::geometry::Tile;
use crate::games::hex::Orders;
use crate::games::hex::rules::Agent;

/// The record of the team's thinking in one turn. Every list except `interactions` has one entry
/// for each agent.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Thought {
    /// The nodes of the behaviour tree that were visited, and what each returned.
    pub trace: Trace,
    /// What the team is trying to do, or `None` if no leaf gave out any task.
    pub mode: Option<Mode>,
    /// Each agent's time to every tile that it can reach.
    pub floods: Vec<Flood>,
    /// The tiles that each agent considered, with their scores.
    pub scores: Vec<Vec<Score>>,
    /// The task that the tree gave to each agent.
    pub first_choices: Vec<Option<Task>>,
    /// The task that each agent ended up with, after swapping tasks and being asked for help.
    pub tasks: Vec<Option<Task>>,
    /// The path that each agent intends to take, starting with the tile that it is on.
    pub paths: Vec<Vec<Tile>>,
    /// The steps of each agent's A* search.
    pub searches: Vec<Recording>,
    /// The ways in which the agents affected each other, in the order in which they were decided.
    pub interactions: Vec<Interaction>,
    /// True if the expert team has filled the posts of a stage, and is now passing its doors.
    pub is_crossing: bool,
    /// The number of search nodes that the team expanded to make its plan.
    pub cost: u64,
    /// The number of turns that the team must still wait, because the plan cost more than its
    /// budget.
    pub passes: u64,
    /// The orders that the team gave, or `None` if it gave up.
    pub orders: Orders,
}

impl Thought {
    /// Creates an empty record for a team with this many agents.
    pub fn new(agents: usize) -> Self {
        Self {
            scores: vec![Vec::new(); agents],
            searches: vec![Recording::default(); agents],
            ..Self::default()
        }
    }
}

/// Something that an agent did to help a teammate, or because of a teammate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Interaction {
    /// Two agents swapped tasks. The longer of their trips fell from `before` turns to `after`.
    Swapped { agents: [Agent; 2], before: u32, after: u32 },
    /// `helper` was sent to stand on `plate`, so that a door opens for `asker`.
    Drafted { helper: Agent, plate: Tile, asker: Agent },
    /// `agent` was standing idle in the way of `from`, and took over the rest of its trip.
    TookOver { agent: Agent, from: Agent },
    /// Two agents met face to face, and each took over the rest of the other's trip.
    MetHeadOn([Agent; 2]),
    /// `agent` waited, because its step would have collided with the agent `to`.
    GaveWay { agent: Agent, to: Agent },
    /// `agent` planned a wait or a detour, because `around` had reserved a tile on its path.
    PlannedAround { agent: Agent, around: Agent },
    /// The agent cannot take its next step yet, usually because nobody is on the door's plate.
    WaitsAtDoor(Agent),
    /// The team kept the goals from the last turn, because the new assignment was no better.
    KeptGoals,
}

impl Interaction {
    /// Tells whether the interaction belongs in the explanation of what the agent `who` did.
    pub fn concerns(self, who: Agent) -> bool {
        match self {
            Self::Swapped { agents, .. } | Self::MetHeadOn(agents) => agents.contains(&who),
            Self::Drafted { helper: agent, .. }
            | Self::GaveWay { agent, .. }
            | Self::PlannedAround { agent, .. }
            | Self::WaitsAtDoor(agent) => agent == who,
            Self::TookOver { agent, from } => agent == who || from == who,
            Self::KeptGoals => false,
        }
    }
}
