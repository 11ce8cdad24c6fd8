//! Finds where a heuristic is not admissible, or not consistent.

use crate::ai::search::{Cost, Graph, Node};

/// A program's estimates come rounded to six places.
const ROUNDING: f64 = 1e-5;

#[derive(Debug, Default, PartialEq)]
pub struct Audit {
    /// Each node whose estimate is too high, with its true cost to the goal.
    pub overestimates: Vec<(Node, f64)>,
    /// Each step over which the estimate falls by more than its cost: from, to, and that cost.
    pub inconsistencies: Vec<(Node, Node, f64)>,
}

impl Audit {
    /// `unit` is the cost that an estimate of 1 stands for, and `to_goal` gives the true costs.
    pub fn of(
        graph: &impl Graph,
        unit: Cost,
        nodes: impl Iterator<Item = Node>,
        estimates: &[f64],
        to_goal: &dyn Fn(Node) -> Option<Cost>,
    ) -> Self {
        let (in_units, mut audit) =
            (|cost: Cost| f64::from(cost) / f64::from(unit), Self::default());
        for node in nodes {
            let truth =
                to_goal(node).map(in_units).filter(|&truth| estimates[node] > truth + ROUNDING);
            audit.overestimates.extend(truth.map(|truth| (node, truth)));
            graph.steps_from(node, 0, |next, cost| {
                if estimates[node] > estimates[next] + in_units(cost) + ROUNDING {
                    audit.inconsistencies.push((node, next, in_units(cost)));
                }
            });
        }
        audit
    }
}
