//! The result of a flood fill: the cost of reaching every node from one.

use super::{Cost, Entry, Node, Observer};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Flood {
    routes: Vec<Option<(Cost, Option<u32>)>>,
    order: Vec<Node>,
}

impl Flood {
    pub(super) fn new(node_count: usize) -> Self {
        Self { routes: vec![None; node_count], order: Vec::new() }
    }

    /// `None` if the node cannot be reached.
    pub fn cost(&self, node: Node) -> Option<Cost> {
        Some(self.routes[node]?.0)
    }

    /// Every node that can be reached, with its cost, the cheapest first.
    pub fn reached(&self) -> impl Iterator<Item = (Node, Cost)> {
        self.order.iter().filter_map(|&node| Some((node, self.cost(node)?)))
    }

    /// From the start to a node that can be reached, both included.
    pub fn path_to(&self, node: Node) -> Vec<Node> {
        let parent = |&node: &Node| Some(self.routes[node]?.1? as Node);
        let mut path: Vec<Node> = std::iter::successors(Some(node), parent).collect();
        path.reverse();
        path
    }
}

impl Observer for Flood {
    fn opened(&mut self, Entry { node, parent, g, .. }: Entry) {
        self.routes[node] = Some((g, parent.map(|parent| parent as u32)));
    }

    fn expanded(&mut self, node: Node) {
        self.order.push(node);
    }
}
