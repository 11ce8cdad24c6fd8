//! A tree's tick, one visit at a time. A step is the number of visits that have begun.

use crate::ai::tree;
use crate::ai::tree::{Control, NodeId, Trace, Visit};
use crate::base::language::{Phrase, excerpt};
use crate::phrase;

pub struct TreeTick<'a> {
    nodes: Vec<&'a tree::Element>,
    /// The parent of each node. The root has none.
    parents: Vec<Option<NodeId>>,
    visits: &'a [Visit],
}

impl<'a> TreeTick<'a> {
    pub fn new(root: &'a tree::Element, trace: &'a Trace) -> Self {
        fn number(node: &tree::Element, parent: Option<NodeId>, parents: &mut Vec<Option<NodeId>>) {
            let id = parents.len();
            parents.push(parent);
            node.children.iter().for_each(|child| number(child, Some(id), parents));
        }
        let mut parents = Vec::new();
        number(root, None, &mut parents);
        Self { nodes: root.pre_order(), parents, visits: &trace.0 }
    }

    /// The step on which the root has answered.
    pub fn end(&self) -> usize {
        self.visits.len() + 1
    }

    pub fn node_of(&self, step: usize) -> Option<NodeId> {
        Some(self.visits.get(step - 1)?.node)
    }

    /// The latest visit to a node, by its place.
    fn latest(&self, node: NodeId, step: usize) -> Option<usize> {
        self.visits[..step.min(self.visits.len())].iter().rposition(|visit| visit.node == node)
    }

    fn lineage(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        std::iter::successors(Some(node), |&node| self.parents[node])
    }

    /// A node that is still waiting for a child has no status yet.
    pub fn as_far_as(&self, step: usize) -> Trace {
        let mut visits = Vec::from_iter(self.visits.iter().copied().take(step));
        let waiting = self.node_of(step).into_iter().flat_map(|node| self.lineage(node));
        for node in waiting.filter(|&node| !self.nodes[node].children.is_empty()) {
            self.latest(node, step).into_iter().for_each(|place| visits[place].status = None);
        }
        Trace(visits)
    }

    /// Says whether `guess` could be the node visited after this step. Under a `RandomFallback`,
    /// any child that has not been tried yet is a right guess.
    pub fn could_follow(&self, step: usize, guess: Option<NodeId>) -> bool {
        let next = self.node_of(step + 1);
        let lot = next
            .and_then(|it| self.parents[it])
            .filter(|&it| self.nodes[it].control() == Some(Control::RandomFallback));
        guess == next
            || lot.zip(guess).is_some_and(|(parent, guess)| {
                self.parents[guess] == Some(parent)
                    && self.latest(guess, step) < self.latest(parent, step)
            })
    }

    fn name(&self, node: NodeId) -> String {
        let node = self.nodes[node];
        node.label()
            .map_or(node.kind.clone(), |label| format!("{} ({})", node.kind, excerpt(label)))
    }

    fn answer(&self, node: NodeId, step: usize) -> Phrase {
        match self.latest(node, step).and_then(|place| self.visits[place].status) {
            Some(status) => phrase!(
                "node-answers",
                node = self.name(node),
                status = Phrase::label("status", status)
            ),
            None => phrase!("node-abandoned", node = self.name(node)),
        }
    }

    /// How the tick came to this step, and what a leaf there answers.
    pub fn account_of(&self, step: usize) -> Phrase {
        let Some(node) = self.node_of(step) else {
            return phrase!("tick-ends", answer = self.answer(0, step));
        };
        let arrival = self.arrival_at(node, step);
        match self.nodes[node].children.is_empty() {
            true => phrase!("one-then-other", first = arrival, second = self.answer(node, step)),
            false => arrival,
        }
    }

    fn arrival_at(&self, node: NodeId, step: usize) -> Phrase {
        let Some(parent) = self.parents[node] else {
            return if step == 1 { phrase!("tick-begins") } else { phrase!("tree-runs-again") };
        };
        let is_by_lot = self.nodes[parent].control() == Some(Control::RandomFallback);
        let sibling =
            self.lineage(self.visits[step - 2].node).find(|&it| self.parents[it] == Some(parent));
        let (is_first, parent, child) = (node == parent + 1, self.name(parent), self.name(node));
        match sibling {
            Some(sibling) => {
                phrase!("goes-on-to", answer = self.answer(sibling, step - 1), parent, child)
            }
            None if is_by_lot => phrase!("draws-child", parent, child),
            None if is_first => phrase!("starts-with-child", parent, child),
            None => phrase!("resumes-at-child", parent, child),
        }
    }
}
