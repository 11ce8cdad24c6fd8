//! Expectimax finds the move that is best on average, against an opponent that moves at random.
//!
//! **Idea.** Minimax assumes that the opponent always finds the reply that hurts most. Many opponents
//! are not like that. The code is the same as for minimax, except that a min node is worth the mean of
//! its children, as if each reply were equally likely.
//!
//! **Contract.** The move has the highest *expected value* if the opponent really does choose evenly.
//! Nothing is guaranteed in a single game. The sizes of the evaluations matter here, where for minimax
//! only their order does.
//!
//! **Tie-break.** Among moves of equal value, the first is chosen.
//!
//! **Cost.** The search evaluates bᵈ leaves, as minimax does. It cannot prune, since any child that has
//! not been seen could still change a mean.
//!
//! **When to use it.** Use expectimax if the opponent is careless or has goals of its own.

use super::{Decision, GameTree, Observer, Turn, Window, is_above};

/// Returns the expected value of `state` and the best move there, looking `depth` levels ahead.
///
/// ```
/// use vivarium::ai::game_tree::{ExamTree, expectimax};
///
/// let tree = ExamTree::read("max A: B C \n min B: 4 4 \n min C: 0 20").unwrap();
/// let decision = expectimax(&tree, &ExamTree::ROOT, 2, &mut ());
///
/// // Minimax would take the safe 4. Expectimax takes an even chance of 0 or 20.
/// assert_eq!(decision.value, 10.0);
/// assert_eq!(tree.name(decision.best_move.unwrap()), "C");
/// ```
pub fn expectimax<G: GameTree>(
    game: &G,
    state: &G::State,
    depth: u32,
    observer: &mut impl Observer<G::Move>,
) -> Decision<G::Move> {
    let turn = game.turn(state);
    let moves = if depth == 0 { Vec::new() } else { game.moves(state) };
    let treated_as = if turn == Turn::Max { Turn::Max } else { Turn::Chance };
    observer.enter(treated_as, &moves, Window::WIDEST);

    let mut best = if moves.is_empty() {
        Decision::leaf(game.evaluate(state))
    } else {
        Decision::before_any_move(treated_as)
    };
    for &action in &moves {
        let value = expectimax(game, &game.result(state, action), depth - 1, observer).value;
        match turn {
            Turn::Max if is_above(value, best.value) => {
                best = Decision { value, best_move: Some(action) };
            }
            Turn::Max => {}
            Turn::Min => best.value += value / moves.len() as f64,
            Turn::Chance => best.value += game.chance(state, action) * value,
        }
        observer.update(best.value, Window::WIDEST);
    }
    observer.leave(best);
    best
}
