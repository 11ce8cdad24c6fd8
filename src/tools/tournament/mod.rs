//! A tournament: each pair of entrants meets in both roles, on the same seeds.

mod bout;
#[cfg(not(target_arch = "wasm32"))]
pub mod command;
mod disguise;
mod entrant;
mod screen;
mod standings;
mod tables;

use std::ops::RangeInclusive;

pub use screen::{TournamentMessage, TournamentScreen};

use super::assignments::PART;
use crate::base::settings::Key;
use crate::games::snake::Match;
use crate::sim::Configurable;
use crate::sim::keys::SEEDS;
use crate::tools::trees::WITHOUT;
use crate::ui::{Feature, opener};
use crate::ui::{Section, icons};

pub const NAME: &str = "tournament";
/// The one game that has two sides.
pub const GAME_NAME: &str = Match::NAME;
const PSEUDONYMS: Key = "pseudonyms";
const USUAL_SEEDS: RangeInclusive<u32> = 1..=20;
const MOST_SEEDS: u32 = 1000;

pub fn feature() -> Feature {
    Feature {
        keys: &[SEEDS, PART, PSEUDONYMS, WITHOUT],
        screen: Some(opener::<TournamentScreen>()),
        section: Section::Teach,
        icon: icons::CROWN,
        ..Feature::named(NAME)
    }
}
