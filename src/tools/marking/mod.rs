//! Marking a class: from a course platform's export to a grade and feedback for each student.
//!
//! [`class`](super::class) finds each student's work. A [`Paper`] puts that work through the
//! assignment's checks, gets its [`Verdict`], and ends as a [`Row`].

mod chance;
#[cfg(not(target_arch = "wasm32"))]
pub mod command;
mod decision;
mod feedback;
mod gradebook;
mod paper;
mod placing;
mod row;
mod screen;
mod terms;
mod verdict;

pub use decision::Decision;
pub use gradebook::{Gradebook, Listing};
pub use paper::{Paper, Sitting};
pub use row::Row;
pub use screen::{MarkingMessage, MarkingScreen};
pub use terms::Terms;
pub use verdict::Verdict;

use super::assignments::ASSIGNMENT;
use crate::base::settings::Key;
use crate::sim::keys::SEEDS;
use crate::ui::{Feature, opener};
use crate::ui::{Section, icons};

const NAME: &str = "mark";
/// The setting that names a class which this browser has kept.
const CLASS: Key = "class";

pub fn feature() -> Feature {
    Feature {
        keys: &[ASSIGNMENT, SEEDS, CLASS],
        screen: Some(opener::<MarkingScreen>()),
        section: Section::Teach,
        icon: icons::TASK,
        takes: Some(".zip"),
        ..Feature::named(NAME)
    }
}
