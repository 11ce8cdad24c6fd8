//! How the snakes are told apart.

use strum::{IntoStaticStr, VariantArray, VariantNames};

use super::rules::{Rules, Seat};
use crate::base::named::Named;

/// The thesis's four snakes. Any more go by the number of their seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum SnakeColour {
    Red,
    Yellow,
    Blue,
    Green,
}

impl SnakeColour {
    /// Red is kept for the player, so a team on its own starts at yellow.
    pub fn of(seat: Seat, rules: &Rules) -> Option<Self> {
        Self::ALL.get(seat + usize::from(!rules.has_player)).copied()
    }
}

/// Finds a snake by its colour, or by the number of its seat.
pub fn seat_named(name: &str, rules: &Rules) -> Option<Seat> {
    let colour = SnakeColour::from_name(name);
    (0..rules.snakes).find(|&seat| {
        name.parse() == Ok(seat) || (colour.is_some() && colour == SnakeColour::of(seat, rules))
    })
}
