//! An exam tree, together with one search of it.

use std::f64::consts::SQRT_2;

use itertools::Itertools;

use super::{Algorithm, GAME_TREE, Limit, Method, USUAL, tree_of};
use crate::ai::game_tree::exam_tree::{NodeId, reachable};
use crate::ai::game_tree::{
    Bound, Decision, DepthFirst, ExamTree, GameTree, MonteCarloTree, Recording, Turn, is_above,
    monte_carlo,
};
use crate::base::language::Phrase;
use crate::base::random::{Random, Stream};
use crate::base::settings::{SettingError, Settings};
use crate::phrase;

/// A tree as a search sees it: an inner node at the depth limit looks like a leaf.
pub struct Limited {
    pub tree: ExamTree,
    /// For each node, whether it is an inner node at which the search must stop.
    stops: Vec<bool>,
}

pub enum Run {
    /// The nodes that were entered, and for each of them whether its value is exact.
    DepthFirst(Recording<NodeId>, Vec<Bound>),
    MonteCarlo(MonteCarloTree<NodeId>),
}

pub struct Working {
    pub game: Limited,
    pub method: Method,
    pub run: Run,
}

impl Limited {
    /// Refuses a limit that would stop the search at a node which has no estimate.
    pub fn new(tree: ExamTree, limit: Limit) -> Result<Self, Phrase> {
        // A node's parent comes before it, so both counts are known by the time they are needed.
        let mut above = vec![(0, 0); tree.nodes.len()];
        let mut stops = vec![false; tree.nodes.len()];
        for (id, node) in tree.nodes.iter().enumerate().filter(|(_, it)| !it.children.is_empty()) {
            let ((levels, rounds), is_max) = (above[id], node.turn == Turn::Max);
            stops[id] =
                limit == Limit::Levels(levels) || (limit == Limit::Rounds(rounds) && is_max);
            if stops[id] && node.value.is_none() {
                let fault = phrase!("game-tree-no-estimate", name = node.name);
                return Err(phrase!("at-line", line = node.line, fault));
            }
            node.children
                .iter()
                .for_each(|&child| above[child] = (levels + 1, rounds + u32::from(is_max)));
        }
        Ok(Self { tree, stops })
    }

    /// Returns the children that the search may go on to.
    pub fn children(&self, node: NodeId) -> &[NodeId] {
        if self.stops[node] { &[] } else { &self.tree.nodes[node].children }
    }

    /// Lists a node and everything that the search may reach below it, in the order of minimax.
    pub fn within(&self, node: NodeId) -> Vec<NodeId> {
        reachable(self, node)
    }
}

impl GameTree for Limited {
    type State = NodeId;
    type Move = NodeId;

    fn turn(&self, node: &NodeId) -> Turn {
        self.tree.turn(node)
    }

    fn moves(&self, &node: &NodeId) -> Vec<NodeId> {
        self.children(node).into()
    }

    fn result(&self, _: &NodeId, child: NodeId) -> NodeId {
        child
    }

    fn evaluate(&self, node: &NodeId) -> f64 {
        self.tree.evaluate(node)
    }

    fn chance(&self, node: &NodeId, child: NodeId) -> f64 {
        self.tree.chance(node, child)
    }
}

impl Working {
    pub fn read(settings: &Settings) -> Result<Self, SettingError> {
        let (source, method) = (settings.file(GAME_TREE)?, Method::read(settings)?);
        let working =
            tree_of(source.as_deref().unwrap_or(USUAL)).and_then(|tree| Self::new(tree, method));
        working.map_err(|fault| settings.refuse_file(GAME_TREE, &fault))
    }

    pub fn new(tree: ExamTree, method: Method) -> Result<Self, Phrase> {
        let game = Limited::new(tree, method.limit)?;
        let run = match method.depth_first() {
            Some(search) => {
                let mut recording = Recording::default();
                search.search(&game, &ExamTree::ROOT, u32::MAX, &mut recording);
                let bounds =
                    (0..recording.visits.len()).map(|visit| recording.bound(visit)).collect();
                Run::DepthFirst(recording, bounds)
            }
            None => {
                let mut random = Random::new(method.seed, Stream::Agent(0));
                let exploration = exploration(&game);
                Run::MonteCarlo(monte_carlo(
                    &game,
                    ExamTree::ROOT,
                    u32::MAX,
                    method.rollouts,
                    exploration,
                    &mut random,
                ))
            }
        };
        Ok(Self { game, method, run })
    }

    /// Returns the nodes that a depth-first search entered. Monte Carlo search has no such record.
    pub fn recording(&self) -> Option<&Recording<NodeId>> {
        if let Run::DepthFirst(recording, _) = &self.run { Some(recording) } else { None }
    }

    pub fn tree(&self) -> &ExamTree {
        &self.game.tree
    }

    /// Returns the root's value and move. Monte Carlo search's value is the mean result of that move.
    pub fn decision(&self) -> Decision<NodeId> {
        match &self.run {
            Run::DepthFirst(recording, _) => recording.decision(),
            Run::MonteCarlo(grown) => {
                let best_move = grown.best_move();
                let node = best_move.and_then(|child| grown.child(0, child)).unwrap_or(0);
                Decision { value: grown.nodes[node].tally.mean(), best_move }
            }
        }
    }

    /// Lists the nodes in the order in which they were first entered, starting with the root.
    pub fn visited(&self) -> Vec<NodeId> {
        let moves = match &self.run {
            Run::DepthFirst(recording, _) => recording.moves_made().collect_vec(),
            Run::MonteCarlo(grown) => {
                (0..grown.nodes.len()).filter_map(|it| grown.move_to(it)).collect()
            }
        };
        [vec![ExamTree::ROOT], moves].concat()
    }

    /// Says who moves at a node, as this search sees it. Expectimax takes a min node for a chance node.
    pub fn turn(&self, node: NodeId) -> Turn {
        match self.game.turn(&node) {
            Turn::Min if self.method.algorithm == Algorithm::Expectimax => Turn::Chance,
            turn => turn,
        }
    }

    /// Returns a node's value with nothing pruned. For Monte Carlo search, this is its minimax value.
    pub fn true_value(&self, node: NodeId) -> f64 {
        self.unpruned().search(&self.game, &node, u32::MAX, &mut ()).value
    }

    /// Returns the true value of every node that the search may reach, and 0 for any other.
    pub fn true_values(&self) -> Vec<f64> {
        let mut recording = Recording::default();
        self.unpruned().search(&self.game, &ExamTree::ROOT, u32::MAX, &mut recording);
        let mut values = vec![0.0; self.tree().nodes.len()];
        for (place, visit) in recording.visits.iter().enumerate() {
            values[recording.move_to(place).unwrap_or(ExamTree::ROOT)] = visit.decision.value;
        }
        values
    }

    fn unpruned(&self) -> DepthFirst {
        if self.method.algorithm == Algorithm::Expectimax {
            DepthFirst::Expectimax
        } else {
            DepthFirst::Minimax
        }
    }

    /// Says whether a child of the root is one of its best moves, although perhaps not the first of them.
    pub fn is_a_best_move(&self, child: NodeId) -> bool {
        self.game.children(ExamTree::ROOT).contains(&child)
            && is_same(self.true_value(child), self.true_value(ExamTree::ROOT))
    }
}

/// Says whether two values are equal, apart from rounding errors.
pub fn is_same(a: f64, b: f64) -> bool {
    a == b || (a.is_finite() && b.is_finite() && !is_above(a, b) && !is_above(b, a))
}

/// Returns the constant of the UCT rule: the usual √2, scaled by the range of the leaves.
pub fn exploration(game: &Limited) -> f64 {
    let leaves =
        game.within(ExamTree::ROOT).into_iter().filter(|&node| game.children(node).is_empty());
    let (least, most) =
        leaves.map(|leaf| game.evaluate(&leaf)).minmax().into_option().unwrap_or_default();
    SQRT_2 * (most - least)
}
