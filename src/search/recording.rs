//! An observer that remembers a search, so that it can be shown.

use std::collections::BTreeMap;

use super::{Cost, Node, Observer};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Recording {
    steps: Vec<Step>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Step {
    Opened(Node, Mark),
    Expanded(Node),
}

/// What a search knew of one node.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mark {
    pub parent: Option<Node>,
    pub g: Cost,
    pub h: Cost,
    pub closed: bool,
}

impl Mark {
    pub fn f(self) -> Cost {
        self.g + self.h
    }
}

impl Recording {
    /// Forgets an earlier search, to record another.
    pub fn restarted(&mut self) -> &mut Self {
        self.steps.clear();
        self
    }

    /// The nodes in the order of their expansion.
    pub fn expansions(&self) -> impl Iterator<Item = Node> {
        self.steps.iter().filter_map(|step| match step {
            Step::Expanded(node) => Some(*node),
            Step::Opened(..) => None,
        })
    }

    /// Every open or closed node, as the search left it.
    pub fn marks(&self) -> BTreeMap<Node, Mark> {
        let mut marks = BTreeMap::new();
        for step in &self.steps {
            match *step {
                Step::Opened(node, mark) => {
                    marks.insert(node, mark);
                }
                Step::Expanded(node) => {
                    marks.entry(node).and_modify(|mark: &mut Mark| mark.closed = true);
                }
            }
        }
        marks
    }
}

impl Observer for Recording {
    fn opened(&mut self, node: Node, parent: Option<Node>, g: Cost, h: Cost) {
        self.steps.push(Step::Opened(node, Mark { parent, g, h, closed: false }));
    }

    fn expanded(&mut self, node: Node) {
        self.steps.push(Step::Expanded(node));
    }
}
