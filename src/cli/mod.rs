//! The command line: arguments, files and threads.

mod experiment;
mod files;
mod flags;
mod hex;
mod join;
mod mark;
mod profile;
mod replay;
mod search;
mod snake;
mod tree;

use std::io;
use std::io::{IsTerminal, Write};
use std::process::ExitCode;

use clap::Command;
use indicatif::ProgressBar;
pub use profile::Profiler;

const BAD_INPUT: u8 = 2;

pub fn main() -> ExitCode {
    let arguments = Command::new("vivarium")
        .version(env!("CARGO_PKG_VERSION"))
        .about("Runs Vivarium's games without a browser")
        .subcommand_required(true)
        .arg_required_else_help(true)
        .subcommands([
            snake::command(),
            hex::command(),
            replay::command(),
            search::command(),
            tree::command(),
            experiment::command(),
            mark::command(),
        ])
        .get_matches();
    let outcome = match arguments.subcommand() {
        Some(("snake", arguments)) => snake::run(arguments),
        Some(("hex", arguments)) => hex::run(arguments),
        Some(("replay", arguments)) => replay::run(arguments),
        Some(("search", arguments)) => search::run(arguments),
        Some(("tree", arguments)) => tree::run(arguments),
        Some(("experiment", arguments)) => experiment::run(arguments),
        Some(("mark", arguments)) => mark::run(arguments),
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

/// In columns: the first to the left, the others to the right. A column with no figure is left out.
fn print_table(headings: &[String], rows: &[Vec<String>]) -> io::Result<()> {
    let used = (0..headings.len()).filter(|&column| rows.iter().any(|row| !row[column].is_empty()));
    let lines = || [headings].into_iter().chain(rows.iter().map(Vec::as_slice));
    let width = |column: usize| lines().map(|line| line[column].chars().count()).max().unwrap_or(0);
    let columns: Vec<(usize, usize)> = used.map(|column| (column, width(column))).collect();
    for line in lines() {
        let cell = |&(column, width): &(usize, usize)| match column {
            0 => format!("{:width$}", line[0]),
            _ => format!("  {:>width$}", line[column]),
        };
        writeln!(io::stdout(), "{}", String::from_iter(columns.iter().map(cell)).trim_end())?;
    }
    Ok(())
}
