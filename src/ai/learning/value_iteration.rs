//! Value iteration finds the value of every state by applying the Bellman equation again and again.
//!
//! **Idea.** Start with every value at 0. In one *sweep*, give each state the Q-value of its best action,
//! worked out from the previous sweep's values. After k sweeps, a state's value is the most reward that
//! the agent can expect in k steps. So the values spread out from the rewards, one step in each sweep.
//!
//! **Contract.** With a discount below 1, the values approach the optimal ones, and the policy that is
//! greedy in them becomes optimal. With a discount of 1 they may grow without limit, for example if the
//! agent can collect a reward for ever, or pays for each step and can reach no exit.
//!
//! **Tie-break.** Ties do not affect the values.
//!
//! **Cost.** A sweep looks at every outcome of every action once. Each sweep multiplies the largest error
//! by γ or less, so a discount near 1 can need many sweeps.
//!
//! **When to use it.** Use it when the rules are known, and the states are few enough to list.

use super::{Mdp, highest};

/// The values have *settled* when a sweep changes none of them by more than this.
pub const SETTLED: f64 = 1e-10;

/// Returns the values after each sweep, starting with the zeros before the first. It stops when the
/// values settle, or after `most_sweeps`.
///
/// ```
/// use vivarium::ai::learning::{GridWorld, value_iteration};
///
/// let world = GridWorld::read("discount 0.5 \n noise 0 \n S . +8").unwrap();
/// let history = value_iteration(&world.mdp(), 100);
///
/// assert_eq!(history[1], [0.0, 0.0, 8.0]);
/// assert_eq!(history[2], [0.0, 4.0, 8.0]);
/// assert_eq!(history[3], [2.0, 4.0, 8.0]);
/// ```
pub fn value_iteration(mdp: &Mdp, most_sweeps: usize) -> Vec<Vec<f64>> {
    let mut history = vec![vec![0.0; mdp.state_count()]];
    for done in 0..most_sweeps {
        history.push(sweep(mdp, &history[done]));
        if largest_change(&history[done], &history[done + 1]) <= SETTLED {
            break;
        }
    }
    history
}

/// Makes one sweep. The new values go into a new list, so that no update sees another of the same sweep.
pub fn sweep(mdp: &Mdp, values: &[f64]) -> Vec<f64> {
    let mut new_values = Vec::new();
    for state in 0..mdp.state_count() {
        let actions = 0..mdp.outcomes[state].len();
        new_values.push(highest(actions.map(|action| mdp.q_value(values, state, action))));
    }
    new_values
}

/// Returns the largest difference between two lists of values.
pub fn largest_change(before: &[f64], after: &[f64]) -> f64 {
    highest(before.iter().zip(after).map(|(old, new)| (new - old).abs()))
}
