//! A ready-made graph for examples and exercises.

use super::{Cost, Graph, Node};

/// A graph that is written out as a list of one-way edges.
///
/// ```
/// use vivarium::ai::search::{Graph, SmallGraph};
///
/// //  B <─7─ A ─5─> C
/// let [a, b, c] = [0, 1, 2];
/// let graph = SmallGraph::new(3, &[(a, b, 7), (a, c, 5)]);
///
/// assert_eq!(graph.neighbours(a, 0), [(b, 7), (c, 5)]);
/// assert_eq!(graph.neighbours(b, 0), []);
/// ```
#[derive(Clone, Debug)]
pub struct SmallGraph {
    /// `edges_from[node]` lists the neighbours of `node`, each with the cost of going there.
    /// This way to store a graph is called an *adjacency list*.
    edges_from: Vec<Vec<(Node, Cost)>>,
}

impl SmallGraph {
    /// Makes a graph from edges of the form `(from, to, cost)`. A two-way road needs two edges.
    ///
    /// # Panics
    ///
    /// Panics if an edge mentions a node that is not less than `node_count`.
    pub fn new(node_count: usize, edges: &[(Node, Node, Cost)]) -> Self {
        let mut edges_from = vec![Vec::new(); node_count];
        for &(from, to, cost) in edges {
            assert!(
                from < node_count && to < node_count,
                "the edge {from} → {to} leaves the graph"
            );
            edges_from[from].push((to, cost));
        }
        Self { edges_from }
    }
}

impl Graph for SmallGraph {
    fn node_count(&self) -> usize {
        self.edges_from.len()
    }

    fn steps_from(&self, node: Node, _elapsed: Cost, mut step: impl FnMut(Node, Cost)) {
        for &(next, cost) in &self.edges_from[node] {
            step(next, cost);
        }
    }
}
