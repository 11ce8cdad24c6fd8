//! The assignments that ship can be solved, and not by handing in what ships.

use serde_json::Value;
use vivarium::base::language::Lang;
use vivarium::tools::assignments::Assignment;

use crate::common::page::registry;
use crate::common::{Scratch, json, json_lines};

/// `shipped` names the work that comes with the game. Python and rules are slow, so their solutions
/// play `seeds` here; the benchmark `grades` plays them all.
fn is_fair(name: &str, seeds: &str, shipped: &str) {
    let assignment = Assignment::shipped(name, &registry().games).unwrap();
    assert_eq!(assignment.points(), 100.0);
    let texts = assignment.parts.iter().flat_map(|part| {
        part.checks.iter().map(|check| &check.name).chain([part.text.as_ref().unwrap()])
    });
    assert!(texts.chain([&assignment.title]).all(|it| it.get(Lang::En) != it.get(Lang::Fr)));

    let class = Scratch::new();
    std::fs::create_dir(class.path("solution")).unwrap();
    for file in std::fs::read_dir(format!("tests/solutions/{name}")).unwrap().map(Result::unwrap) {
        std::fs::copy(file.path(), class.path(&format!("solution/{}", file.file_name().display())))
            .unwrap();
    }
    let solution = json(&format!(
        "mark {} --assignment {name} --run-programs --seeds {seeds}",
        class.path("")
    ));
    assert!(solution["grade"].as_f64() >= Some(95.0), "{solution}");

    let starters =
        assignment.parts.iter().map(|part| (part.name.clone(), part.starter(Lang::En).into()));
    let starters =
        serde_json::json!({"assignment": name, "parts": Value::Object(starters.collect())});
    let starters = class.write("starters.json", starters.to_string());
    for row in json_lines(&format!(
        "mark {starters} {shipped} --assignment {name} --run-programs --seeds 1..4"
    )) {
        assert!(row["grade"].as_f64().is_some_and(|it| it < 50.0), "{row}");
        assert!(row["student"] != "starters" || row["error"].is_null(), "{row}");
    }
}

#[test]
fn search() {
    is_fair("search", "1..40", "www/programs/en/search.py www/programs/en/heuristic.py");
}

#[test]
fn trees() {
    is_fair("trees", "1..100", "www/trees");
}

#[test]
fn python() {
    is_fair("python", "1..8", "examples/programs/astar.py examples/programs/lookahead.py");
}

#[test]
fn protocol() {
    is_fair("protocol", "1..6", "examples/programs/claims.py");
}

#[test]
fn rules() {
    is_fair("rules", "1..10", "www/rules/en/reasoner.lp www/rules/en/gossip.lp");
}

#[test]
fn hex() {
    is_fair("hex", "1..6", "examples/programs/explorer.py");
}
