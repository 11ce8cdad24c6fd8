//! A reasoner in the page: its beliefs, on the board and in words, and their proofs.

mod board;
mod panel;
mod proof;
mod tab;
mod words;

pub use board::draw_beliefs;
pub use panel::{memory, panel};
pub use tab::{BELIEF, BELIEFS, tab};
pub use words::{explain, statement_line};

use crate::ai::logic::FactId;
use crate::base::geometry::Cell;
use crate::games::snake::Match;
use crate::games::snake::reasoning::Beliefs;
use crate::games::snake::rules::Seat;

/// How a belief about food compares with the real board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Truth {
    /// The food is there, and the agent sees it now.
    Seen,
    /// The food is still there, but the agent cannot see it now.
    Stale,
    False,
}

impl Truth {
    pub fn of(game: &Match, seat: Seat, cell: Cell, value: i32) -> Self {
        match game.world().food_at(cell).is_some_and(|food| food.value == value) {
            false => Self::False,
            true if game.sees(seat, cell) => Self::Seen,
            true => Self::Stale,
        }
    }
}

/// The ticks since the sighting that a `food(X,Y,V,T)` rests on.
fn age(beliefs: &Beliefs, food: FactId) -> i64 {
    i64::from(beliefs.tick) - i64::from(beliefs.model.fact(food).values[3].number().unwrap_or(0))
}
