//! Every search of the lab against the `pathfinding` crate, on moves that are worked out afresh.

use proptest::prelude::*;
use vivarium::ai::search::{Search, Ties};
use vivarium::base::geometry::Grid;
use vivarium::base::named::Named;
use vivarium::tools::lab::{Algorithm, Board, Heuristic, Method, Moves, Terrain};

use crate::common::{Scratch, json, refusal, vivarium};

/// Each neighbour, and the cost of entering it in millionths.
fn steps(Board { grid, costs }: &Board, moves: Moves, node: usize) -> Vec<(usize, u64)> {
    let (x, y) = (node as i32 % grid.width, node as i32 / grid.width);
    let open = |dx: i32, dy: i32| {
        let is_inside = (0..grid.width).contains(&(x + dx)) && (0..grid.height).contains(&(y + dy));
        is_inside.then(|| ((y + dy) * grid.width + x + dx) as usize).filter(|&to| costs[to] > 0)
    };
    let mut ways = vec![(1, 0), (-1, 0), (0, 1), (0, -1)];
    for (dx, dy) in [(1, 1), (1, -1), (-1, 1), (-1, -1)] {
        let is_allowed = match moves {
            Moves::Four => false,
            Moves::Eight => open(dx, 0).is_some() && open(0, dy).is_some(),
            Moves::Hex => dx == y % 2 * 2 - 1,
        };
        ways.extend(is_allowed.then_some((dx, dy)));
    }
    let length = |dx, dy| if moves == Moves::Eight && dx * dy != 0 { 1_414_214 } else { 1_000_000 };
    let step = |(dx, dy)| open(dx, dy).map(|to| (to, length(dx, dy) * u64::from(costs[to])));
    ways.into_iter().filter_map(step).collect()
}

/// Some are wider than a word, which jump point search reads at a time.
fn boards() -> impl Strategy<Value = (Board, [usize; 2])> {
    let sides = prop_oneof![(1..14, 1..14), (50..140, 1..5), (1..5, 50..140)];
    (sides, prop_oneof![Just(1_u8), Just(9)], 2..60_u32).prop_flat_map(
        |((width, height), dearest, openness)| {
            let grid = Grid { width, height };
            let costs = prop::collection::vec(
                prop_oneof![1 => Just(0), openness => 1..=dearest],
                grid.area(),
            );
            (costs.prop_map(move |costs| Board { grid, costs }), [0..grid.area(), 0..grid.area()])
        },
    )
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: prop::test_runner::RngSeed::Fixed(1), cases: 1500, ..ProptestConfig::default() })]

    #[test]
    fn every_search_walks_a_real_path_and_only_one_with_a_caveat_misses_the_shortest(
        (board, [start, goal]) in boards(),
        moves in prop::sample::select(Moves::ALL),
        heuristic in prop::sample::select(Heuristic::ALL),
        ties in prop::sample::select(Ties::ALL),
    ) {
        let best = pathfinding::prelude::dijkstra(&start, |&node| steps(&board, moves, node), |&node| node == goal);
        let (terrain, mut search) = (Terrain::new(board.clone(), moves), Search::default());
        for &algorithm in Algorithm::ALL.iter().filter(|&&it| it != Algorithm::JumpPoints || moves == Moves::Eight) {
            let method = Method { heuristic, ties, ..Method::new(algorithm, moves) };
            let verdict = method.run(&terrain, [start, goal], &mut search, &mut ());
            prop_assert_eq!(verdict.path().is_some(), best.is_some(), "{:?}", method);
            if let Some((path, (_, best))) = verdict.path().zip(best.as_ref()) {
                let step = |pair: &[usize]| steps(&board, moves, pair[0]).into_iter().find(|step| step.0 == pair[1]);
                let walked: Option<u64> = path.windows(2).map(|pair| Some(step(pair)?.1)).sum();
                prop_assert_eq!((path[0], path.last(), walked.is_some()), (start, Some(&goal), true), "{:?}", method);
                prop_assert!(walked == Some(*best) || method.caveat(&terrain).is_some(), "{:?}", method);
            }
        }
    }
}

#[test]
fn the_command_answers_a_query_and_refuses_a_cell_outside() {
    let folder = Scratch::new();
    let map = folder.write("a.map", "type octile\nheight 3\nwidth 5\nmap\n.....\n.@@@.\n.....\n");
    assert_eq!(json(&format!("search {map} --start 2,0 --goal 2,2"))["length"], 6.0);
    let said = refusal(&format!("search {map} --start 0,0 --goal 2,4"));
    assert!(said.contains("5 wide") && said.contains("3 high"), "{said}");

    let status = |length| {
        let scenario = folder.write("a.scen", format!("version 1\n0 a.map 5 3 2 0 2 2 {length}"));
        vivarium(&format!("search {map} --scen {scenario}")).status.code()
    };
    assert_eq!([status(6.0), status(5.9)], [Some(0), Some(1)]);
}
