//! Records how one agent made its decision in one tick, so that the inspector can explain it.
//!
//! Nothing is recorded in an ordinary match. To explain a tick, the game copies the match and runs
//! the same agents again, this time with a [`Thought`] to fill in. No decision depends on the
//! record.

use std::sync::Arc;

use super::{Danger, Intent, Letter, Memory, StatementLetter, StrategyName};
use crate::ai::search::Recording;
use crate::ai::tree::Trace;
use crate::base::geometry::{Cell, Direction};
use crate::games::snake::learning::{Learnt, Valuation};
use crate::games::snake::look_ahead::LookAhead;
use crate::games::snake::reasoning::Beliefs;
use crate::games::snake::rules::{Food, Seat};

/// The record of one agent's thinking in one tick.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Thought {
    /// The messages that the agent read.
    pub received: Vec<Letter>,
    /// The messages that the agent sent, with one letter for each recipient.
    pub sent: Vec<Letter>,
    /// The facts and rules that the agent read.
    pub heard: Vec<StatementLetter>,
    /// The facts and rules that the agent sent, with one letter for each recipient.
    pub told: Vec<StatementLetter>,
    /// What the agent concluded, if it ran logic rules.
    pub beliefs: Option<Arc<Beliefs>>,
    /// The last game tree that the agent searched, if it searched any.
    pub look_ahead: Option<Arc<LookAhead>>,
    /// What had been learnt, and the values that it gave to the moves, if the agent asked for them.
    pub valuation: Option<(Arc<Learnt>, Valuation)>,
    /// The nodes of the behaviour tree that were visited, and what each returned.
    pub trace: Trace,
    /// The food that the agent considered and did not choose, each piece with the reason. The
    /// pieces are in the order in which the strategy considered them.
    pub passed_over: Vec<(Food, Drawback)>,
    /// What an expert expected from the food that it chose.
    pub prospect: Option<Prospect>,
    /// The destinations that the agent gave up in this tick, because A* found no path to them.
    pub abandoned: Vec<Intent>,
    /// True if the agent compared its options again, even if it then kept its destination.
    pub has_reconsidered: bool,
    /// An expert's three moves, each with the danger that ruled it out, if any.
    pub dangers: Vec<(Direction, Option<Danger>)>,
    /// The points per tick that an adaptive agent wanted to gain on the player, when it chose its
    /// strategy.
    pub wanted_gain: Option<f64>,
    /// The agent's memory at the end of its thinking.
    pub memory: Memory,
    /// The steps of the agent's last search for a path to follow.
    pub search: Recording,
    /// The path from the agent's head to its destination. The path is empty if none was found.
    pub path: Vec<Cell>,
    /// The move that the agent made. A person's snake, or a snake off the board, has `None`.
    pub order: Option<Direction>,
    /// Why the agent made that move.
    pub reason: MoveReason,
}

impl Thought {
    /// Tells whether the agent's A* knew when each cell would become free, as the expert's does.
    pub fn has_forecast(&self) -> bool {
        !self.dangers.is_empty()
    }
}

/// The reason why an agent did not choose a piece of food.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Drawback {
    /// A teammate claimed the food in this letter.
    Claimed(Letter),
    /// There is no path to the food.
    Unreachable,
    /// The food is in a dead end, so the snake could eat it but could not get out again.
    InDeadEnd,
    /// The match would end before the snake got there.
    TooLate,
    /// The teammate in this seat is heading for the food, and is better placed.
    LeftTo(Seat),
    /// The snake in this seat is nearer, and seems to be heading for the food.
    BeatenBy(Seat),
    /// This strategy preferred another piece. The number is the rank that it gave to this piece,
    /// such as its distance, and a lower rank is better.
    Outranked(StrategyName, i32),
    /// The expert expects too little from the food.
    PromisesOnly(Prospect),
}

/// What an expert expects from a trip to a piece of food.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Prospect {
    /// The length of its path to the food.
    pub steps: u32,
    /// The chance that it gets there first, from 0 to 1.
    pub chance: f64,
    /// The points that it expects for each step.
    pub utility: f64,
}

/// The reason why an agent made its move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum MoveReason {
    /// The move is the first step of the path to the destination.
    #[default]
    Path,
    /// The tree chose no move, so the agent took the first free cell.
    FreeCell,
    /// An expert had no path, so it took one of its safest moves.
    SafeCell,
    /// The leaf `KeepClear` chose the move.
    ClearCell,
    /// A search of the game tree chose the move.
    LookAhead,
    /// The move has the highest value, according to what training has learnt.
    Learnt,
    /// The tree chose no move and no cell was free, so the agent went straight on.
    Cornered,
    /// The novice bot was not paying attention, and went straight on.
    Lapse,
}
