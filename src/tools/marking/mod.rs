//! Marking a class: from a course platform's export to a grade and feedback for each student.
//!
//! [`class`](super::class) finds each student's work. A [`Paper`] puts that work through the
//! assignment's checks, and ends as a [`Row`].

#[cfg(not(target_arch = "wasm32"))]
pub mod command;
mod feedback;
mod gradebook;
mod paper;
mod placing;
mod row;
mod screen;

pub use gradebook::Gradebook;
pub use paper::{Paper, Terms};
pub use row::Row;
pub use screen::{MarkingMessage, MarkingScreen};

use super::assignments::{ASSIGNMENT, COURSEWORK};
use crate::sim::keys::SEEDS;
use crate::ui::{Feature, opener};

const NAME: &str = "mark";

pub fn feature() -> Feature {
    Feature {
        keys: &[ASSIGNMENT, SEEDS],
        screen: Some(opener::<MarkingScreen>()),
        under: Some(COURSEWORK),
        takes: Some(".zip"),
        ..Feature::named(NAME)
    }
}
