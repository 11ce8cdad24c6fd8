//! An observer that remembers a search, so that it can be shown at any step.

use std::collections::BTreeMap;

use super::{Entry, Node, Observer};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Recording {
    steps: Vec<Step>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Opened(Entry),
    Expanded(Node),
}

/// What a search knew after some of its steps.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Moment {
    /// Every open or closed node.
    pub marks: BTreeMap<Node, Mark>,
    /// The node expanded last.
    pub current: Option<Node>,
    pub last: Option<Step>,
    pub expansions: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mark {
    pub entry: Entry,
    pub closed: bool,
}

impl Recording {
    /// Forgets an earlier search, to record another.
    pub fn restarted(&mut self) -> &mut Self {
        self.steps.clear();
        self
    }

    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// The nodes in the order of their expansion.
    pub fn expansions(&self) -> impl Iterator<Item = Node> {
        self.steps.iter().filter_map(|step| match step {
            Step::Expanded(node) => Some(*node),
            Step::Opened(_) => None,
        })
    }

    /// The numbers of steps after which an expansion is complete, the start's opening first.
    pub fn pauses(&self) -> impl Iterator<Item = usize> {
        (1..=self.steps.len())
            .filter(|&count| !matches!(self.steps.get(count), Some(Step::Opened(_))))
    }

    pub fn after(&self, steps: usize) -> Moment {
        let mut moment = Moment::default();
        for &step in self.steps.iter().take(steps) {
            moment.last = Some(step);
            match step {
                Step::Opened(entry) => {
                    drop(moment.marks.insert(entry.node, Mark { entry, closed: false }))
                }
                Step::Expanded(node) => {
                    moment.marks.entry(node).and_modify(|mark| mark.closed = true);
                    (moment.current, moment.expansions) = (Some(node), moment.expansions + 1);
                }
            }
        }
        moment
    }

    pub fn at_end(&self) -> Moment {
        self.after(self.steps.len())
    }
}

impl Moment {
    /// The open list, from the node that will be expanded next.
    pub fn queue(&self) -> Vec<Entry> {
        let mut open: Vec<Entry> =
            self.marks.values().filter(|mark| !mark.closed).map(|mark| mark.entry).collect();
        open.sort_unstable_by_key(|entry| entry.rank);
        open
    }

    /// The best known route from a node back to the start.
    pub fn ancestry(&self, node: Node) -> impl Iterator<Item = Node> {
        std::iter::successors(Some(node), |node| self.marks.get(node)?.entry.parent)
    }
}

impl Observer for Recording {
    fn opened(&mut self, entry: Entry) {
        self.steps.push(Step::Opened(entry));
    }

    fn expanded(&mut self, node: Node) {
        self.steps.push(Step::Expanded(node));
    }
}
