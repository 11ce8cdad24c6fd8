//! An observer that remembers a search, so that it can be shown at any step.

use itertools::Itertools;

use super::{Entry, Node, Observer};

/// A longer search is recorded only this far, to spare memory.
const MAX_STEPS: usize = 600_000;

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
    /// Every open or closed node, in the order in which they were found.
    pub marks: Vec<Mark>,
    /// For each node, its place in `marks`, counted from 1.
    places: Vec<u32>,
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

    fn record(&mut self, step: Step) {
        if !self.is_cut_short() {
            self.steps.push(step);
        }
    }

    pub fn is_cut_short(&self) -> bool {
        self.steps.len() == MAX_STEPS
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
                Step::Opened(entry) => moment.open(entry),
                Step::Expanded(node) => {
                    moment.marks[moment.places[node] as usize - 1].closed = true;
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
    pub fn mark(&self, node: Node) -> Option<&Mark> {
        self.marks.get((*self.places.get(node)? as usize).checked_sub(1)?)
    }

    fn open(&mut self, entry: Entry) {
        let mark = Mark { entry, closed: false };
        self.places.resize(self.places.len().max(entry.node + 1), 0);
        match self.places[entry.node] as usize {
            0 => {
                self.marks.push(mark);
                self.places[entry.node] = self.marks.len() as u32;
            }
            place => self.marks[place - 1] = mark,
        }
    }

    /// The open list, from the node that will be expanded next.
    pub fn queue(&self) -> impl Iterator<Item = Entry> {
        let open = self.marks.iter().filter(|mark| !mark.closed).map(|mark| mark.entry);
        open.sorted_by_key(|entry| entry.rank)
    }

    /// The best known route from a node back to the start.
    pub fn ancestry(&self, node: Node) -> impl Iterator<Item = Node> {
        std::iter::successors(Some(node), |&node| self.mark(node)?.entry.parent)
    }
}

impl Observer for Recording {
    fn opened(&mut self, entry: Entry) {
        self.record(Step::Opened(entry));
    }

    fn expanded(&mut self, node: Node) {
        self.record(Step::Expanded(node));
    }
}
