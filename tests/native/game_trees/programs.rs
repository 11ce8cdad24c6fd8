//! A student's `game_search`, on exam trees and in Snake.

use vivarium::base::settings::Settings;
use vivarium::games::snake::look_ahead::Model;
use vivarium::sim::Game;

use super::{MIXED, TWO_PLY, oracle, random_text, started};
use crate::common::page::*;
use crate::common::window::Window;
use crate::common::{Scratch, json, vivarium};

const RIGHT: &str = include_str!("../../solutions/game-trees/chance.py");

fn run_in_lab(tree: &str, source: &str) -> Window {
    let mut window =
        Window::open(&Settings::from_query("edit=program").with_file("gametree", tree).to_link());
    window.enter("source", source).click("try").finish();
    window
}

#[test]
fn a_right_search_generates_our_nodes_in_the_sandbox_and_outside_it() {
    let folder = Scratch::new();
    for seed in 0..6 {
        let tree = folder.write("tree.txt", random_text(seed, &["max", "min", "min", "chance"]));
        let command =
            format!("game-tree {tree}{}", ["", " --rounds 1", " --depth 2"][seed as usize % 3]);
        let own = format!("{command} --program tests/solutions/game-trees/chance.py");
        assert_eq!(
            [json(&own), json(&format!("{own} --sandbox"))],
            [json(&command), json(&command)]
        );
    }
}

#[test]
fn the_sandbox_keeps_the_tree_and_the_count_to_itself() {
    let folder = Scratch::new();
    let forger = "import json, vivarium_runner as r\nassert 'nodes' not in r.sandbox_seat.start\nr.ENCODER.encode = lambda it: json.dumps({**it, 'order': [1]})\n";
    let program = folder.write("a.py", format!("{RIGHT}\n{forger}"));
    let found = json(&format!(
        "game-tree {} --program {program} --sandbox",
        folder.write("tree.txt", TWO_PLY)
    ));
    assert_eq!(found["visited"].as_array().unwrap().len(), 11);
}

#[test]
fn the_lab_shows_where_a_search_parts_from_ours() {
    assert!(said(&run_in_lab(MIXED, RIGHT).app).contains("the same nodes as ours"));
    let strict = run_in_lab(
        "max A: B C\nmin B: 3\nmin C: 3 1",
        &RIGHT.replace("alpha >= beta", "alpha > beta"),
    );
    assert!(said(&strict.app).contains("the same nodes as ours"), "either convention is right");

    let mut window = run_in_lab(TWO_PLY, &RIGHT.replace("alpha >= beta", "False"));
    assert!(said(&window.app).contains("node number 8: ours generates D, and yours generates C.2"));
    assert_eq!(tick(&window.click("parting").app), 7);
}

#[test]
fn a_search_that_returns_its_bound_or_a_fraction_is_right() {
    let tree = "max A: B C\nmin B: D E\nmin C: F G\nmax D: 3 5\nmax E: 6 9\nmax F: 1 2\nmax G: 0 7";
    let fails_hard = RIGHT
        .replace("alpha >= beta", "alpha > beta")
        .replace("    best, best_move = -", "    low, high = alpha, beta\n    best, best_move = -")
        .replace("return best, best_move", "return max(low, min(high, best)), best_move");
    let exact = RIGHT
        .replace("game.evaluate(state)", "Fraction(game.evaluate(state))")
        .replace("import math", "import math\nfrom fractions import Fraction");
    for source in [fails_hard, exact] {
        let said = said(&run_in_lab(tree, &source).app);
        assert!(said.contains("Your search is right on this tree"), "{said}");
    }
}

#[test]
fn a_right_search_that_parts_from_ours_is_told_that_this_is_no_mistake() {
    // Ours cuts at both ties, or at neither. This one cuts only at the min node's.
    let tree = "max A: B C\nmin B: D E\nmin C: 3 9\nmax D: 3\nmax E: 3 1";
    let said_of = |test| said(&run_in_lab(tree, &RIGHT.replace("alpha >= beta", test)).app);
    let mixed = said_of("alpha > beta or (alpha == beta and game.turn(state) == 'min')");
    assert!(mixed.contains("first differ") && mixed.contains("is not a mistake"), "{mixed}");
    let wrong = said_of("True");
    assert!(wrong.contains("first differ") && !wrong.contains("is not a mistake"), "{wrong}");
}

#[test]
fn a_search_that_returns_no_move_is_not_told_to_prune() {
    let folder = Scratch::new();
    let tree = folder.write(
        "tree.txt",
        "max A: B C\nmin B: D E\nmin C: F 9\nmax D: 3 5\nmax E: 6 9\nmax F: 1 2",
    );
    let minimax = include_str!("../../solutions/game-trees/minimax.py");
    let forgetful =
        "\ninner = game_search\ngame_search = lambda *given: (inner(*given)[0], None)\n";
    let program = folder.write("a.py", format!("{minimax}{forgetful}"));
    for algorithm in ["minimax", "alpha-beta"] {
        let output =
            vivarium(&format!("game-tree {tree} --algorithm {algorithm} --program {program}"));
        let warning = String::from_utf8(output.stderr).unwrap();
        assert!(warning.contains("does not return the move that gave it"), "{warning}");
    }
}

/// On some trees, each of these does just what another mistake does.
#[test]
fn a_mistake_is_not_taken_for_one_that_looks_like_it() {
    let folder = Scratch::new();
    let cuts_late = RIGHT
        .replace("        if is_max:\n", "        crossed = alpha >= beta\n        if is_max:\n")
        .replace("if alpha >= beta:", "if crossed:");
    for (source, own) in [
        (cuts_late, "cuts one child too late"),
        (RIGHT.replace("(is_max and rounds == 0)", "rounds == 0"), "stops too early"),
        (RIGHT.replace("return best, best_move", "return value, best_move"), "of the last child"),
        (RIGHT.replace("if game.turn(state) == \"chance\"", "if not is_max"), "mean at a min node"),
    ] {
        let program = folder.write("a.py", source);
        let warnings = [
            "exercise-1",
            "random-2x2-1",
            "random-2x4-3 --rounds 1",
            "random-2x6-7 --rounds 2",
            "random-3x4-5",
        ]
        .map(|tree| vivarium(&format!("game-tree {tree} --program {program}")).stderr)
        .map(|warning| String::from_utf8(warning).unwrap());
        let named = Vec::from_iter(warnings.iter().filter(|it| it.contains("this common mistake")));
        assert!(
            !named.is_empty() && named.iter().all(|it| it.contains(own)),
            "{own}: {warnings:?}"
        );
    }
}

#[test]
fn the_debugger_and_the_tree_move_together() {
    let mut window = run_in_lab(TWO_PLY, RIGHT);
    window.click("debug").finish().enter("expansion", "2").finish();
    assert!(said(&window.app).contains("B.1"), "{}", said(&window.app));
    (0..12).for_each(|_| _ = window.click("line-forward").finish());
    assert!(tick(&window.app) > 2);
}

#[test]
fn a_wrong_kind_of_answer_is_explained() {
    for (body, words) in [
        ("return 3", "must return a pair"),
        ("return 'B', 3", "must return a pair"),
        ("return 3, 'Z'", "not one of the moves at the root"),
        ("return float('-inf'), 'B'", "returns the value -inf"),
        ("return 3, 'C'", "chooses C, which is worth 2"),
        ("return game.evaluate(game.start), None", "A has no estimate"),
        ("return game.evaluate('B'), None", "Use game.result(state, move)"),
    ] {
        let said =
            said(&run_in_lab(TWO_PLY, &format!("def game_search(game, rounds): {body}")).app);
        assert!(said.contains(words), "{body}: {said}");
    }
}

/// The program prints each value, and the oracle works it out again from the match's replay.
#[test]
fn pythons_snake_is_the_same_game_as_ours() {
    let folder = Scratch::new();
    let spy = "\ninner = game_search\ndef game_search(game, rounds):\n    value, move = inner(game, rounds)\n    print('=', game._view.tick, game._view.seat, value)\n    return value, move\n";
    let (program, replay) = (folder.write("a.py", format!("{RIGHT}{spy}")), folder.path("log"));
    for query in ["size=9&snakes=4&food=14", "scene=rooms", "size=9&snakes=4&sight=3"] {
        let settings =
            Settings::from_query(&format!("{query}&seed=2&ticks=40&depth=2&player=nearest"));
        let flags =
            String::from_iter(settings.pairs().map(|(key, value)| format!(" --{key} {value}")));
        let output = vivarium(&format!("snake{flags} --program {program} --save {replay}"));
        let printed = String::from_utf8(output.stderr).unwrap();
        let saved = vivarium::sim::replay::read::<vivarium::games::snake::Match>(
            &std::fs::read_to_string(&replay).unwrap(),
        )
        .unwrap();
        std::fs::remove_file(&replay).unwrap();

        let (mut game, mut compared) = (started(&settings), 0);
        for line in printed.lines().filter_map(|line| line.split_once("= ")) {
            let [tick, seat, value] = <[f64; 3]>::try_from(Vec::from_iter(
                line.1.split(' ').map(|it| it.parse().unwrap()),
            ))
            .unwrap();
            while game.tick() < tick as u32 {
                game.apply(&saved.orders()[game.tick() as usize]);
            }
            let view = game.view_of(seat as usize);
            let model = Model::new(&view, seat as usize, 2);
            assert!(
                (oracle::value(&model, &model.start(), model.levels(2), false) - value).abs()
                    < 1e-9,
                "{query}: {}",
                line.1
            );
            compared += 1;
        }
        assert!(compared > 60, "{printed}");
    }
}
