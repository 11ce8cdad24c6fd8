//! One player against a cooperating team, after Guillaume Asselin's thesis.
//!
//! [`rules`] holds the board and knows nothing of minds; [`agents`] reads the board and gives
//! orders; a [`Match`] joins the two, and [`screen`] shows it.

pub mod agents;
mod challenges;
#[cfg(not(target_arch = "wasm32"))]
pub mod command;
pub mod editor;
mod game;
pub mod learning;
mod log;
pub mod look_ahead;
mod overlay;
pub mod programs;
pub mod reasoning;
mod records;
pub mod rules;
pub mod scene;
pub mod screen;
pub mod settings;
mod setup;
mod words;

pub use game::{Change, Match, Summary};
pub use log::write_log;
pub use overlay::Overlay;
pub use scene::Scene;
pub use setup::{Messages, OwnPlayer, Player, Setup, Team};

use crate::base::format::Json;
use crate::sim::{Configurable, Games};
use crate::ui::{Claim, Evidence, Feature, FileKind, OpenedFile};

pub fn feature() -> Feature {
    let claim = |file: &OpenedFile, _, _: &Games| {
        let json = Json::parse(&file.text).ok()?;
        json.has_key("board").then(|| Claim::new(Evidence::Content, Match::NAME))
    };
    Feature {
        editor: Some(editor::EDITOR),
        file: Some(FileKind { key: settings::SCENE, claim }),
        challenges: challenges::arcs,
        ..Feature::game::<screen::SnakeView>()
    }
}
