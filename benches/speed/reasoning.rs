//! What a reasoner's tick costs beside an expert's, and what each of its rules is worth.

use std::sync::Arc;

use itertools::Itertools;
use rayon::prelude::*;
use vivarium::base::language::Lang;
use vivarium::base::named::Named;
use vivarium::games::snake::reasoning::Rulebook;
use vivarium::games::snake::{Match, Setup, Team};
use vivarium::sim::experiment::Estimate;
use vivarium::sim::{Game, Measurable};

use crate::{micros, time};

const ROUNDS: usize = 7;

fn played(setup: Setup) -> Match {
    let mut game = Match::new(setup);
    game.play_to_end();
    game
}

pub fn run() {
    let rows = [
        (Team::Expert, None),
        (Team::Reasoner, None),
        (Team::Expert, Some(5)),
        (Team::Reasoner, Some(5)),
    ];
    let cost = |(team, sight)| {
        micros(time(|| {
            Vec::from_iter(
                (1..=10).map(|seed| played(Setup { seed, team, sight, ..Setup::default() })),
            )
        })) / 3600.0
    };
    let rounds = Vec::from_iter((0..ROUNDS).map(|_| rows.map(cost)));
    let best = |row: usize| rounds.iter().map(|round| round[row]).fold(f64::MAX, f64::min);
    println!("team      sight  µs a tick  against the expert");
    for (row, (team, sight)) in rows.into_iter().enumerate() {
        let sight = sight.map_or("all".into(), |it: u32| it.to_string());
        println!(
            "{:9} {sight:>5} {:10.1} {:19.1}",
            team.name(),
            best(row),
            best(row) / best(row / 2 * 2)
        );
    }
}

/// At a sight of 5, against the `nearest` bot, seed by seed.
pub fn each_rule() {
    let rules = Rulebook::shipped("reasoner", Lang::En).unwrap().program.rules.clone();
    let scores = |left_out: usize| -> Vec<f64> {
        let text = rules
            .iter()
            .enumerate()
            .filter(|&(place, _)| place != left_out)
            .map(|(_, rule)| &rule.text)
            .join("\n");
        let setup = Setup {
            team: Team::Reasoner,
            sight: Some(5),
            rules: Some(Arc::new(Rulebook::read(&text).unwrap())),
            ..Setup::default()
        };
        (1..=100)
            .into_par_iter()
            .map(|seed| {
                played(Setup { seed, ..setup.clone() }).measure(seed).score.unwrap() as f64 / 1000.0
            })
            .collect()
    };
    let whole = scores(usize::MAX);
    println!("with every rule: {:.1}", Estimate::of_mean(&whole).unwrap().mean);
    for (place, rule) in rules.iter().enumerate() {
        let change = Estimate::of_mean(&Vec::from_iter(
            scores(place).iter().zip(&whole).map(|(without, with)| without - with),
        ))
        .unwrap();
        let [low, high] = change.interval.unwrap();
        println!(
            "{:+6.1} [{low:.1}, {high:.1}]  without line {}: {}",
            change.mean, rule.line, rule.text
        );
    }
}
