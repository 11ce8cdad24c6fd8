//! Looking ahead in a game that has an opponent. Books call this *adversarial search*.
//!
//! The possible futures of a game branch out to form a *game tree*. Each node is a state of the game,
//! and each edge is a move. We play as *Max*, who wants a high value, and our opponent is *Min*, who
//! wants a low one. At a *chance node* nobody chooses, and the move is drawn at random.
//!
//! ```text
//!              A (max)                  B is worth 3, since Min will choose its lowest leaf.
//!       ┌─────────┼─────────┐           C and D are each worth 2.
//!    B (min)   C (min)   D (min)        Max therefore moves to B, and A is worth 3.
//!    3 12 8     2 4 6    14 5 2
//! ```
//!
//! A real game's tree is far too large to search to the end. So each search stops at a *depth
//! limit*, and asks an *evaluation function* to estimate the states that it finds there.
//!
//! Read the files in this order:
//!
//! 1. `rules` says what a search needs to know about a game.
//! 2. `minimax` works out the value of every node.
//! 3. `alpha_beta` finds the same value and move, but skips branches that cannot matter.
//! 4. `expectimax` is for an opponent that moves at random.
//! 5. `iterative_deepening` searches deeper and deeper, and tries the best moves first.
//! 6. `monte_carlo` samples the tree by playing random games.
//!
//! The other files support these. `observer`, `recording` and `phase` let us watch a search, `logarithm`
//! is for Monte Carlo search, and `exam_tree` is a small tree that is written out by hand.

mod alpha_beta;
pub mod exam_tree;
mod expectimax;
mod iterative_deepening;
mod logarithm;
mod minimax;
mod monte_carlo;
mod observer;
mod phase;
mod recording;
mod rules;

pub use alpha_beta::{Prune, Window, alpha_beta};
pub use exam_tree::ExamTree;
pub use expectimax::expectimax;
pub use iterative_deepening::{Deepened, DepthFirst, iterative_deepening};
pub use logarithm::ln;
pub use minimax::minimax;
pub use monte_carlo::{MonteCarloTree, Rollout, Tally, monte_carlo, upper_bound};
pub use observer::Observer;
pub use phase::Phase;
pub use recording::{Bound, Cut, Recording, Visit};
pub use rules::{Decision, GameTree, Turn, is_above};
