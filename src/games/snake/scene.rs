//! Positions staged for a lecture, from the files in `www/scenes/`.

use strum::{IntoStaticStr, VariantArray, VariantNames};

use super::rules::{Seat, World};
use super::{Setup, Team};
use crate::base::format::{Field, JsonError, parse_json};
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

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scene {
    pub title: Translations,
    pub caption: Translations,
    /// The `overlay` setting that shows its point.
    pub overlay: String,
    scores: Vec<i32>,
    /// Agents that run another tree than the team's.
    pub trees: Vec<(Seat, Team)>,
    /// See [`World::sketched`].
    board: String,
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
        Scene::read(file).expect("what ships is tested")
    }
}

impl Scene {
    fn read(text: &str) -> Result<Self, JsonError> {
        let value = parse_json(text)?;
        let file = Field::root(&value);
        let (mut scores, mut trees, mut board) = (Vec::new(), Vec::new(), String::new());
        for (seat, score) in file.get("scores").items()?.iter().enumerate() {
            scores.push(score.whole(0..=1000)? as i32);
            let tree = file.get("trees").get(&seat.to_string());
            trees.extend(tree.given().map(Field::choice).transpose()?.map(|team| (seat, team)));
        }
        for row in file.get("board").items()? {
            board = board + row.text()? + "\n";
        }
        let (title, caption) = (file.get("title").bilingual()?, file.get("caption").bilingual()?);
        Ok(Self {
            title,
            caption,
            overlay: file.get("overlay").text()?.into(),
            scores,
            trees,
            board,
        })
    }

    pub(super) fn world(&self, setup: &Setup) -> World {
        let size = self.board.lines().count() as i32;
        World::sketched(&self.board, size, &self.scores, setup.ticks, setup.seed)
    }
}
