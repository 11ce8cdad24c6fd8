//! This is the fast search engine. In this folder, speed comes before ease of reading.
//! To learn the algorithms, read the plain versions in the folder above.
//!
//! # Why it exists
//!
//! An experiment plays thousands of matches, in which the agents search on most ticks, and the
//! search lab works on very large maps. A plain search allocates new arrays every time, builds a
//! list of neighbours for every node, and keeps every open node in a heap. This engine avoids all
//! three costs. The engine can also pause, and can report each step to an observer.
//!
//! # How it relates to the plain versions
//!
//! One loop, in [`Search`], does the work of all the plain searches. A [`Policy`] chooses which:
//!
//! | Plain search | Order of the open list | Heuristic | Graph |
//! |---|---|---|---|
//! | `breadth_first` | [`Priority::Oldest`] | ignored | any |
//! | `depth_first` | [`Priority::Newest`] | ignored | any |
//! | `dijkstra` | [`Priority::Cheapest`] | zero | any |
//! | `greedy_best_first` | [`Priority::Nearest`] | `h` | any |
//! | `a_star` | [`Priority::Cheapest`] | `h` | any |
//! | `jump_point_search` | [`Priority::Cheapest`] | octile distance | [`JumpMap::toward`] |
//!
//! When ties are broken by [`Ties::LowH`], the engine expands the same nodes in the same order as
//! the plain search, and returns the same path. The property tests in
//! `tests/native/plain_searches.rs` check this on random graphs and grids.
//!
//! # Reading order
//!
//! 1. `best_first.rs` has the loop, and `policy.rs` says which node comes next.
//! 2. `records.rs` replaces the arrays `came_from`, `cost_so_far` and `is_closed`.
//! 3. `open_list.rs` replaces the priority queue.
//! 4. `jump.rs` and `wall_bits.rs` find jump points by testing many cells at once.
//!
//! The `#[inline]` attributes ask the compiler to copy small functions into the loop that calls
//! them. They are there for speed, so measure before you remove one.

mod best_first;
mod jump;
mod open_list;
mod policy;
mod records;
mod wall_bits;

pub use best_first::Search;
pub use jump::JumpMap;
pub use policy::{Entry, Policy, Priority, Rank, Ties};
