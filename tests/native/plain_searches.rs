//! Checks that each plain search and its fast version expand the same nodes in the same order, and
//! return the same path.

use proptest::prelude::*;
use proptest::test_runner::TestCaseResult;
use vivarium::ai::search::{
    Cost, DIAGONAL, Graph, JumpMap, Node, Path, Policy, Priority, Recording, STRAIGHT, Search,
    SmallGraph, Ties, a_star, breadth_first, depth_first, dijkstra, greedy_best_first,
    jump_point_search, unroll,
};
use vivarium::base::geometry::{Cell, Grid};

use crate::search::{Terrain, seeded, terrains};

/// A graph to search, with a start, a goal and an estimate for each node.
#[derive(Clone, Debug)]
struct Problem {
    graph: SmallGraph,
    start: Node,
    goal: Node,
    h: Vec<Cost>,
}

/// What one search did.
#[derive(Debug, PartialEq)]
struct Run {
    expanded: Vec<Node>,
    path: Option<Path>,
}

/// Runs a plain search, which is given the function to call for each expansion.
fn run_plain(search: impl FnOnce(&mut dyn FnMut(Node)) -> Option<Path>) -> Run {
    let mut expanded = Vec::new();
    let path = search(&mut |node| expanded.push(node));
    Run { expanded, path }
}

/// Runs the fast search. A flood goes first and leaves its records behind, as happens in a game.
fn run_fast(
    graph: &impl Graph,
    start: Node,
    goal: Node,
    order: Priority,
    h: impl Fn(Node) -> Cost,
) -> Run {
    let mut search = Search::default();
    search.flood(graph, goal);
    let policy = Policy { order, ties: Ties::LowH };
    let mut recording = Recording::default();
    let path = search.best_first(graph, start, Some(goal), h, policy, &mut recording);
    Run { expanded: recording.expansions().collect(), path }
}

/// Makes one-way graphs with loops, repeated edges and free edges. Small costs give many ties, and
/// large costs go round the buckets of the fast open list. The estimates need not be consistent,
/// because the two versions must agree even when the heuristic is bad.
fn random_graphs() -> impl Strategy<Value = Problem> {
    let sizes = (1..20_usize, prop_oneof![Just(4), Just(300)]);
    sizes.prop_flat_map(|(nodes, cost_limit): (usize, Cost)| {
        let edges = prop::collection::vec((0..nodes, 0..nodes, 0..cost_limit), 0..4 * nodes);
        let estimates = prop::collection::vec(0..cost_limit, nodes);
        (edges, 0..nodes, 0..nodes, estimates).prop_map(move |(edges, start, goal, h)| Problem {
            graph: SmallGraph::new(nodes, &edges),
            start,
            goal,
            h,
        })
    })
}

/// Describes a terrain as a problem, with the Manhattan distance as its heuristic.
fn grid_problem((terrain, start, goal): (Terrain, Node, Node)) -> Problem {
    let grid = terrain.0;
    let mut edges = Vec::new();
    for from in 0..grid.area() {
        for (to, cost) in terrain.neighbours(from, 0) {
            edges.push((from, to, cost));
        }
    }
    let h = grid.cells().map(|cell| cell.manhattan(grid.cell(goal))).collect();
    Problem { graph: SmallGraph::new(grid.area(), &edges), start, goal, h }
}

fn problems() -> impl Strategy<Value = Problem> {
    prop_oneof![random_graphs(), terrains().prop_map(grid_problem)]
}

/// A grid of free and blocked cells, with a start and a goal. As a graph, it has the single steps
/// that jump point search allows: eight neighbours, and no cutting of corners.
#[derive(Clone, Debug)]
struct Maze {
    grid: Grid,
    is_free: Vec<bool>,
    start: Node,
    goal: Node,
}

impl Maze {
    fn can_enter(&self, x: i32, y: i32) -> bool {
        let cell = Cell::new(x, y);
        self.grid.contains(cell) && self.is_free[self.grid.index(cell)]
    }

    fn octile_distance(&self, node: Node) -> Cost {
        let cell = self.grid.cell(node);
        let goal = self.grid.cell(self.goal);
        let across = cell.x.abs_diff(goal.x);
        let down = cell.y.abs_diff(goal.y);
        across.min(down) * DIAGONAL + across.abs_diff(down) * STRAIGHT
    }

    fn plain_jumps(&self) -> Run {
        let is_free = |node: Node| self.is_free[node];
        run_plain(|expand| jump_point_search(self.grid, is_free, self.start, self.goal, expand))
    }

    fn fast_jumps(&self) -> Run {
        let map = JumpMap::new(self.grid, |node| self.is_free[node]);
        let h = |node| self.octile_distance(node);
        run_fast(&map.toward(self.goal), self.start, self.goal, Priority::Cheapest, h)
    }

    /// Checks that the path is made of legal steps from the start to the goal, at its stated cost.
    fn check_walk(&self, path: &Path) -> TestCaseResult {
        let cells = unroll(self.grid, &path.nodes);
        prop_assert_eq!(cells.first(), Some(&self.start));
        prop_assert_eq!(cells.last(), Some(&self.goal));
        let mut walked = 0;
        for pair in cells.windows(2) {
            let step = self.neighbours(pair[0], 0).into_iter().find(|&(to, _)| to == pair[1]);
            let (_, cost) = step.ok_or(TestCaseError::fail("the path has an illegal step"))?;
            walked += cost;
        }
        prop_assert_eq!(walked, path.cost);
        Ok(())
    }
}

impl Graph for Maze {
    fn node_count(&self) -> usize {
        self.grid.area()
    }

    fn steps_from(&self, node: Node, _: Cost, mut step: impl FnMut(Node, Cost)) {
        let Cell { x, y } = self.grid.cell(node);
        for (dx, dy) in [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)] {
            let is_diagonal = dx != 0 && dy != 0;
            let cuts_corner =
                is_diagonal && !(self.can_enter(x + dx, y) && self.can_enter(x, y + dy));
            if self.can_enter(x + dx, y + dy) && !cuts_corner {
                let cost = if is_diagonal { DIAGONAL } else { STRAIGHT };
                step(self.grid.index(Cell::new(x + dx, y + dy)), cost);
            }
        }
    }
}

/// Makes mazes from nearly empty to crowded. Some are long enough that a fast scan needs several
/// reads. The start and the goal may be blocked.
fn mazes() -> impl Strategy<Value = Maze> {
    let sizes = prop_oneof![4 => (1..16, 1..16), 1 => (50..130, 1..5), 1 => (1..5, 50..130)];
    let free_shares = prop::sample::select(vec![0.995, 0.9, 0.8, 0.65]);
    (sizes, free_shares).prop_flat_map(|((width, height), free_share)| {
        let grid = Grid { width, height };
        let cells = prop::collection::vec(prop::bool::weighted(free_share), grid.area());
        (cells, 0..grid.area(), 0..grid.area()).prop_map(move |(is_free, start, goal)| Maze {
            grid,
            is_free,
            start,
            goal,
        })
    })
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn breadth_first_agrees(Problem { graph, start, goal, h } in problems()) {
        let plain = run_plain(|expand| breadth_first(&graph, start, goal, expand));
        prop_assert_eq!(plain, run_fast(&graph, start, goal, Priority::Oldest, |node| h[node]));
    }

    #[test]
    fn depth_first_agrees(Problem { graph, start, goal, h } in problems()) {
        let plain = run_plain(|expand| depth_first(&graph, start, goal, expand));
        prop_assert_eq!(plain, run_fast(&graph, start, goal, Priority::Newest, |node| h[node]));
    }

    #[test]
    fn dijkstra_agrees(Problem { graph, start, goal, .. } in problems()) {
        let plain = run_plain(|expand| dijkstra(&graph, start, goal, expand));
        // A flood breaks ties the other way, so only its cost must be the same.
        let flood = Search::default().flood(&graph, start);
        prop_assert_eq!(plain.path.as_ref().map(|path| path.cost), flood.cost(goal));
        prop_assert_eq!(plain, run_fast(&graph, start, goal, Priority::Cheapest, |_| 0));
    }

    #[test]
    fn greedy_best_first_agrees(Problem { graph, start, goal, h } in problems()) {
        let h = |node: Node| h[node];
        let plain = run_plain(|expand| greedy_best_first(&graph, start, goal, h, expand));
        prop_assert_eq!(plain, run_fast(&graph, start, goal, Priority::Nearest, h));
    }

    #[test]
    fn a_star_agrees(Problem { graph, start, goal, h } in problems()) {
        let h = |node: Node| h[node];
        let plain = run_plain(|expand| a_star(&graph, start, goal, h, expand));
        prop_assert_eq!(&plain.path, &Search::default().a_star(&graph, start, goal, h, &mut ()));
        prop_assert_eq!(plain, run_fast(&graph, start, goal, Priority::Cheapest, h));
    }

    #[test]
    fn jump_point_search_agrees(maze in mazes()) {
        prop_assert_eq!(maze.plain_jumps(), maze.fast_jumps());
    }

    #[test]
    fn jump_points_give_a_legal_path_as_cheap_as_dijkstras(maze in mazes()) {
        let jumps = maze.plain_jumps().path;
        let cheapest = dijkstra(&maze, maze.start, maze.goal, |_| {});
        prop_assert_eq!(jumps.as_ref().map(|path| path.cost), cheapest.map(|path| path.cost));
        if let Some(path) = jumps {
            maze.check_walk(&path)?;
        }
    }
}

#[test]
fn every_search_handles_a_goal_that_is_the_start_or_is_walled_off() {
    // S # .
    let maze = |goal| Maze {
        grid: Grid { width: 3, height: 1 },
        is_free: vec![true, false, true],
        start: 0,
        goal,
    };
    let stay_put = Path { nodes: vec![0], cost: 0 };
    for (goal, path) in [(0, Some(stay_put)), (2, None)] {
        let maze = maze(goal);
        let h = |node| maze.octile_distance(node);
        let mut runs = vec![
            run_plain(|expand| breadth_first(&maze, 0, goal, expand)),
            run_plain(|expand| depth_first(&maze, 0, goal, expand)),
            run_plain(|expand| dijkstra(&maze, 0, goal, expand)),
            run_plain(|expand| greedy_best_first(&maze, 0, goal, h, expand)),
            run_plain(|expand| a_star(&maze, 0, goal, h, expand)),
            maze.plain_jumps(),
            maze.fast_jumps(),
        ];
        for order in [Priority::Oldest, Priority::Newest, Priority::Cheapest, Priority::Nearest] {
            runs.push(run_fast(&maze, 0, goal, order, h));
        }
        for run in runs {
            assert_eq!(run, Run { expanded: vec![0], path: path.clone() });
        }
    }
}
