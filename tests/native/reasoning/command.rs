//! `vivarium reason`, and `--rules`.

use serde_json::json;

use crate::common::{self, Scratch, printed, refusal, vivarium};

const RULES: &str =
    "% A sighting is stale.\r\ngone(X,Y,T) :- food(X,Y,_,T), empty(X,Y,U), U > T.\r\n";

#[test]
fn it_prints_every_fact_a_proof_or_the_condition_that_failed() {
    let folder = Scratch::new();
    let files = format!(
        "{} {}",
        folder.write("rules.lp", RULES),
        folder.write("facts.lp", "\u{feff}food(4, 9, 5, 12). food(4,9,5,30).\nempty(4,9,20).")
    );
    assert_eq!(
        common::json(&format!("reason {files}")),
        json!({"facts": ["empty(4,9,20)", "food(4,9,5,12)", "food(4,9,5,30)", "gone(4,9,12)"]})
    );
    let proof = printed(&format!("reason {files} --why gone(4,9,12)"));
    assert!(
        proof.contains("rules.lp: line 2: gone(X,Y,T) :-")
            && proof.contains("\n  20 > 12\n")
            && proof.ends_with("facts.lp: line 2\n"),
        "{proof}"
    );
    assert_eq!(
        common::json(&format!("reason {files} --why gone(_,_,_)"))["proof"][0]["premises"],
        json!(["food(4,9,5,12)", "empty(4,9,20)"])
    );
    let output = vivarium(&format!("reason {files} --why gone(4,9,30)"));
    assert!(
        output.status.code() == Some(1)
            && String::from_utf8(output.stdout).unwrap().contains("The condition 20 > 30 fails.")
    );
}

#[test]
fn a_fault_has_its_file_and_line() {
    let folder = Scratch::new();
    let files = format!(
        "{} {}",
        folder.write("a.lp", RULES),
        folder.write("b.lp", "n(0).\nn(X) :- not gone(X,1,1).")
    );
    assert!(refusal(&format!("reason {files}")).contains("b.lp: line 2: the variable X is unsafe"));
    let endless = folder.write("endless.lp", "n(0).\nn(X+1) :- n(X).");
    assert!(
        refusal(&format!("snake --rules {endless}"))
            .contains("--rules: line 2 of its rules: this rule was still running")
    );
    assert!(
        refusal(&format!("snake --rules {endless} --team nearest"))
            .contains("needs a team that reasons")
    );
    assert!(refusal("snake --rules resoner").contains("reasoner, gossip"));
}

#[test]
fn rules_travel_in_a_replay_and_are_measured() {
    let folder = Scratch::new();
    let (rules, replay) =
        (folder.write("mine.lp", "want(X,Y,V) :- see(X,Y,V)."), folder.path("replay.json"));
    let result = common::json(&format!(
        "snake --seed 1 --ticks 60 --sight 4 --rules {rules} --save {replay}"
    ));
    assert_eq!(common::json(&format!("replay {replay}")), result);
    assert_eq!(
        common::json(&format!("snake --seed 1 --ticks 60 --sight 4 --rules {replay}")),
        result
    );
    let row = common::json(&format!(
        "experiment --compare rules=own,sight=4,ticks=60 --seeds 1 --rules {rules}"
    ));
    let total: f64 = (1..4).map(|seat| result["scores"][seat].as_f64().unwrap()).sum();
    assert!((row["score"]["mean"].as_f64().unwrap() - total / 3.0).abs() < 0.001);
}
