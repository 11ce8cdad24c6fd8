//! The conditions and actions that a hex tree can use, and the trees that ship.

use std::sync::Arc;

use super::{Council, goals, scoring};
use crate::hex::Team;
use crate::tree::{Leaf, Parameter, Status, Tree};

/// A leaf's code. It gets a value for each of its parameters.
pub type Run = fn(&mut Council, &[i32]) -> Status;

pub type HexTree = Tree<Run>;

const fn weight(name: &'static str, default: i32) -> Parameter {
    Parameter::new(name, default, -1000, 1000)
}

// The weights of the report's section 3.3.
const TRAVEL: Parameter = weight("travel", -12);
const SPREAD: Parameter = weight("spread", 12);
const ACCESSIBLE: Parameter = weight("accessible", 2);
const VISIBLE: Parameter = weight("visible", 1);

pub const LEAVES: &[Leaf<Run>] = &[
    Leaf::condition("EnoughGoalsKnown", goals::enough_known),
    Leaf::condition("PathForEveryAgent", goals::path_for_every_agent),
    Leaf::action("Exploitation", goals::exploitation),
    Leaf::<Run>::action("Expedition", scoring::expedition).with(&[
        TRAVEL,
        SPREAD,
        ACCESSIBLE,
        VISIBLE,
        weight("goals", -12),
    ]),
    Leaf::<Run>::action("Exploration", scoring::exploration)
        .with(&[TRAVEL, SPREAD, ACCESSIBLE, VISIBLE]),
    Leaf::<Run>::action("SearchHiddenDoors", scoring::hidden_doors)
        .with(&[TRAVEL, weight("walls", 1)]),
];

/// A person has none.
pub fn shipped_tree(team: Team) -> Option<Arc<HexTree>> {
    let file = match team {
        Team::Report => include_str!("../../../www/trees/report.xml"),
        Team::Human => return None,
    };
    Some(Arc::new(Tree::read(file, LEAVES).expect("shipped trees are tested")))
}
