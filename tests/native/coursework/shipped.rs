//! The assignments that ship give full marks to right answers in any style, and not to wrong ones.

use std::path::Path;

use vivarium::base::language::Lang;
use vivarium::tools::assignments::Check;

use crate::common::answers::{self, hand_in};
use crate::common::{Scratch, json_lines, printed};

/// `shipped` names the work that comes with the game. Python and rules are slow, so their right answers
/// play only `seeds` here. The benchmark `grades` plays as many as a lecturer would.
fn is_fair(name: &str, seeds: &str, shipped: &str) {
    is_well_formed(name);
    let class = Scratch::new();
    answers::write_right_ones(name, Path::new(&class.path("")));
    let rows = json_lines(&format!(
        "mark {} --assignment {name} --run-programs --seeds {seeds}",
        class.path("")
    ));
    assert!(
        rows.len() == 2 && rows.iter().all(|row| row["grade"].as_f64() >= Some(95.0)),
        "{rows:?}"
    );

    let parts = answers::shipped(name).parts;
    let starters =
        hand_in(name, parts.iter().map(|part| (part.name.clone(), part.starter(Lang::En))));
    let starters = class.write("starters.json", starters);
    for row in json_lines(&format!(
        "mark {starters} {shipped} --assignment {name} --run-programs --seeds 1..4"
    )) {
        assert!(row["grade"].as_f64().is_some_and(|it| it < 50.0), "{row}");
        assert!(row["student"] != "starters" || row["error"].is_null(), "{row}");
    }
    each_mistake_costs_a_third_and_gets_its_hint(name);
}

fn is_well_formed(name: &str) {
    let assignment = answers::shipped(name);
    let checks = Vec::from_iter(assignment.parts.iter().flat_map(|part| &part.checks));
    let measured = checks.iter().filter_map(|check| Some((check.measured()?, check.points)));
    assert_eq!(assignment.points(), 100.0);
    assert!(measured.clone().map(|it| it.1).sum::<f64>() <= 20.0);
    assert!(measured.clone().all(|it| it.0.baseline.is_some()));

    let hint = |check: &Check, run| check.hint_for(Some(run)).cloned().unwrap();
    let exact = checks.iter().filter(|check| check.measured().is_none());
    let hints = exact.flat_map(|check| check.runs(None).map(move |run| hint(check, run)));
    let texts = checks
        .iter()
        .map(|check| check.name.clone())
        .chain(assignment.parts.iter().map(|it| it.text.clone().unwrap()));
    assert!(
        texts
            .chain(hints)
            .chain([assignment.title.clone()])
            .all(|it| it.get(Lang::En) != it.get(Lang::Fr))
    );
    assert!(printed(&format!("assignment check {name}")).contains("has no mistakes"));
}

/// Only the checks with one right answer count here, so that no loss is down to chance.
fn each_mistake_costs_a_third_and_gets_its_hint(name: &str) {
    let (mistakes, class) = (answers::mistakes(name), Scratch::new());
    assert!(mistakes.len() >= 5);
    for (number, mistake) in mistakes.iter().enumerate() {
        class.write(
            &format!("{number}.json"),
            hand_in(name, [(mistake.part.clone(), mistake.text(name))]),
        );
    }
    let rows = json_lines(&format!(
        "mark {} --assignment {name} --run-programs --seeds 1..1",
        class.path("")
    ));
    assert_eq!(rows.len(), mistakes.len());
    for (mistake, row) in mistakes.iter().zip(rows) {
        let checks =
            row["checks"].as_array().unwrap().iter().filter(|check| check["part"] == mistake.part);
        let points = |check: &serde_json::Value| check["out_of"].as_f64().unwrap();
        let failed =
            checks.clone().filter(|check| check["figure"].is_null() && check["points"] == 0.0);
        assert!(row["error"].is_null(), "{}: {row}", mistake.about);
        assert!(
            3.0 * failed.clone().map(points).sum::<f64>() >= checks.map(points).sum(),
            "{}: {row}",
            mistake.about
        );
        let mut hints = failed.filter_map(|check| check["hint"].as_str());
        assert!(hints.any(|hint| hint.contains(&mistake.hint)), "{}: {row}", mistake.about);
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
fn game_trees() {
    is_fair("game-trees", "1..1", "www/programs/en/game-search.py");
}

/// The starter follows the first move everywhere, which some trees would reward by luck.
#[test]
fn the_starter_of_game_trees_earns_nothing_in_any_part() {
    let (parts, class) = (answers::shipped("game-trees").parts, Scratch::new());
    let starters = parts.iter().map(|part| (part.name.clone(), part.starter(Lang::En)));
    let starters = class.write("starters.json", hand_in("game-trees", starters));
    let row =
        json_lines(&format!("mark {starters} --assignment game-trees --run-programs")).remove(0);
    assert!(row["error"].is_null() && row["grade"] == 0.0, "{row}");
}

#[test]
fn learning() {
    is_fair("learning", "1..12", "www/programs/en/mdp.py www/programs/en/features.py");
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

/// The assignment leaves it to the student how much a piece's value counts.
#[test]
fn rules_that_simply_go_for_the_nearest_food_pass_every_case() {
    let right = include_str!("../../solutions/rules/team.lp");
    let nearest = right.replace("1000 + 100*(V+4)/(D+1)", "1000 - D");
    assert_ne!(right, nearest);
    let class = Scratch::new();
    let row = json_lines(&format!(
        "mark {} --assignment rules --seeds 1..1",
        class.write("a.lp", nearest)
    ))
    .remove(0);
    let cases = row["checks"].as_array().unwrap().iter().filter(|it| it["figure"].is_null());
    assert!(
        cases.clone().count() > 5 && cases.clone().all(|it| it["points"] == it["out_of"]),
        "{row}"
    );
}

/// One such leaf would earn a tree's measured points with no understanding of trees.
#[test]
fn a_tree_may_hand_its_move_to_a_search_only_if_the_part_allows_it() {
    let folder = Scratch::new();
    let error = |with: &str| {
        let check = r#"{ name = "Wins", settings = "ticks=9", seeds = "1..1", measure = "score", zero_at = 0, full_at = 9, points = 1 }"#;
        let file = format!(
            "title = 'T'\n[[part]]\nname = 'a'\nhand_in = 'tree'\n{with}\ncheck = [{check}]"
        );
        let rows = json_lines(&format!(
            "mark www/trees/minimax.xml --assignment {}",
            folder.write("a.toml", file)
        ));
        rows[0]["error"].as_str().map(String::from)
    };
    assert!(
        error("").is_some_and(|it| it.contains("Minimax")) && error("with = ['minimax']").is_none()
    );
}
