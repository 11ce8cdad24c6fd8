//! A*, as a textbook gives it. Start reading here.
//!
//! For each node, `g` is the cost of the best known route from the start, `h` estimates the cost
//! that remains, and `f = g + h`. The games use [`Search`](super::Search), which is faster, and
//! expands the very same nodes in the very same order.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::{Cost, Graph, Node, Path};

/// The cheapest path from `start` to `goal`, if there is any. `expand` hears of each node that is
/// taken from the open list.
///
/// `h` must be consistent: it never drops by more than the cost of a step, and is zero at the
/// goal. Of equal `f`, the lowest `h` comes first, and then the newest.
///
/// ```
/// use vivarium::ai::search::{Cost, Graph, Node, a_star};
///
/// /// Each road is `(from, to, cost)`.
/// struct Roads([(Node, Node, Cost); 4]);
///
/// impl Graph for Roads {
///     fn node_count(&self) -> usize {
///         4
///     }
///
///     fn steps_from(&self, node: Node, _: Cost, mut step: impl FnMut(Node, Cost)) {
///         self.0.iter().filter(|road| road.0 == node).for_each(|road| step(road.1, road.2));
///     }
/// }
///
/// // 0 ─1→ 1 ─5→ 3
/// // └──2→ 2 ─2──┘
/// let roads = Roads([(0, 1, 1), (1, 3, 5), (0, 2, 2), (2, 3, 2)]);
/// let (h, mut expanded) = ([3, 2, 2, 0], Vec::new());
/// let path = a_star(&roads, 0, 3, |node| h[node], |node| expanded.push(node)).unwrap();
///
/// // Node 1 looks best, and even finds the goal first. But the way through node 2 is cheaper.
/// assert_eq!(expanded, [0, 1, 2, 3]);
/// assert_eq!((path.nodes, path.cost), (vec![0, 2, 3], 4));
/// ```
pub fn a_star(
    graph: &impl Graph,
    start: Node,
    goal: Node,
    h: impl Fn(Node) -> Cost,
    mut expand: impl FnMut(Node),
) -> Option<Path> {
    let mut g = vec![Cost::MAX; graph.node_count()];
    let mut parent = vec![None; graph.node_count()];
    let mut is_closed = vec![false; graph.node_count()];
    // A heap gives its greatest first: here the lowest f, then the lowest h, then the newest.
    let mut open = BinaryHeap::new();
    let mut opened = 0;
    g[start] = 0;
    open.push((Reverse(h(start)), Reverse(h(start)), opened, start));

    while let Some((.., node)) = open.pop() {
        // A node that was found again, by a cheaper route, is in the heap twice.
        if is_closed[node] {
            continue;
        }
        is_closed[node] = true;
        expand(node);
        // Tested here, not when it is first seen, since a cheaper route may still be waiting.
        if node == goal {
            let mut nodes = Vec::from_iter(std::iter::successors(Some(goal), |&it| parent[it]));
            nodes.reverse();
            return Some(Path { nodes, cost: g[goal] });
        }
        graph.steps_from(node, g[node], |next, cost| {
            if !is_closed[next] && g[node] + cost < g[next] {
                g[next] = g[node] + cost;
                parent[next] = Some(node);
                opened += 1;
                open.push((Reverse(g[next] + h(next)), Reverse(h(next)), opened, next));
            }
        });
    }
    None
}
