//! The contents of a tree file, before they are checked against any game.
//!
//! A document may name nodes that do not exist, or give a node the wrong children. That lets the
//! editor open, show and save a tree that is still unfinished.

use super::{Control, Leaf};
use crate::base::named::Named;

/// A whole tree file. One file can define several trees, which use each other through `SubTree`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Document {
    /// The trees in the file, in the order in which they were written.
    pub definitions: Vec<Definition>,
    /// The index in `definitions` of the main tree, which is the one that runs.
    pub main: usize,
    /// The comments outside the `<root>` element.
    pub comment: String,
    /// What the file says about the kinds of node that it uses.
    pub(super) declarations: Vec<Declaration>,
}

/// Describes a kind of node, which may come from another program. We keep the description so that
/// saving the file does not lose it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Declaration {
    /// The name of the kind of node, such as `OpenDoor`.
    pub id: String,
    /// The tag that declared it, such as `Action` or `Condition`.
    pub role: String,
    /// The entry in the file's `<TreeNodesModel>`, exactly as written. This is `None` if the
    /// declaration comes from a node in a tree, such as `<Action ID="OpenDoor"/>`.
    pub xml: Option<String>,
}

/// One tree in a file, which is one `<BehaviorTree>` element.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Definition {
    /// The name by which a `SubTree` node refers to this tree.
    pub id: String,
    /// The `(name, value)` of each attribute other than `ID`.
    pub attributes: Vec<(String, String)>,
    /// The top node of the tree.
    pub root: Element,
}

/// One node as it is written in the file. Other spellings are converted as the file is read, so
/// `<Action ID="Walk"/>` and `<Walk/>` give the same element.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Element {
    /// The name of the kind of node, such as `Sequence` or `Walk`.
    pub kind: String,
    /// The `(name, value)` of each attribute, in the order in which they were written.
    pub attributes: Vec<(String, String)>,
    /// The nodes directly inside this one.
    pub children: Vec<Element>,
    /// The XML comments that belong to this node, joined by line breaks.
    pub comment: String,
    /// The line on which the node starts, counted from 1. A node that the editor made has 0.
    pub line: u32,
}

/// The attribute of `<root>` that holds the version of our file format. Other programs ignore it,
/// and a file without it has version 1.
pub(super) const VERSION_KEY: &str = "vivarium_format";

/// The tags that spell a node the long way, with its kind in an attribute: `<Action ID="Walk"/>`.
pub(super) const LONG_SPELLINGS: [&str; 4] = ["Action", "Condition", "Control", "Decorator"];

impl Element {
    /// Returns the built-in node that this element names, if it names one. Letter case is ignored.
    pub fn control(&self) -> Option<Control> {
        Control::from_name(&self.kind)
    }

    /// Returns the leaf that this element names, if it names one. Letter case is ignored.
    pub fn leaf<'a, Code>(&self, leaves: &'a [Leaf<Code>]) -> Option<&'a Leaf<Code>> {
        leaves.iter().find(|leaf| leaf.name.eq_ignore_ascii_case(&self.kind))
    }

    /// Lists all the attributes except `name` and `ID`.
    pub fn parameters(&self) -> impl Iterator<Item = &(String, String)> {
        self.attributes.iter().filter(|(name, _)| name != "name" && name != "ID")
    }

    /// Returns the value of the attribute with this name.
    pub fn attribute(&self, name: &str) -> Option<&str> {
        let (_, value) = self.attributes.iter().find(|(key, _)| key == name)?;
        Some(value)
    }

    /// Returns the `name` attribute, or else the `ID` attribute, which a `SubTree` has.
    pub fn label(&self) -> Option<&str> {
        self.attribute("name").or(self.attribute("ID"))
    }

    /// Lists this element and everything below it in the order of the file, so that each element
    /// comes before its children. This order is called *pre-order*.
    pub fn pre_order(&self) -> Vec<&Self> {
        let mut elements = vec![self];
        for child in &self.children {
            elements.extend(child.pre_order());
        }
        elements
    }
}
