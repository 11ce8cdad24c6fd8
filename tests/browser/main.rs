//! The built site in real browsers, driven through WebDriver. `./dev test` builds it and sets
//! `VIVARIUM_DIST`. An engine that is not installed is named and its tests are listed as ignored,
//! unless `VIVARIUM_ALL_ENGINES` is set.

mod access;
#[path = "../common/mod.rs"]
mod common;
mod course;
mod element;
mod engine;
mod hex;
mod hosting;
mod lab;
mod page;
mod rewind;
mod server;
mod snake;

use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};

use engine::Engine;
use libtest_mimic::{Arguments, Trial};
use page::Page;

type Test = (&'static str, fn(&Page));

const SUITES: &[&[Test]] = &[
    snake::TESTS,
    hex::TESTS,
    rewind::TESTS,
    lab::TESTS,
    course::TESTS,
    hosting::TESTS,
    element::TESTS,
    access::TESTS,
];

fn main() {
    let dist = std::env::var_os("VIVARIUM_DIST").map(PathBuf::from);
    let is_required = std::env::var_os("VIVARIUM_ALL_ENGINES").is_some();
    // One browser is open at a time, and serves all of its engine's tests.
    let open: Arc<Mutex<Option<Page>>> = Arc::default();
    let (mut trials, mut skipped) = (Vec::new(), Vec::new());
    for engine in Engine::ALL {
        let lack =
            if dist.is_none() { Some("the site, which ./dev test builds") } else { engine.lack() };
        skipped.extend(lack.map(|lack| format!("not run in {engine:?}: it needs {lack}")));
        for (name, test) in SUITES.concat() {
            let (open, dist) = (open.clone(), dist.clone().unwrap_or_default());
            let run = move || {
                let mut open = open.lock().unwrap_or_else(PoisonError::into_inner);
                open.take_if(|page| page.engine != engine);
                test(open.get_or_insert_with(|| Page::start(engine, dist)));
                Ok(())
            };
            let name = format!("{engine:?}::{name}").to_lowercase();
            trials.push(Trial::test(name, run).with_ignored_flag(lack.is_some() && !is_required));
        }
    }
    let arguments = Arguments { test_threads: Some(1), ..Arguments::from_args() };
    let conclusion = libtest_mimic::run(&arguments, trials);
    open.lock().unwrap_or_else(PoisonError::into_inner).take();
    skipped.iter().for_each(|line| eprintln!("{line}"));
    conclusion.exit();
}
