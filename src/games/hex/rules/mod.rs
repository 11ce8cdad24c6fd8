//! The true map, and what one turn does to it.

mod level;
mod level_file;
mod order;
mod sight;
#[cfg(test)]
mod tests;
mod turn;
mod world;

pub use level::{Barrier, Edge, Floor, Level};
pub use level_file::{LevelError, LevelFault, MAX_AGENTS, MAX_SIDE, MAX_TURNS};
pub use order::{Order, Verb, check_turns};
pub use turn::{Event, Illegal, Offence};
pub use world::{Agent, Outcome, World};
