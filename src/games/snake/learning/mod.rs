//! A snake that learns by playing, with the algorithms of [`crate::ai::learning`].
//!
//! The learner steers the red snake. Its actions are to go straight on, to turn left and to turn right.
//! Its reward is the change of its score, and a crash ends an episode.
//!
//! Read the files in this order:
//!
//! 1. `features` and `situation` are the two ways in which a learner can see the board.
//! 2. `model` holds what has been learnt, and values the three moves with it.
//! 3. `training` plays matches, and learns from each tick.
//! 4. `leaves` lets any agent play with what has been learnt.
//!
//! The other files support these. `learnt` is the saved file, `own` trains a student's Python program,
//! `why` puts a move into words, and `settings`, `screen` and `command` offer all this to a person.

#[cfg(not(target_arch = "wasm32"))]
pub mod command;
mod features;
mod learnt;
mod leaves;
mod model;
mod own;
pub mod screen;
pub mod settings;
mod situation;
mod training;
mod why;

pub use features::MoveFeature;
pub use learnt::{Learner, Learnt};
pub use leaves::{LEAVES, plays_learnt};
pub use model::{Model, Valuation, Viewed};
pub use own::{learner_of, split};
pub use training::{Halt, Moment, Move, Stride, Training};
pub use why::explain;

pub const NAME: &str = "train";
/// The number of matches that are played, unless another is asked for.
const USUAL_MATCHES: usize = 20;
