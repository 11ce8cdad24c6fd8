//! Depth-first search finds some path, which is not always a good one.
//!
//! **Idea.** The search follows one route as far as it can. At a dead end, it goes back to the
//! latest choice that it has not tried yet, which is called *backtracking*. This order comes from
//! using a *stack* as the open list: the node that goes in last comes out first.
//!
//! **Contract.** If the goal can be reached, the search returns a path that visits no node twice.
//! That path may be much longer and much more expensive than necessary.
//!
//! **Tie-break.** The neighbour that the graph lists last is on top of the stack, so it goes first.
//!
//! **Cost.** The search takes O(V + E) time, for V nodes and E edges. The memory is O(V + E) too,
//! because a node can be on the stack once for each edge that leads to it.
//!
//! **When to use it.** Use it when you only need to know whether the goal can be reached. Do not
//! use it to move an agent, because its paths wander.

use super::path::rebuild_path;
use super::{Graph, Node, Path};

/// Returns some path from `start` to `goal`, or `None` if there is no path.
/// Calls `on_expand` with each node that it expands, so that you can watch the search.
///
/// ```
/// use vivarium::ai::search::{SmallGraph, depth_first};
///
/// //         ┌─2─> A ─2─> B ─2─┐
/// //         │                 v
/// //  D <─3─ S ─1─> C ───8───> G
/// let [s, a, b, c, d, g] = [0, 1, 2, 3, 4, 5];
/// let edges = [(s, a, 2), (s, c, 1), (s, d, 3), (a, b, 2), (b, g, 2), (c, g, 8)];
/// let graph = SmallGraph::new(6, &edges);
///
/// let mut expanded = Vec::new();
/// let path = depth_first(&graph, s, g, |node| expanded.push(node)).unwrap();
///
/// // D is listed last, so it is tried first. D is a dead end, so the search backtracks to C.
/// assert_eq!(expanded, [s, d, c, g]);
/// // The search never looks at the cheaper way through A and B.
/// assert_eq!(path.nodes, [s, c, g]);
/// assert_eq!(path.cost, 9);
/// ```
pub fn depth_first(
    graph: &impl Graph,
    start: Node,
    goal: Node,
    mut on_expand: impl FnMut(Node),
) -> Option<Path> {
    let mut came_from = vec![None; graph.node_count()];
    let mut cost_so_far = vec![0; graph.node_count()];
    let mut is_closed = vec![false; graph.node_count()];
    let mut open_list = vec![start];

    while let Some(current) = open_list.pop() {
        // A node can be on the stack several times, but it is expanded only once.
        if is_closed[current] {
            continue;
        }
        is_closed[current] = true;
        on_expand(current);
        if current == goal {
            return Some(rebuild_path(&came_from, goal, cost_so_far[goal]));
        }
        for (next, step_cost) in graph.neighbours(current, cost_so_far[current]) {
            // The newest route replaces any older one, so that the search keeps going deeper.
            if !is_closed[next] {
                came_from[next] = Some(current);
                cost_so_far[next] = cost_so_far[current] + step_cost;
                open_list.push(next);
            }
        }
    }
    None
}
