//! Monte Carlo tree search (MCTS) judges moves by playing many random games.
//!
//! **Idea.** The search grows a tree from the root, one node at a time. Each node counts the games that
//! have passed through it, and keeps their mean result. One *rollout* has four phases:
//!
//! 1. **Selection** goes down the tree, to a node that has a move which has not been tried.
//! 2. **Expansion** adds the node that this move leads to.
//! 3. **Simulation** plays random moves from there, to the end of the game or the depth limit.
//! 4. **Backing up** adds the result to every node on the way back to the root.
//!
//! Selection follows the rule called *UCT* (upper confidence bounds for trees). It prefers a child with
//! a good mean, but gives a bonus to a child that has seldom been tried, whose mean may be bad luck.
//!
//! **Contract.** As the number of rollouts grows, the chosen move approaches minimax's. With few rollouts
//! nothing is guaranteed, and a single deadly reply is easily hidden among many harmless ones.
//!
//! **Tie-break.** Moves are expanded in their order. Among equal children, the first is taken.
//!
//! **Cost.** A rollout makes at most one state for each level of depth, and adds at most one node.
//!
//! **When to use it.** Use it if there are too many moves for alpha-beta, or if it is hard to write a
//! good evaluation function. It can be stopped after any rollout.

use super::{GameTree, Turn, ln};
use crate::base::random::Random;

/// The results of the rollouts that have passed through a node.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Tally {
    /// The number of those rollouts.
    pub visits: u32,
    /// The sum of their results.
    pub total: f64,
}

impl Tally {
    /// Returns the mean result for Max. There must have been a visit.
    pub fn mean(self) -> f64 {
        self.total / f64::from(self.visits)
    }

    pub(super) fn add(&mut self, value: f64) {
        self.visits += 1;
        self.total += value;
    }
}

/// One node of the tree that the search has grown.
#[derive(Clone, Debug, PartialEq)]
pub struct Node<Move> {
    /// The node's parent, and the move that leads here from it. The root has neither.
    pub came_from: Option<(usize, Move)>,
    /// Who moves here.
    pub turn: Turn,
    /// Every move from here, whether or not it has been tried.
    pub moves: Vec<Move>,
    /// The children that have been added, in the order in which they were added.
    pub children: Vec<usize>,
    /// The results of the rollouts that came this way.
    pub tally: Tally,
}

/// What one rollout did, so that it can be shown again.
#[derive(Clone, Debug, PartialEq)]
pub struct Rollout<Move> {
    /// The node at which selection stopped.
    pub selected: usize,
    /// The node that was added. There is none if selection came to the end of the game or of the depth.
    pub added: Option<usize>,
    /// The random moves of the simulation.
    pub simulated: Vec<Move>,
    /// The evaluation of the state in which the simulation ended.
    pub value: f64,
}

/// The tree that a search has grown. The root is node 0, and later nodes have higher numbers.
#[derive(Clone, Debug, PartialEq)]
pub struct MonteCarloTree<Move> {
    /// The nodes, in the order in which they were added.
    pub nodes: Vec<Node<Move>>,
    /// The rollouts, in the order in which they were played.
    pub rollouts: Vec<Rollout<Move>>,
}

/// Plays `rollouts` rollouts from `start`, each at most `depth` levels deep.
///
/// A greater `exploration` spreads the rollouts more evenly. The usual choice is √2 for results from 0
/// to 1, and it should grow in proportion if the results lie further apart.
///
/// ```
/// use vivarium::ai::game_tree::{ExamTree, monte_carlo};
/// use vivarium::base::random::{Random, Stream};
///
/// let tree = ExamTree::read("max A: B C \n min B: 0.4 0.5 \n min C: 0 1 1").unwrap();
/// let mut random = Random::new(1, Stream::Agent(0));
/// let grown = monte_carlo(&tree, ExamTree::ROOT, 2, 500, 1.4, &mut random);
///
/// // Random games from C are worth more on average, but Min soon learns to choose the 0 there.
/// assert_eq!(tree.name(grown.best_move().unwrap()), "B");
/// ```
pub fn monte_carlo<G: GameTree<State: Clone>>(
    game: &G,
    start: G::State,
    depth: u32,
    rollouts: u32,
    exploration: f64,
    random: &mut Random,
) -> MonteCarloTree<G::Move> {
    let mut tree = MonteCarloTree { nodes: Vec::new(), rollouts: Vec::new() };
    tree.add(None, game.turn(&start), moves_within(game, &start, depth));
    let mut states = vec![start]; // The state of each node.

    for _ in 0..rollouts {
        // 1. Selection: follow the tree until a move leads out of it, or there is no move.
        let mut selected = 0;
        let mut depth_left = depth;
        let mut untried = None;
        while untried.is_none() && !tree.nodes[selected].moves.is_empty() {
            let action = match tree.nodes[selected].turn {
                Turn::Max | Turn::Min => tree.select(selected, exploration),
                Turn::Chance => {
                    random_move(game, &states[selected], &tree.nodes[selected].moves, random)
                }
            };
            match tree.child(selected, action) {
                Some(child) => selected = child,
                None => untried = Some(action),
            }
            depth_left -= 1;
        }

        // 2. Expansion: add a node for that move.
        let mut added = None;
        if let Some(action) = untried {
            let state = game.result(&states[selected], action);
            let moves = moves_within(game, &state, depth_left);
            added = Some(tree.add(Some((selected, action)), game.turn(&state), moves));
            states.push(state);
        }
        let last = added.unwrap_or(selected);

        // 3. Simulation: play at random. None of these states is kept.
        let mut state = states[last].clone();
        let mut moves = tree.nodes[last].moves.clone();
        let mut simulated = Vec::new();
        while !moves.is_empty() {
            let action = random_move(game, &state, &moves, random);
            state = game.result(&state, action);
            depth_left -= 1;
            moves = moves_within(game, &state, depth_left);
            simulated.push(action);
        }
        let value = game.evaluate(&state);

        // 4. Backing up: count the result in every node on the way to the root.
        for node in tree.path_to(last) {
            tree.nodes[node].tally.add(value);
        }
        tree.rollouts.push(Rollout { selected, added, simulated, value });
    }
    tree
}

/// Scores a child for selection by the UCT rule: its mean, plus a bonus that shrinks as it is tried more.
/// Min wants low results, so at a min node the mean counts with a minus sign.
pub fn upper_bound(turn: Turn, child: Tally, ln_parent_visits: f64, exploration: f64) -> f64 {
    let mean = if turn == Turn::Min { -child.mean() } else { child.mean() };
    mean + exploration * (ln_parent_visits / f64::from(child.visits)).sqrt()
}

fn moves_within<G: GameTree>(game: &G, state: &G::State, depth_left: u32) -> Vec<G::Move> {
    if depth_left == 0 { Vec::new() } else { game.moves(state) }
}

/// Draws a move by its probability at a chance node, and evenly anywhere else.
fn random_move<G: GameTree>(
    game: &G,
    state: &G::State,
    moves: &[G::Move],
    random: &mut Random,
) -> G::Move {
    if game.turn(state) != Turn::Chance {
        return moves[random.below(moves.len())];
    }
    let mut left = random.fraction();
    for &action in moves {
        left -= game.chance(state, action);
        if left < 0.0 {
            return action;
        }
    }
    // Rounding can leave the chances just short of 1.
    moves[moves.len() - 1]
}

impl<Move: Copy + PartialEq> MonteCarloTree<Move> {
    /// Chooses the next untried move at a node. Once all have been tried, chooses by the UCT rule.
    fn select(&self, node: usize, exploration: f64) -> Move {
        let Node { turn, moves, children, tally, .. } = &self.nodes[node];
        if children.len() < moves.len() {
            return moves[children.len()];
        }
        let ln_visits = ln(tally.visits);
        let mut best = (f64::NEG_INFINITY, moves[0]);
        for (&child, &action) in children.iter().zip(moves) {
            let score = upper_bound(*turn, self.nodes[child].tally, ln_visits, exploration);
            if score > best.0 {
                best = (score, action);
            }
        }
        best.1
    }

    fn add(&mut self, came_from: Option<(usize, Move)>, turn: Turn, moves: Vec<Move>) -> usize {
        let node = self.nodes.len();
        if let Some((parent, _)) = came_from {
            self.nodes[parent].children.push(node);
        }
        self.nodes.push(Node {
            came_from,
            turn,
            moves,
            children: Vec::new(),
            tally: Tally::default(),
        });
        node
    }

    /// Returns the move that leads to a node. The root has none.
    pub fn move_to(&self, node: usize) -> Option<Move> {
        self.nodes[node].came_from.map(|(_, action)| action)
    }

    /// Returns the child that a move leads to, if it has been added.
    pub fn child(&self, node: usize, action: Move) -> Option<usize> {
        self.nodes[node].children.iter().copied().find(|&child| self.move_to(child) == Some(action))
    }

    /// Lists the nodes from the root down to this one.
    pub fn path_to(&self, mut node: usize) -> Vec<usize> {
        let mut path = vec![node];
        while let Some((parent, _)) = self.nodes[node].came_from {
            node = parent;
            path.push(node);
        }
        path.reverse();
        path
    }

    /// Returns the child with the most visits. Between children with as many, the better mean decides.
    pub fn most_visited(&self, node: usize) -> Option<usize> {
        let sign = if self.nodes[node].turn == Turn::Min { -1.0 } else { 1.0 };
        let merit =
            |child: usize| (self.nodes[child].tally.visits, sign * self.nodes[child].tally.mean());
        let children = self.nodes[node].children.iter().copied();
        children.reduce(|best, child| if merit(child) > merit(best) { child } else { best })
    }

    /// Returns the move to play, which is the one that was tried most often. A high mean from a few
    /// visits may be luck, but selection keeps coming back only to a move that stays good.
    pub fn best_move(&self) -> Option<Move> {
        self.move_to(self.most_visited(0).filter(|_| self.nodes[0].turn != Turn::Chance)?)
    }
}
