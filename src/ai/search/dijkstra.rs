//! Dijkstra's algorithm finds the cheapest path. Many AI books call it *uniform-cost search*.
//!
//! **Idea.** The search always expands the open node that is cheapest to reach from the start.
//! The open list is a *priority queue*, which gives back the node with the lowest priority first,
//! and the priority is the cost so far. When a node comes out, every other open node costs at
//! least as much, and no step has a negative cost. So no cheaper route to that node can exist.
//!
//! **Contract.** If the goal can be reached, the search returns a cheapest path.
//!
//! **Tie-break.** Among nodes of equal cost, the one that was added last goes first.
//!
//! **Cost.** The search takes O(V + E log E) time and O(V + E) memory, for V nodes and E edges.
//!
//! **When to use it.** Use it when steps have different costs and you cannot estimate how far the
//! goal is. The search spreads in all directions, even away from the goal, so
//! [`a_star`](super::a_star()) is usually faster if you do have an estimate.
//!
//! **A note on time.** A step's cost may depend on when the agent gets there, as when it must wait for a
//! door to open. The path is still the cheapest, provided that arriving early never does any harm.

use super::path::rebuild_path;
use super::priority_queue::PriorityQueue;
use super::{Cost, Graph, Node, Path};

/// Returns a cheapest path from `start` to `goal`, or `None` if there is no path.
/// Calls `on_expand` with each node that it expands, so that you can watch the search.
///
/// ```
/// use vivarium::ai::search::{SmallGraph, dijkstra};
///
/// //         ┌─2─> A ─2─> B ─2─┐
/// //         │                 v
/// //  D <─3─ S ─1─> C ───8───> G
/// let [s, a, b, c, d, g] = [0, 1, 2, 3, 4, 5];
/// let edges = [(s, a, 2), (s, c, 1), (s, d, 3), (a, b, 2), (b, g, 2), (c, g, 8)];
/// let graph = SmallGraph::new(6, &edges);
///
/// let mut expanded = Vec::new();
/// let path = dijkstra(&graph, s, g, |node| expanded.push(node)).unwrap();
///
/// // The nodes come out in the order of their costs: 0, 1, 2, 3, 4 and 6.
/// assert_eq!(expanded, [s, c, a, d, b, g]);
/// // G was first found through C, at a cost of 9. The cheaper route through B then replaced that.
/// assert_eq!(path.nodes, [s, a, b, g]);
/// assert_eq!(path.cost, 6);
/// ```
pub fn dijkstra(
    graph: &impl Graph,
    start: Node,
    goal: Node,
    mut on_expand: impl FnMut(Node),
) -> Option<Path> {
    let mut came_from = vec![None; graph.node_count()];
    let mut cost_so_far = vec![Cost::MAX; graph.node_count()]; // MAX stands for infinity.
    let mut is_closed = vec![false; graph.node_count()];
    let mut open_list = PriorityQueue::new();
    cost_so_far[start] = 0;
    open_list.push(start, 0);

    while let Some(current) = open_list.pop() {
        // A node that was found again by a cheaper route is in the queue more than once.
        if is_closed[current] {
            continue;
        }
        is_closed[current] = true;
        on_expand(current);
        // Tested here, not when the goal is first seen, since a cheaper route may still be waiting.
        if current == goal {
            return Some(rebuild_path(&came_from, goal, cost_so_far[goal]));
        }
        for (next, step_cost) in graph.neighbours(current, cost_so_far[current]) {
            let new_cost = cost_so_far[current] + step_cost;
            if !is_closed[next] && new_cost < cost_so_far[next] {
                came_from[next] = Some(current);
                cost_so_far[next] = new_cost;
                open_list.push(next, new_cost);
            }
        }
    }
    None
}
