//! What the fast search knows about each node: its cost, its parent, and whether it is closed.
//!
//! A plain search fills new arrays before it starts. On a large map, that can take longer than a
//! short search itself. These records are reused instead, without being cleared.
//!
//! The trick is to give each search a number, called its *stamp*, and to keep one 64-bit number
//! for each node:
//!
//! ```text
//! upper 32 bits: the stamp of the search that last reached the node
//! lower 32 bits: 0 if the node is closed, and otherwise 1 + the cost that a new route must beat
//! ```
//!
//! A new route is packed in the same way, and is better if its number is lower. Each search has a
//! lower stamp than the one before, so this single comparison covers three cases:
//!
//! - If an earlier search wrote the record, the new route always wins.
//! - If the node is closed in this search, the new route always loses.
//! - If the node is open in this search, the new route wins if it is below the cost to beat.
//!
//! For example, write each number as `stamp:lower half`. This search has the stamp 7, and finds a route
//! of cost 4, which is packed as `7:5`. That beats an old record such as `8:0`, and an open node of cost
//! 6, which is `7:7`. It loses to a closed node, which is `7:0`.
//!
//! For Dijkstra's algorithm and A*, the cost to beat is the node's cost so far. A search that always
//! keeps a node's first route stores 0 instead, and one that always takes the newest stores a huge cost.

use super::{Entry, Policy, Priority};
use crate::ai::search::{Cost, Node, Path};

/// The records of all the nodes, indexed by node.
#[derive(Debug, Default)]
pub(super) struct NodeRecords {
    /// The packed number that a new route to each node must beat.
    to_beat: Vec<u64>,
    /// The `(cost so far, parent)` of each node. The start is stored as its own parent, which
    /// takes less memory than an `Option` would.
    routes: Vec<(Cost, u32)>,
    /// The stamp of the current search, already shifted into the upper 32 bits.
    stamp: u64,
}

/// The lower 32 bits of a closed node. No route can beat this, since every route has 1 added.
const CLOSED: u64 = 0;
/// The difference between the stamps of one search and the next.
const ONE_SEARCH: u64 = 1 << 32;
/// The stamp of a node that no search has reached yet.
const HIGHEST_STAMP: u64 = u64::MAX << 32;

impl NodeRecords {
    /// Makes all the existing records out of date. New arrays are needed only the first time, when
    /// the graph is larger than before, or when the stamps have run out.
    pub fn start_new_search(&mut self, node_count: usize) {
        if self.stamp == 0 || self.to_beat.len() < node_count {
            self.to_beat = vec![u64::MAX; node_count];
            self.routes = vec![(0, 0); node_count];
            self.stamp = HIGHEST_STAMP;
        }
        self.stamp -= ONE_SEARCH;
    }

    /// Packs a cost together with the current stamp.
    #[inline(always)]
    fn packed(&self, cost: Cost) -> u64 {
        self.stamp + u64::from(cost) + 1
    }

    /// Tells whether a route of cost `g` should replace what is known about `node`.
    #[inline(always)]
    pub fn is_better_route(&self, node: Node, g: Cost) -> bool {
        self.packed(g) < self.to_beat[node]
    }

    /// Stores a new route, and the cost that a later route must beat in order to replace it.
    #[inline(always)]
    pub fn write(&mut self, entry: &Entry, policy: Policy) {
        let cost_to_beat = match policy.order {
            // Breadth-first search keeps the first route that it finds, and no cost is below 0.
            Priority::Oldest => 0,
            // Depth-first search keeps the last route, so any real cost must win.
            Priority::Newest => Cost::MAX - 1,
            Priority::Cheapest | Priority::Nearest => entry.g,
        };
        let parent = entry.parent.unwrap_or(entry.node);
        self.to_beat[entry.node] = self.packed(cost_to_beat);
        self.routes[entry.node] = (entry.g, parent as u32);
    }

    /// Tells whether the current search has already expanded `node`.
    #[inline(always)]
    pub fn is_closed(&self, node: Node) -> bool {
        self.to_beat[node] == self.stamp + CLOSED
    }

    /// Marks an open node as closed, and returns its cost so far and its parent.
    #[inline(always)]
    pub fn close(&mut self, node: Node) -> (Cost, Option<Node>) {
        self.to_beat[node] = self.stamp + CLOSED;
        let (cost_so_far, _) = self.routes[node];
        (cost_so_far, self.parent(node))
    }

    #[inline(always)]
    fn parent(&self, node: Node) -> Option<Node> {
        let (_, parent) = self.routes[node];
        let parent = parent as Node;
        if parent == node { None } else { Some(parent) }
    }

    /// Rebuilds the path to a node that the current search has reached, by following the parents.
    pub fn path_to(&self, goal: Node) -> Path {
        // Most paths fit in this much room, so the list seldom has to grow.
        let mut nodes = Vec::with_capacity(64);
        let mut current = Some(goal);
        while let Some(node) = current {
            nodes.push(node);
            current = self.parent(node);
        }
        nodes.reverse();
        let (cost, _) = self.routes[goal];
        Path { nodes, cost }
    }
}
