//! A grid world is the small MDP that textbooks use. The agent walks from cell to cell, and sometimes slips.
//!
//! ```text
//! discount 0.9
//! noise 0.2
//! step 0
//! paid leaving
//! . . . +1
//! . # . -1
//! S . . .
//! ```
//!
//! Each cell is a state, and cells are numbered row by row. The actions of a floor cell are up, right,
//! down and left, in that order.

mod read;
mod write;

use strum::{IntoStaticStr, VariantArray, VariantNames};

use super::{Mdp, Outcome, State};
use crate::base::geometry::{Direction, Grid};

/// A world has at most this many cells, so that it can be solved again at every movement of a slider.
pub const MOST_CELLS: usize = 400;
/// No reward is further from 0 than this.
pub const LARGEST_REWARD: f64 = 10_000.0;

/// What a cell holds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tile {
    /// The agent can stand here.
    Floor,
    /// A move into a wall leaves the agent where it was.
    Wall,
    /// The episode ends here, with this reward.
    Exit(f64),
    /// A move onto a cliff pays the cliff's reward, and puts the agent back on the start.
    Cliff,
}

/// Says when an exit pays its reward. Books differ on this.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Paid {
    /// The exit has one further action, which pays the reward. The exit's value is that reward.
    Leaving,
    /// The move into the exit pays the reward, in place of the step reward. The exit's value is 0.
    Arriving,
}

/// A map, with the rules of moving on it.
#[derive(Clone, Debug, PartialEq)]
pub struct GridWorld {
    /// The width and the height.
    pub grid: Grid,
    /// The cells, row by row.
    pub tiles: Vec<Tile>,
    /// The floor cell on which every episode begins.
    pub start: State,
    /// The discount γ.
    pub discount: f64,
    /// The probability that a move slips. It is split equally between the left and the right.
    pub noise: f64,
    /// The reward for an ordinary move.
    pub step: f64,
    /// The reward for falling off a cliff.
    pub cliff: f64,
    /// When an exit pays.
    pub paid: Paid,
}

impl GridWorld {
    /// Lists what may happen after each action in each cell.
    pub fn mdp(&self) -> Mdp {
        let actions = |state: State| match self.tiles[state] {
            Tile::Floor => Direction::CLOCKWISE.map(|way| self.outcomes(state, way)).into(),
            Tile::Exit(reward) if self.paid == Paid::Leaving => {
                vec![vec![Outcome { probability: 1.0, next: state, reward, is_final: true }]]
            }
            Tile::Exit(_) | Tile::Wall | Tile::Cliff => Vec::new(),
        };
        let outcomes = (0..self.tiles.len()).map(actions).collect();
        Mdp { discount: self.discount, start: self.start, outcomes }
    }

    /// Says whether the agent can ever be in this cell, which then has a value.
    pub fn has_value(&self, state: State) -> bool {
        matches!(self.tiles[state], Tile::Floor | Tile::Exit(_))
    }

    /// Returns what happens if the agent really goes this way, with no slip.
    pub fn result(&self, state: State, way: Direction) -> Outcome {
        let cell = self.grid.cell(state).step(way);
        let entered = if self.grid.contains(cell) { self.grid.index(cell) } else { state };
        let (next, reward, is_final) = match self.tiles[entered] {
            Tile::Wall => (state, self.step, false),
            Tile::Cliff => (self.start, self.cliff, false),
            Tile::Exit(reward) if self.paid == Paid::Arriving => (entered, reward, true),
            Tile::Exit(_) | Tile::Floor => (entered, self.step, false),
        };
        Outcome { probability: 1.0, next, reward, is_final }
    }

    /// Lists the intended move first, and then the two slips.
    fn outcomes(&self, state: State, way: Direction) -> Vec<Outcome> {
        let slip = self.noise / 2.0;
        let ways = [(way, 1.0 - self.noise), (way.turned_left(), slip), (way.turned_right(), slip)];
        let possible = ways.into_iter().filter(|&(_, probability)| probability > 0.0);
        possible
            .map(|(way, probability)| Outcome { probability, ..self.result(state, way) })
            .collect()
    }
}
