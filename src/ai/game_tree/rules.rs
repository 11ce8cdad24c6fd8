//! What a search needs to know about a game, and what it gives back.

use strum::{IntoStaticStr, VariantArray, VariantNames};

/// Says who chooses the move in a state.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Turn {
    /// We choose, and want the highest value.
    Max,
    /// An opponent chooses, and wants the lowest value.
    Min,
    /// The move is drawn at random.
    Chance,
}

/// The rules of a game. They describe its whole tree without building it, since a state is made only
/// when a search asks for it.
pub trait GameTree {
    /// A position in the game, which is a node of the tree.
    type State;
    /// A move, which is an edge of the tree.
    type Move: Copy + PartialEq;

    /// Says who moves in this state. Turns need not alternate, since a game may have two opponents.
    fn turn(&self, state: &Self::State) -> Turn;

    /// Lists the moves, in the order in which a search should try them. A game that is over has none.
    fn moves(&self, state: &Self::State) -> Vec<Self::Move>;

    /// Returns the state that a move leads to.
    fn result(&self, state: &Self::State, action: Self::Move) -> Self::State;

    /// The evaluation function, which says how good a state is for Max. The value is exact if the
    /// game is over, and is otherwise an estimate.
    fn evaluate(&self, state: &Self::State) -> f64;

    /// Returns the probability of a move at a chance node. By default all moves are equally likely.
    fn chance(&self, state: &Self::State, _action: Self::Move) -> f64 {
        1.0 / self.moves(state).len() as f64
    }
}

/// What a search has found out about a state.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Decision<Move> {
    /// What the state is worth to Max.
    pub value: f64,
    /// The first of the best moves for whoever chooses there. A leaf or a chance node has none.
    pub best_move: Option<Move>,
}

impl<Move> Decision<Move> {
    /// Makes the decision for a leaf, where there is nothing to choose.
    pub fn leaf(value: f64) -> Self {
        Self { value, best_move: None }
    }

    /// Makes the decision that a node starts with. Max starts from −∞ and Min from +∞, so that their
    /// first move is sure to be an improvement. A chance node starts a sum, from 0.
    pub fn before_any_move(turn: Turn) -> Self {
        let value = match turn {
            Turn::Max => f64::NEG_INFINITY,
            Turn::Min => f64::INFINITY,
            Turn::Chance => 0.0,
        };
        Self { value, best_move: None }
    }
}

/// Says whether `a > b`, by more than a rounding error.
///
/// A computer finds that 0.1 × 3 + 0.9 × 3 is very slightly more than 3. A plain `>` would then break
/// a tie that a person with a pencil can see is there.
pub fn is_above(a: f64, b: f64) -> bool {
    a - b > 1e-9
}
