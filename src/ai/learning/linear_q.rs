//! Q-learning with linear features learns in a world that has too many states for a table.
//!
//! **Idea.** Describe each action in each state by a few numbers, called *features*, such as "is the cell
//! blocked?" and "how near is the food?". The Q-value is the sum of the features, each multiplied by its
//! *weight*. An update changes the weights, so one experience teaches something about every similar state.
//!
//! **Contract.** There is no guarantee. The learner cannot tell two actions apart if their features are
//! the same. If α or the features are too large, each update overshoots, and the weights *diverge*: they
//! grow without limit.
//!
//! **Tie-break.** See [`epsilon_greedy`](super::epsilon_greedy()).
//!
//! **Cost.** It keeps one number for each feature, however many states there are. Most of the time goes
//! into working out the features.
//!
//! **When to use it.** Use it when the same state rarely comes twice, and you know what matters in a state.

use super::{Correction, Rates, highest};

/// Returns the Q-value of an action that has these features.
pub fn weighted_sum(weights: &[f64], features: &[f64]) -> f64 {
    weights.iter().zip(features).fold(0.0, |sum, (weight, feature)| sum + weight * feature)
}

/// Learns from one experience. `features` describes the action that was taken, and `next` describes each
/// action of the state that it led to. At the end of an episode, `next` is empty.
///
/// ```
/// use vivarium::ai::learning::{Rates, linear_q_update};
///
/// let rates = Rates { alpha: 0.5, gamma: 0.9, epsilon: 0.0 };
/// let mut weights = [0.0, 0.0];
///
/// // The features are "blocked" and "food". A move into a blocked cell costs 3, and ends the episode.
/// linear_q_update(&mut weights, &[1.0, 0.0], -3.0, &[], rates);
/// assert_eq!(weights, [-1.5, 0.0]);
/// ```
pub fn linear_q_update(
    weights: &mut [f64],
    features: &[f64],
    reward: f64,
    next: &[Vec<f64>],
    rates: Rates,
) -> Correction {
    let future = highest(next.iter().map(|features| weighted_sum(weights, features)));
    let correction = Correction::new(weighted_sum(weights, features), reward, future, rates.gamma);

    // A feature that was large did more to cause the error, so its weight moves further.
    for (weight, feature) in weights.iter_mut().zip(features) {
        *weight += rates.alpha * correction.error() * feature;
    }
    correction
}
