//! The examples and the starters do what they say.

use vivarium::base::named::Named;
use vivarium::games::hex::{LEVEL_NAMES, shipped_level};
use vivarium::tools::code::Starter;

use crate::common::{json, json_lines, printed};

fn score(flags: &str) -> f64 {
    json(&format!("experiment --seeds 1..12 {flags}"))["score"]["mean"].as_f64().unwrap()
}

#[test]
fn each_example_is_under_80_lines() {
    for file in std::fs::read_dir("examples/programs")
        .unwrap()
        .map(|it| it.unwrap().path())
        .filter(|it| it.is_file())
    {
        assert!(std::fs::read_to_string(&file).unwrap().lines().count() < 80, "{file:?}");
    }
}

#[test]
fn a_star_scores_within_a_tenth_of_the_nearest_team() {
    let own = score("--compare program=own --program examples/programs/astar.py");
    assert!((own / score("--compare team=nearest") - 1.0).abs() < 0.1, "{own}");
}

#[test]
fn claims_pay() {
    let rows = json_lines(
        "experiment --seeds 1..12 --compare program=own,messages=off;program=own --program examples/programs/claims.py",
    );
    assert!(rows[1]["score_difference"]["interval"][0].as_f64().unwrap() > 0.0, "{rows:?}");
}

#[test]
fn looking_ahead_beats_the_nearest_player() {
    let rows = json_lines(
        "experiment --seeds 1..8 --compare side=player;side=player,player=own --player examples/programs/lookahead.py",
    );
    assert!(rows[1]["score_difference"]["mean"].as_f64().unwrap() > 0.0, "{rows:?}");
}

#[test]
fn the_explorer_wins_every_level_without_plates() {
    let levels = Vec::from_iter(
        LEVEL_NAMES
            .iter()
            .filter(|name| !shipped_level(name).unwrap().write().contains("\"plates\"")),
    );
    assert!(levels.len() >= 10);
    for level in levels {
        assert_eq!(
            json(&format!("hex {level} --program examples/programs/explorer.py"))["outcome"],
            "won",
            "{level}"
        );
    }
}

#[test]
fn each_starter_runs_and_plays_alike_in_both_languages() {
    for &starter in Starter::ALL {
        let folder = crate::common::Scratch::new();
        let learn = format!("learn --seeds 1..1 --save {}/LANG.py --program", folder.path(""));
        let command = match starter {
            Starter::Team => "snake --seed 1 --ticks 40 --program",
            Starter::Player => "snake --seed 1 --ticks 40 --player",
            Starter::Hex => "hex wall --program",
            Starter::Search | Starter::Heuristic => "search cup --program",
            Starter::GameSearch | Starter::Learner => "snake --seed 1 --ticks 40 --player",
            Starter::Mdp => "mdp book --sweeps 1 --program",
            Starter::Features => &learn,
        };
        let [english, french] = ["en", "fr"].map(|lang| {
            json(&format!(
                "{} www/programs/{lang}/{}.py",
                command.replace("LANG", lang),
                starter.name()
            ))
        });
        let results = ["checksum", "length", "values", "weights"];
        assert!(results.iter().any(|key| !english[key].is_null()), "{english}");
        assert_eq!(results.map(|key| &english[key]), results.map(|key| &french[key]));
        assert_eq!(
            printed(&format!("starter {}", starter.name())),
            starter.source(vivarium::base::language::Lang::En)
        );
    }
}

#[test]
fn a_program_in_another_language_needs_only_the_protocol() {
    let built = assert_cmd::cargo::cargo_bin!("vivarium").with_file_name("examples/bare_protocol");
    if !built.exists() {
        return eprintln!("skipped: `cargo test` with no --test builds the example");
    }
    let output = assert_cmd::cargo::cargo_bin_cmd!("vivarium")
        .args(["snake", "--seeds", "1..3", "--json", "--command"])
        .arg(built)
        .unwrap();
    for line in String::from_utf8(output.stdout).unwrap().lines() {
        let result: serde_json::Value = serde_json::from_str(line).unwrap();
        assert!(result["scores"][1].as_i64().unwrap() > 10, "{result}");
    }
}
