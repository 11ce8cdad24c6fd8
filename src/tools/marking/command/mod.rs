//! `vivarium mark`: a class against an assignment, or else each file by itself.

mod class;
mod gradescope;
mod outputs;
mod trees;

use std::process::ExitCode;

use clap::{Arg, ArgMatches, Command};

use crate::cli::{Subcommand, flags};
use crate::sim::Games;
use crate::tools::assignments::ASSIGNMENT;
use crate::tools::class::submissions;

pub const COMMAND: Subcommand = Subcommand { define, run };

fn define(games: &Games) -> Command {
    let submissions = Arg::new("SUBMISSION")
        .required_unless_present("gradescope")
        .num_args(1..)
        .help(submissions::HELP);
    let for_a_class = class::own_flags()
        .into_iter()
        .chain(gradescope::own_flags())
        .map(|flag| flag.requires(ASSIGNMENT));
    let for_trees = trees::own_flags(games).into_iter().map(|flag| flag.conflicts_with(ASSIGNMENT));
    Command::new("mark")
        .about("Marks a class against an assignment, or measures each submitted tree")
        .args([
            submissions,
            flags::value(ASSIGNMENT, "FILE", "Gives a row for each student, by this assignment: a file, or a shipped name"),
            flags::seeds("The seeds, both ends included, in place of the assignment's; keep them to yourself").required_unless_present(ASSIGNMENT),
            flags::file("csv", "Writes a line for each student or submission"),
            flags::json("Prints a line of JSON for each"),
        ])
        .next_help_heading("With --assignment")
        .args(for_a_class)
        .next_help_heading("Without it")
        .args(for_trees)
}

fn run(arguments: &ArgMatches, games: &Games) -> anyhow::Result<ExitCode> {
    if arguments.contains_id(ASSIGNMENT) {
        class::run(arguments, games)
    } else {
        trees::run(arguments, games)
    }
}
