//! A team finds its way out of a hex map under fog, after the AI BootCamp report.
//!
//! [`rules`] holds the true map. The team's [`KnownMap`] holds only what it has seen, and is all that
//! [`agents`] are given. A [`Match`] joins them: sense, think, act.

pub mod agents;
mod challenges;
#[cfg(not(target_arch = "wasm32"))]
pub mod command;
pub mod editor;
mod game;
mod generator;
mod known_map;
mod levels;
mod manual;
#[cfg(not(target_arch = "wasm32"))]
pub mod profiler;
mod programs;
mod records;
pub mod rules;
pub mod screen;
mod sense;
pub mod settings;
mod words;

pub use game::{Change, Match, Orders, Phase, Setup, Summary, Team};
pub use generator::{generate, generate_with_proof};
pub use known_map::{Border, DoorId, Ground, Knowledge, KnownMap, PlateDoor};
pub use levels::{LEVEL_NAMES, level_titles, shipped_level};
pub use manual::{Command, ManualControl, Refusal};
pub use words::hex_ending;

use crate::base::format::Json;
use crate::sim::{Configurable, Games};
use crate::ui::keys::OVERLAY;
use crate::ui::{Claim, Evidence, Feature, FileKind, OpenedFile};

pub fn feature() -> Feature {
    let claim = |file: &OpenedFile, _, _: &Games| {
        let json = Json::parse(&file.text).ok()?;
        json.has_key("rows").then(|| Claim::new(Evidence::Content, Match::NAME))
    };
    Feature {
        editor: Some(editor::EDITOR),
        challenges: challenges::arcs,
        first_visit: &[(OVERLAY, "blocked,paths")],
        file: Some(FileKind { key: settings::LEVEL, claim }),
        ..Feature::game::<screen::HexView>()
    }
}

/// Returns an agent's name: A to Z, then A2 and so on.
pub fn agent_letter(agent: rules::Agent) -> String {
    let letter = char::from(b'A' + (agent % 26) as u8);
    if agent < 26 { letter.into() } else { format!("{letter}{}", agent / 26 + 1) }
}
