//! Grid worlds in the lab: painted or typed, solved or learnt step by step, and set as a quiz.
//!
//! | Files | Job |
//! |---|---|
//! | `worlds`, `method` | read the world and the algorithm from the settings |
//! | `run`, `story` | run the algorithm, and tell it in sentences with the real numbers |
//! | `quiz` | asks for the next value |
//! | `picture` | draws values, Q-values and policies |
//! | `own`, `mistakes` | run a student's updates beside ours, and name what is wrong with them |
//! | `screen`, `command` | offer all this in the page and on the command line |

#[cfg(not(target_arch = "wasm32"))]
pub mod command;
mod method;
mod mistakes;
pub mod own;
mod picture;
mod quiz;
mod run;
mod screen;
mod story;
mod worlds;

pub use method::{ALGORITHM, Algorithm, EPISODES, Method};
pub use mistakes::Mistake;
pub use picture::{Show, diagram};
pub use run::{Record, Run, Snapshot};
pub use screen::WorldLab;
pub use worlds::{SHIPPED, WORLD, read_world, world_settings};

use crate::ai::learning::GridWorld;
use crate::base::settings::Key;
use crate::sim::Games;
use crate::sim::keys::{ALPHA, EPSILON, PROGRAM, SEED};
use crate::ui::keys::QUIZ;
use crate::ui::{Claim, Evidence, Feature, FileKind, OpenedFile, icons, opener};
use method::VERSUS;
use screen::{CELL, SHOW};
use worlds::{DISCOUNT, NOISE, PAID, REWARD};

pub const NAME: &str = "mdp";

/// The settings that decide a run, and what is shown of it.
pub const RUN_KEYS: [Key; 11] =
    [WORLD, DISCOUNT, NOISE, REWARD, PAID, ALGORITHM, EPISODES, ALPHA, EPSILON, SEED, SHOW];

pub fn feature() -> Feature {
    let claim = |file: &OpenedFile, present, _: &Games| {
        let evidence = match () {
            () if file.ends_with(".mdp") => Evidence::Ending,
            () if !file.ends_with(".txt") => return None,
            () if GridWorld::is_one(&file.text) => Evidence::Content,
            () if present == NAME => Evidence::Possible,
            () => return None,
        };
        Some(Claim { evidence, tab: GridWorld::read(&file.text).map(|_| NAME) })
    };
    Feature {
        keys: &[
            WORLD, DISCOUNT, NOISE, REWARD, PAID, ALGORITHM, VERSUS, EPISODES, ALPHA, EPSILON,
            SEED, SHOW, CELL, QUIZ, PROGRAM,
        ],
        implied_by: &[WORLD],
        screen: Some(opener::<WorldLab>()),
        icon: icons::GRID,
        file: Some(FileKind { key: WORLD, claim }),
        ..Feature::named(NAME)
    }
}
