//! The priority queue that the plain searches use as their open list.
//!
//! A *priority queue* is a collection in which each item has a number, called its priority. Items can
//! be added in any order, and the item with the smallest number always comes out first. This one is
//! built on a *binary heap*, so adding or removing one of n items takes O(log n) time.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::Node;

/// A queue of nodes that gives back the node with the smallest priority number first. If several
/// nodes have the same number, the one that was added last comes first.
pub(super) struct PriorityQueue<P> {
    /// Each item is `(priority, ticket, node)`, and tuples are compared from left to right.
    /// Rust's heap gives its greatest item first, so `Reverse` turns the priorities round.
    heap: BinaryHeap<(Reverse<P>, usize, Node)>,
    /// How many items have been added so far. A newer item gets a higher ticket, and so wins a tie.
    tickets: usize,
}

impl<P: Ord> PriorityQueue<P> {
    /// Makes an empty queue.
    pub fn new() -> Self {
        Self { heap: BinaryHeap::new(), tickets: 0 }
    }

    /// Adds a node. If the node is in the queue already, it will now be there twice.
    pub fn push(&mut self, node: Node, priority: P) {
        self.tickets += 1;
        self.heap.push((Reverse(priority), self.tickets, node));
    }

    /// Removes and returns the node with the lowest priority, or `None` if the queue is empty.
    pub fn pop(&mut self) -> Option<Node> {
        let (_priority, _ticket, node) = self.heap.pop()?;
        Some(node)
    }
}
