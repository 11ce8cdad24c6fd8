//! The one list of games and tools.

#[cfg(not(target_arch = "wasm32"))]
use crate::cli::Subcommand;
use crate::games::{hex, snake};
use crate::tools::{
    assignments, challenges, code, experiments, lab, lab_home, lessons, marking, tournament, trees,
};
use crate::ui::Feature;

/// Lists what the page offers, in the order of the header and of its pages' cards.
pub fn features() -> Vec<Feature> {
    vec![
        snake::feature(),
        snake::reasoning::feature(),
        hex::feature(),
        challenges::feature(),
        lab_home::feature(),
        lab::feature(),
        lab::graph::feature(),
        lab::game_tree::feature(),
        lab::mdp::feature(),
        snake::learning::screen::feature(),
        code::feature(),
        trees::feature(),
        experiments::feature(),
        lessons::feature(),
        assignments::teach(),
        lessons::plan(),
        assignments::feature(),
        marking::feature(),
        tournament::feature(),
    ]
}

/// Lists what the command line offers, in the order of its help.
#[cfg(not(target_arch = "wasm32"))]
pub fn commands() -> Vec<Subcommand> {
    vec![
        snake::command::COMMAND,
        snake::learning::command::COMMAND,
        hex::command::COMMAND,
        lab::command::COMMAND,
        lab::game_tree::command::COMMAND,
        lab::mdp::command::COMMAND,
        code::command::COMMAND,
        trees::command::COMMAND,
        crate::tools::reason::COMMAND,
        experiments::command::COMMAND,
        assignments::command::COMMAND,
        marking::command::COMMAND,
        tournament::command::COMMAND,
    ]
}
