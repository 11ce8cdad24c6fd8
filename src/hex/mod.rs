//! A team finds its way out of a hex map under fog, after the AI BootCamp report.
//!
//! [`rules`] holds the true map. The team's [`Chart`] holds only what it has seen, and is all that
//! [`agents`] are given. A [`Run`] joins them: sense, think, act.

pub mod agents;
mod chart;
mod game;
mod levels;
pub mod rules;
mod sense;

pub use chart::{Border, Chart, DoorId, Ground, Knowledge, PlateDoor};
pub use game::{Change, Orders, Phase, Run, Setup, Summary, Team};
pub use levels::{LEVEL_NAMES, shipped_level};
