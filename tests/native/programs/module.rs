//! The Python module against the engine.

use super::written;
use crate::common::{json, json_lines, vivarium};

/// The first seat to be asked in a tick checks what the last tick's prediction was. All move by a
/// rule that each can work out for the others.
const PREDICTS: &str = r#"
import random

expected = None
crashes = 0

def move_of(position, seat):
    dice = random.Random(position.tick * 10 + seat)
    safe = position.safe_moves(seat)
    return dice.choice(safe if safe and dice.random() < 0.9 else ["up", "down", "left", "right"])

def act(view):
    global expected, crashes
    now = view.position
    if expected and expected.tick == now.tick:
        shown = lambda it: [(s.body, s.score, s.body and s.heading) for s in it.snakes]
        assert shown(expected) == shown(now), (expected, now)
        assert set(expected.food) <= set(now.food) and expected.crashed_on == now.crashed_on
        print("checked", len(now.crashed_on))
    expected = now.step({seat: move_of(now, seat) for seat in range(len(now.snakes))})
    return move_of(now, view.seat)
"#;

#[test]
fn a_stepped_position_agrees_with_the_engine_on_random_play() {
    let (file, _folder) = written(PREDICTS);
    for board in ["--size 9 --food 20", "--scene rooms"] {
        let flags = format!("snake {board} --program {file} --player {file}");
        assert_eq!(json_lines(&format!("{flags} --seeds 1..10")).len(), 10);
        let log = String::from_utf8(vivarium(&format!("{flags} --seed 1")).stderr).unwrap();
        assert!(
            log.matches("checked 0").count() > 20 && log.matches("checked 1").count() > 20,
            "{log}"
        );
    }
}

#[test]
fn successors_cost_what_our_own_steps_do() {
    let (file, _folder) = written(
        "import heapq
def search(problem):
    heap, done = [(0, [problem.start])], set()
    while heap:
        g, path = heapq.heappop(heap)
        if problem.is_goal(path[-1]): return path
        if path[-1] not in done:
            done.add(path[-1])
            for cell, cost in problem.successors(path[-1]): heapq.heappush(heap, (g + cost, path + [cell]))",
    );
    for board in ["cup", "swamp", "rooms"] {
        for grid in ["4", "8", "hex"] {
            let search = format!("search {board} --grid {grid}");
            assert_eq!(
                json(&format!("{search} --program {file}"))["length"],
                json(&search)["length"],
                "{search}"
            );
        }
    }
}

#[test]
fn a_heuristic_drives_our_a_star() {
    let (file, _folder) = written(
        "def heuristic(cell, goal): return abs(cell[0] - goal[0]) + abs(cell[1] - goal[1])",
    );
    assert_eq!(json(&format!("search swamp --program {file}")), json("search swamp"));
}

#[test]
fn each_seat_and_match_has_a_fresh_copy_and_its_own_dice() {
    let (file, _folder) = written(
        "import random
calls = []
def act(view):
    calls.append(view.seat)
    assert set(calls) == {view.seat} and len(calls) <= view.tick + 1
    return random.choice(view.safe_moves() or ['up'])",
    );
    let singles = Vec::from_iter(
        (1..=5).map(|seed| json(&format!("snake --ticks 60 --seed {seed} --program {file}"))),
    );
    assert_eq!(json_lines(&format!("snake --ticks 60 --seeds 1..5 --program {file}")), singles);
}

#[test]
fn a_file_as_windows_saves_it_plays_the_same() {
    let source = include_str!("../../../www/programs/en/team.py");
    let [plain, windows] =
        [source.into(), format!("\u{feff}{}\r\n\r\n", source.replace('\n', "\r\n"))]
            .map(|it: String| written(&it));
    let result = |file: &str| json(&format!("snake --seed 1 --ticks 30 --program {file}"));
    assert_eq!(result(&plain.0), result(&windows.0));
}
