//! What every learner has in common: an experience, and the correction that is made from it.

use super::{Action, Choice, Mdp, State};

/// An episode that has not ended after this many steps is cut short, so that training always ends.
pub const MOST_STEPS: usize = 1000;

/// `q[state][action]` is the learner's estimate of that action's Q-value.
pub type QTable = Vec<Vec<f64>>;

/// The three numbers that say how a learner learns. Each is from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rates {
    /// The *learning rate* α says how far an estimate moves toward each new target.
    pub alpha: f64,
    /// The *discount* γ says how much a reward counts if it comes one step later.
    pub gamma: f64,
    /// The *exploration rate* ε is the probability of a random action.
    pub epsilon: f64,
}

/// One step of an agent's life.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Experience {
    /// The state that the agent was in.
    pub state: State,
    /// The action that it took.
    pub action: Action,
    /// The reward that it got.
    pub reward: f64,
    /// The state that it reached.
    pub next: State,
    /// Whether the episode ended there.
    pub is_final: bool,
}

/// How wrong an estimate turned out to be, one step later.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Correction {
    /// The Q-value before the update.
    pub estimate: f64,
    /// The value that the learner gave to what comes next. It is 0 if the episode has ended.
    pub future: f64,
    /// The reward plus the discounted future, which is a better informed estimate.
    pub target: f64,
}

impl Correction {
    /// Compares an estimate with the reward that came, and with the value of what comes next.
    pub fn new(estimate: f64, reward: f64, future: f64, gamma: f64) -> Self {
        Self { estimate, future, target: reward + gamma * future }
    }

    /// Returns the *temporal-difference error*, which is the target minus the estimate.
    pub fn error(self) -> f64 {
        self.target - self.estimate
    }

    /// Returns the estimate after it has moved this share of the way to the target.
    pub fn corrected(self, alpha: f64) -> f64 {
        self.estimate + alpha * self.error()
    }
}

/// The record of one step of a learner that has a table.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Update {
    /// What happened.
    pub experience: Experience,
    /// Whether the action was drawn at random.
    pub is_exploration: bool,
    /// The choice that Sarsa had made for its next step. Q-learning does not use one.
    pub next_choice: Option<Choice>,
    /// What the learner made of it.
    pub correction: Correction,
}

impl Mdp {
    /// Makes the table that a learner starts from, in which every Q-value is 0.
    pub fn zero_table(&self) -> QTable {
        self.outcomes.iter().map(|actions| vec![0.0; actions.len()]).collect()
    }
}
