//! What a search knows of each node.

use super::{Cost, Entry, Node, Path, Policy, Priority};

#[derive(Debug, Default)]
pub(super) struct NodeRecords {
    /// For each node, the stamp of its search, above the `g` that a new route must beat. Stamps
    /// count down, so any route beats a record from an earlier search, and nothing need be cleared.
    to_beat: Vec<u64>,
    /// The `g` of each node's best route, and where that came from. The start is its own parent.
    routes: Vec<(Cost, u32)>,
    stamp: u64,
}

/// No route beats a closed node, so an open one asks for at least 1.
const CLOSED: u64 = 0;
const ONE_SEARCH: u64 = 1 << 32;

impl NodeRecords {
    pub fn forget(&mut self, node_count: usize) {
        if self.stamp == 0 || self.to_beat.len() < node_count {
            let (to_beat, routes) = (vec![u64::MAX; node_count], vec![(0, 0); node_count]);
            *self = Self { to_beat, routes, stamp: u64::MAX << 32 };
        }
        self.stamp -= ONE_SEARCH;
    }

    #[inline(always)]
    pub fn is_better_route(&self, node: Node, g: Cost) -> bool {
        self.stamp + u64::from(g) + 1 < self.to_beat[node]
    }

    #[inline(always)]
    pub fn write(&mut self, &Entry { node, parent, g, .. }: &Entry, policy: Policy) {
        let to_beat = match policy.order {
            // Breadth-first keeps the first route that it finds, and depth-first the last.
            Priority::Oldest => 0,
            Priority::Newest => Cost::MAX - 1,
            _ => g,
        };
        self.to_beat[node] = self.stamp + u64::from(to_beat) + 1;
        self.routes[node] = (g, parent.unwrap_or(node) as u32);
    }

    #[inline(always)]
    pub fn is_closed(&self, node: Node) -> bool {
        self.to_beat[node] == self.stamp + CLOSED
    }

    /// Returns its `g` and its parent.
    #[inline(always)]
    pub fn close(&mut self, node: Node) -> (Cost, Option<Node>) {
        self.to_beat[node] = self.stamp + CLOSED;
        (self.routes[node].0, self.parent(node))
    }

    #[inline(always)]
    fn parent(&self, node: Node) -> Option<Node> {
        Some(self.routes[node].1 as Node).filter(|&parent| parent != node)
    }

    pub fn path_to(&self, goal: Node) -> Path {
        let mut nodes = Vec::with_capacity(64);
        nodes.extend(std::iter::successors(Some(goal), |&node| self.parent(node)));
        nodes.reverse();
        Path { nodes, cost: self.routes[goal].0 }
    }
}
