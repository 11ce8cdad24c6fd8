//! Agents that see little, tell each other, and reason (thesis 5.2).
//!
//! On each tick a reasoner runs its [`Rulebook`] on what it sees (`percepts`), remembers and has
//! been told (`knowledge`). The conclusions are its [`Beliefs`], and the rules speak to the game by
//! naming some of them:
//!
//! | Conclusion | Has the agent |
//! |---|---|
//! | `keep_p(…)` | start its next tick with the fact `p(…)` |
//! | `tell_p(…)` | send `p(…)` to its teammates |
//! | `teach(p)` | send them its rules for `p` |
//! | `want(X,Y,W)` | go to (X,Y), unless it wants another cell more |

mod beliefs;
pub mod editor;
mod knowledge;
mod leaves;
mod percepts;
mod preview;
mod rulebook;
mod rules_text;
pub mod view;

pub use beliefs::{Beliefs, Source, most_wanted_cell};
pub use knowledge::{Knowledge, Statement};
pub use leaves::{LEAVES, WANTED, reasons};
pub use percepts::name_of;
pub use rulebook::{MOST_STEPS, Rulebook};
pub use rules_text::RulesText;

use crate::games::snake::Match;
use crate::phrase;
use crate::received::is_plain_file;
use crate::sim::keys::RULES;
use crate::sim::{Configurable, Games};
use crate::ui::{Claim, Evidence, Feature, FileKind, OpenedFile};

pub fn feature() -> Feature {
    let claim = |file: &OpenedFile, _, _: &Games| {
        let evidence = if file.ends_with(".lp") {
            Evidence::Ending
        } else if file.text.contains(":-") && !is_plain_file(&file.text) {
            Evidence::Content
        } else {
            return None;
        };
        let tab =
            if file.text.trim().is_empty() { Err(phrase!("map-empty")) } else { Ok(Match::NAME) };
        Some(Claim { evidence, tab })
    };
    Feature {
        editor: Some(editor::EDITOR),
        file: Some(FileKind { key: RULES, claim }),
        ..Feature::named(RULES)
    }
}
