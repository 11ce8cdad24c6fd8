//! Q-learning learns the Q-values of the best policy from experience, without knowing the rules.
//!
//! **Idea.** Keep a table with an estimate for each action in each state. After each step, the reward
//! plus the discounted value of the *best* next action is a better informed estimate, called the *target*.
//! Move the entry a share α of the way toward it.
//!
//! **Contract.** If every action keeps being tried and α shrinks slowly enough, the table approaches the
//! optimal Q-values. With a constant α in a world with chance, it keeps moving around them. The
//! algorithm is *off-policy*: it learns the values of the greedy policy, although it explores.
//!
//! **Tie-break.** See [`epsilon_greedy`](super::epsilon_greedy()).
//!
//! **Cost.** A step looks at the actions of two states. A reward moves back by only one state on each
//! visit, so learning takes many episodes.
//!
//! **When to use it.** Use it when the rules are unknown, the states fit in a table, and mistakes during
//! training cost nothing.

use super::{
    Correction, Experience, MOST_STEPS, Mdp, Outcome, QTable, Rates, Update, epsilon_greedy,
    highest,
};
use crate::base::random::Random;

/// Plays one episode, and learns from each of its steps. Returns the record of those steps.
///
/// ```
/// use vivarium::ai::learning::{GridWorld, Rates, q_learning_episode};
/// use vivarium::base::random::{Random, Stream};
///
/// let mdp = GridWorld::read("discount 0.5 \n noise 0 \n S . +8").unwrap().mdp();
/// let rates = Rates { alpha: 1.0, gamma: mdp.discount, epsilon: 0.1 };
/// let (mut q, mut random) = (mdp.zero_table(), Random::new(1, Stream::Agent(0)));
/// for _ in 0..3 {
///     q_learning_episode(&mdp, &mut q, rates, &mut random);
/// }
///
/// // After three episodes, the exit's reward has reached the start. Action 1 is "right".
/// assert_eq!(q[0][1], 2.0);
/// ```
pub fn q_learning_episode(
    mdp: &Mdp,
    q: &mut QTable,
    rates: Rates,
    random: &mut Random,
) -> Vec<Update> {
    let mut updates = Vec::new();
    let mut state = mdp.start;
    while updates.len() < MOST_STEPS {
        let choice = epsilon_greedy(&q[state], rates.epsilon, random);
        let Outcome { next, reward, is_final, .. } = mdp.sample(state, choice.action, random);
        let experience = Experience { state, action: choice.action, reward, next, is_final };
        let correction = q_update(q, experience, rates);

        let is_exploration = choice.is_exploration;
        updates.push(Update { experience, is_exploration, next_choice: None, correction });
        if is_final {
            break;
        }
        state = next;
    }
    updates
}

/// Learns from one experience.
pub fn q_update(q: &mut QTable, experience: Experience, rates: Rates) -> Correction {
    let Experience { state, action, reward, next, is_final } = experience;

    // Nothing comes after the end of an episode, whatever the table says about the next state.
    let future = if is_final { 0.0 } else { highest(q[next].iter().copied()) };
    let correction = Correction::new(q[state][action], reward, future, rates.gamma);
    q[state][action] = correction.corrected(rates.alpha);
    correction
}
