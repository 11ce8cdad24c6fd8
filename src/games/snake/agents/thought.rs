//! The record of one agent's thinking in one tick. It is made only when somebody looks.

use std::sync::Arc;

use super::{Danger, Letter, Memory, StrategyName};
use crate::ai::search::Recording;
use crate::ai::tree::Trace;
use crate::base::geometry::{Cell, Direction};
use crate::games::snake::agents::StatementLetter;
use crate::games::snake::reasoning::Beliefs;
use crate::games::snake::rules::{Food, Seat};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Thought {
    pub received: Vec<Letter>,
    pub sent: Vec<Letter>,
    /// The same, for facts and rules.
    pub heard: Vec<StatementLetter>,
    pub told: Vec<StatementLetter>,
    /// If it reasoned.
    pub beliefs: Option<Arc<Beliefs>>,
    pub trace: Trace,
    /// If it chose food in this tick, the pieces that it did not choose, the most tempting first.
    pub passed_over: Vec<(Food, Drawback)>,
    /// Whether it weighed its destination again, even if it kept it.
    pub has_reconsidered: bool,
    /// An expert's three moves, and what spoke against each.
    pub dangers: Vec<(Direction, Option<Danger>)>,
    /// A learner that chose a strategy wanted to gain this many points a tick on the player.
    pub wanted_gain: Option<f64>,
    /// What it remembers once it has thought.
    pub memory: Memory,
    /// The last search that it ran.
    pub search: Recording,
    /// From its head to its destination; empty if it found none.
    pub path: Vec<Cell>,
    /// `None` for a person, and for a snake off the board.
    pub order: Option<Direction>,
    pub reason: MoveReason,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Drawback {
    /// In this letter.
    Claimed(Letter),
    Unreachable,
    /// It could be eaten, but not left.
    InDeadEnd,
    /// The match ends first.
    TooLate,
    /// That teammate has claimed it, and is better placed.
    LeftTo(Seat),
    /// That snake is nearer, and heading for it.
    BeatenBy(Seat),
    /// By that strategy's measure, which came to this.
    Outranked(StrategyName, i32),
    /// It is worth only this many hundredths of a point a step.
    PromisesOnly(i32),
}

/// Where an order came from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum MoveReason {
    #[default]
    Path,
    FreeCell,
    /// An expert found no path, and took its safest move.
    SafeCell,
    /// `KeepClear` chose it.
    ClearCell,
    /// No cell was free.
    Cornered,
    /// A novice was not paying attention.
    Lapse,
}

impl Thought {
    /// Whether its A* knew when each cell would become free, as the expert's does.
    pub fn looks_ahead(&self) -> bool {
        !self.dangers.is_empty()
    }
}
