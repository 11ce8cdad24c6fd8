//! Finding paths on any graph. Read [`a_star()`] first; [`Search`] is its fast twin.

mod a_star;
mod assignment;
mod best_first;
mod flood;
mod jump;
mod open_list;
mod policy;
mod recording;
mod records;

pub use a_star::a_star;
pub use assignment::bottleneck_assignment;
pub use best_first::Search;
pub use flood::Flood;
pub use jump::{JumpMap, unroll};
pub use policy::{Entry, Policy, Priority, Rank, Ties};
pub use recording::{Mark, Moment, Recording, Step};

/// A place in a graph. Nodes are numbered from zero, so a search keeps its records in arrays.
pub type Node = usize;

pub type Cost = u32;

/// Steps on a grid with diagonals. Whole numbers keep ties exact, and 577 / 408 is √2 to six figures.
pub const STRAIGHT: Cost = 408;
pub const DIAGONAL: Cost = 577;

pub trait Graph {
    /// The open list sorts costs in batches that span 2 to this power. It changes only the speed.
    const COST_GRAIN: u32 = 0;

    fn node_count(&self) -> usize;

    /// Calls `step` with each neighbour of `node` and the cost of going there, in a fixed order.
    /// The cost may depend on `elapsed`, the cost so far, as a wait at a door does.
    fn steps_from(&self, node: Node, elapsed: Cost, step: impl FnMut(Node, Cost));

    /// The same, for a graph that leaves out the steps which `parent` could have made as well.
    #[inline]
    fn steps_after(
        &self,
        _parent: Option<Node>,
        node: Node,
        elapsed: Cost,
        step: impl FnMut(Node, Cost),
    ) {
        self.steps_from(node, elapsed, step);
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Path {
    /// From the start to the goal, both included.
    pub nodes: Vec<Node>,
    pub cost: Cost,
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
