//! A* (say "A star") finds the cheapest path, and uses an estimate to avoid needless work.
//!
//! **Idea.** Each node has three numbers. `g` is the cost so far, from the start to the node.
//! `h` is the *heuristic*, an estimate of the cost from the node to the goal. Their sum
//! `f = g + h` estimates the cost of the whole path through the node. The code is the same as for
//! Dijkstra's algorithm, except that the priority queue is ordered by `f` instead of `g`.
//!
//! **Contract.** If the goal can be reached, the search returns a path. That path is a cheapest
//! one if `h` is *consistent*, which means that `h(goal) = 0` and that for every step
//! `h(node) <= step cost + h(next)`. The distance with all the walls removed is a good example.
//!
//! The reason is that `f` then never goes down along a path. When a node comes out of the queue, any
//! other route to it passes through an open node whose `f` is at least as high, so that route cannot
//! be cheaper. A consistent heuristic never overestimates, which books call being *admissible*.
//!
//! **Tie-break.** Among nodes with equal `f`, the lowest `h` goes first, because that node seems
//! nearest to the goal. If `h` is equal too, the node that was added last goes first.
//!
//! **Cost.** At worst the search takes O(V + E log E) time and O(V + E) memory, for V nodes and
//! E edges. A better estimate saves more work. If `h` is always zero, A* is Dijkstra's algorithm.
//!
//! **When to use it.** A* is the usual choice when an agent has one goal and you can estimate how
//! far away it is. The games use [`Search::a_star`](super::Search::a_star), which is faster but
//! expands the same nodes in the same order.

use super::path::rebuild_path;
use super::priority_queue::PriorityQueue;
use super::{Cost, Graph, Node, Path};

/// Returns a cheapest path from `start` to `goal`, or `None` if there is no path. The heuristic `h`
/// must be consistent. Calls `on_expand` with each node that it expands.
///
/// ```
/// use vivarium::ai::search::{SmallGraph, a_star};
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
/// let path = a_star(&graph, s, g, |node| h[node], |node| expanded.push(node)).unwrap();
///
/// // C looks best, with f = 1 + 3 = 4, and leads to G with f = 9. But A has f = 2 + 4 = 6, so A
/// // goes before G. D has f = 3 + 7 = 10, and is never expanded.
/// assert_eq!(expanded, [s, c, a, b, g]);
/// assert_eq!(path.nodes, [s, a, b, g]);
/// assert_eq!(path.cost, 6);
/// ```
pub fn a_star(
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
    open_list.push(start, (h(start), h(start)));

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
                let f = new_cost + h(next);
                // A pair is compared by its first number, and the second number breaks ties.
                open_list.push(next, (f, h(next)));
            }
        }
    }
    None
}
