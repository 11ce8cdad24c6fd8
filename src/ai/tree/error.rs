//! The reasons why a tree cannot be read or run, and the message for each.

use super::{MAX_DEPTH, MAX_NODES};
use crate::ai::logic::LogicFault;
use crate::base::format::VERSION;
use crate::base::language::{Phrase, Worded, excerpt};
use crate::phrase;

/// A mistake in a tree file, and where it is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TreeError {
    /// The line of the mistake, counted from 1.
    pub line: u32,
    /// What is wrong.
    pub fault: TreeFault,
}

/// The kinds of mistake that a tree can have.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TreeFault {
    /// The text is not valid XML. The field is the XML parser's own message.
    NotXml(String),
    /// An attribute has curly quotes, as a word processor or a phone types them. XML needs
    /// straight quotes.
    CurlyQuotes,
    /// The file has no `<BehaviorTree>` inside a `<root>`.
    NoTree,
    /// A later release of Vivarium wrote the file, in this version of the format.
    Newer(u32),
    /// `<root>` contains this element, such as `<include>`, which is neither a tree nor a model.
    Unexpected(String),
    /// An element with this tag, such as `<SubTree>`, has no `ID` attribute.
    MissingId(String),
    /// Two trees have this same `ID`.
    DuplicateTree(String),
    /// The file refers to a tree with this `ID`, but does not define it.
    UnknownTree(String),
    /// The file does not say which tree to run, and any of these could be the main one.
    NoMainTree(Vec<String>),
    /// Following the `SubTree` nodes leads round in a circle. The field names a tree to look at.
    Recursive(String),
    /// No node has the name `node`. The known name that is most like it is `nearest`.
    UnknownNode { node: String, nearest: &'static str },
    /// This node has children, but cannot have any.
    NeedsNoChild(String),
    /// This node must have exactly one child.
    NeedsOneChild(String),
    /// This node must have at least one child.
    NeedsChildren(String),
    /// This node must have a condition, followed by one or two branches to choose from.
    NeedsBranches(&'static str),
    /// BehaviorTree.CPP has this node, but our engine does not.
    UnsupportedNode(&'static str),
    /// An attribute holds a script, or reads the blackboard with `{key}`. Our engine has neither.
    Unsupported { node: String, attribute: String },
    /// An attribute is not one of the `known` parameters of its node.
    UnknownParameter { node: String, attribute: String, known: Vec<&'static str> },
    /// A parameter that has no default was not given.
    MissingParameter { node: String, attribute: &'static str },
    /// The `value` of a parameter is not a whole number from `min` to `max`.
    BadParameter { node: String, attribute: &'static str, value: String, min: i32, max: i32 },
    /// The tree has more than [`MAX_NODES`] nodes.
    TooManyNodes,
    /// The tree has more than [`MAX_DEPTH`] levels.
    TooDeep,
    /// This node kept a tick from ending. Only running the tree reveals this fault.
    Endless(&'static str),
    /// A leaf ran some logic rules, and they could not finish. The line of the error is then a line
    /// of those rules, and not of the tree. Only running the tree reveals this fault.
    InRules(LogicFault),
}

impl TreeFault {
    /// Adds the line on which the mistake was found.
    pub(super) fn at(self, line: u32) -> TreeError {
        TreeError { line, fault: self }
    }
}

impl Worded for TreeError {
    fn phrase(&self) -> Phrase {
        let fault = match &self.fault {
            TreeFault::NotXml(detail) => phrase!("not-xml", detail),
            TreeFault::CurlyQuotes => phrase!("tree-curly-quotes"),
            TreeFault::NoTree => phrase!("tree-no-tree"),
            TreeFault::Newer(version) => phrase!("newer", version, newest = VERSION),
            TreeFault::Unexpected(name) => phrase!("unexpected-element", name = excerpt(name)),
            TreeFault::MissingId(name) => phrase!("missing-id", name),
            TreeFault::DuplicateTree(id) => phrase!("duplicate-tree", id = excerpt(id)),
            TreeFault::UnknownTree(id) => phrase!("unknown-tree", id = excerpt(id)),
            TreeFault::NoMainTree(ids) => phrase!("no-main-tree", ids = Phrase::either(ids)),
            TreeFault::Recursive(id) => phrase!("recursive-tree", id = excerpt(id)),
            TreeFault::UnknownNode { node, nearest } => phrase!("unknown-node", node, nearest),
            TreeFault::NeedsNoChild(node) => phrase!("needs-no-child", node),
            TreeFault::NeedsOneChild(node) => phrase!("needs-one-child", node),
            TreeFault::NeedsChildren(node) => phrase!("needs-children", node),
            TreeFault::Unsupported { node, attribute } => {
                phrase!("unsupported", node, attribute = excerpt(attribute))
            }
            TreeFault::UnknownParameter { node, attribute, known } => {
                let known = Phrase::either(&[known, &["name"][..]].concat());
                phrase!("unknown-parameter", node, attribute = excerpt(attribute), known)
            }
            TreeFault::MissingParameter { node, attribute } => {
                phrase!("missing-parameter", node, attribute)
            }
            TreeFault::BadParameter { node, attribute, value, min, max } => {
                phrase!("bad-parameter", node, attribute, value = excerpt(value), min, max)
            }
            TreeFault::NeedsBranches(node) => phrase!("needs-branches", node),
            TreeFault::UnsupportedNode(node) => phrase!("unsupported-node", node),
            TreeFault::TooManyNodes => phrase!("too-many-nodes", most = MAX_NODES),
            TreeFault::TooDeep => phrase!("too-deep", most = MAX_DEPTH),
            TreeFault::Endless(node) => phrase!("endless", node),
            TreeFault::InRules(fault) => {
                return phrase!("at-line-of-rules", line = self.line, fault);
            }
        };
        phrase!("at-line", line = self.line, fault)
    }
}
