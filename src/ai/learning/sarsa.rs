//! Sarsa learns the Q-values of the policy that it really follows, exploration included.
//!
//! **Idea.** The update is that of [Q-learning](super::q_learning_episode), with one change. The target uses
//! the action that the agent *will take* next, and not the best one. The name lists what an update
//! needs: state, action, reward, state, action.
//!
//! **Contract.** The algorithm is *on-policy*. It counts the harm that its own random actions do, so it
//! keeps away from places where one of them would be costly. It approaches the optimal policy only if
//! ε shrinks to 0.
//!
//! **Tie-break.** See [`epsilon_greedy`](super::epsilon_greedy()).
//!
//! **Cost.** A step costs the same as a step of Q-learning.
//!
//! **When to use it.** Use it when the rewards that are lost during training matter.

use super::{
    Correction, Experience, MOST_STEPS, Mdp, Outcome, QTable, Rates, Update, epsilon_greedy,
};
use crate::base::random::Random;

/// Plays one episode, and learns from each of its steps. Returns the record of those steps.
///
/// ```
/// use vivarium::ai::learning::{GridWorld, Rates, sarsa_episode};
/// use vivarium::base::random::{Random, Stream};
///
/// let mdp = GridWorld::read("discount 0.5 \n noise 0 \n S . +8").unwrap().mdp();
/// let rates = Rates { alpha: 0.5, gamma: mdp.discount, epsilon: 0.1 };
/// let mut q = mdp.zero_table();
/// sarsa_episode(&mdp, &mut q, rates, &mut Random::new(1, Stream::Agent(0)));
///
/// // The exit's entry has moved half of the way from 0 to its reward.
/// assert_eq!(q[2], [4.0]);
/// ```
pub fn sarsa_episode(mdp: &Mdp, q: &mut QTable, rates: Rates, random: &mut Random) -> Vec<Update> {
    let mut updates = Vec::new();
    let mut state = mdp.start;
    let mut choice = epsilon_greedy(&q[state], rates.epsilon, random);
    while updates.len() < MOST_STEPS {
        let action = choice.action;
        let Outcome { next, reward, is_final, .. } = mdp.sample(state, action, random);

        // The next action is chosen before the update, because the target needs it.
        let next_choice = (!is_final).then(|| epsilon_greedy(&q[next], rates.epsilon, random));
        let future = next_choice.map_or(0.0, |it| q[next][it.action]);
        let correction = Correction::new(q[state][action], reward, future, rates.gamma);
        q[state][action] = correction.corrected(rates.alpha);

        let experience = Experience { state, action, reward, next, is_final };
        let is_exploration = choice.is_exploration;
        updates.push(Update { experience, is_exploration, next_choice, correction });
        let Some(next_choice) = next_choice else { break };
        (state, choice) = (next, next_choice);
    }
    updates
}
