//! The result of a *flood fill*: the cheapest route from one start to every node.
//!
//! A flood fill is Dijkstra's algorithm with no goal, so it runs until the open list is empty.
//! An agent that must choose among ten targets can flood once instead of searching ten times.

use super::{Cost, Entry, Node, Observer};

/// The cheapest routes from one start. [`Search::flood`](super::Search::flood) makes one.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Flood {
    /// The best route to each node, or `None` if the node was not reached.
    routes: Vec<Option<BestRoute>>,
    /// The nodes in the order in which they were expanded, which is the cheapest first.
    order: Vec<Node>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct BestRoute {
    cost: Cost,
    /// The node just before this one, stored in 32 bits to save memory. The start has none.
    parent: Option<u32>,
}

impl Flood {
    /// Makes a flood that has reached nothing yet.
    pub(super) fn new(node_count: usize) -> Self {
        Self { routes: vec![None; node_count], order: Vec::new() }
    }

    /// Returns the cost of the cheapest path to `node`, or `None` if there is no path.
    pub fn cost(&self, node: Node) -> Option<Cost> {
        let route = self.routes[node]?;
        Some(route.cost)
    }

    /// Lists every node that can be reached, with its cost. The cheapest nodes come first.
    pub fn reached(&self) -> impl Iterator<Item = (Node, Cost)> {
        self.order.iter().filter_map(|&node| {
            let cost = self.cost(node)?;
            Some((node, cost))
        })
    }

    /// Returns the cheapest path from the start to `node`, including both. Check
    /// [`cost`](Self::cost) first: if there is no path, the list holds only `node`.
    pub fn path_to(&self, node: Node) -> Vec<Node> {
        let mut path = vec![node];
        let mut current = node;
        while let Some(route) = self.routes[current]
            && let Some(parent) = route.parent
        {
            current = parent as Node;
            path.push(current);
        }
        path.reverse();
        path
    }
}

/// A flood fills itself in by watching the search.
impl Observer for Flood {
    fn opened(&mut self, entry: Entry) {
        let parent = entry.parent.map(|parent| parent as u32);
        self.routes[entry.node] = Some(BestRoute { cost: entry.g, parent });
    }

    fn expanded(&mut self, node: Node) {
        self.order.push(node);
    }
}
