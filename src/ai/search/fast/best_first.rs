//! The main loop of the fast search.
//!
//! A *best-first search* always expands the best node on its open list, and a [`Policy`] says what
//! "best" means. The loop is the same as in `a_star.rs`, with two parts replaced: an `OpenList`
//! does the job of the priority queue, and `NodeRecords` does the job of the three arrays.

use super::open_list::OpenList;
use super::records::NodeRecords;
use super::{Entry, Policy, Priority, Ties};
use crate::ai::search::{Cost, Flood, Graph, Node, Observer, Path};

/// The working memory of the fast search. Keep one and use it for many searches, because a new
/// search then reuses the memory of the previous one.
///
/// ```
/// use vivarium::ai::search::{Search, SmallGraph};
///
/// //  A ─2─> B ─3─> C
/// let [a, b, c] = [0, 1, 2];
/// let graph = SmallGraph::new(3, &[(a, b, 2), (b, c, 3)]);
/// let mut search = Search::default();
///
/// let path = search.a_star(&graph, a, c, |_| 0, &mut ()).unwrap();
/// assert_eq!(path.nodes, [a, b, c]);
///
/// let from_b = search.flood(&graph, b);
/// assert_eq!(from_b.cost(c), Some(3));
/// assert_eq!(from_b.cost(a), None);
/// ```
#[derive(Debug, Default)]
pub struct Search {
    open_list: OpenList,
    records: NodeRecords,
    /// How many nodes all the searches so far have expanded.
    expansions: u64,
}

impl Search {
    /// Returns a cheapest path from `start` to `goal`, or `None` if there is no path.
    ///
    /// The heuristic `estimate` must be consistent: it is zero at the goal, and one step never
    /// lowers it by more than the cost of that step. Among nodes with equal `f`, the lowest `h`
    /// goes first, and then the node that was added last.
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

    /// Finds the cheapest route from `start` to every node, by running Dijkstra's algorithm with no
    /// goal. Among nodes of equal cost, the node that was added first goes first.
    pub fn flood(&mut self, graph: &impl Graph, start: Node) -> Flood {
        let policy = Policy { order: Priority::Cheapest, ties: Ties::Oldest };
        let mut flood = Flood::new(graph.node_count());
        self.best_first(graph, start, None, |_| 0, policy, &mut flood);
        flood
    }

    /// Runs a whole search in the order that `policy` gives, and returns the path that it finds.
    /// If `goal` is `None`, the search expands every node that it can reach, and returns `None`.
    ///
    /// A closed node is never opened again, so each node is expanded at most once.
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

    /// Forgets the previous search and puts `start` on the open list, with `h` as its estimate.
    /// Call [`go_on`](Self::go_on) next, with the same graph and policy.
    pub fn begin<G: Graph>(
        &mut self,
        graph: &G,
        start: Node,
        h: Cost,
        policy: Policy,
        observer: &mut impl Observer,
    ) {
        self.records.start_new_search(graph.node_count());
        self.open_list.clear(G::COST_GRAIN);
        let entry = Entry::new(start, None, 0, h, policy, self.open_list.next_ticket());
        self.records.write(&entry, policy);
        self.open_list.push(entry.rank);
        observer.opened(entry);
    }

    /// Continues the search for at most `most_expansions` expansions. A web page can run a long
    /// search in short slices like this, and stay responsive between them.
    ///
    /// There are three possible results:
    ///
    /// - `Some(Some(path))` means that the search has reached the goal.
    /// - `Some(None)` means that the open list is empty, so there is no path.
    /// - `None` means that the search is not finished. Call this method again to continue it.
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
        let Self { open_list, records, expansions } = self;
        for _ in 0..most_expansions {
            let Some(current) = open_list.pop(|node| records.is_closed(node)) else {
                return Some(None);
            };
            let (cost_so_far, parent) = records.close(current);
            *expansions += 1;
            observer.expanded(current);
            // Tested here, not when the goal is first seen, since a cheaper route may be waiting.
            if Some(current) == goal {
                return Some(Some(records.path_to(current)));
            }
            graph.steps_after(parent, current, cost_so_far, |next, step_cost| {
                let g = cost_so_far + step_cost;
                if records.is_better_route(next, g) {
                    let h = estimate(next);
                    let ticket = open_list.next_ticket();
                    let entry = Entry::new(next, Some(current), g, h, policy, ticket);
                    records.write(&entry, policy);
                    open_list.push(entry.rank);
                    observer.opened(entry);
                }
            });
        }
        None
    }

    /// Returns how many nodes this `Search` has expanded, over all its searches. Unlike a time,
    /// this measure of work is the same on every computer.
    pub fn expansions(&self) -> u64 {
        self.expansions
    }
}

/// A game keeps a `Search` in its state, and that state is often copied. The working memory has no
/// effect on what happens in the game, so a copy simply starts empty.
impl Clone for Search {
    fn clone(&self) -> Self {
        Self::default()
    }
}

/// Any two searches count as equal, so that their working memory never makes two games differ.
impl PartialEq for Search {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}
