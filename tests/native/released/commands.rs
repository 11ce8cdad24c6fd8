//! Every command's JSON and text, the files that it writes, and its refusals.

use std::fmt::Write;

use crate::common::{Scratch, vivarium};

/// `FILE` stands for a scratch file, whose content is pinned too.
fn transcript(commands: &[&str]) -> String {
    let mut transcript = String::new();
    for command in commands {
        let scratch = Scratch::new();
        let output = vivarium(&command.replace("FILE", &scratch.path("file")));
        writeln!(transcript, "$ vivarium {command}  [{}]", output.status.code().unwrap()).unwrap();
        let written = std::fs::read(scratch.path("file")).unwrap_or_default();
        for bytes in [output.stdout, output.stderr, written] {
            transcript += &without_timing(&String::from_utf8(bytes).unwrap());
        }
        transcript.push('\n');
    }
    transcript
}

fn without_timing(text: &str) -> String {
    match text.split_once("\"slowest_turn_us\":") {
        Some((before, rest)) => {
            format!("{before}\"slowest_turn_us\":…{}", rest.trim_start_matches(char::is_numeric))
        }
        None => text.into(),
    }
}

#[test]
fn snake() {
    insta::assert_snapshot!(transcript(&[
        "snake --seeds 1..3 --json",
        "snake --seeds 1..3",
        "snake --seed 4 --team nearest --player novice --loss 30 --delay 2 --json",
        "snake --seed 4 --team richest --messages off --json",
        "snake --seed 4 --team steal --messages claims --json",
        "snake --seed 4 --team isolate --player none --json",
        "snake --seed 4 --team block --size 12 --food 2 --json",
        "snake --seed 4 --team gang-up --snakes 9 --size 30 --messages calls --json",
        "snake --seeds 4..6 --team adaptive --player expert --json",
        "snake --seeds 4..6 --team expert --json",
        "snake --seed 1 --scene figure-4.2 --ticks 40 --json",
        "snake --seed 1 --scene trap --ticks 12 --save FILE --json",
        "snake --seed 2 --tree www/homework/starter.xml --json",
        "snake --seed 2 --ticks 2 --snakes 2 --food 1 --log FILE --json",
        "snake --size 0",
        "snake --size 8 --food 17",
        "snake --scene trap --size 9",
        "snake --tree www/trees/report.xml",
    ]));
}

#[test]
fn hex() {
    insta::assert_snapshot!(transcript(&[
        "hex wall --save FILE --json",
        "hex chain --json",
        "hex one-way --json",
        "hex one-way --team expert --json",
        "hex secret-rooms --team expert --json",
        "hex maze --budget 300 --json",
        "hex generated-7 --tree www/trees/hex-expert.xml --json",
        "hex tests/fixtures/v1/level.json --json",
        "hex wall --team human",
        "hex www/scenes/trap.json",
    ]));
}

#[test]
fn replay() {
    insta::assert_snapshot!(transcript(&[
        "replay tests/fixtures/v1/snake-replay.json --json",
        "replay tests/fixtures/v1/snake-link.txt",
        "replay tests/fixtures/v1/hex-replay.json --json",
        "replay tests/fixtures/v1/hex-replay.json",
        "replay tests/fixtures/v1/level.json",
    ]));
}

#[test]
fn search() {
    insta::assert_snapshot!(transcript(&[
        "search cup --json",
        "search rooms --algorithm bfs --json",
        "search rooms --algorithm dfs --grid hex --json",
        "search swamp --algorithm dijkstra --ties oldest --json",
        "search swamp --algorithm greedy",
        "search swamp --algorithm weighted --weight 1,5 --grid 8 --heuristic euclidean --json",
        "search rooms --algorithm jps --start 1,1 --goal 20,20 --json",
        "search cup --goal 99,1",
        "search www/trees/block.xml",
    ]));
}

#[test]
fn tree() {
    insta::assert_snapshot!(transcript(&[
        "tree show www/trees/block.xml --json",
        "tree show www/trees/thesis.xml",
        "tree check www/trees/thesis.xml --json",
        "tree check www/trees/report.xml --json",
        "tree check www/trees/report.xml --game snake --json",
    ]));
}

#[test]
fn experiment() {
    insta::assert_snapshot!(transcript(&[
        "experiment strategies --seeds 1..3 --json",
        "experiment cooperation --seeds 1..2",
        "experiment teams --seeds 1..2 --tree www/homework/starter.xml --json",
        "experiment hex --seeds 1..4 --json",
        "experiment --compare team=block;team=block,ticks=30;;level=fog,spread=0 --seeds 1..2 --csv FILE",
        "experiment --join tests/fixtures/v1/experiment.csv --json",
        "experiment --compare budget=50",
        "experiment --compare colour=red",
    ]));
}

#[test]
fn mark() {
    insta::assert_snapshot!(transcript(&[
        "mark www/homework www/trees/report.xml www/trees/expert.xml --seeds 1..3 --without BestMeal --json --csv FILE",
        "mark www/trees/report.xml --game hex --seeds 1..3",
    ]));
}
