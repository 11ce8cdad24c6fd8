//! Breadth-first search finds the path with the fewest steps.
//!
//! **Idea.** The search spreads out like a ripple on water. First it expands the start, then all
//! the nodes one step away, then all the nodes two steps away, and so on. This order comes from
//! using a *queue* as the open list: the node that goes in first comes out first.
//!
//! **Contract.** If the goal can be reached, the search returns a path with the fewest steps.
//! The search adds up the costs only to report them, so that path may not be the cheapest.
//!
//! **Tie-break.** Among nodes that are equally many steps away, the one found first goes first.
//!
//! **Cost.** The search takes O(V + E) time and O(V) memory, for V nodes and E edges.
//!
//! **When to use it.** Use it when every step costs the same, as on a board with no mud or water.
//! If the costs differ, use [`dijkstra`](super::dijkstra()).

use std::collections::VecDeque;

use super::path::rebuild_path;
use super::{Graph, Node, Path};

/// Returns a path with the fewest steps from `start` to `goal`, or `None` if there is no path.
/// Calls `on_expand` with each node that it expands, so that you can watch the search.
///
/// ```
/// use vivarium::ai::search::{SmallGraph, breadth_first};
///
/// //         ┌─2─> A ─2─> B ─2─┐
/// //         │                 v
/// //  D <─3─ S ─1─> C ───8───> G
/// let [s, a, b, c, d, g] = [0, 1, 2, 3, 4, 5];
/// let edges = [(s, a, 2), (s, c, 1), (s, d, 3), (a, b, 2), (b, g, 2), (c, g, 8)];
/// let graph = SmallGraph::new(6, &edges);
///
/// let mut expanded = Vec::new();
/// let path = breadth_first(&graph, s, g, |node| expanded.push(node)).unwrap();
///
/// // A, C and D are one step from the start, so they come before B and G.
/// assert_eq!(expanded, [s, a, c, d, b, g]);
/// // The path has only two steps, but it is not the cheapest: going through A and B costs 6.
/// assert_eq!(path.nodes, [s, c, g]);
/// assert_eq!(path.cost, 9);
/// ```
pub fn breadth_first(
    graph: &impl Graph,
    start: Node,
    goal: Node,
    mut on_expand: impl FnMut(Node),
) -> Option<Path> {
    let mut came_from = vec![None; graph.node_count()];
    let mut cost_so_far = vec![0; graph.node_count()];
    let mut is_reached = vec![false; graph.node_count()];
    let mut open_list = VecDeque::new();
    is_reached[start] = true;
    open_list.push_back(start);

    while let Some(current) = open_list.pop_front() {
        on_expand(current);
        if current == goal {
            return Some(rebuild_path(&came_from, goal, cost_so_far[goal]));
        }
        for (next, step_cost) in graph.neighbours(current, cost_so_far[current]) {
            // The first route to a node has the fewest steps, so later routes are ignored.
            if !is_reached[next] {
                is_reached[next] = true;
                came_from[next] = Some(current);
                cost_so_far[next] = cost_so_far[current] + step_cost;
                open_list.push_back(next);
            }
        }
    }
    None
}
