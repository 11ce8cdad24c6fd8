//! Minimax finds the move whose worst case is best.
//!
//! **Idea.** A leaf is worth what the evaluation function says. A max node is worth the highest value
//! among its children, because we choose there. A min node is worth the lowest, because we assume that
//! the opponent makes the reply that is worst for us. A chance node is worth the mean of its children,
//! each weighted by its probability. (With chance nodes, books call the algorithm *expectiminimax*.)
//!
//! **Contract.** If the search reaches the end of the game and there is no chance, Max gets at least
//! the value that is returned, whatever Min does. With a depth limit, the value is only as good as the
//! evaluation function, and the search knows nothing of what happens just beyond the limit.
//!
//! **Tie-break.** Among moves of equal value, the first is chosen.
//!
//! **Cost.** With b moves in each state and a depth of d, the search evaluates bᵈ leaves. It holds only
//! one path at a time, so it needs O(b d) memory.
//!
//! **When to use it.** Use minimax to understand the idea, and [`alpha_beta`](super::alpha_beta()) to play.

use super::{Decision, GameTree, Observer, Turn, Window, is_above};

/// Returns the value of `state` and the best move there, looking `depth` levels ahead.
///
/// ```
/// use vivarium::ai::game_tree::{ExamTree, minimax};
///
/// let tree = ExamTree::read("max A: B C D \n min B: 3 12 8 \n min C: 2 4 6 \n min D: 14 5 2").unwrap();
/// let decision = minimax(&tree, &ExamTree::ROOT, 2, &mut ());
///
/// // D has the highest leaf, but Min would choose the 2 there.
/// assert_eq!(decision.value, 3.0);
/// assert_eq!(tree.name(decision.best_move.unwrap()), "B");
/// ```
pub fn minimax<G: GameTree>(
    game: &G,
    state: &G::State,
    depth: u32,
    observer: &mut impl Observer<G::Move>,
) -> Decision<G::Move> {
    let turn = game.turn(state);
    let moves = if depth == 0 { Vec::new() } else { game.moves(state) };
    observer.enter(turn, &moves, Window::WIDEST);

    // With no moves to try, either the game is over or the search has reached its depth limit.
    let mut best = if moves.is_empty() {
        Decision::leaf(game.evaluate(state))
    } else {
        Decision::before_any_move(turn)
    };
    for action in moves {
        let value = minimax(game, &game.result(state, action), depth - 1, observer).value;
        let candidate = Decision { value, best_move: Some(action) };
        match turn {
            Turn::Max if is_above(value, best.value) => best = candidate,
            Turn::Min if is_above(best.value, value) => best = candidate,
            Turn::Max | Turn::Min => {}
            Turn::Chance => best.value += game.chance(state, action) * value,
        }
        observer.update(best.value, Window::WIDEST);
    }
    observer.leave(best);
    best
}
