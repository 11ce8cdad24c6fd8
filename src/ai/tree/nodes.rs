//! A tree that has been checked and is ready to run.
//!
//! The nodes are stored in one list, and refer to their children by index. An agent's memory can
//! then be a second list with the same indices.

use super::{Arguments, Control, Element, EndlessLoop, Leaf, TreeError, TreeFault};
use crate::base::named::Named;

/// The index of a node in [`Tree::nodes`].
pub type NodeId = usize;

/// A behaviour tree. Make one with [`Tree::read`], and run it with [`Tree::tick`].
#[derive(Debug)]
pub struct Tree<Code> {
    /// All the nodes, in *pre-order*: the root is first, and each node comes before its children.
    /// Each `SubTree` node has its own copy of the tree that it names, as its only child.
    pub nodes: Vec<TreeNode<Code>>,
    /// The text that the tree was read from.
    pub source: String,
}

/// One node of a [`Tree`].
#[derive(Debug)]
pub struct TreeNode<Code> {
    /// What the node does.
    pub kind: Kind<Code>,
    /// The `(name, value)` of each XML attribute, kept so that the node can be drawn.
    pub(super) attributes: Vec<(String, String)>,
    /// The value of each parameter, with the defaults filled in.
    pub arguments: Arguments,
    /// The children, in the order in which they were written.
    pub children: Vec<NodeId>,
    /// The line of the file on which the node starts, counted from 1.
    pub line: u32,
}

/// Says whether the engine or the game runs a node.
#[derive(Clone, Copy, Debug)]
pub enum Kind<Code> {
    /// A built-in node, such as a sequence.
    Control(Control),
    /// A condition or an action of the game.
    Leaf(Leaf<Code>),
}

impl<Code> TreeNode<Code> {
    /// Returns the label that the author gave to this node, such as `flee` in
    /// `<Sequence name="flee">`.
    pub fn label(&self) -> Option<&str> {
        let (_, label) = self.attributes.iter().find(|(name, _)| name == "name")?;
        Some(label)
    }

    /// Returns the name of this kind of node, such as `Sequence`.
    pub fn name(&self) -> &'static str {
        match &self.kind {
            Kind::Control(control) => control.name(),
            Kind::Leaf(leaf) => leaf.name,
        }
    }
}

impl<Code> Tree<Code> {
    /// Converts a node and everything below it into elements, for drawing. Subtrees appear in full.
    /// From the root, [`Element::pre_order`] lists the elements in the order of [`Self::nodes`].
    pub fn expanded(&self, id: NodeId) -> Element {
        let node = &self.nodes[id];
        Element {
            kind: node.name().into(),
            attributes: node.attributes.clone(),
            children: node.children.iter().map(|&child| self.expanded(child)).collect(),
            comment: String::new(),
            line: node.line,
        }
    }

    /// Turns a stopped tick into an error that gives the name and the line of the node to blame.
    pub fn blame(&self, EndlessLoop(id): EndlessLoop) -> TreeError {
        let node = &self.nodes[id];
        TreeFault::Endless(node.name()).at(node.line)
    }
}

/// Two trees are equal if they were read from the same text.
impl<Code> PartialEq for Tree<Code> {
    fn eq(&self, other: &Self) -> bool {
        self.source == other.source
    }
}
