//! The board and what one tick does to it.

mod identity;
mod sight;
mod sketch;
mod staging;
mod starts;
mod step;
#[cfg(test)]
mod tests;
mod walls;
mod world;

pub use identity::SnakeColour;
pub use sketch::{Sketch, SketchFault, signs_in};
pub use staging::Entrant;
pub use starts::Start;
pub use step::{Cause, Event};
pub use walls::Walls;
pub use world::{Food, FoodId, Rules, Seat, Snake, Winner, World};

/// Segments in a snake, which never grows.
pub const LENGTH: usize = 11;
pub const CRASH_PENALTY: i32 = 3;
/// Ticks that a crashed snake stays off the board.
pub const RESPAWN: u32 = 8;
/// The points for bronze, silver and gold food.
pub const FOOD_VALUES: [i32; 3] = [1, 3, 5];
