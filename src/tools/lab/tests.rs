use super::*;
use crate::ai::search::{Recording, Search};
use crate::base::geometry::{Cell, Grid, Hex, HexGrid};
use crate::base::named::Named;

fn terrain(rows: &str, moves: Moves) -> Terrain {
    Terrain::new(Board::read(rows).unwrap(), moves)
}

fn run(method: Method, terrain: &Terrain, from: (i32, i32), to: (i32, i32)) -> Verdict {
    let ends = [from, to].map(|cell| terrain.board.grid.index(Cell::from(cell)));
    method.run(terrain, ends, &mut Search::default(), &mut ())
}

/// Returns the length of A*'s path in thousandths of a cell. With diagonals, it also checks that
/// jump point search agrees.
fn length(rows: &str, moves: Moves, from: (i32, i32), to: (i32, i32)) -> Result<i64, Verdict> {
    let terrain = terrain(rows, moves);
    let by = |algorithm| {
        let verdict = run(Method::new(algorithm, moves), &terrain, from, to);
        verdict.path().map(|path| (terrain.length(path) * 1000.0).round() as i64).ok_or(verdict)
    };
    assert!(moves != Moves::Eight || by(Algorithm::JumpPoints) == by(Algorithm::AStar));
    by(Algorithm::AStar)
}

#[test]
fn odd_ends_have_answers_of_their_own() {
    for &moves in Moves::ALL {
        assert_eq!(length("...", moves, (1, 0), (1, 0)), Ok(0));
        assert_eq!(length("#..", moves, (0, 0), (2, 0)), Ok(2000));
        assert_eq!(length("..#", moves, (0, 0), (2, 0)), Err(Verdict::GoalBlocked));
        assert_eq!(length("..#./..#.", moves, (0, 0), (3, 0)), Err(Verdict::NoPath));
    }
}

#[test]
fn a_walled_off_goal_costs_only_the_cells_on_this_side() {
    let mut search = Search::default();
    Method::new(Algorithm::AStar, Moves::Eight).run(
        &terrain("..#./..#.", Moves::Eight),
        [0, 3],
        &mut search,
        &mut (),
    );
    assert_eq!(search.expansions(), 4);
}

#[test]
fn the_same_query_twice_gives_the_same_path() {
    let (terrain, mut search) =
        (Terrain::new(BoardName::Rooms.load(), Moves::Eight), Search::default());
    for &algorithm in Algorithm::ALL {
        let mut run = || {
            Method::new(algorithm, Moves::Eight).run(
                &terrain,
                terrain.board.usual_ends(),
                &mut search,
                &mut (),
            )
        };
        let first = run();
        assert!(first.path().is_some() && first == run(), "{algorithm:?}");
    }
}

#[test]
fn corners_are_not_cut() {
    assert_eq!(length("#./.#", Moves::Eight, (1, 0), (0, 1)), Err(Verdict::NoPath));
    assert_eq!(length("#./..", Moves::Eight, (1, 0), (0, 1)), Ok(2000));
}

#[test]
fn manhattan_overestimates_with_diagonals_and_the_lab_says_so() {
    let rows = ".../.../.#./.../.../...";
    assert_eq!(length(rows, Moves::Eight, (0, 0), (2, 5)), Ok(5828));
    let method =
        Method { heuristic: Heuristic::Manhattan, ..Method::new(Algorithm::AStar, Moves::Eight) };
    assert_eq!(
        method.caveat(&terrain(rows, Moves::Eight)),
        Some(Caveat::Overestimates(Heuristic::Manhattan))
    );
    assert_eq!(method.caveat(&terrain(rows, Moves::Four)), None);
}

#[test]
fn dear_ground_is_gone_round() {
    assert_eq!(length("191/111", Moves::Four, (0, 0), (2, 0)), Ok(4000));
}

#[test]
fn two_hexagons_to_the_north_east_are_two_steps() {
    let grid = HexGrid(Grid::square(5));
    let cell = |q, r| grid.0.cell(grid.tile(Hex { q, r: r + 2 }).unwrap()).into();
    assert_eq!(length(&"...../".repeat(5), Moves::Hex, cell(0, 0), cell(2, -2)), Ok(2000));
}

#[test]
fn each_algorithm_expands_in_its_own_order() {
    let order = |algorithm| {
        let mut recording = Recording::default();
        Method::new(algorithm, Moves::Four).run(
            &terrain(".../.5./...", Moves::Four),
            [3, 5],
            &mut Search::default(),
            &mut recording,
        );
        Vec::from_iter(recording.expansions())
    };
    assert_eq!(order(Algorithm::BreadthFirst), [3, 0, 4, 6, 1, 5]);
    assert_eq!(order(Algorithm::DepthFirst), [3, 6, 7, 8, 5]);
    assert_eq!(order(Algorithm::Dijkstra), [3, 6, 0, 1, 7, 8, 2, 5]);
    assert_eq!(order(Algorithm::Greedy), [3, 4, 5]);
    assert_eq!(order(Algorithm::AStar), [3, 6, 7, 8, 5]);
}

#[test]
fn a_map_is_read_however_it_was_saved() {
    let clean = "type octile\nheight 2\nwidth 3\nmap\n.@G\nTS.\n";
    let saved = [
        clean.replace('\n', "\r\n"),
        clean.replace('\n', " \n\n"),
        clean.replace(' ', "\t").to_uppercase(),
        format!("\u{feff}{}", clean.trim().to_lowercase()),
        clean.replace("height 2\nwidth 3", "width 3\nheight 2"),
    ];
    for text in saved {
        assert_eq!(
            Board::read(&text).map(|board| board.write()),
            Ok(".#.\n#..\n".into()),
            "{text:?}"
        );
    }
}

#[test]
fn a_bad_map_names_its_line_and_cause() {
    for (text, line, fault) in [
        ("type octile-corner\n", 1, MapFault::OtherType("octile-corner".into())),
        ("type octile\nheight 2000000000\nwidth 9", 2, MapFault::BadSide("2000000000".into())),
        ("height 2048\nwidth 2048\nmap\n..", 4, MapFault::RowCount { found: 1, wanted: 2048 }),
        ("height 1\nmap\n..", 2, MapFault::Missing("width")),
        ("..\n\n...", 3, MapFault::RowLength { found: 3, wanted: 2 }),
        ("../.é", 1, MapFault::UnknownSign('é')),
        (" \n", 1, MapFault::Empty),
    ] {
        assert_eq!(Board::read(text), Err(MapError { line, fault }));
    }
}

#[test]
fn a_scenario_is_read_however_it_was_saved() {
    let grid = Grid { width: 5, height: 3 };
    for row in [
        "0\tmy maps/a.map\t5\t3\t0\t0\t1\t1\t1.5",
        "0 a 5 3 0 0 1 1 1.5",
        "0,a,5,3,0,0,1,1,1.5",
        "0;a;5;3;0;0;1;1;1,5",
    ] {
        assert_eq!(
            read_scenario(&format!("Version 1\r\n{row}\r\n\r\n"), grid),
            Ok(vec![Query { ends: [0, 6], length: Some(1.5) }])
        );
    }
    assert_eq!(read_scenario("0 a 5 3 0 0 1 1 0", grid).unwrap()[0].length, None);
    assert_eq!(
        read_scenario("0 a 5 3 0 0 2 4 1", grid).unwrap_err().fault,
        MapFault::Outside(Cell::new(2, 4), grid)
    );
}

#[test]
fn every_shipped_board_has_a_path() {
    for (&name, &moves) in
        BoardName::ALL.iter().flat_map(|name| Moves::ALL.iter().map(move |moves| (name, moves)))
    {
        let terrain = Terrain::new(name.load(), moves);
        let verdict = Method::new(Algorithm::AStar, moves).run(
            &terrain,
            terrain.board.usual_ends(),
            &mut Search::default(),
            &mut (),
        );
        assert!(verdict.path().is_some_and(|path| path.len() > 6), "{name:?}");
    }
}
