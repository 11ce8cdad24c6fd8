//! The small game tree of an exam question: typed or generated, searched step by step, and set as a quiz.
//!
//! | Files | Job |
//! |---|---|
//! | `method`, `working`, `story` | run a search, and tell it as steps and sentences |
//! | `quiz` | asks about those steps |
//! | `generate`, `edit` | make and change trees |
//! | `layout`, `marks`, `picture`, `worksheet` | draw them |
//! | `own`, `mistakes` | run a student's search, and name what is wrong with it |
//! | `screen`, `command` | offer all this in the page and on the command line |

#[cfg(not(target_arch = "wasm32"))]
pub mod command;
mod edit;
mod generate;
mod imitation;
mod layout;
mod marks;
mod method;
mod mistakes;
pub mod own;
mod picture;
mod quiz;
mod screen;
mod story;
mod working;
mod worksheet;

pub use generate::tree_of;
pub use method::{Algorithm, Limit, Method};
pub use mistakes::Mistake;
pub use picture::diagram;
pub use screen::TreeLab;
pub use working::{Run, Working};

use crate::ai::game_tree::ExamTree;
use crate::base::language::Lang;
use crate::base::settings::Key;
use crate::sim::Games;
use crate::sim::keys::{DEPTH, PROGRAM, ROLLOUTS, SEED};
use crate::ui::keys::QUIZ;
use crate::ui::{Claim, Evidence, Feature, FileKind, OpenedFile, icons, opener};
use method::{ALGORITHM, PRUNE, ROUNDS};

pub const NAME: &str = "game-tree";
/// The setting that holds the tree: its text, or the name of a generated one.
pub const GAME_TREE: Key = "gametree";

/// The settings that decide a depth-first search.
pub const SEARCH_KEYS: [Key; 5] = [GAME_TREE, ALGORITHM, PRUNE, DEPTH, ROUNDS];
const USUAL: &str = include_str!("../../../../www/boards/game-tree.txt");

pub fn feature() -> Feature {
    let claim = |file: &OpenedFile, present, _: &Games| {
        let evidence = match () {
            () if file.ends_with(".gametree") => Evidence::Ending,
            () if ![".txt", ".tree"].iter().any(|ending| file.ends_with(ending)) => return None,
            () if ExamTree::is_one(&file.text) => Evidence::Content,
            () if present == NAME => Evidence::Possible,
            () => return None,
        };
        Some(Claim { evidence, tab: ExamTree::read(&file.text).map(|_| NAME) })
    };
    Feature {
        keys: &[GAME_TREE, ALGORITHM, PRUNE, DEPTH, ROUNDS, ROLLOUTS, SEED, QUIZ, PROGRAM],
        implied_by: &[GAME_TREE],
        screen: Some(opener::<TreeLab>()),
        icon: icons::GAME_TREE,
        file: Some(FileKind { key: GAME_TREE, claim }),
        ..Feature::named(NAME)
    }
}

/// Writes a value or a bound, which may be infinite.
fn figure(lang: Lang, value: f64) -> String {
    match value {
        f64::INFINITY => "+∞".into(),
        f64::NEG_INFINITY => "−∞".into(),
        _ => lang.decimal(value),
    }
}
