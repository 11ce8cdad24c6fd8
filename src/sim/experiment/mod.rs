//! Measuring a claim: several conditions, each played on the same seeds.
//!
//! An [`Experiment`] lists the conditions. One of them on one seed is a [`Trial`], which ends in
//! a [`Measurement`]. [`Results`] gathers those, and sums each condition up in a [`Row`].

mod condition;
mod design;
mod measure;
mod results;
mod statistics;
mod trial;

pub use condition::Condition;
pub use design::{Experiment, MAX_CONDITIONS, MAX_SEEDS, USUAL_SEEDS, groups_in};
pub use measure::{Measurable, Measure, Measurement, thousandths};
pub use results::{CSV_COLUMNS, FIRST_OWN_COLUMN, Results, Row};
pub use statistics::{Estimate, FEWEST_SAMPLES};
pub use trial::{Stopped, Trial, play_tick};
