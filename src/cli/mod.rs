//! The command line: arguments, files and threads.

mod files;
mod flags;
mod hex;
mod profile;
mod replay;
mod snake;

pub use profile::Profiler;

use std::io::{self, IsTerminal};
use std::process::ExitCode;

use clap::Command;
use indicatif::ProgressBar;

const BAD_INPUT: u8 = 2;

pub fn main() -> ExitCode {
    let arguments = Command::new("vivarium")
        .version(env!("CARGO_PKG_VERSION"))
        .about("Runs Vivarium's games without a browser")
        .subcommand_required(true)
        .arg_required_else_help(true)
        .subcommands([snake::command(), hex::command(), replay::command()])
        .get_matches();
    let outcome = match arguments.subcommand() {
        Some(("snake", arguments)) => snake::run(arguments),
        Some(("hex", arguments)) => hex::run(arguments),
        Some(("replay", arguments)) => replay::run(arguments),
        _ => unreachable!("clap requires one of the subcommands above"),
    };
    outcome.unwrap_or_else(|error| {
        // A reader such as `head` has seen enough.
        if error
            .downcast_ref::<io::Error>()
            .is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
        {
            return ExitCode::SUCCESS;
        }
        eprintln!("error: {error:#}");
        ExitCode::from(BAD_INPUT)
    })
}

/// Drawn only on a terminal, and only for work that is long enough to need it.
fn progress_bar(jobs: u64) -> ProgressBar {
    if jobs > 1 && io::stderr().is_terminal() {
        ProgressBar::new(jobs)
    } else {
        ProgressBar::hidden()
    }
}
