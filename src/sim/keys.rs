//! The settings that mean the same in every game.

use crate::base::settings::Key;

pub const GAME: Key = "game";
pub const SEED: Key = "seed";
pub const SEEDS: Key = "seeds";
pub const TEAM: Key = "team";
pub const TREE: Key = "tree";
pub const RULES: Key = "rules";
/// What training has learnt.
pub const LEARNT: Key = "learnt";

pub const PROGRAM: Key = "program";
/// Whoever plays against the team.
pub const PLAYER: Key = "player";
/// Whose result an experiment measures, if not the team's.
pub const SIDE: Key = "side";
/// The settings that can hold somebody's own [`Work`](super::Work), which an experiment calls `tree=own` and so on.
pub const OWN_FILES: [Key; 5] = [TREE, RULES, LEARNT, PROGRAM, PLAYER];
/// How far a game tree is searched.
pub const DEPTH: Key = "depth";
/// How many rollouts a Monte Carlo search plays.
pub const ROLLOUTS: Key = "rollouts";
/// The learning rate α.
pub const ALPHA: Key = "alpha";
/// The probability ε that a learner takes a random action.
pub const EPSILON: Key = "epsilon";
pub const REPLAY: Key = "replay";
pub const COMPARE: Key = "compare";
