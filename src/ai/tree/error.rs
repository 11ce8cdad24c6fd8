//! Why a tree cannot be read or run.

use super::{MAX_DEPTH, MAX_NODES};
use crate::ai::logic::LogicFault;
use crate::base::format::VERSION;
use crate::base::language::{Phrase, Worded, excerpt};
use crate::phrase;
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TreeError {
    pub line: u32,
    pub fault: TreeFault,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TreeFault {
    /// The XML parser's own words.
    NotXml(String),
    /// Quotes as a word processor or a phone types them, where XML needs straight ones.
    CurlyQuotes,
    NoTree,
    /// Written by a later release, with this format version.
    Newer(u32),
    /// An element beside the trees that we cannot honour, such as `include`.
    Unexpected(String),
    MissingId(String),
    DuplicateTree(String),
    UnknownTree(String),
    /// The trees that could each be the main one.
    NoMainTree(Vec<String>),
    Recursive(String),
    UnknownNode {
        node: String,
        nearest: &'static str,
    },
    NeedsNoChild(String),
    NeedsOneChild(String),
    NeedsChildren(String),
    /// A condition, and one or two children to choose from.
    NeedsBranches(&'static str),
    /// One that BehaviorTree.CPP has.
    UnsupportedNode(&'static str),
    /// A script or a `{key}` port.
    Unsupported {
        node: String,
        attribute: String,
    },
    UnknownParameter {
        node: String,
        attribute: String,
        known: Vec<&'static str>,
    },
    MissingParameter {
        node: String,
        attribute: &'static str,
    },
    BadParameter {
        node: String,
        attribute: &'static str,
        value: String,
        min: i32,
        max: i32,
    },
    TooManyNodes,
    TooDeep,
    /// Found only by running: this node kept a tick from ending.
    Endless(&'static str),
    /// Found only by running: a leaf's rules could not be finished. The line is one of theirs.
    InRules(LogicFault),
}

impl TreeFault {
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
