//! Names the strategies, and finds the sentences that explain them.
//!
//! The sentences are in the catalogues in `www/text/`, one for each language. The strategy
//! `nearest`, for example, has the entries `strategy-nearest`, `aim-nearest` and
//! `outranked-nearest`.

use crate::base::language::{Phrase, Worded};
use crate::games::snake::rules::Food;
use crate::phrase;

/// The name of a way to choose a destination.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum StrategyName {
    /// A strategy that comes with the game, and has entries in the catalogues.
    Shipped(&'static str),
    /// A strategy that a user has written. The catalogues do not know it, so its name is shown as
    /// is.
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
    /// Returns the sentence that says why the snake called `name` is going to `place`, such as
    /// "Green goes for the gold at (4,9), the richest food on offer".
    pub fn aim(self, name: &str, place: &str) -> Phrase {
        match self {
            Self::Shipped(strategy) => {
                Phrase::label("aim", strategy).with("name", name).with("place", place)
            }
            Self::Own(strategy) => phrase!("own-aim", name, place, strategy),
        }
    }

    /// Returns the words that say why this strategy did not choose a piece of food with this rank.
    pub fn outranked(self, food: Food, rank: i32) -> Phrase {
        let (Self::Shipped(name) | Self::Own(name)) = self;
        Phrase::label("outranked", name).with("rank", &rank).with("value", &food.value)
    }
}
