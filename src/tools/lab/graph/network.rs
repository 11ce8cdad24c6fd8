//! Named nodes with their estimates, and weighted edges.

use itertools::Itertools;

use crate::ai::search::{Cost, Graph, Node, Search};
use crate::base::geometry::Point;
use crate::tools::lab::Audit;

/// The cost that counts as 1. Figures have two decimal places, and a weight two more.
pub const UNIT: Cost = 10_000;
pub const MOST_NODES: usize = 26;
pub const MOST_EDGES: usize = 80;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Network {
    /// The nodes in alphabetical order, which is how ties are broken.
    pub nodes: Vec<Vertex>,
    pub edges: Vec<Edge>,
    pub start: Node,
    /// The goals, in order. There is at least one, and a search ends at whichever it expands first.
    pub goals: Vec<Node>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Vertex {
    pub name: String,
    pub h: Cost,
    /// The node's position, or `None` to let the automatic layout choose it.
    pub at: Option<Point>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Edge {
    pub from: Node,
    pub to: Node,
    pub cost: Cost,
    pub is_one_way: bool,
}

impl Edge {
    pub fn leads(self, from: Node, to: Node) -> bool {
        (self.from, self.to) == (from, to)
            || (!self.is_one_way && (self.to, self.from) == (from, to))
    }
}

impl Network {
    pub fn name(&self, node: Node) -> String {
        self.nodes[node].name.clone()
    }

    pub fn cost(&self, from: Node, to: Node) -> Option<Cost> {
        self.edges.iter().find(|edge| edge.leads(from, to)).map(|edge| edge.cost)
    }

    /// Keeps only these nodes, in this order, and the edges between them.
    pub fn renumber(&mut self, order: &[Node]) {
        let place = |node: Node| order.iter().position(|&it| it == node);
        self.nodes = order.iter().map(|&node| self.nodes[node].clone()).collect();
        self.edges = self
            .edges
            .iter()
            .filter_map(|&edge| Some(Edge { from: place(edge.from)?, to: place(edge.to)?, ..edge }))
            .collect();
        self.start = place(self.start).unwrap_or(0);
        self.goals = self.goals.iter().filter_map(|&goal| place(goal)).sorted().dedup().collect();
    }

    pub fn sort(&mut self) {
        let key = |&node: &Node| {
            let name = self.nodes[node].name.to_lowercase();
            (name.parse::<u32>().ok(), name)
        };
        self.renumber(&Vec::from_iter((0..self.nodes.len()).sorted_by_key(key)));
    }

    pub fn is_an_end(&self, node: Node) -> bool {
        node == self.start || self.goals.contains(&node)
    }

    /// Returns each node's true cost to the nearest goal, or `None` for a node that leads to no goal.
    pub fn to_goal(&self) -> Vec<Option<Cost>> {
        let edges =
            self.edges.iter().map(|&edge| Edge { from: edge.to, to: edge.from, ..edge }).collect();
        let reversed = Steps { network: &Self { edges, ..self.clone() }, is_stacked: false };
        let floods =
            Vec::from_iter(self.goals.iter().map(|&goal| Search::default().flood(&reversed, goal)));
        (0..self.nodes.len())
            .map(|node| floods.iter().filter_map(|it| it.cost(node)).min())
            .collect()
    }

    pub fn audit(&self) -> Audit {
        let estimates =
            Vec::from_iter(self.nodes.iter().map(|it| f64::from(it.h) / f64::from(UNIT)));
        let (steps, to_goal) = (Steps { network: self, is_stacked: false }, self.to_goal());
        Audit::of(&steps, UNIT, 0..self.nodes.len(), &estimates, &|node| to_goal[node])
    }
}

/// Neighbours come in alphabetical order; or for a stack the other way, so that the first is on top.
pub(super) struct Steps<'a> {
    pub network: &'a Network,
    pub is_stacked: bool,
}

impl Graph for Steps<'_> {
    const COST_GRAIN: u32 = 14;

    fn node_count(&self) -> usize {
        self.network.nodes.len()
    }

    fn steps_from(&self, node: Node, _: Cost, mut step: impl FnMut(Node, Cost)) {
        let count = self.node_count();
        for next in (0..count).map(|it| if self.is_stacked { count - 1 - it } else { it }) {
            self.network.cost(node, next).into_iter().for_each(|cost| step(next, cost));
        }
    }
}
