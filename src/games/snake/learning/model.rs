//! What a learner has learnt, and the values that it gives to its three moves.

use super::MoveFeature;
use super::features::features_of;
use super::situation::Situation;
use crate::ai::learning::{
    Action, Correction, Experience, QTable, Rates, best_actions, linear_q_update, q_update,
    weighted_sum,
};
use crate::base::geometry::Direction;
use crate::games::snake::rules::{Seat, World};

/// No value in Snake comes near this, so a number beyond it means that the learner has diverged.
pub const LARGEST_WEIGHT: f64 = 1e6;

/// The numbers that training changes.
#[derive(Clone, Debug, PartialEq)]
pub enum Model {
    /// A weight for each of our features.
    Linear { features: Vec<MoveFeature>, weights: Vec<f64> },
    /// A Q-value for each move in each `Situation`.
    Table(QTable),
    /// A weight for each feature that a student's program has named so far.
    OwnFeatures { names: Vec<String>, weights: Vec<f64> },
    /// The `memory` of a student's own learner, written as a Python literal.
    OwnMemory(String),
}

/// A position, as a learner sees it.
#[derive(Clone, Debug, PartialEq)]
pub enum Viewed {
    /// The features of going straight on, of turning left and of turning right.
    Features(Vec<Vec<f64>>),
    /// The state in which to look the moves up.
    Situation(Situation),
}

/// What a learner thinks of its three moves.
#[derive(Clone, Debug, PartialEq)]
pub struct Valuation {
    /// The directions of the moves: straight on, left and right.
    pub ways: [Direction; 3],
    /// What the learner saw.
    pub viewed: Viewed,
    /// The weights at that moment. A table has none.
    pub weights: Vec<f64>,
    /// The Q-value of each move.
    pub values: Vec<f64>,
}

impl Model {
    /// Returns the weights, which a table does not have.
    pub fn weights(&self) -> &[f64] {
        match self {
            Self::Linear { weights, .. } | Self::OwnFeatures { weights, .. } => weights,
            Self::Table(_) | Self::OwnMemory(_) => &[],
        }
    }

    /// Looks at the board for a snake that is on it. Returns `None` if only a student's program can do that.
    pub fn view(&self, world: &World, seat: Seat) -> Option<Viewed> {
        let me = &world.snakes()[seat];
        match self {
            Self::Linear { features, .. } => {
                let of_move = |way| features_of(world, seat, me.head().step(way), features);
                Some(Viewed::Features(me.choices().map(of_move).into()))
            }
            Self::Table(_) => Some(Viewed::Situation(Situation::of(world, seat))),
            Self::OwnFeatures { .. } | Self::OwnMemory(_) => None,
        }
    }

    /// Gives a value to each of the moves that go these ways.
    pub fn value(&self, viewed: Viewed, ways: [Direction; 3]) -> Valuation {
        let values = match (&viewed, self) {
            (Viewed::Situation(situation), Self::Table(q)) => q[situation.state()].clone(),
            (Viewed::Features(moves), _) => {
                moves.iter().map(|features| weighted_sum(self.weights(), features)).collect()
            }
            (Viewed::Situation(_), _) => unreachable!("only a table sees situations"),
        };
        Valuation { ways, viewed, weights: self.weights().to_vec(), values }
    }

    /// Learns from one move. `next` is the position that it led to, or `None` after a crash.
    pub fn learn(
        &mut self,
        (viewed, action): (&Viewed, Action),
        reward: f64,
        next: Option<&Viewed>,
        rates: Rates,
    ) -> Correction {
        match (self, viewed) {
            (Self::Table(q), Viewed::Situation(situation)) => {
                let state = situation.state();
                let after = if let Some(Viewed::Situation(it)) = next { it.state() } else { state };
                let is_final = next.is_none();
                q_update(q, Experience { state, action, reward, next: after, is_final }, rates)
            }
            (
                Self::Linear { weights, .. } | Self::OwnFeatures { weights, .. },
                Viewed::Features(moves),
            ) => {
                let after = if let Some(Viewed::Features(it)) = next { &it[..] } else { &[] };
                linear_q_update(weights, &moves[action], reward, after, rates)
            }
            _ => unreachable!("a model learns only from its own view"),
        }
    }

    /// Says whether some weight has grown beyond all sense.
    pub fn has_diverged(&self) -> bool {
        !self.weights().iter().all(|weight| weight.abs() <= LARGEST_WEIGHT)
    }
}

impl Valuation {
    /// Returns the move with the highest value. A tie goes to straight on, and then to the left.
    pub fn best(&self) -> Action {
        best_actions(&self.values)[0]
    }
}
