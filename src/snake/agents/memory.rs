//! What an agent remembers from one tick to the next.

use super::{Letter, Message};
use crate::geometry::Cell;
use crate::named::named_enum;
use crate::snake::rules::{FoodId, Seat};

named_enum! {
    /// The six strategies of thesis 3.4.1.
    pub enum Strategy {
        Nearest = "nearest",
        Richest = "richest",
        Steal = "steal",
        Isolate = "isolate",
        Block = "block",
        GangUp = "gang-up",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Destination {
    Food(FoodId),
    Cell(Cell),
    /// A moving target: one of the cells in front of the player, counted from the nearest.
    Player {
        approach: usize,
        until: u32,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Intent {
    pub strategy: Strategy,
    pub destination: Destination,
    /// The tick on which it was chosen.
    pub since: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Memory {
    pub intent: Option<Intent>,
    /// The last letter from each teammate, which is all that it knows of their intentions.
    pub heard: Vec<Option<Letter>>,
    /// Its intent belongs to a tree that it no longer runs.
    pub(super) is_retrained: bool,
}

impl Memory {
    pub fn last_from(&self, seat: Seat) -> Option<&Letter> {
        self.heard.get(seat)?.as_ref()
    }

    pub(super) fn hear(&mut self, letter: Letter) {
        self.heard.resize(self.heard.len().max(letter.from + 1), None);
        self.heard[letter.from] = Some(letter);
    }

    /// The letter in which a teammate claimed this food, unless it has said something since.
    pub fn claim_on(&self, food: FoodId) -> Option<&Letter> {
        self.heard
            .iter()
            .flatten()
            .find(|letter| matches!(letter.message, Message::Claim(claimed) if claimed.id == food))
    }
}
