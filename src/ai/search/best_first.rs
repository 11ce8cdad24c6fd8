//! The fast A*, which the games use. Its relatives differ only in their [`Policy`].
//!
//! It is [`a_star`](super::a_star()) with its heap replaced by an `OpenList`, and its arrays by
//! `NodeRecords`, which need no clearing between searches.

use super::open_list::OpenList;
use super::records::NodeRecords;
use super::{Cost, Entry, Flood, Graph, Node, Observer, Path, Policy, Priority, Ties};

/// The working memory of a search. Keep one and reuse it: a new search clears nothing.
#[derive(Debug, Default)]
pub struct Search {
    open: OpenList,
    records: NodeRecords,
    expansions: u64,
}

impl Search {
    /// The cheapest path from `start` to `goal`, if there is any.
    ///
    /// `estimate` must be consistent: it never drops by more than the cost of a step, and is zero
    /// at the goal. Of equal `f`, the lowest `h` comes first, and then the newest.
    pub fn a_star(
        &mut self,
        graph: &impl Graph,
        start: Node,
        goal: Node,
        estimate: impl Fn(Node) -> Cost,
        observer: &mut impl Observer,
    ) -> Option<Path> {
        self.best_first(graph, start, Some(goal), estimate, Policy::A_STAR, observer)
    }

    /// Dijkstra's flood: A* with no goal and no estimate. Of equals, the first found comes first.
    pub fn flood(&mut self, graph: &impl Graph, start: Node) -> Flood {
        let mut flood = Flood::new(graph.node_count());
        self.best_first(
            graph,
            start,
            None,
            |_| 0,
            Policy { order: Priority::Cheapest, ties: Ties::Oldest },
            &mut flood,
        );
        flood
    }

    /// The goal is tested when it is expanded, not when it is first seen, since a cheaper route
    /// may still be waiting in the open list. A closed node is never opened again.
    pub fn best_first(
        &mut self,
        graph: &impl Graph,
        start: Node,
        goal: Option<Node>,
        estimate: impl Fn(Node) -> Cost,
        policy: Policy,
        observer: &mut impl Observer,
    ) -> Option<Path> {
        self.begin(graph, start, estimate(start), policy, observer);
        self.go_on(graph, goal, estimate, policy, observer, u64::MAX).flatten()
    }

    /// Opens the start, which is `h` from the goal.
    pub fn begin<G: Graph>(
        &mut self,
        graph: &G,
        start: Node,
        h: Cost,
        policy: Policy,
        observer: &mut impl Observer,
    ) {
        self.records.forget(graph.node_count());
        self.open.clear(G::COST_GRAIN);
        let first = Entry::new(start, None, 0, h, policy, self.open.next_ticket());
        self.records.write(&first, policy);
        self.open.push(first.rank);
        observer.opened(first);
    }

    /// `None` if it is still unfinished after `most_expansions`, so that a page can search in slices.
    #[inline]
    pub fn go_on(
        &mut self,
        graph: &impl Graph,
        goal: Option<Node>,
        estimate: impl Fn(Node) -> Cost,
        policy: Policy,
        observer: &mut impl Observer,
        most_expansions: u64,
    ) -> Option<Option<Path>> {
        let Self { open, records, expansions } = self;
        for _ in 0..most_expansions {
            let Some(node) = open.pop(|node| records.is_closed(node)) else { return Some(None) };
            let (cost_so_far, parent) = records.close(node);
            *expansions += 1;
            observer.expanded(node);
            if Some(node) == goal {
                return Some(Some(records.path_to(node)));
            }
            graph.steps_after(parent, node, cost_so_far, |neighbour, cost| {
                let g = cost_so_far + cost;
                if records.is_better_route(neighbour, g) {
                    let entry = Entry::new(
                        neighbour,
                        Some(node),
                        g,
                        estimate(neighbour),
                        policy,
                        open.next_ticket(),
                    );
                    records.write(&entry, policy);
                    open.push(entry.rank);
                    observer.opened(entry);
                }
            });
        }
        None
    }

    /// Nodes expanded by every search so far: a measure of work that is the same on any machine.
    pub fn expansions(&self) -> u64 {
        self.expansions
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
