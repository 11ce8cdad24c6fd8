//! The command line, run as a user would.

use serde_json::{Value, json};

use crate::common::{Scratch, json, json_lines, printed, refusal};

#[test]
fn a_range_includes_both_ends_and_agrees_with_single_seeds() {
    let singles: Vec<Value> = (3..=5).map(|seed| json(&format!("snake --seed {seed}"))).collect();
    assert_eq!(json_lines("snake --seeds 3..5"), singles);
}

#[test]
fn a_lone_snake_that_has_not_moved_far_has_this_result() {
    let mut result = json("snake --seed 1 --snakes 1 --ticks 1 --food 1 --player none");
    assert_eq!(result["checksum"].take().as_str().map(str::len), Some(16));
    let expected =
        json!({"seed": 1, "scores": [0], "crashes": [0], "winner": null, "checksum": null});
    assert_eq!(result, expected);
}

#[test]
fn text_gives_the_same_scores_as_json() {
    let scores = &json("snake --seed 9")["scores"];
    let line = format!("Seed 9: Red {}, Yellow {}, Blue {}", scores[0], scores[1], scores[2]);
    assert!(printed("snake --seed 9").starts_with(&line));
    assert!(printed("snake --seeds 1..3").contains("Mean of 3 matches: Red "));
}

#[test]
fn the_log_ends_on_the_printed_scores() {
    let scratch = Scratch::new();
    let path = scratch.path("match.jsonl");
    let result = json(&format!("snake --seed 2 --ticks 50 --log {path}"));
    let log = std::fs::read_to_string(path).unwrap();
    let last: Value = serde_json::from_str(log.lines().nth(51).unwrap()).unwrap();
    let scores = last["snakes"].as_array().unwrap().iter().map(|snake| snake["score"].clone());
    assert_eq!(Value::from_iter(scores), result["scores"]);
}

#[test]
fn bad_input_names_the_setting_and_what_is_allowed() {
    for (arguments, message) in [
        ("snake --size 0", "--size cannot be “0”. Allowed: a whole number from 8 to 256."),
        ("snake --team nope", "--team cannot be “nope”. Allowed: thesis, nearest, richest,"),
        ("snake --ticks 100001", "from 1 to 100000"),
        ("snake --size 8 --snakes 9", "--snakes cannot be “9”. Allowed: at most 4"),
        ("snake --player human", "Allowed: none, novice"),
        ("snake --seeds 9..1", "a rising range"),
        ("snake --seeds 1..2 --log x", "takes one seed"),
        ("snake --log /no/such/folder/x", "cannot write /no/such/folder/x"),
    ] {
        let said = refusal(arguments);
        assert!(said.contains(message), "{arguments}: {said}");
    }
}
