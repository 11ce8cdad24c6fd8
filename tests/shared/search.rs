//! The searches against the Moving AI benchmarks.

use rayon::prelude::*;
use vivarium::ai::search::Search;
use vivarium::tools::lab::{Algorithm, Board, Method, Moves, Terrain, read_scenario};

use crate::Shared;

crate::tests![a_star_and_jump_points_match_every_scenario];

fn a_star_and_jump_points_match_every_scenario(shared: &Shared) {
    shared.files("maps", ".map").par_iter().for_each(|map| {
        let read = |ending| std::fs::read_to_string(format!("{map}{ending}")).unwrap();
        let terrain = Terrain::new(Board::read(&read("")).unwrap(), Moves::Eight);
        let (queries, mut search) =
            (read_scenario(&read(".scen"), terrain.board.grid).unwrap(), Search::default());
        assert_eq!(queries.len(), read(".scen").trim().lines().count() - 1, "{map}");
        for (query, algorithm) in
            queries.iter().flat_map(|it| [(it, Algorithm::AStar), (it, Algorithm::JumpPoints)])
        {
            let verdict = Method::new(algorithm, Moves::Eight).run(
                &terrain,
                query.ends,
                &mut search,
                &mut (),
            );
            let length = verdict.path().map(|path| terrain.length(path));
            assert!(query.agrees_with(length), "{map}, {algorithm:?}, {query:?}: {length:?}");
        }
    });
}
