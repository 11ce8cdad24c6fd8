//! Measures how well each strategy does against the present player.
//!
//! The *gain* of a strategy is the agent's points per tick minus the player's points per tick,
//! while the agent uses that strategy. A positive gain means that the agent is pulling ahead.
//!
//! An average over a few ticks is unreliable, since one lucky meal changes it completely. So each
//! average starts from a guess, called a *prior*, which counts as if it had been observed for some
//! ticks. This is known as a Bayesian average. Suppose that the prior is 0.25 points per tick and
//! counts as 80 ticks, and that the agent then wins 10 points in 20 ticks. The estimate becomes
//! (10 + 0.25 × 80) / (20 + 80) = 0.30, where a plain average would jump to 0.50.

use super::learning::REPERTOIRE;
use crate::games::snake::agents::StrategyName;

/// The prior for the agent's own points with a strategy counts as this many ticks.
const OWN_PRIOR_TICKS: f64 = 80.0;
/// The prior for the player's points against a strategy counts as this many ticks.
const PLAYER_PRIOR_TICKS: f64 = 160.0;
/// The points per tick that the agent expects from a player whom it has not yet watched.
const NEW_PLAYER_RATE: f64 = 0.25;
/// The guess [`NEW_PLAYER_RATE`] counts as this many ticks.
const NEW_PLAYER_TICKS: f64 = 40.0;

/// The totals for all the ticks that the agent has spent on one strategy.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Tally {
    ticks: u32,
    own_points: i32,
    player_points: i32,
}

/// The agent's score and the player's score at one moment.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Scores {
    pub own: i32,
    pub player: i32,
}

/// The strategy that the agent is using at the moment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Trial {
    /// The strategy's index in the repertoire.
    pub index: usize,
    /// The tick on which the agent chose the strategy.
    pub since: u32,
}

/// Everything that an adaptive agent has learnt in this match.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Experience {
    /// One tally for each strategy, in the order of the repertoire.
    tallies: [Tally; REPERTOIRE.len()],
    /// The strategy in use, or `None` before the agent's first choice.
    pub(super) trial: Option<Trial>,
    /// The gain that the agent wanted when it chose that strategy, in thousandths of a point per
    /// tick. Only the inspector uses it.
    pub(super) wanted_thousandths: i32,
    /// The scores as they were when the agent last looked.
    last_scores: Scores,
}

/// What an agent has learnt about one strategy.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LearntGain {
    pub strategy: StrategyName,
    /// The number of ticks for which the agent has used the strategy.
    pub ticks: u32,
    /// The estimate of the agent's points per tick minus the player's, under this strategy.
    pub gain: f64,
}

impl Experience {
    /// Adds one tick, and the points won since the last call, to the tally of the strategy in use.
    pub(super) fn observe(&mut self, scores: Scores) {
        if let Some(trial) = self.trial {
            let tally = &mut self.tallies[trial.index];
            tally.ticks += 1;
            tally.own_points += scores.own - self.last_scores.own;
            tally.player_points += scores.player - self.last_scores.player;
        }
        self.last_scores = scores;
    }

    /// Estimates the gain of every strategy, in the order of the repertoire.
    pub fn gains(&self) -> [LearntGain; REPERTOIRE.len()] {
        // Until the tally shows otherwise, the player is assumed to do equally well against every
        // strategy. So the player's prior is their average over the whole match.
        let player_prior = self.overall_player_rate();
        std::array::from_fn(|index| {
            let strategy = &REPERTOIRE[index];
            let Tally { ticks, own_points, player_points } = self.tallies[index];
            let own_rate = rate(own_points, ticks, strategy.prior, OWN_PRIOR_TICKS);
            let player_rate = rate(player_points, ticks, player_prior, PLAYER_PRIOR_TICKS);
            LearntGain { strategy: strategy.name, ticks, gain: own_rate - player_rate }
        })
    }

    /// Estimates the player's points per tick from all the tallies together.
    fn overall_player_rate(&self) -> f64 {
        let mut points = 0;
        let mut ticks = 0;
        for tally in &self.tallies {
            points += tally.player_points;
            ticks += tally.ticks;
        }
        rate(points, ticks, NEW_PLAYER_RATE, NEW_PLAYER_TICKS)
    }
}

/// Returns the Bayesian average of points per tick. The result is near `prior` at first, and moves
/// toward `points / ticks` as `ticks` grows past `prior_ticks`.
fn rate(points: i32, ticks: u32, prior: f64, prior_ticks: f64) -> f64 {
    (f64::from(points) + prior * prior_ticks) / (f64::from(ticks) + prior_ticks)
}
