//! A match with its past, which can be wound to any tick, and saved.

mod replay;
mod saved;
mod seeking;

pub use replay::Replay;
pub use seeking::{MAX_SNAPSHOTS, Timeline};
