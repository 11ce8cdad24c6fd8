//! How the snakes are told apart.

use strum::{IntoStaticStr, VariantArray, VariantNames};

use super::{Seat, World};
use crate::base::named::Named;

/// The thesis's four snakes. Any more go by the number of their seat.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr, VariantArray, VariantNames,
)]
#[strum(serialize_all = "kebab-case")]
pub enum SnakeColour {
    Red,
    Yellow,
    Blue,
    Green,
}

impl World {
    pub fn colour_of(&self, seat: Seat) -> Option<SnakeColour> {
        SnakeColour::ALL.get(self.snakes[seat].colour).copied()
    }

    /// Finds a snake by its colour, or by the number of its seat.
    pub fn seat_named(&self, name: &str) -> Option<Seat> {
        let colour = SnakeColour::from_name(name);
        (0..self.snakes.len()).find(|&seat| {
            name.parse() == Ok(seat) || (colour.is_some() && colour == self.colour_of(seat))
        })
    }
}
