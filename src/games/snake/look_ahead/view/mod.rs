//! An agent's game tree in the page: in the Look-ahead tab, on the board, and in the Why tab's words.

mod explored;
mod focus;
mod rollouts;
mod rows;
mod tab;
mod why;

pub use explored::{Explored, Line};
pub use focus::{FUTURE, Focus};
pub use tab::{LOOK_AHEAD, tab};
pub use why::explain;

use crate::base::language::Lang;

/// Writes a value with two decimal places, which is enough to tell the moves apart.
fn value_text(lang: Lang, value: f64) -> String {
    lang.fixed(value, 2)
}
