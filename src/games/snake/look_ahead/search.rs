//! Runs one search for one move, and keeps the tree that it searched.

use strum::IntoStaticStr;

use super::Model;
use super::position::MOST_MOVERS;
use crate::ai::game_tree::{
    Deepened, DepthFirst, MonteCarloTree, Prune, iterative_deepening, monte_carlo,
};
use crate::base::geometry::Direction;
use crate::base::random::{Random, Stream};
use crate::games::snake::rules::{Seat, World};

/// The greatest depth that can be asked for, in ticks.
pub const MOST_DEPTH: u32 = 8;
/// The most rollouts that can be asked for.
pub const MOST_ROLLOUTS: u32 = 10_000;

/// The snakes of a match share this many positions on each tick, so that no setting can freeze the page.
const POSITIONS_A_TICK: u32 = 120_000;

/// The constant of the UCT rule. It is larger than the usual √2, since evaluations lie further apart than
/// 0 and 1.
pub const EXPLORATION: f64 = 3.0;

/// The search that an agent uses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Method {
    /// Alpha-beta with iterative deepening, which finds minimax's value.
    Minimax,
    /// Expectimax, which takes each reply to be equally likely.
    Expectimax,
    /// Monte Carlo tree search.
    Mcts,
}

/// The settings that say how much to search. `None` stands for the default.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Effort {
    /// The number of ticks to look ahead.
    pub depth: Option<u32>,
    /// The number of rollouts for one move of Monte Carlo tree search.
    pub rollouts: Option<u32>,
}

impl Effort {
    /// Returns the number of ticks to look ahead.
    pub fn depth(self) -> u32 {
        self.depth.unwrap_or(3)
    }

    /// Returns the number of rollouts for one move.
    pub fn rollouts(self) -> u32 {
        self.rollouts.unwrap_or(300)
    }

    /// Estimates how many positions one search makes, so that long jobs can be cut into short slices.
    pub fn cost(self, method: Method, snakes: usize) -> u64 {
        let levels = self.depth() * snakes.min(MOST_MOVERS) as u32;
        let positions = match method {
            Method::Minimax => 6 * 3_u64.pow(levels.div_ceil(2)),
            Method::Expectimax => 3_u64.pow(levels),
            Method::Mcts => (self.rollouts() * levels).into(),
        };
        positions.min(Self::allowance(snakes).into())
    }

    /// Returns the most positions that one agent's search may make, in a match of this many snakes.
    pub fn allowance(snakes: usize) -> u32 {
        POSITIONS_A_TICK / snakes as u32
    }
}

/// The tree that a search has left behind.
#[derive(Clone, Debug, PartialEq)]
pub enum Searched {
    /// The deepest search that iterative deepening finished.
    DepthFirst(Deepened<Direction>),
    /// The tree that Monte Carlo search grew.
    MonteCarlo(MonteCarloTree<Direction>),
}

/// One agent's search on one tick.
#[derive(Clone, Debug, PartialEq)]
pub struct LookAhead {
    /// The search that was used.
    pub method: Method,
    /// The settings that it was given.
    pub effort: Effort,
    /// The tree that it searched.
    pub searched: Searched,
}

impl LookAhead {
    /// Searches for the snake in `seat`, which must be on the board. `world` is what that snake sees.
    pub fn new(world: &World, seat: Seat, method: Method, effort: Effort) -> Self {
        let ticks = effort.depth();
        let model = Model::new(world, seat, ticks);
        let allowance = Effort::allowance(world.snakes().len());

        let deepen = |search| {
            let depths = (1..=ticks.min(model.ticks_left())).map(|ticks| model.levels(ticks));
            let start = model.start();
            Searched::DepthFirst(iterative_deepening(
                &model,
                start,
                search,
                depths,
                allowance.into(),
            ))
        };
        let searched = match method {
            Method::Minimax => deepen(DepthFirst::AlphaBeta(Prune::Equal)),
            Method::Expectimax => deepen(DepthFirst::Expectimax),
            Method::Mcts => {
                // The match's seed decides where food will appear, so the search must not depend on it.
                let mut random = Random::new(world.tick(), Stream::Agent(seat));
                let levels = model.levels(ticks);
                let rollouts = effort.rollouts().min(allowance / levels);
                let start = model.start();
                let grown = monte_carlo(&model, start, levels, rollouts, EXPLORATION, &mut random);
                Searched::MonteCarlo(grown)
            }
        };
        Self { method, effort, searched }
    }

    /// Returns the move that the search has chosen.
    pub fn best_move(&self) -> Direction {
        let best = match &self.searched {
            Searched::DepthFirst(deepened) => deepened.recording.decision().best_move,
            Searched::MonteCarlo(tree) => tree.best_move(),
        };
        best.expect("a snake on the board always has a move")
    }

    /// Returns the number of positions that the search made.
    pub fn positions(&self) -> u64 {
        match &self.searched {
            Searched::DepthFirst(deepened) => deepened.states,
            Searched::MonteCarlo(tree) => {
                let simulated: usize = tree.rollouts.iter().map(|it| it.simulated.len()).sum();
                (tree.nodes.len() - 1 + simulated) as u64
            }
        }
    }
}
