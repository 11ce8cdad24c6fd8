//! A match with its past, which can be wound to any tick, and saved.

mod history;
mod replay;
mod saved;

pub use history::{MAX_SNAPSHOTS, Timeline};
pub use replay::Replay;
