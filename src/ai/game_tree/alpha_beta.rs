//! Alpha-beta pruning finds minimax's answer, and skips the branches that cannot change it.
//!
//! **Idea.** The search carries two bounds down the tree. α (*alpha*) is the most that Max can already
//! make sure of by choosing differently on the way here, and β (*beta*) is the least that Min can
//! already hold Max to. Once a min node is known to be worth α or less, Max has no reason to come to
//! it, so its other children need not be searched. That is a *cut*. In the same way, a max node is cut
//! once it is worth β or more.
//!
//! **Contract.** The root gets the same value and the same move as from minimax. A node further down
//! may return only a bound: a min node that was cut is worth *at most* what it returns, and a max node
//! that was cut is worth *at least* that. (Books call this version *fail-soft*.) No bounds pass through a
//! chance node, because a mean needs the exact value of every child.
//!
//! **Tie-break.** Among moves of equal value, the first is chosen. A later move that returns the same
//! number must not replace it, since that number may be only a bound.
//!
//! **Cost.** At worst nothing is cut, and the search evaluates bᵈ leaves. If the best move always comes
//! first, it evaluates only b^⌈d/2⌉ + b^⌊d/2⌋ − 1, as Knuth and Moore showed in 1975. It can then look
//! about twice as deep as minimax in the same time.
//!
//! **When to use it.** Alpha-beta is the usual choice against a real opponent, if there are few moves in
//! each state and you can write a good evaluation function.

use strum::{IntoStaticStr, VariantArray, VariantNames};

use super::{Decision, GameTree, Observer, Turn, is_above};

/// The two bounds. Only a value between them can change the decision at the root.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Window {
    /// The most that Max can already make sure of.
    pub alpha: f64,
    /// The least that Min can already hold Max to.
    pub beta: f64,
}

impl Window {
    /// The bounds that a search starts with, when nothing is known.
    pub const WIDEST: Self = Self { alpha: f64::NEG_INFINITY, beta: f64::INFINITY };
}

/// Says whether a value that equals its bound causes a cut. Courses differ on this.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Prune {
    /// Cuts when v ≥ β or v ≤ α, as Russell and Norvig do.
    #[default]
    Equal,
    /// Cuts only when v > β or v < α, as Berkeley's course CS188 does.
    Strict,
}

impl Prune {
    /// Says whether the bounds have crossed, so that no value is left between them.
    pub fn cuts(self, Window { alpha, beta }: Window) -> bool {
        match self {
            Self::Equal => !is_above(beta, alpha),
            Self::Strict => is_above(alpha, beta),
        }
    }
}

/// Returns the value of `state` and the best move there, looking `depth` levels ahead. Start it with
/// [`Window::WIDEST`].
///
/// ```
/// use vivarium::ai::game_tree::{ExamTree, Prune, Recording, Window, alpha_beta};
///
/// let tree = ExamTree::read("max A: B C D \n min B: 3 12 8 \n min C: 2 4 6 \n min D: 14 5 2").unwrap();
/// let mut recording = Recording::default();
/// let decision = alpha_beta(&tree, &ExamTree::ROOT, 2, Window::WIDEST, Prune::Equal, &mut recording);
/// assert_eq!(decision.value, 3.0);
///
/// // B gives Max 3. The first leaf of C is 2, so C is worth at most 2, and the 4 and the 6 are pruned.
/// let entered = Vec::from_iter(recording.moves_made().map(|node| tree.name(node)));
/// assert_eq!(entered, ["B", "B.1", "B.2", "B.3", "C", "C.1", "D", "D.1", "D.2", "D.3"]);
/// ```
pub fn alpha_beta<G: GameTree>(
    game: &G,
    state: &G::State,
    depth: u32,
    mut window: Window,
    prune: Prune,
    observer: &mut impl Observer<G::Move>,
) -> Decision<G::Move> {
    let turn = game.turn(state);
    let moves = if depth == 0 { Vec::new() } else { game.moves(state) };
    observer.enter(turn, &moves, window);

    let mut best = if moves.is_empty() {
        Decision::leaf(game.evaluate(state))
    } else {
        Decision::before_any_move(turn)
    };
    for action in moves {
        let child = game.result(state, action);
        let passed_down = if turn == Turn::Chance { Window::WIDEST } else { window };
        let value = alpha_beta(game, &child, depth - 1, passed_down, prune, observer).value;
        match turn {
            Turn::Max if is_above(value, best.value) => {
                best = Decision { value, best_move: Some(action) };
                window.alpha = window.alpha.max(value);
            }
            Turn::Min if is_above(best.value, value) => {
                best = Decision { value, best_move: Some(action) };
                window.beta = window.beta.min(value);
            }
            Turn::Max | Turn::Min => {}
            Turn::Chance => best.value += game.chance(state, action) * value,
        }
        observer.update(best.value, window);

        // A max node has reached β, or a min node has come down to α.
        if prune.cuts(window) {
            break;
        }
    }
    observer.leave(best);
    best
}
