//! What a program is told, and what becomes of its answers.

use serde_json::{Value, json};

use super::written;
use crate::common::{Scratch, json, refusal, vivarium};

/// Copies what it reads to a file, goes straight on, and has seat 1 send its tick to seat 2.
const SPY: &str = r#"
import json, sys
for line in sys.stdin:
    message = json.loads(line)
    if message["type"] == "start": seat = message["seat"]
    with open(f"{sys.argv[1]}/{seat}", "a") as file: file.write(line)
    if message["type"] == "tick":
        send = [{"body": message["tick"], "to": 2}] if seat == 1 else []
        print(json.dumps({"move": message["snakes"][seat]["heading"], "send": send}), flush=True)
"#;

/// What this seat read.
fn overheard(flags: &str, seat: usize) -> Vec<Value> {
    let (file, folder) = written(SPY);
    let mut command = assert_cmd::cargo::cargo_bin_cmd!("vivarium");
    command.args(format!("snake --seed 5 --ticks 3 {flags}").split_whitespace());
    command.args(["--command", &format!("python3 {file} {}", folder.path(""))]).assert().success();
    let lines = std::fs::read_to_string(folder.path(&seat.to_string())).unwrap();
    lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn a_seat_hears_a_start_each_tick_and_an_end() {
    let heard = overheard("", 2);
    assert_eq!(
        Vec::from_iter(heard.iter().map(|it| it["type"].as_str().unwrap())),
        ["start", "tick", "tick", "tick", "end"]
    );
    for (key, value) in [
        ("protocol", json!(1)),
        ("game", json!("snake")),
        ("seat", json!(2)),
        ("team", json!([1, 2, 3])),
        ("size", json!(20)),
        ("sight", Value::Null),
    ] {
        assert_eq!(heard[0][key], value);
    }
    assert_ne!(heard[0]["seed"], overheard("", 1)[0]["seed"]);
    assert_eq!(heard[1]["food"].as_array().unwrap().len(), 5);
    assert_eq!(heard[4]["scores"].as_array().unwrap().len(), 4);
}

#[test]
fn messages_go_through_the_teams_mailboxes() {
    let inbox = |flags, seat, tick: usize| overheard(flags, seat)[1 + tick]["inbox"].clone();
    assert_eq!(inbox("", 2, 1), json!([{"from": 1, "sent": 1, "body": 1}]));
    assert_eq!(inbox("--delay 2", 2, 2), json!([{"from": 1, "sent": 0, "body": 0}]));
    for (flags, seat) in [("", 3), ("--messages off", 2), ("--loss 100", 2), ("--bandwidth 0", 2)] {
        assert_eq!(inbox(flags, seat, 1), json!([]), "{flags}");
    }
}

#[test]
fn nothing_out_of_sight_is_told() {
    let place = |cell: &Value| [0, 1].map(|axis| cell[axis].as_i64().unwrap());
    let tick = &overheard("--sight 3 --food 100", 1)[1];
    let ([x, y], food) = (place(&tick["snakes"][1]["body"][0]), tick["food"].as_array().unwrap());
    assert!(
        !food.is_empty()
            && food
                .iter()
                .map(|it| place(&it["at"]))
                .all(|[p, q]| (p - x).abs() + (q - y).abs() <= 3)
    );
    assert_eq!(tick["snakes"][0]["body"], json!([]));
}

#[test]
fn a_replay_plays_with_no_python_and_holds_what_was_said() {
    let folder = Scratch::new();
    for flags in [
        "snake --seed 2 --ticks 30 --program www/programs/en/team.py --player www/programs/en/player.py",
        "hex door --program www/programs/en/hex.py",
    ] {
        let saved = folder.path("saved.json");
        let played = json(&format!("{flags} --save {saved}"));
        let output = assert_cmd::cargo::cargo_bin_cmd!("vivarium")
            .args(["replay", &saved, "--json"])
            .env("PATH", "")
            .unwrap();
        assert_eq!(
            serde_json::from_slice::<Value>(&output.stdout).unwrap()["checksum"],
            played["checksum"]
        );
        assert!(std::fs::read_to_string(saved).unwrap().contains("\"draw\""));
    }
}

#[test]
fn a_tree_plays_red_as_the_bot_that_runs_it_does() {
    assert_eq!(
        json("snake --seed 3 --player www/trees/expert.xml"),
        json("snake --seed 3 --player expert")
    );
}

#[test]
fn only_a_flag_starts_a_process() {
    let folder = Scratch::new();
    let source = format!("open('{}', 'w')\ndef act(view): return 'up'", folder.path("ran"));
    let link = format!(
        "https://example.org/#program={0}&player={0}",
        vivarium::base::format::pack(&source)
    );
    assert!(refusal(&format!("snake --program {link}")).contains("never starts a program"));
    for command in
        ["snake --player", "snake --tree", "snake --scene", "replay", "experiment --compare"]
    {
        assert!(!vivarium(&format!("{command} {link}")).status.success(), "{command}");
    }
    assert!(!std::path::Path::new(&folder.path("ran")).exists());
}
