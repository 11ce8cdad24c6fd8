//! The team's mind (report 2.2 to 3.5). It is given a [`KnownMap`](super::KnownMap), never the level.
//!
//! Each turn the [`Coordinator`] floods the known map from every agent (`routes`), and ticks one tree whose
//! leaves hand out tasks (`goals`, `scoring`). Agents then trade tasks and are drafted to hold
//! plates (`teamwork`), and their first steps are made into orders that do not collide (`act`).
//! The leaves in `expert` plan the middle part their own way.

mod act;
mod coordinator;
mod expert;
mod goals;
mod leaves;
mod planner;
mod routes;
mod scoring;
mod teamwork;
#[cfg(test)]
mod tests;
mod thought;

pub use act::order_toward;
pub use coordinator::{Coordinator, Memory};
pub use expert::{Plan, Stage};
pub use leaves::{HexLeaf, HexTree, LEAVES, shipped_tree};
pub use planner::{Mode, Planner, Purpose, Task};
pub use routes::{Constraint, Route};
pub use scoring::{Score, Term};
pub use thought::{Interaction, Thought};
