//! Marking a class: from a course platform's export to a grade and feedback for each student.
//!
//! `roster` tells whose each file is, `finding` looks for work in a student's files, and a
//! [`Paper`] puts that work through the assignment's checks, and ends as a [`Row`].

#[cfg(not(target_arch = "wasm32"))]
pub(super) mod command;
mod feedback;
mod finding;
mod gradebook;
mod paper;
mod placing;
mod roster;
mod row;
mod screen;

use super::assignments::{ASSIGNMENT, COURSEWORK};
use crate::sim::keys::SEEDS;
use crate::ui::{Feature, opener};

pub use finding::{Found, Origin, Work};
pub use gradebook::Gradebook;
pub use paper::{Paper, Terms};
pub use roster::{Roster, Student};
pub use row::Row;
pub use screen::{MarkingMessage, MarkingScreen, intake};

const NAME: &str = "mark";

pub fn feature() -> Feature {
    Feature {
        keys: &[ASSIGNMENT, SEEDS],
        screen: Some(opener::<MarkingScreen>()),
        under: Some(COURSEWORK),
        takes: Some(".zip"),
        #[cfg(not(target_arch = "wasm32"))]
        command: Some(command::COMMAND),
        ..Feature::named(NAME)
    }
}
