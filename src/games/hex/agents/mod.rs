//! The team's mind (report 2.2 to 3.5). It is given a [`Chart`](super::Chart), never the level.
//!
//! Each turn the [`Crew`] floods the chart from every agent (`routes`), and ticks one tree whose
//! leaves hand out errands (`goals`, `scoring`). Agents then trade errands and are drafted to hold
//! plates (`teamwork`), and their first steps are made into orders that do not collide (`act`).
//! The leaves in `expert` plan the middle part their own way.

mod act;
mod council;
mod crew;
mod expert;
mod goals;
mod leaves;
mod routes;
mod scoring;
mod teamwork;
#[cfg(test)]
mod tests;
mod thought;

pub use act::order_toward;
pub use council::{Council, Errand, Purpose, Strategy};
pub use crew::{Crew, Memory};
pub use expert::{Plan, Stage};
pub use leaves::{HexTree, LEAVES, shipped_tree};
pub use routes::{Constraint, Route};
pub use scoring::{Score, Term};
pub use thought::{Note, Thought};
