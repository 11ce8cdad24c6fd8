//! Policy iteration finds the best policy by improving a poor one.
//!
//! **Idea.** Start with any policy. *Evaluate* it: work out what each state is worth if the agent always
//! follows that policy. Then *improve* it: in each state, switch to an action that is better according to
//! those values. Repeat until no action changes.
//!
//! **Contract.** With a discount below 1, the last policy is optimal. With a discount of 1, it is optimal
//! if every step costs something and an exit can be reached from every state. A policy that never reaches
//! an exit then has no finite value, so an evaluation stops after a fixed number of sweeps.
//!
//! **Tie-break.** A state keeps its action unless another is strictly better. Otherwise the algorithm
//! could switch between two equal policies for ever.
//!
//! **Cost.** An evaluation takes many sweeps, but each looks at only one action in each state. The number
//! of improvements is usually much smaller than the number of sweeps of value iteration.
//!
//! **When to use it.** Use it when the rules are known and there are many actions, or when you already
//! have a good policy to start from.

use super::{Mdp, Policy, SETTLED, best_actions, largest_change};

/// One evaluation makes at most this many sweeps. The next one goes on from its values.
const MOST_SWEEPS: usize = 300;

/// A policy, and what each state is worth to an agent that follows it.
#[derive(Clone, Debug, PartialEq)]
pub struct Evaluation {
    /// The policy that was evaluated.
    pub policy: Policy,
    /// The value of each state.
    pub values: Vec<f64>,
    /// The number of sweeps that the evaluation made.
    pub sweeps: usize,
    /// Whether the values had stopped changing by then.
    pub is_settled: bool,
}

/// Returns each policy in turn, with its values. It stops when a policy cannot be improved, or after
/// `most_rounds` evaluations.
///
/// ```
/// use vivarium::ai::learning::{GridWorld, policy_iteration};
///
/// let world = GridWorld::read("discount 0.5 \n noise 0 \n S . +8").unwrap();
/// let rounds = policy_iteration(&world.mdp(), 100);
///
/// // The first policy always goes up, into the edge. Each improvement turns one more cell to the right.
/// assert_eq!(rounds[0].values, [0.0, 0.0, 8.0]);
/// assert_eq!(rounds[2].values, [2.0, 4.0, 8.0]);
/// assert_eq!(rounds.len(), 3);
/// ```
pub fn policy_iteration(mdp: &Mdp, most_rounds: usize) -> Vec<Evaluation> {
    let mut policy = mdp.first_policy();
    let mut values = vec![0.0; mdp.state_count()];
    let mut rounds = Vec::new();
    for _ in 0..most_rounds {
        let evaluation = evaluate(mdp, policy, values);
        policy = improve(mdp, &evaluation.policy, &evaluation.values);
        values = evaluation.values.clone();

        let is_done = evaluation.is_settled && policy == evaluation.policy;
        rounds.push(evaluation);
        if is_done {
            break;
        }
    }
    rounds
}

/// Sweeps as value iteration does, except that each state takes the policy's action and not the best one.
fn evaluate(mdp: &Mdp, policy: Policy, mut values: Vec<f64>) -> Evaluation {
    let (mut sweeps, mut is_settled) = (0, false);
    while !is_settled && sweeps < MOST_SWEEPS {
        let mut new_values = vec![0.0; mdp.state_count()];
        for state in 0..mdp.state_count() {
            if let Some(action) = policy[state] {
                new_values[state] = mdp.q_value(&values, state, action);
            }
        }
        is_settled = largest_change(&values, &new_values) <= SETTLED;
        values = new_values;
        sweeps += 1;
    }
    Evaluation { policy, values, sweeps, is_settled }
}

/// Returns the policy in which each state has switched to a better action, if these values show one.
pub fn improve(mdp: &Mdp, policy: &Policy, values: &[f64]) -> Policy {
    let mut improved = policy.clone();
    for (state, action) in improved.iter_mut().enumerate() {
        let best = best_actions(&mdp.q_values(values, state));
        if action.is_some_and(|action| !best.contains(&action)) {
            *action = Some(best[0]);
        }
    }
    improved
}

impl Mdp {
    /// Returns the policy that policy iteration starts from, which takes the first action everywhere.
    pub fn first_policy(&self) -> Policy {
        self.outcomes.iter().map(|actions| (!actions.is_empty()).then_some(0)).collect()
    }
}
