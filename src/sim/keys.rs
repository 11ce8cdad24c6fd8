//! The settings that mean the same in every game.

use crate::base::settings::Key;

pub const GAME: Key = "game";
pub const SEED: Key = "seed";
pub const SEEDS: Key = "seeds";
pub const TEAM: Key = "team";
pub const TREE: Key = "tree";
pub const REPLAY: Key = "replay";
pub const COMPARE: Key = "compare";
