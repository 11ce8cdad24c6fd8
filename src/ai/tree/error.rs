//! Why a tree cannot be read or run.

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
}

impl TreeFault {
    pub(super) fn at(self, line: u32) -> TreeError {
        TreeError { line, fault: self }
    }
}
