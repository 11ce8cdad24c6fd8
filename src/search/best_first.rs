//! A*, as a textbook gives it.
//!
//! For each node, `g` is the cost of the best known route from the start, `h` estimates the cost
//! that remains, and `f = g + h`.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::{Cost, Entry, Flood, Graph, Node, Observer, Path, Rank};

/// The working memory of a search. Keep one and reuse it: a new search clears nothing.
#[derive(Debug, Default)]
pub struct Search {
    open: BinaryHeap<Reverse<Rank>>,
    notes: Vec<Note>,
    /// Counts searches. A note from an earlier one reads as blank.
    generation: u64,
    openings: u32,
    ties: Ties,
    expansions: u64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Ties {
    #[default]
    Newest,
    Oldest,
}

#[derive(Clone, Copy, Debug, Default)]
struct Note {
    generation: u64,
    g: Cost,
    parent: Option<Node>,
    closed: bool,
}

impl Search {
    /// The cheapest path from `start` to `goal`, if there is any.
    ///
    /// `estimate` must be consistent: it never drops by more than the cost of a step, and is zero
    /// at the goal. The goal is tested when it is expanded, not when it is first seen, since a
    /// cheaper route may still be waiting in the open list.
    pub fn a_star(
        &mut self,
        graph: &impl Graph,
        start: Node,
        goal: Node,
        estimate: impl Fn(Node) -> Cost,
        observer: &mut impl Observer,
    ) -> Option<Path> {
        self.begin(graph.node_count(), Ties::Newest);
        self.run(graph, start, |node| node == goal, estimate, observer)
            .map(|goal| self.path_to(goal))
    }

    /// Dijkstra's flood: A* with no goal and no estimate. Of equals, the first found comes first.
    pub fn flood(&mut self, graph: &impl Graph, start: Node) -> Flood {
        let mut flood = Flood::new(graph.node_count());
        self.begin(graph.node_count(), Ties::Oldest);
        self.run(graph, start, |_| false, |_| 0, &mut flood);
        flood
    }

    /// Nodes expanded by every search so far: a measure of work that is the same on any machine.
    pub fn expansions(&self) -> u64 {
        self.expansions
    }

    fn run(
        &mut self,
        graph: &impl Graph,
        start: Node,
        is_goal: impl Fn(Node) -> bool,
        estimate: impl Fn(Node) -> Cost,
        observer: &mut impl Observer,
    ) -> Option<Node> {
        self.open(start, None, 0, estimate(start), observer);
        while let Some(node) = self.close_best() {
            self.expansions += 1;
            observer.expanded(node);
            if is_goal(node) {
                return Some(node);
            }
            let cost_so_far = self.notes[node].g;
            graph.steps_from(node, cost_so_far, |neighbour, cost| {
                let g = cost_so_far + cost;
                if self.is_better_route(neighbour, g) {
                    self.open(neighbour, Some(node), g, estimate(neighbour), observer);
                }
            });
        }
        None
    }

    fn begin(&mut self, node_count: usize, ties: Ties) {
        self.ties = ties;
        self.open.clear();
        self.notes.resize(node_count.max(self.notes.len()), Note::default());
        self.generation += 1;
        self.openings = 0;
    }

    fn is_better_route(&self, node: Node, g: Cost) -> bool {
        let note = &self.notes[node];
        note.generation != self.generation || (!note.closed && g < note.g)
    }

    fn open(
        &mut self,
        node: Node,
        parent: Option<Node>,
        g: Cost,
        h: Cost,
        observer: &mut impl Observer,
    ) {
        self.notes[node] = Note { generation: self.generation, g, parent, closed: false };
        self.openings += 1;
        let age = if self.ties == Ties::Newest { !self.openings } else { self.openings };
        let rank = Rank::new(g + h, [h, age], node);
        self.open.push(Reverse(rank));
        observer.opened(Entry { node, parent, g, h, rank });
    }

    /// A node that was opened twice is in the heap twice; its worse entry is skipped here.
    fn close_best(&mut self) -> Option<Node> {
        loop {
            let node = self.open.pop()?.0.node();
            if !std::mem::replace(&mut self.notes[node].closed, true) {
                return Some(node);
            }
        }
    }

    fn path_to(&self, goal: Node) -> Path {
        let mut nodes: Vec<Node> =
            std::iter::successors(Some(goal), |&node| self.notes[node].parent).collect();
        nodes.reverse();
        Path { nodes, cost: self.notes[goal].g }
    }
}

/// Working memory is no part of a game's state: a copy starts blank, and all are equal.
impl Clone for Search {
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl PartialEq for Search {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}
