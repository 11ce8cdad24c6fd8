//! Seeking in a long match, beside playing to the same tick from the start.

use vivarium::base::named::Named;
use vivarium::games::snake::{Match, Setup, Team};
use vivarium::sim::{Game, Timeline};

use crate::{median, micros, time};

const TICKS: u32 = 10_000;

pub fn run() {
    println!("team     slowest seek µs  from the start µs  snapshots");
    for team in [Team::Thesis, Team::Expert] {
        let start = Match::new(Setup { seed: 1, team, ticks: TICKS, ..Setup::default() });
        let mut timeline = Timeline::new(start.clone());
        timeline.seek(TICKS);
        // The dearest ticks are those just before a snapshot, and snapshots fall on multiples of 16.
        let mut seek = |tick| {
            timeline.seek(0);
            time(|| timeline.seek(tick))
        };
        let ticks = (15..TICKS).step_by(16);
        let slowest =
            ticks.map(|tick| median(vec![seek(tick), seek(tick), seek(tick)])).max().unwrap();
        let baseline = time(|| start.clone().play_to_end());
        let (name, snapshots) = (team.name(), timeline.snapshots());
        println!("{name:8} {:15.0} {:18.0} {snapshots:10}", micros(slowest), micros(baseline));
    }
}
