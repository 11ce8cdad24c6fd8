//! A Markov decision process: what can happen after each action in each state.

use crate::base::random::Random;

/// States are numbered from 0.
pub type State = usize;
/// The actions of a state are numbered from 0.
pub type Action = usize;
/// An action for each state. A state that has no actions has `None`.
pub type Policy = Vec<Option<Action>>;

/// Two values tie if they differ by less than this share of their size, which only rounding could cause.
const ROUNDING: f64 = 1e-9;

/// One of the things that may happen after an action.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Outcome {
    /// The probability of this outcome. The outcomes of one action add up to 1.
    pub probability: f64,
    /// The state that the agent is in afterwards.
    pub next: State,
    /// The reward that the agent gets on the way.
    pub reward: f64,
    /// Whether the episode ends here, so that no reward can follow.
    pub is_final: bool,
}

/// A world whose rules are known.
#[derive(Clone, Debug, PartialEq)]
pub struct Mdp {
    /// The discount γ, from 0 to 1.
    pub discount: f64,
    /// The state in which every episode begins.
    pub start: State,
    /// `outcomes[state][action]` lists what may happen.
    pub outcomes: Vec<Vec<Vec<Outcome>>>,
}

impl Mdp {
    /// Returns the number of states.
    pub fn state_count(&self) -> usize {
        self.outcomes.len()
    }

    /// Returns the *Q-value* of an action: the reward to expect from it, plus the discounted value of
    /// the state that it leads to. This sum is the heart of the *Bellman equation*.
    pub fn q_value(&self, values: &[f64], state: State, action: Action) -> f64 {
        let mut sum = 0.0;
        for outcome in &self.outcomes[state][action] {
            let future = if outcome.is_final { 0.0 } else { values[outcome.next] };
            sum += outcome.probability * (outcome.reward + self.discount * future);
        }
        sum
    }

    /// Returns the Q-value of each action of a state.
    pub fn q_values(&self, values: &[f64], state: State) -> Vec<f64> {
        let actions = 0..self.outcomes[state].len();
        actions.map(|action| self.q_value(values, state, action)).collect()
    }

    /// Returns the *greedy* policy, which takes the action with the highest Q-value in each state.
    /// A tie goes to the first action.
    pub fn greedy_policy(&self, values: &[f64]) -> Policy {
        let best = |state| best_actions(&self.q_values(values, state)).first().copied();
        (0..self.state_count()).map(best).collect()
    }

    /// Tries an action, and draws its outcome at random. This is all that a learner sees of the world.
    pub fn sample(&self, state: State, action: Action, random: &mut Random) -> Outcome {
        let outcomes = &self.outcomes[state][action];
        let mut left = random.fraction();
        for &outcome in outcomes {
            left -= outcome.probability;
            if left < 0.0 {
                return outcome;
            }
        }
        // Rounding can make the probabilities add up to slightly less than 1.
        outcomes[outcomes.len() - 1]
    }
}

/// Returns the highest of these Q-values. With no action to take, nothing more can be earned, so that gives 0.
pub fn highest(q_values: impl IntoIterator<Item = f64>) -> f64 {
    q_values.into_iter().reduce(f64::max).unwrap_or(0.0)
}

/// Lists the actions that tie for the highest Q-value.
pub fn best_actions(q_values: &[f64]) -> Vec<Action> {
    let best = highest(q_values.iter().copied());
    (0..q_values.len()).filter(|&action| best - q_values[action] <= ROUNDING * best.abs()).collect()
}
