//! What a tick costs for each snake as the match grows, beside the default match.

use vivarium::base::named::Named;
use vivarium::games::snake::{Match, Setup, Team};
use vivarium::sim::Game;

use crate::{micros, time};

/// Size, snakes and food.
const MATCHES: [(i32, usize, usize); 4] = [(20, 4, 5), (32, 10, 12), (64, 40, 50), (100, 100, 125)];

const ROUNDS: usize = 9;

/// Microseconds, and cells expanded, for each snake and tick.
fn cost(team: Team, (size, snakes, food): (i32, usize, usize)) -> [f64; 2] {
    let seeds = (if team == Team::Expert { 40 } else { 400 } / snakes as u32).max(1);
    let mut expansions = 0;
    let total = time(|| {
        for seed in 1..=seeds {
            let mut game = Match::new(Setup { seed, team, size, snakes, food, ..Setup::default() });
            game.play_to_end();
            expansions += game.expansions();
        }
    });
    let turns = f64::from(seeds * Setup::default().ticks) * snakes as f64;
    [micros(total) / turns, expansions as f64 / turns]
}

pub fn run() {
    println!(
        "team     board    snakes  food  cells expanded  µs a snake and tick  against the default"
    );
    for team in [Team::Thesis, Team::Nearest, Team::Expert] {
        // The sizes take turns, so that a busy moment slows them alike.
        let rounds = Vec::from_iter((0..ROUNDS).map(|_| MATCHES.map(|it| cost(team, it))));
        let best = |row: usize| rounds.iter().map(|round| round[row][0]).fold(f64::MAX, f64::min);
        for (row, (size, snakes, food)) in MATCHES.into_iter().enumerate() {
            let (name, expanded, cost, ratio) =
                (team.name(), rounds[0][row][1], best(row), best(row) / best(0));
            println!(
                "{name:8} {size:3}×{size:<3} {snakes:7} {food:5} {expanded:15.0} {cost:20.2} {ratio:20.2}"
            );
        }
    }
}
