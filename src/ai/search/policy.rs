//! Which open node comes next. That is all that tells these searches apart.

use strum::{IntoStaticStr, VariantArray, VariantNames};

use super::{Cost, Node};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Policy {
    pub order: Priority,
    pub ties: Ties,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Priority {
    /// Breadth-first.
    Oldest,
    /// Depth-first.
    Newest,
    /// The lowest `g + h`: A*, or Dijkstra's if `h` is zero.
    Cheapest,
    /// The lowest `h`: greedy.
    Nearest,
}

/// Of two nodes with the same priority, which is first. The newest settles what remains.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Ties {
    LowH,
    LowG,
    Newest,
    Oldest,
    /// The lowest node: the first in the alphabet, or the first cell in reading order.
    Name,
}

impl Policy {
    pub const A_STAR: Self = Self { order: Priority::Cheapest, ties: Ties::LowH };
}

/// A node as it enters the open list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    pub node: Node,
    pub parent: Option<Node>,
    pub g: Cost,
    pub h: Cost,
    pub rank: Rank,
}

impl Entry {
    /// A later entry has a higher `ticket`.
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
            Priority::Oldest => (0, Ties::Oldest),
            Priority::Newest => (0, Ties::Newest),
        };
        let ties = match ties {
            Ties::LowH => [h, !ticket],
            Ties::LowG => [g, !ticket],
            Ties::Newest => [0, !ticket],
            Ties::Oldest => [0, ticket],
            Ties::Name => [0, 0],
        };
        Self { node, parent, g, h, rank: Rank::new(priority, ties, node) }
    }
}

/// A place in the open list, the lowest first: a priority, two tie-breaks and the node itself,
/// packed so that one comparison settles them all.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rank(u128);

impl Rank {
    #[inline(always)]
    fn new(priority: Cost, ties: [u32; 2], node: Node) -> Self {
        let high = u64::from(priority) << 32 | u64::from(ties[0]);
        let low = u64::from(ties[1]) << 32 | node as u64;
        Self(u128::from(high) << 64 | u128::from(low))
    }

    /// For A*, this is `f`.
    #[inline(always)]
    pub fn priority(self) -> Cost {
        (self.0 >> 96) as Cost
    }

    #[inline(always)]
    pub(super) fn node(self) -> Node {
        self.0 as u32 as Node
    }
}
