//! What a tick costs for each snake as the match grows, beside the default match.

use vivarium::game::Game;
use vivarium::named::Named;
use vivarium::snake::{Match, Setup, Team};

use crate::{median, micros, time};

/// Size, snakes and food.
const MATCHES: [(i32, usize, usize); 5] =
    [(20, 4, 5), (32, 10, 12), (64, 40, 50), (100, 100, 125), (256, 256, 320)];

pub fn run() {
    println!("team     board    snakes  food  µs a snake and tick  against the default");
    for team in [Team::Thesis, Team::Nearest, Team::Expert] {
        let mut default = None;
        for (size, snakes, food) in MATCHES {
            let seeds = (if team == Team::Expert { 40 } else { 400 } / snakes as u32).max(1);
            let play = |seed| {
                Match::new(Setup { seed, team, size, snakes, food, ..Setup::default() })
                    .play_to_end()
            };
            let total = median((0..3).map(|_| time(|| (1..=seeds).for_each(play))).collect());
            let cost = micros(total) / f64::from(seeds * Setup::default().ticks) / snakes as f64;
            let ratio = cost / *default.get_or_insert(cost);
            println!(
                "{:8} {size:3}×{size:<3} {snakes:7} {food:5} {cost:20.2} {ratio:20.2}",
                team.name()
            );
        }
    }
}
