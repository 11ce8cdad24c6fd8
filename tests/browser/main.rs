//! The built site in real browsers, driven through WebDriver. `./dev test` builds it and sets
//! `VIVARIUM_DIST`. An engine that is not installed is named and its tests are listed as ignored,
//! unless `VIVARIUM_ALL_ENGINES` is set.

mod access;
mod chapters;
#[path = "../common/mod.rs"]
mod common;
mod course;
mod coursework;
mod editor;
mod element;
mod engine;
mod hex;
mod hosting;
mod input;
mod lab;
mod learning;
mod one_python;
mod page;
mod panes;
mod python;
mod results;
mod rewind;
mod scenes;
mod scorm;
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
    scenes::TESTS,
    lab::TESTS,
    learning::TESTS,
    input::TESTS,
    course::TESTS,
    chapters::TESTS,
    results::TESTS,
    scorm::TESTS,
    python::TESTS,
    editor::TESTS,
    panes::TESTS,
    one_python::TESTS,
    coursework::TESTS,
    hosting::TESTS,
    element::TESTS,
    access::TESTS,
];

fn main() {
    let dist = std::env::var_os("VIVARIUM_DIST").map(PathBuf::from);
    let is_required = std::env::var_os("VIVARIUM_ALL_ENGINES").is_some();
    let lack = |engine: Engine| {
        if dist.is_none() { Some("the site, which ./dev test builds") } else { engine.lack() }
    };
    // Each engine has one browser, which serves its tests in turn. The engines run side by side.
    let browsers = Engine::ALL.map(|_| Arc::new(Mutex::new(None)));
    let in_each =
        SUITES.concat().into_iter().flat_map(|test| Engine::ALL.map(|engine| (engine, test)));
    let audits =
        access::AUDITS.iter().chain(input::IN_CHROMIUM).map(|&test| (Engine::Chromium, test));
    let trial = |(engine, (name, test)): (Engine, Test)| {
        let (browser, dist) = (browsers[engine as usize].clone(), dist.clone().unwrap_or_default());
        let run = move || {
            let mut browser = browser.lock().unwrap_or_else(PoisonError::into_inner);
            test(browser.get_or_insert_with(|| Page::start(engine, dist)));
            Ok(())
        };
        Trial::test(format!("{engine:?}::{name}").to_lowercase(), run)
            .with_ignored_flag(lack(engine).is_some() && !is_required)
    };
    let trials: Vec<Trial> = audits.chain(in_each).map(trial).collect();
    // A thread waits for its test's browser, so that with fewer the slowest engine would hold up the others.
    let arguments = Arguments { test_threads: Some(trials.len()), ..Arguments::from_args() };
    let conclusion = libtest_mimic::run(&arguments, trials);
    drop(browsers);
    for engine in Engine::ALL {
        lack(engine).inspect(|lack| eprintln!("not run in {engine:?}: it needs {lack}"));
    }
    conclusion.exit();
}
