//! Finding paths on any graph. This layer knows nothing of either game.

mod best_first;
mod flood;
mod recording;

pub use best_first::Search;
pub use flood::Flood;
pub use recording::{Mark, Recording};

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

/// Watches a search at work. `()` is the observer that costs nothing.
pub trait Observer {
    /// `node` entered the open list, or was found again by a cheaper route.
    fn opened(&mut self, _node: Node, _parent: Option<Node>, _g: Cost, _h: Cost) {}

    /// `node` left the open list as its best.
    fn expanded(&mut self, _node: Node) {}
}

impl Observer for () {}

/// An observer that may be absent.
impl<O: Observer> Observer for Option<&mut O> {
    fn opened(&mut self, node: Node, parent: Option<Node>, g: Cost, h: Cost) {
        self.iter_mut().for_each(|observer| observer.opened(node, parent, g, h));
    }

    fn expanded(&mut self, node: Node) {
        self.iter_mut().for_each(|observer| observer.expanded(node));
    }
}
