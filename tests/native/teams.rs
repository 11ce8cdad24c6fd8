//! What the expert and adaptive teams promise, on seeds that they were not tuned on.

use rayon::prelude::*;
use vivarium::base::settings::Settings;
use vivarium::sim::experiment::{Results, Row};

use crate::common::page::registry;

fn rows(conditions: &str, seeds: &str) -> Vec<Row> {
    let settings = Settings::default().with("compare", conditions).with("seeds", seeds);
    let experiment = vivarium::tools::experiments::read(&settings, &registry().games).unwrap();
    let play = |condition: &vivarium::sim::experiment::Condition| {
        experiment
            .seeds
            .clone()
            .into_par_iter()
            .map(|seed| condition.trial(seed).finish(&vivarium::sim::program::NoPrograms).unwrap())
            .collect()
    };
    let measurements = experiment.conditions.iter().map(play).collect();
    Results { experiment, measurements }.rows()
}

fn win_rate(row: &Row) -> f64 {
    row.win_rate.unwrap().mean
}

#[test]
fn the_expert_beats_the_nearest_stand_in_and_seldom_crashes() {
    let [nearest, expert] = &rows("team=nearest; team=expert", "1..400")[..] else { panic!() };
    assert!(win_rate(expert) >= 0.97, "{expert:?}");
    assert!(expert.score.unwrap().mean >= 1.3 * nearest.score.unwrap().mean, "{expert:?}");
    assert!(expert.estimate("crashes").unwrap().mean <= 0.2, "{expert:?}");
}

#[test]
fn the_expert_beats_its_own_kind_and_its_messages_pay() {
    let conditions = "team=expert player=expert messages=off; team=expert player=expert";
    let row = &rows(conditions, "1..400")[1];
    assert!(win_rate(row) >= 0.8, "{row:?}");
    assert!(row.score_difference.unwrap().interval.unwrap()[0] > 0.0, "{row:?}");
}

#[test]
fn the_adaptive_team_holds_any_player_close_without_crashing() {
    for player in ["novice", "nearest", "expert"] {
        let row = &rows(&format!("team=adaptive player={player}"), "1..400")[0];
        assert!((0.35..=0.65).contains(&win_rate(row)), "{row:?}");
        assert!(row.estimate("crashes").unwrap().mean < 0.5, "{row:?}");
    }
}

#[test]
fn the_hex_expert_wins_generated_levels_and_sooner_than_the_report() {
    let row = &rows("game=hex team=report; game=hex team=expert", "1..1000")[1];
    assert!(win_rate(row) >= 0.99, "{row:?}");
    assert!(row.score_difference.unwrap().mean < 0.0, "{row:?}");
}
