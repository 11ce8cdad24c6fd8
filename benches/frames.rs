//! Our own work in each frame, in Chromium: a crowded match beside the default one.
// The browser tests' driver does more than is needed here.
#![allow(dead_code)]

#[path = "../tests/browser/engine.rs"]
mod engine;
#[path = "../tests/browser/page.rs"]
mod page;
#[path = "../tests/browser/server.rs"]
mod server;

const FRAMES: usize = 1000;
const MATCHES: [&str; 2] = ["size=20", "size=100&snakes=100&food=125"];

/// Times every animation callback: the simulation, the view, and the calls that paint.
const STOPWATCH: &str = "const ask = requestAnimationFrame; window.times = [];
    window.requestAnimationFrame = work => ask(now => {
      const start = performance.now(); work(now); times.push(performance.now() - start) })";

fn main() {
    let mut names = std::env::args().skip(1).filter(|name| !name.starts_with('-')).peekable();
    if names.peek().is_some() && !names.any(|name| name == "frames") {
        return;
    }
    println!("\n## frames");
    let Some(dist) = std::env::var_os("VIVARIUM_DIST") else {
        return println!("skipped: it needs the site, which ./dev bench builds");
    };
    let page = page::Page::start(engine::Engine::Chromium, dist.into());
    println!("{:30} median ms  99th percentile  slowest", "match");
    for settings in MATCHES {
        page.open(&format!(
            "{settings}&seed=1&ticks=10000&player=nearest&overlay=blocked&autoplay"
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
