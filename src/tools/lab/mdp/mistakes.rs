//! The mistakes that students usually make in an update.
//!
//! We cannot read a program's mind, so each mistake is imitated here. A mistake is named only if its
//! imitation gives all the same numbers as the program.

use strum::{IntoStaticStr, VariantArray, VariantNames};

use super::Run;
use super::own::Steps;
use crate::ai::learning::{Experience, Outcome, State, highest};
use crate::base::language::Phrase;
use crate::base::named::Named;

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Mistake {
    /// The function changes no number at all.
    ChangesNothing,
    /// A sweep reads values that the same sweep has already changed.
    InPlace,
    /// The next state's value counts even though the episode is over.
    BeyondExit,
    /// The update has r + γ² V.
    DiscountTwice,
    /// The update has γ (r + γ V).
    DiscountTwiceOutside,
    /// The update has γ (r + V).
    DiscountsReward,
    NoDiscount,
    /// The best value starts at 0, and so is never negative.
    NeverNegative,
    /// A sweep takes the mean of the actions, and not the best.
    MeanOfActions,
    /// A sweep takes only the first outcome of each action, as if nothing slipped.
    IgnoresSlips,
    /// The update adds α times the target, without taking the old estimate away.
    KeepsOldEstimate,
    /// The update replaces the estimate by the target.
    IgnoresAlpha,
    /// Sarsa takes the best next action, as Q-learning does.
    TakesBestAction,
    /// The discount is always the textbook's 0.9.
    FixedDiscount,
}

impl Mistake {
    /// Finds the mistake that gives exactly these steps, which are known to be wrong.
    pub fn behind(run: &Run, steps: &Steps) -> Option<Self> {
        Self::ALL.iter().copied().find(|mistake| {
            let imitation = match run.method.algorithm.is_learner() {
                true => mistake.updates(run, steps.0.len()),
                false => mistake.sweeps(run, steps.0.len()),
            };
            steps.parting(&imitation, run.mdp.state_count()).is_none()
        })
    }

    pub fn hint(self) -> Phrase {
        let name = if self == Self::DiscountTwiceOutside { Self::DiscountTwice } else { self };
        Phrase::label("update-mistake", name)
    }

    fn target(self, reward: f64, future: f64, is_final: bool, gamma: f64) -> f64 {
        let future = if is_final && self != Self::BeyondExit { 0.0 } else { future };
        match self {
            Self::DiscountTwice => reward + gamma * gamma * future,
            Self::DiscountTwiceOutside => gamma * (reward + gamma * future),
            Self::DiscountsReward => gamma * (reward + future),
            Self::NoDiscount => reward + future,
            Self::FixedDiscount => reward + 0.9 * future,
            _ => reward + gamma * future,
        }
    }

    fn best(self, q_values: &[f64]) -> f64 {
        match self {
            Self::NeverNegative => highest(q_values.iter().copied()).max(0.0),
            Self::MeanOfActions => q_values.iter().sum::<f64>() / q_values.len().max(1) as f64,
            _ => highest(q_values.iter().copied()),
        }
    }

    fn sweeps(self, run: &Run, count: usize) -> Steps {
        let mdp = &run.mdp;
        let value_of = |state: State, values: &[f64]| {
            let target =
                |it: &Outcome| self.target(it.reward, values[it.next], it.is_final, mdp.discount);
            let q_value = |outcomes: &Vec<Outcome>| match self {
                Self::ChangesNothing => 0.0,
                Self::IgnoresSlips => target(&outcomes[0]),
                _ => outcomes.iter().map(|it| it.probability * target(it)).sum(),
            };
            self.best(&Vec::from_iter(mdp.outcomes[state].iter().map(q_value)))
        };
        let (mut values, mut steps) = (vec![0.0; mdp.state_count()], Vec::new());
        for _ in 0..count {
            let before = values.clone();
            for state in 0..values.len() {
                values[state] =
                    value_of(state, if self == Self::InPlace { &values } else { &before });
            }
            steps.push((0..).zip(&values).map(|(state, &value)| ((state, None), value)).collect());
        }
        Steps(steps)
    }

    fn updates(self, run: &Run, count: usize) -> Steps {
        let (mut q, mut steps, alpha) = (run.mdp.zero_table(), Vec::new(), run.method.alpha);
        for update in &run.updates()[..count] {
            let Experience { state, action, reward, next, is_final } = update.experience;
            let future = match update.next_choice.filter(|_| self != Self::TakesBestAction) {
                Some(choice) => q[next][choice.action],
                None => self.best(&q[next]),
            };
            let (old, target) =
                (q[state][action], self.target(reward, future, is_final, run.mdp.discount));
            q[state][action] = match self {
                Self::ChangesNothing => old,
                Self::KeepsOldEstimate => old + alpha * target,
                Self::IgnoresAlpha => target,
                _ => old + alpha * (target - old),
            };
            steps.push(vec![((state, Some(action)), q[state][action])]);
        }
        Steps(steps)
    }
}
