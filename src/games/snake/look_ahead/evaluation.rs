//! The evaluation function, which is a weighted sum of a few things that can be measured in a position.
//!
//! A search of three ticks seldom reaches any food, so points alone would make most leaves equal. The
//! term for nearby food gives the agent a reason to prefer one of them. That term is always smaller than
//! the food's own points, because otherwise the agent would rather stay next to the food than eat it.

use strum::IntoStaticStr;

use super::{Model, Position};

/// One thing that the evaluation function measures.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Term {
    /// The points of the food that the agent has eaten during the search.
    Eaten,
    /// 1 if the agent has crashed, and otherwise 0.
    Crashed,
    /// The points of the food that its rivals have eaten.
    RivalsEaten,
    /// The number of its rivals that have crashed.
    RivalsCrashed,
    /// The best piece of food that is left, measured as its points ÷ (1 + the steps to it).
    FoodNearby,
}

impl Term {
    /// Every term, in the order in which they are added up.
    pub const ALL: [Self; 5] =
        [Self::Eaten, Self::Crashed, Self::RivalsEaten, Self::RivalsCrashed, Self::FoodNearby];

    /// Returns what one unit of this term is worth.
    pub fn weight(self) -> f64 {
        match self {
            Self::Eaten => 1.0,
            // A crash costs 3 points, and also the food that is missed while the snake is off the board.
            Self::Crashed => -10.0,
            Self::RivalsEaten => -0.5,
            Self::RivalsCrashed => 3.0,
            Self::FoodNearby => 1.5,
        }
    }

    /// Measures this term in a position.
    pub fn amount(self, model: &Model, position: &Position) -> f64 {
        let me = position.me();
        let rivals = model.movers(position)[1..].iter();
        match self {
            Self::Eaten => me.eaten.into(),
            Self::Crashed => u8::from(me.has_crashed).into(),
            Self::RivalsEaten => rivals.map(|rival| rival.eaten).sum::<i32>().into(),
            Self::RivalsCrashed => rivals.filter(|rival| rival.has_crashed).count() as f64,
            Self::FoodNearby if model.is_over(position) => 0.0,
            Self::FoodNearby => {
                let mut best = 0.0;
                for food in model.food_in(position) {
                    let steps = model.world.distance(me.head(), food.at);
                    best = f64::max(best, f64::from(food.value) / (1.0 + f64::from(steps)));
                }
                best
            }
        }
    }
}
