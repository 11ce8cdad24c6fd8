//! Deciding under uncertainty, and learning from rewards. Books call this *reinforcement learning*.
//!
//! The agent is in a *state*, and chooses an *action*. The world answers with a *reward* and a new
//! state, which may depend on chance. A world of this kind is a *Markov decision process*, or MDP.
//! The agent wants a *policy*, which is an action for each state, that collects as much reward as
//! possible. A reward that comes one step later counts for less, by a factor γ called the *discount*.
//!
//! ```text
//!     ┌──────┬──────┬──────┐      The exit on the right is worth 1, and γ is 0.9.
//!     │ 0.81 │ 0.9  │  +1  │      The value of a state is the discounted reward that the agent
//!     └──────┴──────┴──────┘      can expect from there, if it acts as well as possible.
//! ```
//!
//! Read the files in this order:
//!
//! 1. `mdp` describes such a world, and gives the Bellman equation.
//! 2. `value_iteration` and `policy_iteration` solve a world whose rules are known.
//! 3. `epsilon_greedy` chooses between exploring and using what has been learnt.
//! 4. `q_learning` and `sarsa` learn from experience alone.
//! 5. `linear_q` learns in a world that has too many states for a table.
//!
//! The other files support these. `experience` holds what the learners have in common, and
//! `grid_world` is a small MDP that is drawn as text.

mod epsilon_greedy;
mod experience;
pub mod grid_world;
mod linear_q;
mod mdp;
mod policy_iteration;
mod q_learning;
mod sarsa;
mod value_iteration;

pub use epsilon_greedy::{Choice, epsilon_greedy};
pub use experience::{Correction, Experience, MOST_STEPS, QTable, Rates, Update};
pub use grid_world::GridWorld;
pub use linear_q::{linear_q_update, weighted_sum};
pub use mdp::{Action, Mdp, Outcome, Policy, State, best_actions, highest};
pub use policy_iteration::{Evaluation, improve, policy_iteration};
pub use q_learning::{q_learning_episode, q_update};
pub use sarsa::sarsa_episode;
pub use value_iteration::{SETTLED, largest_change, sweep, value_iteration};
