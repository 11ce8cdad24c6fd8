//! A team finds its way out of a hex map under fog, after the AI BootCamp report.
//!
//! [`rules`] holds the true map. The team's [`Chart`] holds only what it has seen, and is all that
//! [`agents`] are given. A [`Run`] joins them: sense, think, act.

pub mod agents;
mod chart;
mod game;
mod generator;
mod levels;
mod pilot;
pub mod rules;
mod sense;

pub use chart::{Border, Chart, DoorId, Ground, Knowledge, PlateDoor};
pub use game::{Change, Orders, Phase, Run, Setup, Summary, Team};
pub use generator::{generate, generate_with_proof};
pub use levels::{LEVEL_NAMES, level_titles, shipped_level};
pub use pilot::{Pilot, Refusal, Wish};

/// A to Z, then A2 and so on.
pub fn agent_letter(agent: rules::Agent) -> String {
    let letter = char::from(b'A' + (agent % 26) as u8);
    if agent < 26 { letter.into() } else { format!("{letter}{}", agent / 26 + 1) }
}
