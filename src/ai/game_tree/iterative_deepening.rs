//! Iterative deepening searches to a small depth, then to a greater one, and so on.
//!
//! **Idea.** Nobody can tell in advance how long a search will take. If it goes one step deeper each
//! time, the agent always has the answer of the last search that finished, and can stop whenever it
//! must. The earlier searches are not wasted either. In each state, the next search first tries the move
//! that was best last time. This is called *move ordering*, and it lets alpha-beta cut much more.
//!
//! **Contract.** The value is the one that a single search to the same depth would find. The first
//! search always finishes, so there is always a move.
//!
//! **Tie-break.** Among moves of equal value, the one that was best in the previous search is chosen.
//!
//! **Cost.** Each search is several times as large as the one before it, so all the earlier ones together
//! add only a fraction to the last. Remembering the best moves takes memory for every node.
//!
//! **When to use it.** Use it whenever an agent must answer within a limit. We count states rather than
//! seconds, so that an agent makes the same move on every computer.

use std::cell::Cell;

use super::{Decision, GameTree, Observer, Prune, Recording, Turn, Window};
use super::{alpha_beta, expectimax, minimax};

/// One of the three searches that go depth first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DepthFirst {
    /// See [`minimax()`].
    Minimax,
    /// See [`alpha_beta()`].
    AlphaBeta(Prune),
    /// See [`expectimax()`].
    Expectimax,
}

impl DepthFirst {
    /// Runs the search once, from `state`.
    pub fn search<G: GameTree>(
        self,
        game: &G,
        state: &G::State,
        depth: u32,
        observer: &mut impl Observer<G::Move>,
    ) -> Decision<G::Move> {
        match self {
            Self::Minimax => minimax(game, state, depth, observer),
            Self::AlphaBeta(prune) => {
                alpha_beta(game, state, depth, Window::WIDEST, prune, observer)
            }
            Self::Expectimax => expectimax(game, state, depth, observer),
        }
    }
}

/// The result of iterative deepening.
#[derive(Clone, Debug, PartialEq)]
pub struct Deepened<Move> {
    /// The deepest search that finished.
    pub recording: Recording<Move>,
    /// The depth of that search.
    pub depth: u32,
    /// The number of states that all the searches made together, including one that was given up.
    pub states: u64,
}

/// Searches to each of the `depths` in turn. Gives up, and keeps the previous search, once it has made
/// more than `most_states` states.
///
/// ```
/// use vivarium::ai::game_tree::{DepthFirst, ExamTree, Prune, iterative_deepening};
///
/// let text = "max A: B C \n min B: 2 4 6 \n min C: 5 7 9 \n B = 1 \n C = 8";
/// let tree = ExamTree::read(text).unwrap();
/// let search = DepthFirst::AlphaBeta(Prune::Equal);
/// let found = iterative_deepening(&tree, ExamTree::ROOT, search, [1, 2], 100);
///
/// // At depth 1, C has the better estimate. At depth 2 it is searched first, so B can be cut.
/// let entered = Vec::from_iter(found.recording.moves_made().map(|node| tree.name(node)));
/// assert_eq!(entered, ["C", "C.1", "C.2", "C.3", "B", "B.1"]);
/// assert_eq!((found.depth, found.states), (2, 2 + 6));
/// ```
pub fn iterative_deepening<G: GameTree>(
    game: &G,
    state: G::State,
    search: DepthFirst,
    depths: impl IntoIterator<Item = u32>,
    most_states: u64,
) -> Deepened<G::Move> {
    let mut deepest = Deepened { recording: Recording::default(), depth: 0, states: 0 };
    let mut root = Tracked { state, earlier: None };
    for depth in depths {
        let ordered = BestFirst {
            game,
            earlier: &deepest.recording,
            states: Cell::new(deepest.states),
            most_states: if root.earlier.is_none() { u64::MAX } else { most_states },
        };
        let mut recording = Recording::default();
        search.search(&ordered, &root, depth, &mut recording);

        let states = ordered.states.get();
        if ordered.has_given_up() {
            return Deepened { states, ..deepest };
        }
        deepest = Deepened { recording, depth, states };
        root.earlier = Some(Recording::<G::Move>::ROOT);
    }
    deepest
}

/// This wraps a game, and lists first the move that an earlier search found best in each state.
struct BestFirst<'a, G: GameTree> {
    game: &'a G,
    earlier: &'a Recording<G::Move>,
    /// The number of states that have been made so far.
    states: Cell<u64>,
    most_states: u64,
}

/// A state, with its node in the earlier search if that search came this way.
struct Tracked<State> {
    state: State,
    earlier: Option<usize>,
}

impl<G: GameTree> BestFirst<'_, G> {
    fn has_given_up(&self) -> bool {
        self.states.get() > self.most_states
    }
}

impl<G: GameTree> GameTree for BestFirst<'_, G> {
    type State = Tracked<G::State>;
    type Move = G::Move;

    fn moves(&self, tracked: &Self::State) -> Vec<G::Move> {
        // From now on every state looks like a leaf, so the search ends almost at once.
        if self.has_given_up() {
            return Vec::new();
        }
        let mut moves = self.game.moves(&tracked.state);
        let best = tracked.earlier.and_then(|node| self.earlier.visits[node].decision.best_move);
        if let Some(place) = moves.iter().position(|&action| Some(action) == best) {
            moves[..=place].rotate_right(1);
        }
        moves
    }

    fn result(&self, tracked: &Self::State, action: G::Move) -> Self::State {
        self.states.set(self.states.get() + 1);
        Tracked {
            state: self.game.result(&tracked.state, action),
            earlier: tracked.earlier.and_then(|node| self.earlier.child(node, action)),
        }
    }

    fn turn(&self, tracked: &Self::State) -> Turn {
        self.game.turn(&tracked.state)
    }

    fn evaluate(&self, tracked: &Self::State) -> f64 {
        self.game.evaluate(&tracked.state)
    }

    fn chance(&self, tracked: &Self::State, action: G::Move) -> f64 {
        self.game.chance(&tracked.state, action)
    }
}
