//! Reads the tree that a search has left, in the same way for every kind of search.

use crate::ai::game_tree::{Bound, GameTree, Tally, Turn};
use crate::base::geometry::Direction;
use crate::games::snake::look_ahead::{LookAhead, Model, Position, Searched};
use crate::games::snake::rules::{Seat, World};

/// A search, with the model that it searched. Nodes are known by their numbers, and the root is 0.
pub struct Explored<'a> {
    pub model: Model<'a>,
    pub search: &'a LookAhead,
    /// What each node of a Monte Carlo search has counted, at the moment that is shown.
    pub(super) tallies: Vec<Tally>,
    /// The number of nodes that a Monte Carlo search has added by that moment.
    pub(super) grown: usize,
}

/// The moves that lead from the root to some position.
pub type Line = Vec<Direction>;

/// What the search found out about one node.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Finding {
    /// A depth-first search returned this value.
    Value(Bound, f64),
    /// These rollouts went through the node.
    Sampled(Tally),
}

impl<'a> Explored<'a> {
    /// Reads a finished search. `world` is what the snake in `seat` saw.
    pub fn new(world: &'a World, seat: Seat, search: &'a LookAhead) -> Self {
        let model = Model::new(world, seat, search.effort.depth());
        let tallies = match &search.searched {
            Searched::DepthFirst(_) => Vec::new(),
            Searched::MonteCarlo(tree) => tree.nodes.iter().map(|node| node.tally).collect(),
        };
        Self { model, search, grown: tallies.len(), tallies }
    }

    /// Lists the moves at a node, in the order of the search. A leaf has none.
    pub fn moves(&self, node: usize) -> &'a [Direction] {
        match &self.search.searched {
            Searched::DepthFirst(found) => &found.recording.visits[node].moves,
            Searched::MonteCarlo(tree) => &tree.nodes[node].moves,
        }
    }

    /// Returns the child that a move leads to, unless the move was pruned or has not been tried.
    pub fn child(&self, node: usize, way: Direction) -> Option<usize> {
        match &self.search.searched {
            Searched::DepthFirst(found) => found.recording.child(node, way),
            Searched::MonteCarlo(tree) => tree.child(node, way).filter(|&child| child < self.grown),
        }
    }

    pub fn finding(&self, node: usize) -> Finding {
        match &self.search.searched {
            Searched::DepthFirst(found) => {
                let recording = &found.recording;
                Finding::Value(recording.bound(node), recording.visits[node].decision.value)
            }
            Searched::MonteCarlo(_) => Finding::Sampled(self.tallies[node]),
        }
    }

    /// Returns the move that the search expects at a node. Expectimax expects no reply in particular,
    /// so for it this is the reply whose value is nearest to the mean.
    pub fn expected_move(&self, node: usize) -> Option<Direction> {
        match &self.search.searched {
            Searched::DepthFirst(found) => {
                let (recording, visit) = (&found.recording, &found.recording.visits[node]);
                let gap = |&child: &usize| {
                    (recording.visits[child].decision.value - visit.decision.value).abs()
                };
                let typical = || recording.children(node).min_by(|a, b| gap(a).total_cmp(&gap(b)));
                match visit.turn {
                    Turn::Chance => recording.move_to(typical()?),
                    Turn::Max | Turn::Min => visit.decision.best_move,
                }
            }
            Searched::MonteCarlo(tree) => tree.move_to(tree.most_visited(node)?),
        }
    }

    /// Returns the node at the end of a line, if the search went that far.
    pub fn node_at(&self, line: &[Direction]) -> Option<usize> {
        line.iter().try_fold(0, |node, &way| self.child(node, way))
    }

    /// Goes on from the end of a line with the expected moves, as far as the search went.
    pub fn continued(&self, mut line: Line) -> Line {
        let mut node = self.node_at(&line);
        while let Some((from, way)) = node.and_then(|it| Some((it, self.expected_move(it)?))) {
            line.push(way);
            node = self.child(from, way);
        }
        line
    }

    /// Lists the positions along a line, from the root to its end.
    pub fn positions(&self, line: &[Direction]) -> Vec<Position> {
        let mut positions = vec![self.model.start()];
        for (level, &way) in line.iter().enumerate() {
            positions.push(self.model.result(&positions[level], way));
        }
        positions
    }

    /// Returns the position at the end of a line.
    pub fn position(&self, line: &[Direction]) -> Position {
        self.positions(line)[line.len()]
    }

    /// Returns the number of ticks that the search looked ahead.
    pub fn ticks(&self) -> u32 {
        match &self.search.searched {
            Searched::DepthFirst(found) => found.depth / self.model.levels(1),
            Searched::MonteCarlo(_) => self.ticks_wanted(),
        }
    }

    /// Returns the number of ticks that the settings ask for, unless the match ends sooner.
    pub fn ticks_wanted(&self) -> u32 {
        self.search.effort.depth().min(self.model.ticks_left())
    }
}
