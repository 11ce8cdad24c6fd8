//! An algorithm with its choices: how it runs, and what it cannot promise.

use std::ops::Range;

use strum::{IntoStaticStr, VariantArray, VariantNames};

use super::{Heuristic, Moves, Terrain, WATER};
use crate::ai::search::{Node, Observer, Policy, Priority, Search, Ties, unroll};

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr, VariantArray, VariantNames,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Algorithm {
    #[strum(serialize = "bfs")]
    BreadthFirst,
    #[strum(serialize = "dfs")]
    DepthFirst,
    Dijkstra,
    Greedy,
    #[strum(serialize = "astar")]
    AStar,
    Weighted,
    #[strum(serialize = "jps")]
    JumpPoints,
}

impl Algorithm {
    pub fn has_heuristic(self) -> bool {
        self > Self::Dijkstra
    }

    pub fn has_ties(self) -> bool {
        self > Self::DepthFirst
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Method {
    pub algorithm: Algorithm,
    pub heuristic: Heuristic,
    pub ties: Ties,
    /// What weighted A* multiplies `h` by, in hundredths.
    pub weight: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Verdict {
    /// Every cell, from the start to the goal.
    Found(Vec<Node>),
    NoPath,
    GoalBlocked,
    Unfinished,
    /// Jump point search is for squares with eight neighbours.
    NeedsDiagonals,
}

/// Why a method may miss the shortest path.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Caveat {
    CountsSteps,
    TakesAnyPath,
    IgnoresCostSoFar,
    Overestimates(Heuristic),
    Inflates(u32),
    IgnoresTerrain,
}

impl Method {
    pub fn new(algorithm: Algorithm, moves: Moves) -> Self {
        Self { algorithm, heuristic: Heuristic::best_for(moves), ties: Ties::LowH, weight: 200 }
    }

    /// How its estimate is written.
    pub fn estimate_name(self) -> &'static str {
        if self.algorithm == Algorithm::Weighted { "w·h" } else { "h" }
    }

    /// Names the figure that orders the open list.
    /// If the list is ordered by age, it names the cost so far.
    pub fn figure_name(self) -> &'static str {
        match self.algorithm {
            Algorithm::Greedy => "h",
            Algorithm::Weighted => "g + w·h",
            it if it.has_heuristic() => "g + h",
            _ => "g",
        }
    }

    pub fn policy(self) -> Policy {
        let order = match self.algorithm {
            Algorithm::BreadthFirst => Priority::Oldest,
            Algorithm::DepthFirst => Priority::Newest,
            Algorithm::Greedy => Priority::Nearest,
            _ => Priority::Cheapest,
        };
        Policy { order, ties: self.ties }
    }

    pub fn run(
        self,
        terrain: &Terrain,
        ends: [Node; 2],
        search: &mut Search,
        observer: &mut impl Observer,
    ) -> Verdict {
        self.run_slice(terrain, ends, search, observer, 0..u64::MAX)
    }

    /// Makes the expansions whose numbers are in `slice`.
    /// The earlier ones must be the last that `search` made.
    pub fn run_slice(
        self,
        terrain: &Terrain,
        [start, goal]: [Node; 2],
        search: &mut Search,
        observer: &mut impl Observer,
        slice: Range<u64>,
    ) -> Verdict {
        let (grid, policy) = (terrain.board.grid, self.policy());
        let heuristic =
            if self.algorithm.has_heuristic() { self.heuristic } else { Heuristic::Zero };
        let distance = heuristic.toward(goal, grid, terrain.moves);
        let is_weighted = self.algorithm == Algorithm::Weighted;
        let estimate =
            |node| if is_weighted { distance(node) * self.weight / 100 } else { distance(node) };
        let is_afloat = terrain.board.costs[start] == WATER;
        let (is_first, length) = (slice.start == 0, slice.end - slice.start);
        let cells = match self.algorithm {
            _ if start != goal && !terrain.board.is_open(goal, is_afloat) => {
                return Verdict::GoalBlocked;
            }
            Algorithm::JumpPoints if terrain.moves != Moves::Eight => {
                return Verdict::NeedsDiagonals;
            }
            Algorithm::JumpPoints => {
                let graph = terrain.jump_map(is_afloat).toward(goal);
                is_first.then(|| search.begin(&graph, start, estimate(start), policy, observer));
                search
                    .go_on(&graph, Some(goal), estimate, policy, observer, length)
                    .map(|jumps| Some(unroll(grid, &jumps?.nodes)))
            }
            _ => {
                is_first.then(|| search.begin(terrain, start, estimate(start), policy, observer));
                search
                    .go_on(terrain, Some(goal), estimate, policy, observer, length)
                    .map(|path| Some(path?.nodes))
            }
        };
        cells.map_or(Verdict::Unfinished, |cells| cells.map_or(Verdict::NoPath, Verdict::Found))
    }

    /// Returns why this method may miss the shortest path, or `None` if it is sure to find one.
    pub fn caveat(self, terrain: &Terrain) -> Option<Caveat> {
        let has_terrain = terrain.board.has_terrain();
        match self.algorithm {
            Algorithm::BreadthFirst => {
                (has_terrain || terrain.moves == Moves::Eight).then_some(Caveat::CountsSteps)
            }
            Algorithm::DepthFirst => Some(Caveat::TakesAnyPath),
            Algorithm::Dijkstra => None,
            Algorithm::Greedy => Some(Caveat::IgnoresCostSoFar),
            Algorithm::JumpPoints if has_terrain => Some(Caveat::IgnoresTerrain),
            _ if self.heuristic.can_overestimate(terrain.moves) => {
                Some(Caveat::Overestimates(self.heuristic))
            }
            Algorithm::Weighted if self.weight > 100 && self.heuristic != Heuristic::Zero => {
                Some(Caveat::Inflates(self.weight))
            }
            _ => None,
        }
    }
}

impl Verdict {
    pub fn path(&self) -> Option<&[Node]> {
        if let Self::Found(path) = self { Some(path) } else { None }
    }
}
