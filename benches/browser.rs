//! In Chromium: our own work in each frame, and the simulation beside the native one.
// The browser tests' driver does more than is needed here.
#![allow(dead_code)]

#[path = "../tests/browser/engine.rs"]
mod engine;
#[path = "../tests/browser/page.rs"]
mod page;
#[path = "../tests/browser/server.rs"]
mod server;

use std::time::Instant;

use engine::Engine;
use page::Page;
use vivarium::base::named::Named;
use vivarium::games::snake::{Match, Setup, Team};
use vivarium::sim::{Configurable, Game, Timeline};

#[path = "browser/first_board.rs"]
mod first_board;
#[path = "browser/learning.rs"]
mod learning;
#[path = "browser/limits.rs"]
mod limits;
#[path = "browser/look_ahead.rs"]
mod look_ahead;
#[path = "browser/python.rs"]
mod python;

const FRAMES: usize = 1000;
const MATCHES: [&str; 6] = [
    "team=minimax",
    "team=expectimax",
    "team=mcts",
    "size=20",
    "player=human",
    "size=100&snakes=100&food=125",
];

/// Times every animation callback: the simulation, the view, and the calls that paint.
const STOPWATCH: &str = "const ask = requestAnimationFrame; window.times = [];
    window.requestAnimationFrame = work => ask(now => {
      const start = performance.now(); work(now); times.push(performance.now() - start) })";

type Bench = (&'static str, fn(&Page));

const BENCHES: [Bench; 7] = [
    ("first-board", first_board::run),
    ("frames", frames),
    ("simulation", simulation),
    ("look-ahead", look_ahead::run),
    ("learning", learning::run),
    ("python", python::run),
    ("limits", limits::run),
];

fn main() {
    let names = Vec::from_iter(std::env::args().skip(1).filter(|name| !name.starts_with('-')));
    for (name, run) in
        BENCHES.iter().filter(|(name, _)| names.is_empty() || names.iter().any(|it| it == name))
    {
        println!("\n## {name}");
        match std::env::var_os("VIVARIUM_DIST") {
            Some(dist) => run(&Page::start(Engine::Chromium, dist.into())),
            None => println!("skipped: it needs the site, which ./dev bench builds"),
        }
    }
}

/// A crowded match beside the default one.
fn frames(page: &Page) {
    println!("{:30} median ms  99th percentile  slowest", "match");
    for settings in MATCHES {
        page.open(&format!(
            "seed=1&ticks=10000&player=nearest&overlay=blocked&autoplay&{settings}"
        ));
        page.run(STOPWATCH);
        while page.ask("times.length").as_u64() < Some(FRAMES as u64) {
            std::thread::sleep(std::time::Duration::from_secs(5));
        }
        let mut times: Vec<f64> =
            serde_json::from_value(page.ask(&format!("times.slice(0, {FRAMES})"))).unwrap();
        times.sort_by(f64::total_cmp);
        let [median, high, slowest] =
            [FRAMES / 2, FRAMES * 99 / 100, FRAMES - 1].map(|place| times[place]);
        println!("{settings:30} {median:9.1} {high:16.1} {slowest:8.1}");
    }
}

#[expect(clippy::disallowed_methods, reason = "a benchmark is native, and decides nothing")]
fn milliseconds(work: impl FnOnce()) -> f64 {
    let start = Instant::now();
    work();
    start.elapsed().as_secs_f64() * 1000.0
}

/// Plays a match to its end on a timeline, natively and in the page, and returns the median milliseconds of
/// each. The two take turns, so that a busy moment slows them alike.
fn natively_and_in_page(page: &Page, setup: &Setup) -> [f64; 2] {
    const ROUNDS: u32 = 9;
    let (ticks, mut native, mut in_page) = (setup.ticks, Vec::new(), Vec::new());
    page.open_sized((800, 600), &Match::write_setup(setup).to_query().replace('&', " "));
    for _ in 0..ROUNDS {
        let mut timeline = Timeline::new(Match::new(setup.clone()));
        native.push(milliseconds(|| timeline.seek(ticks)));
        // With the page's clock stopped, the whole seek fits in its first frame.
        let elapsed = page.run(&format!("performance.now = () => 0; game.setAttribute('tick', 0);
                const start = Date.now();
                game.setAttribute('tick', {ticks});
                if (game.dataset.state == 'over') return Date.now() - start;
                return new Promise(done => new MutationObserver(() => game.dataset.state == 'over' && done(Date.now() - start)).observe(game, {{attributes: true}}))"));
        in_page.push(elapsed.as_f64().unwrap());
        assert_eq!(page.data("checksum"), timeline.now().checksum().to_string());
    }
    [native, in_page].map(|mut times| {
        times.sort_by(f64::total_cmp);
        times[times.len() / 2]
    })
}

fn simulation(page: &Page) {
    println!("team      ticks  native ms  Chromium ms  ratio");
    for (team, ticks) in [(Team::Thesis, 100_000), (Team::Expert, 10_000)] {
        let [native, in_page] =
            natively_and_in_page(page, &Setup { seed: 1, team, ticks, ..Setup::default() });
        println!(
            "{:8} {ticks:6} {native:10.0} {in_page:12.0} {:6.2}",
            team.name(),
            in_page / native
        );
    }
}
