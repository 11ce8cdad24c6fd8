//! Winds a Monte Carlo search back to any phase of any rollout, so that it can be stepped through.

use strum::{IntoStaticStr, VariantArray, VariantNames};

use super::{MonteCarloTree, Tally};
use crate::base::named::Named;

/// The four phases of a rollout, in order.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr, VariantArray, VariantNames,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Phase {
    /// The search goes down the tree by the UCT rule.
    Selection,
    /// It adds a node.
    Expansion,
    /// It plays random moves from that node.
    Simulation,
    /// It counts the result in every node on the way back to the root.
    BackingUp,
}

impl Phase {
    /// Counts through the phases of all the rollouts from 0, and returns the rollout and the phase of a step.
    pub fn of_step(step: usize) -> (usize, Self) {
        (step / Self::ALL.len(), Self::ALL[step % Self::ALL.len()])
    }
}

impl<Move: Copy + PartialEq> MonteCarloTree<Move> {
    /// Returns the tally of each node that exists at the end of a phase. Rollouts are counted from 0.
    pub fn tallies_at(&self, rollout: usize, phase: Phase) -> Vec<Tally> {
        let through = |done: Phase| &self.rollouts[..rollout + usize::from(phase >= done)];
        let added = through(Phase::Expansion).iter().filter(|it| it.added.is_some()).count();
        let mut tallies = vec![Tally::default(); 1 + added];
        for rollout in through(Phase::BackingUp) {
            for node in self.path_to(rollout.added.unwrap_or(rollout.selected)) {
                tallies[node].add(rollout.value);
            }
        }
        tallies
    }

    /// Lists the moves that a rollout has made from the root by the end of a phase.
    pub fn moves_at(&self, rollout: usize, phase: Phase) -> Vec<Move> {
        let rollout = &self.rollouts[rollout];
        let last = rollout.added.filter(|_| phase >= Phase::Expansion).unwrap_or(rollout.selected);
        let in_tree = self.path_to(last).into_iter().filter_map(|node| self.move_to(node));
        in_tree
            .chain(rollout.simulated.iter().copied().filter(|_| phase >= Phase::Simulation))
            .collect()
    }
}
