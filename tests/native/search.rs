//! Checks our A* against an independent one, from the `pathfinding` crate.

use proptest::prelude::*;
use vivarium::ai::search::{Cost, Graph, Node, Search};
use vivarium::base::geometry::{Direction, Grid};

/// A grid with four neighbours, and the cost of entering each cell. A cost of 0 is a wall.
#[derive(Debug)]
pub struct Terrain(pub Grid, Vec<Cost>);

impl Terrain {
    fn steps(&self, node: Node) -> Vec<(Node, Cost)> {
        let around = Direction::CLOCKWISE.map(|way| self.0.cell(node).step(way));
        let inside = around.into_iter().filter(|&cell| self.0.contains(cell));
        let steps = inside.map(|cell| (self.0.index(cell), self.1[self.0.index(cell)]));
        steps.filter(|&(_, cost)| cost > 0).collect()
    }
}

impl Graph for Terrain {
    fn node_count(&self) -> usize {
        self.0.area()
    }

    fn steps_from(&self, node: Node, _: Cost, mut step: impl FnMut(Node, Cost)) {
        for (to, cost) in self.steps(node) {
            step(to, cost);
        }
    }
}

/// Makes random terrains, each with a start and a goal.
pub fn terrains() -> impl Strategy<Value = (Terrain, Node, Node)> {
    (1..16, 1..16, 2..6_u32).prop_flat_map(|(width, height, roughness)| {
        let grid = Grid { width, height };
        let costs =
            prop::collection::vec(prop_oneof![1 => Just(0), 3 => 1..roughness], grid.area());
        (costs.prop_map(move |costs| Terrain(grid, costs)), 0..grid.area(), 0..grid.area())
    })
}

/// Tries the same random cases on every run.
pub fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = prop::test_runner::RngSeed::Fixed(1);
    ProptestConfig { rng_seed, cases, ..ProptestConfig::default() }
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn a_star_finds_a_real_path_as_cheap_as_the_crates((terrain, start, goal) in terrains()) {
        let manhattan = |node| terrain.0.cell(node).manhattan(terrain.0.cell(goal));
        let theirs = pathfinding::prelude::astar(
            &start,
            |&node| terrain.steps(node),
            |&node| manhattan(node),
            |&node| node == goal,
        );
        let mut search = Search::default();
        let ours = search.a_star(&terrain, start, goal, manhattan, &mut ());
        prop_assert_eq!(&search.a_star(&terrain, start, goal, manhattan, &mut ()), &ours);
        prop_assert_eq!(ours.as_ref().map(|path| path.cost), theirs.map(|(_, cost)| cost));
        if let Some(path) = ours {
            let step = |pair: &[Node]| terrain.steps(pair[0]).into_iter().find(|step| step.0 == pair[1]);
            let walked: Option<Cost> = path.nodes.windows(2).map(|pair| Some(step(pair)?.1)).sum();
            prop_assert_eq!((path.nodes[0], path.nodes.last(), walked), (start, Some(&goal), Some(path.cost)));
        }
    }
}
