//! Decides which open node the fast search expands next.
//!
//! As in `a_star.rs`, `g` is the cost from the start to a node, and `h` is the heuristic's estimate
//! of the cost from that node to the goal.

use strum::{IntoStaticStr, VariantArray, VariantNames};

use crate::ai::search::{Cost, Node};

/// The rule that orders the open list. Changing the policy turns one algorithm into another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Policy {
    /// What the open list is sorted by.
    pub order: Priority,
    /// Which node wins if two have the same priority. Breadth-first and depth-first search ignore
    /// this field, because no two entries have the same age.
    pub ties: Ties,
}

/// Says which node on the open list is the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Priority {
    /// The node that was added first. This gives breadth-first search.
    Oldest,
    /// The node that was added last. This gives depth-first search.
    Newest,
    /// The node with the lowest `g + h`. This gives A*, or Dijkstra's algorithm if `h` is zero.
    Cheapest,
    /// The node with the lowest `h`. This gives greedy best-first search.
    Nearest,
}

/// The *tie-breaking* rule, which chooses between two nodes that have the same priority.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Ties {
    /// The node with the lower `h` wins. If that is equal too, the newer node wins.
    LowH,
    /// The node with the lower `g` wins. If that is equal too, the newer node wins.
    LowG,
    /// The node that was added last wins.
    Newest,
    /// The node that was added first wins.
    Oldest,
    /// The node with the lower number wins. On a grid this is the first cell in reading order, and
    /// in the search lab's graphs it is the first name in the alphabet.
    Name,
}

impl Policy {
    /// A* with its usual tie-break, which prefers the node that seems nearest to the goal.
    pub const A_STAR: Self = Self { order: Priority::Cheapest, ties: Ties::LowH };
}

/// A node as it enters the open list, with the route by which it was found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    /// The node that was found.
    pub node: Node,
    /// The node just before it on the route. The start has no parent.
    pub parent: Option<Node>,
    /// The cost of the route from the start.
    pub g: Cost,
    /// The estimated cost from the node to the goal.
    pub h: Cost,
    /// The entry's place in the order of the open list.
    pub rank: Rank,
}

impl Entry {
    /// Makes an entry, and ranks it as `policy` says. The `ticket` gives the entry's age, so a
    /// later entry must have a higher ticket.
    #[inline(always)]
    pub fn new(
        node: Node,
        parent: Option<Node>,
        g: Cost,
        h: Cost,
        policy: Policy,
        ticket: u32,
    ) -> Self {
        let (priority, ties) = match policy.order {
            Priority::Cheapest => (g + h, policy.ties),
            Priority::Nearest => (h, policy.ties),
            // These two orders give every node the same priority, so that its age alone decides.
            Priority::Oldest => (0, Ties::Oldest),
            Priority::Newest => (0, Ties::Newest),
        };
        // The lowest rank goes first. Flipping all the bits turns a high ticket into a low number.
        let newest_first = !ticket;
        let tie_breaks = match ties {
            Ties::LowH => [h, newest_first],
            Ties::LowG => [g, newest_first],
            Ties::Newest => [0, newest_first],
            Ties::Oldest => [0, ticket],
            Ties::Name => [0, 0],
        };
        Self { node, parent, g, h, rank: Rank::new(priority, tie_breaks, node) }
    }
}

/// A place in the order of the open list. The lowest rank is expanded first.
///
/// A rank packs four 32-bit numbers into one, so that a single comparison looks at all four.
/// From the highest bits to the lowest, they are:
///
/// ```text
/// | priority | first tie-break | second tie-break | node |
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rank(u128);

impl Rank {
    #[inline(always)]
    fn new(priority: Cost, tie_breaks: [u32; 2], node: Node) -> Self {
        let high = (u64::from(priority) << 32) | u64::from(tie_breaks[0]);
        let low = (u64::from(tie_breaks[1]) << 32) | node as u64;
        Self((u128::from(high) << 64) | u128::from(low))
    }

    /// Unpacks the priority. In A*, this is `f = g + h`.
    #[inline(always)]
    pub fn priority(self) -> Cost {
        (self.0 >> 96) as Cost
    }

    /// Unpacks the node from the lowest 32 bits.
    #[inline(always)]
    pub(super) fn node(self) -> Node {
        self.0 as u32 as Node
    }
}
