//! A student's search and heuristic in the lab.

use crate::common::page::said;
use crate::common::window::Window;

fn findings(board: &str, source: &str) -> String {
    let mut window = Window::open(&format!("?game=search&edit=program&{board}"));
    said(&window.enter("source", source).click("try").finish().app)
}

#[test]
fn a_path_is_checked() {
    let row = "board=...&start=0,0&goal=2,0";
    for (path, words) in [
        ("[(0, 0), (1, 0), (2, 0)]", "a shortest"),
        ("[(0, 0), (1, 0), (0, 0), (1, 0), (2, 0)]", "2 more"),
        ("[(0, 0), (2, 0)]", "(0,0) to (2,0)"),
        ("[(1, 0), (2, 0)]", "start"),
        ("None", "there is one"),
    ] {
        let said = findings(row, &format!("def search(problem): return {path}"));
        assert!(said.contains(words), "{path}: {said}");
    }
}

#[test]
fn the_first_expansion_that_differs_is_named() {
    let said = findings(
        "board=.....&start=2,0&goal=4,0",
        include_str!("../../../www/programs/en/search.py"),
    );
    assert!(said.contains("expansion 3") && said.contains("yours takes (1,0)"), "{said}");
}

#[test]
fn a_heuristic_is_audited_cell_by_cell() {
    let audit = |values: &str| {
        findings(
            "board=....&start=0,0&goal=3,0",
            &format!("def heuristic(cell, goal): return {values}[cell[0]]"),
        )
    };
    let [sound, uneven, too_high] = ["[3, 2, 1, 0]", "[3, 0, 1, 0]", "[4, 3, 2, 1]"].map(audit);
    assert!(sound.contains("never overestimates") && sound.contains("is consistent"), "{sound}");
    assert!(
        uneven.contains("never overestimates") && !uneven.contains("is consistent"),
        "{uneven}"
    );
    assert!(
        too_high.contains("overestimates: 4") && !too_high.contains("never overestimates"),
        "{too_high}"
    );
}

#[test]
fn a_heuristic_is_audited_even_beside_a_search() {
    let search = "def search(problem): return [(0, 0), (1, 0), (2, 0)]\n";
    let beside =
        |heuristic: &str| findings("board=...&start=0,0&goal=2,0", &format!("{search}{heuristic}"));
    let [absent, too_high, other] =
        ["", "def heuristic(cell, goal): return 9", "def heuristic(cell): return 0"].map(beside);
    assert!([&absent, &too_high, &other].iter().all(|it| it.contains("a shortest")));
    assert!(too_high.contains("overestimates: 3"), "{too_high}");
    assert!(other.contains("could not be checked"), "{other}");
    assert!(
        !absent.contains("could not be checked") && !absent.contains("is consistent"),
        "{absent}"
    );
}

#[test]
fn math_dist_is_our_euclidean_distance() {
    for (board, grid) in itertools::iproduct!(["cup", "rooms", "swamp"], [4, 8]) {
        let source = "import math\ndef heuristic(cell, goal): return math.dist(cell, goal)";
        let said = findings(&format!("board={board}&grid={grid}&heuristic=euclidean"), source);
        assert!(
            !said.contains("yours takes") && said.contains("is consistent"),
            "{board} {grid}: {said}"
        );
    }
}
