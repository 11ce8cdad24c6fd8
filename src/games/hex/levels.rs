//! The levels that ship, in teaching order, from the files in `www/levels/`.

use std::sync::LazyLock;

use super::generate;
use super::rules::Level;
use crate::base::language::Translations;

macro_rules! levels {
    ($($name:literal),+) => {
        pub const LEVEL_NAMES: &[&str] = &[$($name),+];
        const FILES: &[&str] = &[$(include_str!(concat!("../../../www/levels/", $name, ".json"))),+];
    };
}

levels!(
    "wall",
    "forbidden",
    "door",
    "two-goals",
    "corridor",
    "bottleneck",
    "fog",
    "window",
    "spread-out",
    "closed-rooms",
    "own-plate",
    "helper",
    "after-you",
    "chain",
    "one-way",
    "hidden-door",
    "secret-rooms",
    "maze"
);

/// Returns the level with this name, which is one of [`LEVEL_NAMES`] or `generated-SEED`.
pub fn shipped_level(name: &str) -> Option<Level> {
    if let Some(seed) = name.trim().to_ascii_lowercase().strip_prefix("generated-") {
        return seed.parse().ok().map(generate);
    }
    let index = LEVEL_NAMES.iter().position(|known| known.eq_ignore_ascii_case(name.trim()))?;
    Some(Level::read(FILES[index]).expect("what ships is tested"))
}

/// Returns the titles of the shipped levels, in teaching order. They are read only once, since a
/// menu of them is drawn on every turn.
pub fn level_titles() -> &'static [Translations] {
    static TITLES: LazyLock<Vec<Translations>> = LazyLock::new(|| {
        LEVEL_NAMES.iter().filter_map(|name| shipped_level(name)?.title).collect()
    });
    &TITLES
}
