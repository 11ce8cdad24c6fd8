//! The snake that learns, in the library and on the command line.

use rayon::prelude::*;
use vivarium::base::settings::Settings;
use vivarium::games::snake::learning::{Learnt, Viewed};
use vivarium::games::snake::rules::World;
use vivarium::games::snake::{Match, Setup};
use vivarium::sim::{Configurable, Game};

use super::{mean, oracle, trained};
use crate::common::{Scratch, json, json_lines, printed, refusal, vivarium};

const FIXTURES: &str = "tests/fixtures/v1-learning";

/// Returns the mean score of this player against the `nearest` team, on 400 seeds that no test trains on.
pub fn score_of(player: &str) -> f64 {
    let setup =
        Match::read_setup(&Settings::from_query("team=nearest").with("player", player), 0, false)
            .unwrap();
    let score = |seed| {
        let mut game = Match::new(Setup { seed, ..setup.clone() });
        game.play_to_end();
        f64::from(game.summary().scores[0])
    };
    mean((1001..=1400).into_par_iter().map(score).collect::<Vec<_>>())
}

#[test]
fn twenty_matches_from_nothing_give_the_shipped_learner_which_scores_over_105() {
    let learnt = trained("", 20).learnt;
    assert_eq!(&learnt, &**Learnt::shipped());
    assert!(score_of(&learnt.write()) >= 105.0);
    assert_eq!(
        json("snake --seed 5 --team learner --player learner"),
        json("snake --seed 5 --learnt www/learnt/linear.json --player www/learnt/linear.json")
    );
}

#[test]
fn each_tick_has_the_described_features_and_the_textbooks_update() {
    let training = trained("size=12&epsilon=0.2", 2);
    let (mut crashes, mut explorations, mut seen) = (0, 0, [false; 6]);
    for (moment, later) in training
        .moments
        .iter()
        .zip(training.moments.iter().skip(1))
        .filter(|it| it.0.number == it.1.number)
    {
        let (Some(made), [world, next]) = (&moment.made, [moment, later].map(|it| it.game.world()))
        else {
            continue;
        };
        let ((valuation, choice), (_, weights)) =
            (made.chosen.as_ref().unwrap(), made.update.as_ref().unwrap());
        let of = |world: &World| {
            let me = &world.snakes()[0];
            me.choices().map(|way| oracle::features(world, 0, me.head().step(way)))
        };
        let q = |features: &[f64; 6]| {
            features.iter().zip(&valuation.weights).map(|(f, w)| f * w).sum::<f64>()
        };
        let Viewed::Features(viewed) = &valuation.viewed else { panic!("it has features") };
        assert!(viewed.concat().iter().zip(of(world).concat()).all(|(a, b)| (a - b).abs() < 1e-12));

        let (taken, red) = (of(world)[choice.action], &next.snakes()[0]);
        let future =
            if red.is_on_board() { of(next).iter().map(q).fold(f64::MIN, f64::max) } else { 0.0 };
        let error = f64::from(red.score - world.snakes()[0].score) + 0.9 * future - q(&taken);
        for place in 0..6 {
            assert!(
                (valuation.weights[place] + 0.02 * error * taken[place] - weights[place]).abs()
                    < 1e-12
            );
            seen[place] |= taken[place] != 0.0;
        }
        assert!(choice.is_exploration || of(world).iter().all(|it| q(it) <= q(&taken) + 1e-9));
        assert_eq!(red.heading, made.way);
        crashes += usize::from(made.has_crashed);
        explorations += usize::from(choice.is_exploration);
    }
    assert!(
        crashes > 5 && (70..170).contains(&explorations) && seen == [true; 6],
        "{crashes} {explorations} {seen:?}"
    );
}

#[test]
fn a_table_sees_the_food_from_the_snakes_own_heading() {
    let mut bearings = std::collections::BTreeSet::new();
    for moment in &trained("learner=table", 2).moments {
        let Some((valuation, _)) = moment.made.as_ref().and_then(|it| it.chosen.as_ref()) else {
            continue;
        };
        let (Viewed::Situation(situation), world) = (&valuation.viewed, moment.game.world()) else {
            panic!("it has a table")
        };
        let (me, head) = (&world.snakes()[0], world.snakes()[0].head());
        let food = world.food().iter().map(|it| it.at).min_by_key(|at| at.manhattan(head)).unwrap();
        let ways = [
            me.heading,
            me.heading.turned_right(),
            me.heading.opposite(),
            me.heading.turned_left(),
        ];
        let nearer = ways.map(|way| head.step(way).manhattan(food) < head.manhattan(food));
        // A bearing lies on one of those four ways, or between two of them.
        let sides = [situation.bearing / 2, situation.bearing.div_ceil(2) % 4];
        assert_eq!(nearer, [0, 1, 2, 3].map(|it| sides.contains(&it)));
        bearings.insert(situation.bearing);
    }
    assert_eq!(bearings.len(), 8);
}

#[test]
fn training_that_is_stopped_and_resumed_gives_the_same_file() {
    for flags in
        ["--learner table", "--features food,blocked --alpha 0.05 --team thesis --scene rooms"]
    {
        let folder = Scratch::new();
        let [whole, halves] = ["whole.json", "halves.json"].map(|name| folder.path(name));
        let lines = json_lines(&format!("learn {flags} --seeds 7..26 --ticks 60 --save {whole}"));
        printed(&format!("learn {flags} --seeds 7..12 --ticks 60 --save {halves}"));
        let later = json_lines(&format!("learn --learnt {halves} --seeds 13..26 --save {halves}"));
        assert_eq!(
            (&lines[6..], std::fs::read(whole).unwrap()),
            (&later[..], std::fs::read(&halves).unwrap())
        );
        assert_eq!(json(&format!("learn --learnt {halves} --save {halves}"))["seed"], 27);
    }
}

#[test]
fn weights_that_diverge_stop_the_training_and_leave_the_file_as_it_was() {
    let folder = Scratch::new();
    let file = folder.path("a.json");
    printed(&format!("learn --seeds 1..2 --save {file}"));
    let before = std::fs::read(&file).unwrap();
    let message = refusal(&format!("learn --learnt {file} --alpha 1 --gamma 1 --save {file}"));
    assert!(message.contains("in match 7") && message.contains("diverged"), "{message}");
    assert_eq!(std::fs::read(&file).unwrap(), before);
}

#[test]
fn a_bad_file_is_refused_with_its_cause_and_nothing_else_is_overwritten() {
    let (folder, right) =
        (Scratch::new(), std::fs::read_to_string(format!("{FIXTURES}/linear.json")).unwrap());
    for (text, words) in [
        (right.replace("\"pocket\"", "\"pockets\""), "features: “pockets”"),
        (right.replace("\"constant\",", ""), "weights: "),
        (right.replace("\"alpha\":0.02", "\"alpha\":2"), "alpha: "),
        (right.replace("\"version\":1", "\"version\":2"), "version 2"),
        (
            right
                .replace("\"weights\":[", "\"weights\":[1e300,")
                .replace("\"features\":[", "\"features\":[\"food\","),
            "must lie between",
        ),
        (right[..right.len() / 2].into(), "cut"),
        (right.clone() + &" ".repeat(2_000_000), "at most 1 MB"),
        (r#"{"learner": "table", "table": [[0, 0, 0]]}"#.into(), "64"),
        (r#"{"learner": "own-memory", "memory": "{}"}"#.into(), "by a Python program"),
    ] {
        let file = folder.write("bad.json", text);
        for command in [
            format!("snake --player {file}"),
            format!("learn --learnt {file} --save {}", folder.path("b.json")),
        ] {
            assert!(refusal(&command).contains(words), "{words}: {}", refusal(&command));
        }
    }
    let other = folder.write("replay.json", "{\"settings\": {}}");
    assert!(refusal(&format!("learn --save {other}")).contains("would overwrite"));
    assert!(
        refusal(&format!("snake --team nearest --learnt {FIXTURES}/linear.json"))
            .contains("no effect")
    );
    assert!(
        refusal(&format!(
            "learn --learner table --learnt {FIXTURES}/linear.json --save {}",
            folder.path("c.json")
        ))
        .contains("already says")
    );
}

#[test]
fn stored_learners_play_as_they_did_however_they_were_saved() {
    let folder = Scratch::new();
    for (file, checksum) in [
        ("linear.json", "40d0c867ffcb6eb9"),
        ("table.json", "afa0a0b55267b65f"),
        ("features.py", "e9a2ddf9400c811a"),
        ("learner.py", "7f0a5049ec2ee4a8"),
    ] {
        let text = std::fs::read_to_string(format!("{FIXTURES}/{file}")).unwrap();
        for text in [text.clone(), format!("\u{feff}{}", text.replace('\n', "\r\n"))] {
            let played =
                json(&format!("snake --seed 9 --ticks 120 --player {}", folder.write(file, text)));
            assert_eq!(played["checksum"], checksum, "{file}");
        }
    }
}

#[test]
fn what_was_learnt_is_replayed_measured_and_entered_in_a_tournament() {
    let folder = Scratch::new();
    let (replay, [linear, table]) =
        (folder.path("replay.json"), ["linear", "table"].map(|it| format!("{FIXTURES}/{it}.json")));
    let played = json(&format!(
        "snake --seed 3 --learnt {table} --player {linear} --sight 6 --save {replay}"
    ));
    assert_eq!(json(&format!("replay {replay}")), played);
    assert_ne!(json(&format!("snake --seed 3 --team learner --player {linear} --sight 6")), played);

    let rows = json_lines(&format!(
        "experiment --compare learnt=own --compare team=learner --learnt {table} --seeds 1..6"
    ));
    assert!(rows[0]["score"]["mean"].as_f64() < rows[1]["score"]["mean"].as_f64(), "{rows:?}");
    let standings =
        json_lines(&format!("tournament {table} www/trees/nearest.xml {linear} --seeds 1..4"));
    assert_eq!(standings[0]["student"], "linear");
    assert!(
        standings.len() == 3 && standings.iter().all(|it| it["error"].is_null()),
        "{standings:?}"
    );
    assert!(
        vivarium(&format!("snake --player {linear} --size 8 --snakes 1 --ticks 50"))
            .status
            .success()
    );
}
