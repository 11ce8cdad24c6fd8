//! Keeps the tree that a depth-first search has really searched, so that it can be shown afterwards.

use std::iter::successors;

use super::{Decision, Observer, Turn, Window, is_above};
use crate::base::language::Lang;
use crate::say;

/// What happened at one node that the search entered.
#[derive(Clone, Debug, PartialEq)]
pub struct Visit<Move> {
    /// The node's parent, and the move that leads here from it. The root has neither.
    pub came_from: Option<(usize, Move)>,
    /// Who moves here, as the search saw it.
    pub turn: Turn,
    /// The moves from here, in the order of the search. A leaf has none.
    pub moves: Vec<Move>,
    /// How many of those moves were searched. The rest were pruned.
    pub tried: usize,
    /// The bounds that the node received.
    pub window: Window,
    /// What the node returned.
    pub decision: Decision<Move>,
    /// The parent's value and bounds, just after this node had returned.
    pub parent_after: (f64, Window),
    /// The number of nodes that had been entered when this one returned. The nodes below this one
    /// are numbered from its own number up to here.
    pub end: usize,
}

/// The nodes that a search has entered. Each is known by its place in that order.
#[derive(Clone, Debug, PartialEq)]
pub struct Recording<Move> {
    /// The nodes, in the order in which they were entered.
    pub visits: Vec<Visit<Move>>,
    /// The node that the search is in, and the node that it left last.
    present: Option<usize>,
    last_left: usize,
}

/// Says what a returned value tells us about a node's true value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bound {
    /// The node is worth exactly this.
    Exactly,
    /// The moves that were pruned might make it worth less.
    AtMost,
    /// The moves that were pruned might make it worth more.
    AtLeast,
}

impl Bound {
    /// Returns the sign that is written in front of such a value.
    pub fn sign(self) -> &'static str {
        match self {
            Self::Exactly => "",
            Self::AtMost => "≤\u{a0}",
            Self::AtLeast => "≥\u{a0}",
        }
    }

    /// Puts the words "at most" or "at least" in front of a value, if it is only a bound.
    pub fn in_words(self, lang: Lang, value: String) -> String {
        match self {
            Self::Exactly => value,
            Self::AtMost => say!(lang, "value-at-most", value),
            Self::AtLeast => say!(lang, "value-at-least", value),
        }
    }
}

/// The reason why a node's remaining moves were pruned.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cut {
    /// The bound that the node's value has reached: α at a min node, and β at a max node.
    pub bound: f64,
    /// The node above, at which the other player can already get that bound.
    pub chooser: usize,
    /// The child of that node by which it can be had.
    pub alternative: usize,
}

impl<Move> Default for Recording<Move> {
    fn default() -> Self {
        Self { visits: Vec::new(), present: None, last_left: 0 }
    }
}

impl<Move: Copy + PartialEq> Recording<Move> {
    /// The number of the node that the search started from.
    pub const ROOT: usize = 0;

    /// Returns the decision at the root.
    pub fn decision(&self) -> Decision<Move> {
        self.visits[Self::ROOT].decision
    }

    /// Returns a node's parent. The root has none.
    pub fn parent(&self, node: usize) -> Option<usize> {
        self.visits[node].came_from.map(|(parent, _)| parent)
    }

    /// Returns the move that leads to a node. The root has none.
    pub fn move_to(&self, node: usize) -> Option<Move> {
        self.visits[node].came_from.map(|(_, action)| action)
    }

    /// Lists the move into each node but the root, in the order in which the nodes were entered.
    pub fn moves_made(&self) -> impl Iterator<Item = Move> {
        (0..self.visits.len()).filter_map(|node| self.move_to(node))
    }

    /// Lists the children that were searched, in order.
    pub fn children(&self, node: usize) -> impl Iterator<Item = usize> {
        let is_below = move |child: &usize| *child < self.visits[node].end;
        let next = move |&child: &usize| Some(self.visits[child].end).filter(is_below);
        successors(Some(node + 1).filter(is_below), next)
    }

    /// Returns the child that a move leads to, if it was searched.
    pub fn child(&self, node: usize, action: Move) -> Option<usize> {
        self.children(node).find(|&child| self.move_to(child) == Some(action))
    }

    /// Returns the child that the node's best move leads to.
    pub fn best_child(&self, node: usize) -> Option<usize> {
        self.child(node, self.visits[node].decision.best_move?)
    }

    /// Lists the moves at a node that were not searched.
    pub fn pruned(&self, node: usize) -> &[Move] {
        &self.visits[node].moves[self.visits[node].tried..]
    }

    /// Says whether a node's value is exact, or only a bound.
    pub fn bound(&self, node: usize) -> Bound {
        let (least, most) = self.range(node);
        if !is_above(most, least) {
            Bound::Exactly
        } else if is_above(most, self.visits[node].decision.value) {
            Bound::AtLeast
        } else {
            Bound::AtMost
        }
    }

    /// Returns the least and the most that a node could be worth, whatever was pruned below it.
    fn range(&self, node: usize) -> (f64, f64) {
        let Visit { turn, moves, decision, .. } = &self.visits[node];
        let combine = match turn {
            Turn::Max if !moves.is_empty() => f64::max,
            Turn::Min if !moves.is_empty() => f64::min,
            Turn::Max | Turn::Min | Turn::Chance => return (decision.value, decision.value),
        };
        let unknown = self.pruned(node).first().map(|_| (f64::NEG_INFINITY, f64::INFINITY));
        let ranges = self.children(node).map(|child| self.range(child)).chain(unknown);
        ranges.reduce(|a, b| (combine(a.0, b.0), combine(a.1, b.1))).expect("it has moves")
    }

    /// Says why some of a node's moves were pruned, or returns `None` if none were.
    pub fn cut(&self, node: usize) -> Option<Cut> {
        self.pruned(node).first()?;
        let is_min = self.visits[node].turn == Turn::Min;
        let bound_in = |window: Window| if is_min { window.alpha } else { window.beta };
        let bound = bound_in(self.visits[node].window);

        // The bound was set by the nearest node above that did not receive it from further up.
        let mut above = successors(self.parent(node), |&node| self.parent(node));
        let chooser = above.find(|&node| bound_in(self.visits[node].window) != bound)?;
        let sets_it = |&child: &usize| bound_in(self.visits[child].parent_after.1) == bound;
        Some(Cut { bound, chooser, alternative: self.children(chooser).find(sets_it)? })
    }
}

impl<Move: Copy> Observer<Move> for Recording<Move> {
    fn enter(&mut self, turn: Turn, moves: &[Move], window: Window) {
        let came_from = self.present.map(|parent| {
            let visit = &mut self.visits[parent];
            visit.tried += 1;
            (parent, visit.moves[visit.tried - 1])
        });
        self.present = Some(self.visits.len());
        self.visits.push(Visit {
            came_from,
            turn,
            moves: moves.into(),
            tried: 0,
            window,
            decision: Decision::before_any_move(turn),
            parent_after: (0.0, window),
            end: 0,
        });
    }

    fn update(&mut self, value: f64, window: Window) {
        self.visits[self.last_left].parent_after = (value, window);
    }

    fn leave(&mut self, decision: Decision<Move>) {
        self.last_left = self.present.expect("a search leaves only a node that it has entered");
        let end = self.visits.len();
        let visit = &mut self.visits[self.last_left];
        (visit.decision, visit.end) = (decision, end);
        self.present = visit.came_from.map(|(parent, _)| parent);
    }
}
