//! The scenes that ship, from the files in `www/scenes/`.
//!
//! Replays and links name them, so a released one must go on playing as it does.

use std::sync::{Arc, OnceLock};

use super::Scene;

pub struct ShippedScene {
    pub name: &'static str,
    file: &'static str,
    scene: OnceLock<Arc<Scene>>,
}

macro_rules! scenes {
    ($folder:literal: $($name:literal),+) => {
        [$(ShippedScene {
            name: $name,
            file: include_str!(concat!("../../../../www/scenes/", $folder, $name, ".json")),
            scene: OnceLock::new(),
        }),+]
    };
}

pub static ARENAS: [ShippedScene; 5] =
    scenes!("arenas/": "pillars", "rooms", "corridors", "bottleneck", "ring");

/// The positions that are meant to be shown in a lecture.
pub static POSITIONS: [ShippedScene; 7] = scenes!("": "figure-4.2", "figure-4.3", "figure-4.4", "figure-4.5", "trap", "hearsay", "inference");

static ON_PATHS: [ShippedScene; 5] =
    scenes!("challenges/": "short-sighted", "dead-ends", "shut-the-door", "box-it-in", "pile-up");
static ON_TEAMS: [ShippedScene; 6] = scenes!("challenges/": "big-eyes", "claim-jumper", "pickpockets", "old-news", "manhunt", "out-of-sight");
static ON_CHAMPIONS: [ShippedScene; 5] =
    scenes!("challenges/": "dice", "rush-hour", "sprint-finish", "right-of-way", "the-expert");
static ON_PLANNERS: [ShippedScene; 2] = scenes!("challenges/": "the-horizon", "the-pessimist");

/// The challenges, in groups called arcs.
/// Each arc comes with the name that its texts have in the catalogues.
pub static CHALLENGES: [(&str, &[ShippedScene]); 4] = [
    ("paths", &ON_PATHS),
    ("team", &ON_TEAMS),
    ("champions", &ON_CHAMPIONS),
    ("planners", &ON_PLANNERS),
];

impl ShippedScene {
    pub fn load(&self) -> Arc<Scene> {
        let read = || Scene {
            name: Some(self.name),
            ..Scene::read(self.file).expect("what ships is tested")
        };
        self.scene.get_or_init(|| read().into()).clone()
    }

    pub fn challenges() -> impl Iterator<Item = &'static Self> {
        CHALLENGES.iter().flat_map(|(_, arc)| *arc)
    }

    pub fn all() -> impl Iterator<Item = &'static Self> {
        POSITIONS.iter().chain(&ARENAS).chain(Self::challenges())
    }
}

pub fn shipped_scene(name: &str) -> Option<Arc<Scene>> {
    ShippedScene::all().find(|it| it.name.eq_ignore_ascii_case(name.trim())).map(ShippedScene::load)
}
