//! The settings that mean the same in every game.

use crate::base::settings::Key;

pub const GAME: Key = "game";
pub const SEED: Key = "seed";
pub const SEEDS: Key = "seeds";
pub const TEAM: Key = "team";
pub const TREE: Key = "tree";
pub const RULES: Key = "rules";
/// Those that can hold a team of somebody's own, which an experiment calls `tree=own` and so on.
pub const OWN_FILES: [Key; 2] = [TREE, RULES];
pub const REPLAY: Key = "replay";
pub const COMPARE: Key = "compare";
