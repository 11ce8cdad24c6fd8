//! Greedy best-first search heads straight for the goal, and hopes for the best.
//!
//! **Idea.** A *heuristic* is a function `h` that estimates the cost from a node to the goal, for
//! example by measuring the distance as if there were no walls. The search always expands the open
//! node with the lowest estimate. The code is the same as for Dijkstra's algorithm, except that
//! the priority queue is ordered by `h` instead of the cost so far.
//!
//! **Contract.** If the goal can be reached, the search returns a path, whatever the heuristic.
//! That path may not be the cheapest, because the order ignores what has already been spent.
//!
//! **Tie-break.** Among nodes with equal estimates, the one that was added last goes first.
//!
//! **Cost.** At worst the search takes O(V + E log E) time and O(V + E) memory, for V nodes and
//! E edges. On open ground it expands little more than the nodes of its path.
//!
//! **When to use it.** Use it when a quick answer matters more than a good path. If the path must
//! be the cheapest, use [`a_star`](super::a_star()).

use super::path::rebuild_path;
use super::priority_queue::PriorityQueue;
use super::{Cost, Graph, Node, Path};

/// Returns some path from `start` to `goal`, or `None` if there is no path. `h` estimates the cost
/// from a node to the goal. Calls `on_expand` with each node that it expands.
///
/// ```
/// use vivarium::ai::search::{SmallGraph, greedy_best_first};
///
/// //         ┌─2─> A ─2─> B ─2─┐
/// //         │                 v
/// //  D <─3─ S ─1─> C ───8───> G
/// let [s, a, b, c, d, g] = [0, 1, 2, 3, 4, 5];
/// let edges = [(s, a, 2), (s, c, 1), (s, d, 3), (a, b, 2), (b, g, 2), (c, g, 8)];
/// let graph = SmallGraph::new(6, &edges);
/// // The estimates for S, A, B, C, D and G. They do not know that the edge from C is expensive.
/// let h = [4, 4, 2, 3, 7, 0];
///
/// let mut expanded = Vec::new();
/// let path = greedy_best_first(&graph, s, g, |node| h[node], |node| expanded.push(node)).unwrap();
///
/// // C looks nearer to the goal than A does, so the search expands only three nodes.
/// assert_eq!(expanded, [s, c, g]);
/// // The search was quick, but it missed the path through A and B, which costs only 6.
/// assert_eq!(path.nodes, [s, c, g]);
/// assert_eq!(path.cost, 9);
/// ```
pub fn greedy_best_first(
    graph: &impl Graph,
    start: Node,
    goal: Node,
    h: impl Fn(Node) -> Cost,
    mut on_expand: impl FnMut(Node),
) -> Option<Path> {
    let mut came_from = vec![None; graph.node_count()];
    let mut cost_so_far = vec![Cost::MAX; graph.node_count()]; // MAX stands for infinity.
    let mut is_closed = vec![false; graph.node_count()];
    let mut open_list = PriorityQueue::new();
    cost_so_far[start] = 0;
    open_list.push(start, h(start));

    while let Some(current) = open_list.pop() {
        // A node that was found again by a cheaper route is in the queue more than once.
        if is_closed[current] {
            continue;
        }
        is_closed[current] = true;
        on_expand(current);
        if current == goal {
            return Some(rebuild_path(&came_from, goal, cost_so_far[goal]));
        }
        for (next, step_cost) in graph.neighbours(current, cost_so_far[current]) {
            let new_cost = cost_so_far[current] + step_cost;
            // The cost is not the priority. We use it only to choose between routes to one node.
            if !is_closed[next] && new_cost < cost_so_far[next] {
                came_from[next] = Some(current);
                cost_so_far[next] = new_cost;
                open_list.push(next, h(next));
            }
        }
    }
    None
}
