//! The true state of a level in play.

use std::sync::Arc;

use super::{Barrier, Floor, Illegal, Level};
use crate::base::checksum::Checksum;
use crate::base::geometry::{Side, Tile};

/// An agent's index.
pub type Agent = usize;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Won,
    OutOfTurns,
    /// The team has nothing left to try.
    Stuck,
    Illegal(Illegal),
}

impl Outcome {
    pub fn name(self) -> &'static str {
        match self {
            Self::Won => "won",
            Self::OutOfTurns => "out-of-turns",
            Self::Stuck => "stuck",
            Self::Illegal(_) => "illegal",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct World {
    level: Arc<Level>,
    pub(super) agents: Vec<Tile>,
    /// What each of the level's edges has become.
    pub(super) barriers: Vec<Barrier>,
    pub(super) turn: u32,
    pub(super) outcome: Option<Outcome>,
}

impl World {
    pub fn new(level: Arc<Level>) -> Self {
        let barriers = level.edges().iter().map(|edge| edge.barrier).collect();
        let mut world =
            Self { agents: level.agents.clone(), barriers, level, turn: 0, outcome: None };
        world.check_for_end();
        world
    }

    pub fn level(&self) -> &Arc<Level> {
        &self.level
    }

    pub fn agents(&self) -> &[Tile] {
        &self.agents
    }

    /// The number of turns played.
    pub fn turn(&self) -> u32 {
        self.turn
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    pub fn barrier(&self, tile: Tile, side: Side) -> Option<Barrier> {
        Some(self.barriers[self.level.edge_index(tile, side)?])
    }

    /// Whether nothing stands on this side, or a door that is open now.
    pub fn is_open(&self, tile: Tile, side: Side) -> bool {
        let Some(index) = self.level.edge_index(tile, side) else { return true };
        match self.barriers[index] {
            Barrier::Door { open } => open,
            Barrier::PlateDoor => {
                self.level.edges()[index].plates.iter().any(|plate| self.agents.contains(plate))
            }
            Barrier::Wall | Barrier::Window | Barrier::HiddenDoor => false,
        }
    }

    pub fn give_up(&mut self) {
        self.outcome.get_or_insert(Outcome::Stuck);
    }

    pub fn checksum(&self) -> Checksum {
        let doors = self.barriers.iter().filter_map(|barrier| match barrier {
            Barrier::HiddenDoor => Some(-1),
            &Barrier::Door { open } => Some(open.into()),
            _ => None,
        });
        let agents = self.agents.iter().map(|&tile| tile as i32);
        Checksum::of([self.turn as i32].into_iter().chain(agents).chain(doors))
    }

    pub(super) fn check_for_end(&mut self) {
        if self.agents.iter().all(|&tile| self.level.floors[tile] == Floor::Goal) {
            self.outcome = Some(Outcome::Won);
        } else if self.turn >= self.level.max_turns {
            self.outcome = Some(Outcome::OutOfTurns);
        }
    }
}
