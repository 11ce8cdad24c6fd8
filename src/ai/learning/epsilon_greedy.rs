//! ε-greedy exploration makes a learner try actions that it does not yet believe in.
//!
//! **Idea.** With probability ε (epsilon), *explore*: take any action at random. Otherwise *exploit*: take
//! the action with the highest Q-value. A learner that never explores may keep to the first reward that
//! it finds, and never learn that a better one exists.
//!
//! **Contract.** With n actions, each is taken with a probability of at least ε / n.
//!
//! **Tie-break.** One of the best actions is drawn at random. A new learner, whose values are all 0,
//! therefore wanders instead of walking into the same wall.
//!
//! **Cost.** It looks at each Q-value once.
//!
//! **When to use it.** Use it while training. When a learner is judged, set ε to 0.

use super::{Action, best_actions};
use crate::base::random::Random;

/// An action, and how it was chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Choice {
    /// The action to take.
    pub action: Action,
    /// Whether the action was drawn from all the actions. It may still happen to be the best one.
    pub is_exploration: bool,
}

/// Chooses among actions that have these Q-values. There must be at least one.
///
/// ```
/// use vivarium::ai::learning::epsilon_greedy;
/// use vivarium::base::random::{Random, Stream};
///
/// let mut random = Random::new(1, Stream::Agent(0));
/// assert_eq!(epsilon_greedy(&[0.2, 0.7, 0.1], 0.0, &mut random).action, 1);
/// assert!(epsilon_greedy(&[0.2, 0.7, 0.1], 1.0, &mut random).is_exploration);
/// ```
pub fn epsilon_greedy(q_values: &[f64], epsilon: f64, random: &mut Random) -> Choice {
    if random.fraction() < epsilon {
        return Choice { action: random.below(q_values.len()), is_exploration: true };
    }
    let best = best_actions(q_values);
    Choice { action: best[random.below(best.len())], is_exploration: false }
}
