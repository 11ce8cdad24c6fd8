//! The expert team, which plans for all its agents together.
//!
//! The basic team plans for each agent separately, and then looks for helpers to hold the plates.
//! That can go wrong: an agent may pass a door that shuts behind it, when a teammate still needed
//! its help. The expert team avoids this by searching the *joint state space*, in which one state
//! says where all the agents are.
//!
//! The expert's behaviour tree is `www/trees/hex-expert.xml`. Read the files in this order:
//!
//! 1. `rooms` divides the map into rooms, which makes the joint state space small enough to search.
//! 2. `moves` lists the ways in which agents can pass from room to room.
//! 3. `walks` estimates how long the agents need to get ready for such a move.
//! 4. `joint` searches the joint state space with Dijkstra's algorithm.
//! 5. `plan` defines a plan as a list of stages.
//! 6. `planning` has the leaves of the tree, which decide what to plan for.
//! 7. `prospects` decides which plate doors to pass when the team has to explore further.
//! 8. `staging` gives each agent its task in the first stage, by bottleneck assignment.
//! 9. `traffic` finds paths that do not collide, with a reservation table.

mod joint;
mod moves;
mod plan;
pub(super) mod planning;
mod prospects;
mod rooms;
mod staging;
mod traffic;
mod walks;

pub(super) use joint::Joint;
pub use plan::{Plan, Stage};
pub(super) use rooms::Rooms;
