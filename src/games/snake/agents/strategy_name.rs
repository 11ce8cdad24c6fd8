//! How a strategy is explained: by its name, under which the catalogues hold its words.

use crate::base::language::{Phrase, Worded};
use crate::games::snake::rules::Food;
use crate::phrase;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum StrategyName {
    Shipped(&'static str),
    /// One from a program of somebody's own, which no catalogue knows.
    Own(&'static str),
}

impl Worded for StrategyName {
    fn phrase(&self) -> Phrase {
        match *self {
            Self::Shipped(name) => Phrase::label("strategy", name),
            Self::Own(name) => name.phrase(),
        }
    }
}

impl StrategyName {
    /// "Green goes for the gold at (4,9), the richest food on offer".
    pub fn aim(self, name: &str, place: &str) -> Phrase {
        match self {
            Self::Shipped(strategy) => {
                Phrase::label("aim", strategy).with("name", name).with("place", place)
            }
            Self::Own(strategy) => phrase!("own-aim", name, place, strategy),
        }
    }

    /// Why a piece of food of this rank was not its choice.
    pub fn outranked(self, food: Food, rank: i32) -> Phrase {
        let (Self::Shipped(name) | Self::Own(name)) = self;
        Phrase::label("outranked", name).with("rank", &rank).with("value", &food.value)
    }
}
