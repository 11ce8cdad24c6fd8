//! Finding paths on any graph. This layer knows nothing of either game.

mod best_first;
mod flood;
mod recording;

pub use best_first::Search;
pub use flood::Flood;
pub use recording::{Mark, Moment, Recording, Step};

/// A place in a graph. Nodes are numbered from zero, so a search keeps its notes in arrays.
pub type Node = usize;

pub type Cost = u32;

pub trait Graph {
    fn node_count(&self) -> usize;

    /// Calls `step` with each neighbour of `node` and the cost of going there, in a fixed order.
    /// The cost may depend on `elapsed`, the cost so far, as a wait at a door does.
    fn steps_from(&self, node: Node, elapsed: Cost, step: impl FnMut(Node, Cost));
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Path {
    /// From the start to the goal, both included.
    pub nodes: Vec<Node>,
    pub cost: Cost,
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

/// A place in the open list, the lowest first: a priority, two tie-breaks and the node itself,
/// packed so that one comparison settles them all.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rank(u128);

impl Rank {
    fn new(priority: Cost, ties: [u32; 2], node: Node) -> Self {
        let high = u64::from(priority) << 32 | u64::from(ties[0]);
        let low = u64::from(ties[1]) << 32 | node as u64;
        Self(u128::from(high) << 64 | u128::from(low))
    }

    /// For A*, this is `f`.
    pub fn priority(self) -> Cost {
        (self.0 >> 96) as Cost
    }

    fn node(self) -> Node {
        self.0 as u32 as Node
    }
}

/// Watches a search at work. `()` is the observer that costs nothing.
pub trait Observer {
    /// A node entered the open list, or was found again by a cheaper route.
    fn opened(&mut self, _entry: Entry) {}

    /// `node` left the open list as its best.
    fn expanded(&mut self, _node: Node) {}
}

impl Observer for () {}

/// An observer that may be absent.
impl<O: Observer> Observer for Option<&mut O> {
    fn opened(&mut self, entry: Entry) {
        self.iter_mut().for_each(|observer| observer.opened(entry));
    }

    fn expanded(&mut self, node: Node) {
        self.iter_mut().for_each(|observer| observer.expanded(node));
    }
}
