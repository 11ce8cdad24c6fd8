//! Defines the expert team's plans. A plan is a list of stages, which are carried out in order.
//!
//! In each stage, agents first walk to certain tiles, which we call *posts*. When every post is
//! filled, some of the agents step through plate doors. A plan to win could look like this:
//!
//! | Stage | Posts | Crossings |
//! |---|---|---|
//! | 1 | tile 3 (at a door), tile 22 (its plate) | from tile 3 to tile 4 |
//! | 2 | tile 7 (a goal), tile 31 (a goal) | none |
//!
//! A plan does not say which agent takes which post. All agents are alike, so that is decided again
//! on every turn, in `staging`.

use super::rooms::Gate;
use crate::base::geometry::Tile;
use crate::games::hex::agents::{Mode, Purpose};

/// What the expert team intends to do over the next turns.
#[derive(Clone, Debug, PartialEq)]
pub struct Plan {
    /// What the plan is meant to achieve.
    pub mode: Mode,
    /// The stages that are still to be done. The team is working on the first one.
    pub stages: Vec<Stage>,
    /// The known map's count of discoveries when the plan was made. If the count has changed, the
    /// team has learnt something new, and it makes a new plan.
    pub(super) discoveries: u32,
}

/// One step of a plan.
#[derive(Clone, Debug, PartialEq)]
pub struct Stage {
    /// The tiles on which agents must stand, each with the reason. Every post needs an agent,
    /// except that there may be more goals than agents.
    pub posts: Vec<(Tile, Purpose)>,
    /// The gates that the agents on these posts open.
    pub(super) gates: Vec<Gate>,
    /// Whether agents go through those gates, rather than only open them.
    pub(super) is_crossing: bool,
}

impl Stage {
    /// Creates a stage in which agents go to these posts, and nobody crosses a plate door.
    pub(super) fn at_posts(posts: Vec<(Tile, Purpose)>) -> Self {
        Self { posts, gates: Vec::new(), is_crossing: false }
    }

    /// Creates a stage that opens these gates. Each gate needs an agent in front of it, who is
    /// there for `purpose`, and an agent on its plate. The posts in front of the gates come first.
    pub(super) fn at_gates(gates: &[Gate], purpose: Purpose) -> Self {
        let mut posts = Vec::new();
        for gate in gates {
            posts.push((gate.from, purpose));
        }
        for (post_at_gate, gate) in gates.iter().enumerate() {
            // If the plate is already a post, the agent that stands there also holds the door open.
            let is_already_a_post = posts.iter().any(|&(tile, _)| tile == gate.plate);
            if !is_already_a_post {
                // We do not know yet which agent will be helped, so we note the index of its post.
                // When the posts are assigned, that index is replaced by the agent.
                posts.push((gate.plate, Purpose::HoldPlateFor(post_at_gate)));
            }
        }
        Self { posts, gates: gates.to_vec(), is_crossing: false }
    }

    /// Creates a stage that opens these gates, and then sends an agent through each of them.
    pub(super) fn through_gates(gates: &[Gate]) -> Self {
        Self { is_crossing: true, ..Self::at_gates(gates, Purpose::CrossDoor) }
    }

    /// Lists the steps through plate doors, each as `(from, to)`. These steps are all taken in the
    /// same turn, once the posts are filled.
    pub fn crossings(&self) -> impl Iterator<Item = (Tile, Tile)> {
        let crossed = if self.is_crossing { &self.gates[..] } else { &[] };
        crossed.iter().map(|gate| (gate.from, gate.to))
    }
}
