//! Measuring a claim: several conditions, each played on the same seeds.
//!
//! An [`Experiment`] lists the conditions. One of them on one seed is a [`Trial`], which ends in
//! an [`Measurement`]. [`Results`] gathers those, and sums each condition up in a [`Row`].

mod design;
mod presets;
mod results;
mod statistics;
mod trial;
mod tryout;

pub use design::{Condition, Experiment, MAX_CONDITIONS, MAX_SEEDS};
pub use presets::Preset;
pub use results::{CSV_COLUMNS, Results, Row};
pub use statistics::Estimate;
pub use trial::{Measurement, Trial};
pub use tryout::fault_in;
