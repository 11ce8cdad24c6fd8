//! The team of agents that plays the hex game.
//!
//! One [`Coordinator`] decides for all the agents, which is called centralised planning. The
//! coordinator is given only the [`KnownMap`](super::KnownMap), so it cannot use anything that the
//! team has not seen. On each turn it works out where the agents can go, runs a behaviour tree to
//! give each agent a task, and turns the tasks into orders.
//!
//! Read the files in this order:
//!
//! 1. `coordinator` runs one turn, and `planner` holds what the tree's leaves work with.
//! 2. `routes` finds each agent's time to every tile by flood fill, including the help that it
//!    needs at plate doors.
//! 3. `goals` has the leaves that send the agents to the goals.
//! 4. `scoring` has the leaves that explore, by giving each tile a score.
//! 5. `teamwork` lets agents swap tasks, and sends helpers to stand on plates.
//! 6. `act` turns paths into orders that do not collide.
//! 7. `expert` is a stronger team, which replaces steps 3 to 5 with a search for the whole team.
//!
//! The other files support these. `leaves` lists every leaf, and `thought` lets the inspector
//! explain what the team did.
//!
//! The basic team (`team=report`) follows sections 2.2 to 3.5 of *Rapport final AI BootCamp*, by
//! Buchle, Langevin, Dussier, Humbert and Maouly. The other files call it "the BootCamp report".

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
