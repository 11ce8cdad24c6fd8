//! The slowest turn of each team on the largest levels.

use std::time::Duration;

use vivarium::base::named::Named;
use vivarium::games::hex::rules::Level;
use vivarium::games::hex::{Match, Setup, Team};
use vivarium::sim::Game;

use crate::{median, micros, shared, time};

const REPEATS: usize = 15;

/// Each turn's time is its median over several runs, so that one hiccup is not the slowest turn.
fn turn_times(level: &Level, team: Team) -> Vec<Duration> {
    let play = |_| {
        let mut run = Match::new(Setup::new(level.clone(), team));
        Vec::from_iter(std::iter::from_fn(|| (!run.is_over()).then(|| time(|| run.step()))))
    };
    let runs: Vec<Vec<Duration>> = (0..REPEATS).map(play).collect();
    (0..runs[0].len()).map(|turn| median(runs.iter().map(|run| run[turn]).collect())).collect()
}

pub fn run() {
    let Some(folder) = shared("hex/generated") else { return };
    println!("level     team     turns  median µs  slowest µs");
    for name in (1..=5).map(|number| format!("large-0{number}")) {
        let level =
            Level::read(&std::fs::read_to_string(folder.join(format!("{name}.json"))).unwrap())
                .unwrap();
        for &team in Team::ALL.iter().filter(|&&team| team != Team::Human) {
            let times = turn_times(&level, team);
            let (turns, slowest) = (times.len(), micros(*times.iter().max().unwrap()));
            println!(
                "{name}  {:8} {turns:5} {:10.0} {slowest:11.0}",
                team.name(),
                micros(median(times))
            );
        }
    }
}
