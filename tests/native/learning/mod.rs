//! Learning: the algorithms, grid worlds in the lab, the snake that learns, and students' programs.

mod algorithms;
mod files;
mod lab;
pub mod oracle;
mod programs;
pub mod snake;
mod training_screen;

use vivarium::base::settings::Settings;
use vivarium::games::snake::learning::Training;
use vivarium::sim::program::NoPrograms;
use vivarium::tools::lab::mdp::{Method, Run, read_world};

pub fn run_of(settings: &Settings) -> Run {
    Run::new(&read_world(settings).unwrap(), Method::read(settings).unwrap())
}

pub fn run(query: &str) -> Run {
    run_of(&Settings::from_query(query))
}

/// Trains our own learner until it has played this many matches in all.
pub fn trained(query: &str, matches: usize) -> Training {
    let mut training = Training::read(&Settings::from_query(query)).unwrap();
    while training.learnt.scores.len() < matches {
        assert!(matches!(training.step(&NoPrograms), std::task::Poll::Ready(Ok(_))));
    }
    training
}

pub fn mean(values: impl IntoIterator<Item = f64>) -> f64 {
    let values = Vec::from_iter(values);
    values.iter().sum::<f64>() / values.len() as f64
}

/// Reads a number as the page writes it.
pub fn figure(text: &str) -> f64 {
    text.trim_matches(['(', ')', '.']).replace('−', "-").parse().unwrap()
}
