//! Positions staged for a lecture, from the files in `www/scenes/`.

use std::collections::BTreeMap;

use serde::Deserialize;
use strum::{IntoStaticStr, VariantArray, VariantNames};

use super::rules::{Seat, World};
use super::{Setup, Team};
use crate::base::format::{ByName, Json};
use crate::base::language::Translations;

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum SceneName {
    #[strum(serialize = "figure-4.2")]
    Strategies,
    #[strum(serialize = "figure-4.3")]
    BlockedCells,
    #[strum(serialize = "figure-4.4")]
    Claim,
    #[strum(serialize = "figure-4.5")]
    GangUp,
    Trap,
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub struct Scene {
    pub title: Translations,
    pub caption: Translations,
    /// The `overlay` setting that shows its point.
    pub overlay: String,
    scores: Vec<i32>,
    /// By seat.
    trees: BTreeMap<String, ByName<Team>>,
    /// See [`World::sketched`].
    board: Vec<String>,
}

impl SceneName {
    pub fn load(self) -> Scene {
        let file = match self {
            Self::Strategies => include_str!("../../../www/scenes/figure-4.2.json"),
            Self::BlockedCells => include_str!("../../../www/scenes/figure-4.3.json"),
            Self::Claim => include_str!("../../../www/scenes/figure-4.4.json"),
            Self::GangUp => include_str!("../../../www/scenes/figure-4.5.json"),
            Self::Trap => include_str!("../../../www/scenes/trap.json"),
        };
        Json::parse(file).and_then(Json::read).expect("what ships is tested")
    }
}

impl Scene {
    /// The agents that run another tree than the team's.
    pub fn cast(&self) -> impl Iterator<Item = (Seat, Team)> {
        self.trees.iter().filter_map(|(seat, team)| Some((seat.parse().ok()?, team.0)))
    }

    pub(super) fn world(&self, setup: &Setup) -> World {
        let size = self.board.len() as i32;
        World::sketched(&self.board.join("\n"), size, &self.scores, setup.ticks, setup.seed)
    }
}
