//! A small game tree that is written out node by node, as in an exam question.
//!
//! ```text
//! max A: B C D            # The first line is the root. Children are searched from left to right.
//! min B: 3 12 8           # A number is a leaf. These three are called B.1, B.2 and B.3.
//! min C: E F
//! chance D: 0.25*G 0.75*H # The chances are equal if they are left out.
//! E = 2                   # This gives a value to a leaf, or an estimate to an inner node.
//! F = -4.5
//! G = 14
//! H = 1
//! ```

mod read;
mod words;
mod write;

pub use read::{MOST_LEVELS, MOST_NODES, MOST_VALUE};
pub use write::written;

use super::{GameTree, Turn};

/// The number of a node, which is its place in [`ExamTree::nodes`].
pub type NodeId = usize;

/// One node of an [`ExamTree`].
#[derive(Clone, Debug, PartialEq)]
pub struct Node {
    /// The node's name, such as `B` or `B.1`.
    pub name: String,
    /// Who moves here. This means nothing at a leaf.
    pub turn: Turn,
    /// The value of a leaf, which always has one, or the estimate of an inner node.
    pub value: Option<f64>,
    /// The node above. The root has none.
    pub parent: Option<NodeId>,
    /// The nodes below, from left to right.
    pub children: Vec<NodeId>,
    /// The probability of this node, if its parent is a chance node whose chances are not equal.
    pub chance: Option<f64>,
    /// The line of the text on which the node is defined.
    pub line: u32,
    /// What followed the `#` on that line.
    pub comment: String,
}

/// A game tree that is held whole in memory. A move is the number of the node that it leads to.
#[derive(Clone, Debug, PartialEq)]
pub struct ExamTree {
    /// The nodes. In a tree that has been read, they are in the order in which minimax enters them.
    pub nodes: Vec<Node>,
    /// The comments that belong to no node.
    pub comments: Vec<String>,
}

impl ExamTree {
    /// The number of the root.
    pub const ROOT: NodeId = 0;

    /// Returns a node's name.
    pub fn name(&self, node: NodeId) -> &str {
        &self.nodes[node].name
    }

    /// Says whether a node has no children.
    pub fn is_leaf(&self, node: NodeId) -> bool {
        self.nodes[node].children.is_empty()
    }

    /// Returns the probability of reaching a node from its parent, if that is a chance node.
    pub fn chance_of(&self, node: NodeId) -> Option<f64> {
        let parent = self.nodes[node].parent.filter(|it| self.turn(it) == Turn::Chance)?;
        Some(self.chance(&parent, node))
    }

    /// Lists the nodes above this one, from its parent up to the root.
    pub fn ancestors(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        std::iter::successors(self.nodes[node].parent, |&above| self.nodes[above].parent)
    }

    /// Lists a node and everything below it, in the order in which minimax would enter them.
    pub fn subtree(&self, node: NodeId) -> Vec<NodeId> {
        reachable(self, node)
    }
}

/// Lists a node and everything that a search can reach from it, in the order in which minimax would enter them.
pub fn reachable(game: &impl GameTree<State = NodeId, Move = NodeId>, node: NodeId) -> Vec<NodeId> {
    let mut found = Vec::new();
    let mut waiting = vec![node];
    while let Some(next) = waiting.pop() {
        found.push(next);
        waiting.extend(game.moves(&next).into_iter().rev());
    }
    found
}

impl GameTree for ExamTree {
    type State = NodeId;
    type Move = NodeId;

    fn turn(&self, &node: &NodeId) -> Turn {
        self.nodes[node].turn
    }

    fn moves(&self, &node: &NodeId) -> Vec<NodeId> {
        self.nodes[node].children.clone()
    }

    fn result(&self, _: &NodeId, child: NodeId) -> NodeId {
        child
    }

    /// Panics at an inner node that has no estimate, so check a depth limit before searching to it.
    fn evaluate(&self, &node: &NodeId) -> f64 {
        self.nodes[node].value.expect("a node at the depth limit needs an estimate")
    }

    fn chance(&self, &node: &NodeId, child: NodeId) -> f64 {
        self.nodes[child].chance.unwrap_or(1.0 / self.nodes[node].children.len() as f64)
    }
}
