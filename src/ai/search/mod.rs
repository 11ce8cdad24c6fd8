//! Finds paths from one place to another in a graph.
//!
//! # The idea that all these searches share
//!
//! A *graph* is a set of places, called *nodes*, and of steps between them, called *edges*. Each
//! edge has a cost. On a game board, the nodes are the cells and the edges are the legal moves.
//!
//! A search keeps an *open list*, also called the *frontier*. This list holds the nodes that the
//! search has found but has not yet explored, and at first it holds only the start. The search
//! takes one node from the list and *expands* it, which means that it adds the node's neighbours
//! to the list. A node that has been expanded is *closed*. The search repeats this until it takes
//! the goal from the list, or until the list is empty. By custom the goal counts as expanded too,
//! although the search stops before it adds the goal's neighbours.
//!
//! The searches differ mainly in which node they take next:
//!
//! | Search | Takes the node that… | Is its path the cheapest? |
//! |---|---|---|
//! | [`breadth_first()`] | has waited longest | if all edges cost the same |
//! | [`depth_first()`] | was added last | not always |
//! | [`dijkstra()`] | is cheapest to reach | yes |
//! | [`greedy_best_first()`] | seems nearest to the goal | not always |
//! | [`a_star()`] | seems to be on the cheapest path | yes, with a suitable estimate of the cost that is left |
//! | [`jump_point_search()`] | is best by the rule of A*, among a few turning points | yes, on a grid of equal costs |
//!
//! # Reading order
//!
//! 1. `graph.rs` and `path.rs` define what goes into a search and what comes out. `small_graph.rs` is
//!    the graph that the examples use, and `priority_queue.rs` is the open list of most searches.
//! 2. Each search in the table has a file of its own. Read them from top to bottom, because each
//!    builds on the ones before. Their costs in time and memory are given for a graph with
//!    V nodes (also called vertices) and E edges.
//! 3. `flood.rs` explains the flood fill, which finds the way to every node at once.
//! 4. `assignment.rs` shares out targets among several agents.
//! 5. `fast/` holds [`Search`], which the games use. This engine gives the same answers as the
//!    plain searches in less time. It also runs flood fills. You can skip it on a first reading.
//! 6. `observer.rs` and `recording.rs` let the page watch that engine. They speak of an [`Entry`],
//!    which is one node on the open list, with its parent and its costs.

mod a_star;
mod assignment;
mod breadth_first;
mod depth_first;
mod dijkstra;
mod fast;
mod flood;
mod graph;
mod greedy_best_first;
mod jump_point_search;
mod observer;
mod path;
mod priority_queue;
mod recording;
mod small_graph;

pub use a_star::a_star;
pub use assignment::bottleneck_assignment;
pub use breadth_first::breadth_first;
pub use depth_first::depth_first;
pub use dijkstra::dijkstra;
pub use fast::{Entry, JumpMap, Policy, Priority, Rank, Search, Ties};
pub use flood::Flood;
pub use graph::{Cost, DIAGONAL, Graph, Node, STRAIGHT};
pub use greedy_best_first::greedy_best_first;
pub use jump_point_search::jump_point_search;
pub use observer::Observer;
pub use path::{Path, unroll};
pub use recording::{Mark, Moment, Recording, Step};
pub use small_graph::SmallGraph;
