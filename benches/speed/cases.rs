//! Two inputs that are made to be slow, beside 400 default matches on the same core.

use vivarium::base::settings::Settings;
use vivarium::games::{hex, snake};
use vivarium::sim::any_game;
use vivarium::sim::program::NoPrograms;

use crate::time;

pub fn run() {
    let snake = any_game::<snake::Match>();
    let baseline = time(|| {
        (1..=400).for_each(|seed| {
            drop(snake.trial(&Settings::default(), seed).unwrap().finish(&NoPrograms))
        })
    });
    println!("{:26} {:6.0} ms", "400 default matches", baseline.as_secs_f64() * 1000.0);
    let tree =
        Settings::default().with_file("tree", include_str!("../../tests/cases/slow-tree.xml"));
    let level =
        Settings::default().with_file("level", include_str!("../../tests/cases/many-doors.json"));
    for (name, game, settings) in [
        ("slow-tree.xml", snake, tree),
        ("many-doors.json, report", any_game::<hex::Match>(), level.clone()),
        ("many-doors.json, expert", any_game::<hex::Match>(), level.with("team", "expert")),
    ] {
        let mut result = None;
        let taken = time(|| {
            result =
                Some(game.trial(&settings, 1).unwrap().finish(&NoPrograms).map(|it| it.won).ok())
        });
        println!(
            "{name:26} {:6.0} ms {:6.2} times  {result:?}",
            taken.as_secs_f64() * 1000.0,
            taken.div_duration_f64(baseline)
        );
    }
}
