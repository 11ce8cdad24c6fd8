//! Positions staged for a lecture, from the files in `www/scenes/`.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::rules::{Seat, World};
use super::{Setup, Team};
use crate::language::Bilingual;
use crate::named::named_enum;

named_enum! {
    pub enum SceneName {
        Strategies = "figure-4.2",
        BlockedCells = "figure-4.3",
        Claim = "figure-4.4",
        GangUp = "figure-4.5",
        Trap = "trap",
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Scene {
    pub title: Bilingual,
    pub caption: Bilingual,
    /// The `overlay` setting that shows its point.
    pub overlay: String,
    scores: Vec<i32>,
    /// Agents that run another tree than the team's.
    pub trees: BTreeMap<Seat, Team>,
    /// See [`World::sketched`].
    board: Vec<String>,
}

impl SceneName {
    pub fn load(self) -> Scene {
        let file = match self {
            Self::Strategies => include_str!("../../www/scenes/figure-4.2.json"),
            Self::BlockedCells => include_str!("../../www/scenes/figure-4.3.json"),
            Self::Claim => include_str!("../../www/scenes/figure-4.4.json"),
            Self::GangUp => include_str!("../../www/scenes/figure-4.5.json"),
            Self::Trap => include_str!("../../www/scenes/trap.json"),
        };
        serde_json::from_str(file).expect("shipped scenes are tested")
    }
}

impl Scene {
    pub(super) fn world(&self, setup: &Setup) -> World {
        let size = self.board.len() as i32;
        World::sketched(&self.board.join("\n"), size, &self.scores, setup.ticks, setup.seed)
    }
}
