//! `./dev bench [NAME…]`: each figure in the docs, beside a peer or a baseline from the same run.

#[path = "../../tests/common/answers.rs"]
#[expect(dead_code, reason = "the tests use more of it")]
mod answers;
mod cases;
mod hex;
mod marking;
mod programs;
mod reasoning;
mod sandbox;
mod search;
mod snake;
mod timeline;

use std::path::PathBuf;
use std::time::{Duration, Instant};

const BENCHES: &[(&str, fn())] = &[
    ("search", search::run),
    ("snake", snake::run),
    ("reasoning", reasoning::run),
    ("rules", reasoning::each_rule),
    ("programs", programs::run),
    ("sandbox", sandbox::run),
    ("marking", marking::run),
    ("grades", marking::grades),
    ("hex", hex::run),
    ("cases", cases::run),
    ("timeline", timeline::run),
];

fn main() {
    let names: Vec<String> =
        std::env::args().skip(1).filter(|name| !name.starts_with('-')).collect();
    for (name, run) in
        BENCHES.iter().filter(|(name, _)| names.is_empty() || names.iter().any(|it| it == name))
    {
        println!("\n## {name}");
        run();
    }
}

/// A folder of the outside data, if `VIVARIUM_SHARED` says where that is.
fn shared(folder: &str) -> Option<PathBuf> {
    let shared = std::env::var_os("VIVARIUM_SHARED").map(PathBuf::from);
    if shared.is_none() {
        println!("skipped: VIVARIUM_SHARED does not name the outside data");
    }
    Some(shared?.join("data").join(folder))
}

#[expect(clippy::disallowed_methods, reason = "a benchmark is native, and decides nothing")]
fn time<T>(work: impl FnOnce() -> T) -> Duration {
    let start = Instant::now();
    std::hint::black_box(work());
    start.elapsed()
}

fn median(mut times: Vec<Duration>) -> Duration {
    times.sort();
    times[times.len() / 2]
}

fn micros(time: Duration) -> f64 {
    time.as_secs_f64() * 1e6
}
