//! What an agent remembers from one tick to the next.

use super::{Experience, Letter, Message, StrategyName};
use crate::base::geometry::Cell;
use crate::games::snake::reasoning::Knowledge;
use crate::games::snake::rules::{Food, FoodId, Seat};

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
    pub strategy: StrategyName,
    pub destination: Destination,
    /// The tick on which it was chosen.
    pub since: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Memory {
    pub intent: Option<Intent>,
    /// By seat: the last claim or call, and the last path. They are all that it knows of a
    /// teammate's intentions.
    heard: Vec<[Option<Letter>; 2]>,
    /// The food that it last claimed, which may since have gone out of sight.
    pub(super) claimed: Option<Food>,
    pub experience: Option<Box<Experience>>,
    pub knowledge: Knowledge,
    /// Its intent belongs to a tree that it no longer runs.
    pub(super) is_retrained: bool,
}

impl Memory {
    pub fn last_from(&self, seat: Seat) -> Option<&Letter> {
        self.heard.get(seat)?[0].as_ref()
    }

    pub fn path_from(&self, seat: Seat) -> Option<&Letter> {
        self.heard.get(seat)?[1].as_ref()
    }

    pub(super) fn hear(&mut self, letter: Letter) {
        self.heard.resize(self.heard.len().max(letter.from + 1), [None; 2]);
        self.heard[letter.from][usize::from(letter.message.is_path())] = Some(letter);
    }

    /// The letter in which a teammate claimed this food, unless it has said something since.
    pub fn claim_on(&self, food: FoodId) -> Option<&Letter> {
        self.heard
            .iter()
            .flat_map(|[word, _]| word)
            .find(|letter| matches!(letter.message, Message::Claim(claimed) if claimed.id == food))
    }
}
