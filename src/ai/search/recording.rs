//! Records a search, so that the screen can step through it forwards and backwards.
//!
//! A [`Recording`] is only a list of events. To show the search at some step, we replay the events
//! up to that step and get a [`Moment`], which says which nodes were open or closed at the time.

use itertools::Itertools;

use super::{Entry, Node, Observer};

/// A recording stops after this many steps, to save memory. The search itself carries on.
const MAX_STEPS: usize = 600_000;

/// An observer that remembers everything that a search did.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Recording {
    steps: Vec<Step>,
}

/// One event in a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// A node entered the open list, or its route was replaced.
    Opened(Entry),
    /// A node was taken from the open list and closed.
    Expanded(Node),
}

/// What a search knew after some of its steps.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Moment {
    /// Every open or closed node, in the order in which the nodes were first found.
    pub marks: Vec<Mark>,
    /// `positions[node]` is the position of the node in `marks`, counted from 1. A zero means that
    /// the node has not been found. The list only reaches as far as the highest node found.
    positions: Vec<u32>,
    /// The node that was expanded most recently.
    pub current: Option<Node>,
    /// The most recent step.
    pub last: Option<Step>,
    /// How many nodes have been expanded so far.
    pub expansions: usize,
}

/// What a search knew about one node.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mark {
    /// The node, with its latest route and its costs.
    pub entry: Entry,
    /// Whether the node has been expanded. Otherwise it is still on the open list.
    pub closed: bool,
}

impl Recording {
    /// Erases the recording, and returns it so that it can be passed to the next search.
    pub fn restarted(&mut self) -> &mut Self {
        self.steps.clear();
        self
    }

    fn record(&mut self, step: Step) {
        if !self.is_cut_short() {
            self.steps.push(step);
        }
    }

    /// Tells whether the recording is full, so that the end of the search may be missing.
    pub fn is_cut_short(&self) -> bool {
        self.steps.len() == MAX_STEPS
    }

    /// Returns all the steps, in the order in which they happened.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// Lists the nodes in the order in which they were expanded.
    pub fn expansions(&self) -> impl Iterator<Item = Node> {
        self.steps.iter().filter_map(|step| match step {
            Step::Expanded(node) => Some(*node),
            Step::Opened(_) => None,
        })
    }

    /// Lists the natural places to pause a replay, each as a number of steps. The first pause comes
    /// after the start is opened. Each later pause comes after a node has been expanded and all its
    /// neighbours have been opened.
    pub fn pauses(&self) -> impl Iterator<Item = usize> {
        (1..=self.steps.len()).filter(|&steps_done| {
            let next_step = self.steps.get(steps_done);
            !matches!(next_step, Some(Step::Opened(_)))
        })
    }

    /// Replays this many steps, or all of them if there are fewer.
    pub fn after(&self, steps: usize) -> Moment {
        let mut moment = Moment::default();
        for &step in self.steps.iter().take(steps) {
            moment.last = Some(step);
            match step {
                Step::Opened(entry) => moment.open(entry),
                Step::Expanded(node) => moment.close(node),
            }
        }
        moment
    }

    /// Replays the whole recording.
    pub fn at_end(&self) -> Moment {
        self.after(self.steps.len())
    }
}

impl Moment {
    /// Returns what is known about a node, or `None` if the search has not found it yet.
    pub fn mark(&self, node: Node) -> Option<&Mark> {
        let index = self.index_of(node)?;
        self.marks.get(index)
    }

    /// Returns the index of a node in `marks`.
    fn index_of(&self, node: Node) -> Option<usize> {
        match self.positions.get(node) {
            None | Some(0) => None,
            Some(&position) => Some(position as usize - 1),
        }
    }

    fn open(&mut self, entry: Entry) {
        let mark = Mark { entry, closed: false };
        if let Some(index) = self.index_of(entry.node) {
            self.marks[index] = mark;
            return;
        }
        if self.positions.len() <= entry.node {
            self.positions.resize(entry.node + 1, 0);
        }
        self.marks.push(mark);
        self.positions[entry.node] = self.marks.len() as u32;
    }

    fn close(&mut self, node: Node) {
        let index = self.index_of(node).expect("a node is opened before it is expanded");
        self.marks[index].closed = true;
        self.current = Some(node);
        self.expansions += 1;
    }

    /// Lists the open nodes in the order of the open list, so the best node comes first.
    pub fn queue(&self) -> impl Iterator<Item = Entry> {
        let open_marks = self.marks.iter().filter(|mark| !mark.closed);
        open_marks.map(|mark| mark.entry).sorted_by_key(|entry| entry.rank)
    }

    /// Lists a node, its parent, its parent's parent and so on, back to the start.
    pub fn ancestry(&self, node: Node) -> impl Iterator<Item = Node> {
        let parent_of = |&child: &Node| self.mark(child)?.entry.parent;
        std::iter::successors(Some(node), parent_of)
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
