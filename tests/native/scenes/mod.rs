//! Scenes: their files, walls, and what ships.

mod arenas;
mod challenges;
mod files;

use vivarium::base::settings::Settings;
use vivarium::games::snake::Match;
use vivarium::sim::Configurable;

fn started(settings: &Settings) -> Match {
    Match::new(Match::read_setup(settings, 1, true).unwrap())
}

/// A scene of eight rows: these, and then empty ones.
pub fn scene_file(rows: &[&str], other_keys: &str) -> String {
    let rows = Vec::from_iter(rows.iter().copied().chain(std::iter::repeat("........")).take(8));
    format!(r#"{{{other_keys}"board": {}}}"#, serde_json::json!(rows))
}

fn playing(file: &str, query: &str) -> Match {
    started(&Settings::from_query(query).with_file("scene", file))
}
