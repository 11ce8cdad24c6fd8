//! What every command has in common: flags, files, progress and tables.

pub mod files;
pub mod flags;
pub mod interruption;
mod output;
pub mod programs;

mod stopwatch;

pub use output::Output;
pub use stopwatch::Stopwatch;

use std::sync::atomic::{AtomicUsize, Ordering};

use rayon::prelude::*;

use std::io;
use std::io::{IsTerminal, Write};
use std::process::ExitCode;

use clap::{ArgMatches, Command};
use indicatif::ProgressBar;

use crate::sim::Games;

/// A feature's part of the command line.
#[derive(Clone, Copy)]
pub struct Subcommand {
    pub define: fn(&Games) -> Command,
    pub run: fn(&ArgMatches, &Games) -> anyhow::Result<ExitCode>,
}

/// Unlike `eprintln!`, it does not panic if nobody is reading.
pub fn warn(message: impl std::fmt::Display) {
    let _ = writeln!(io::stderr(), "{message}");
}

/// Drawn only on a terminal, and only for work that is long enough to need it.
pub fn progress_bar(jobs: u64) -> ProgressBar {
    if jobs > 1 && io::stderr().is_terminal() {
        ProgressBar::new(jobs)
    } else {
        ProgressBar::hidden()
    }
}

/// In columns: the first to the left, the others to the right. A column with no figure is left out.
pub fn print_table(headings: &[String], rows: &[Vec<String>]) -> io::Result<()> {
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

/// Does the jobs on all cores. If any fail, the error is that of the first, whichever core is quicker.
pub fn in_order<J: Sync, T: Send, E: Send>(
    jobs: &[J],
    work: impl Fn(&J) -> Result<T, E> + Sync,
) -> Result<Vec<T>, E> {
    let first_failed = AtomicUsize::new(usize::MAX);
    let attempt = |(place, job)| {
        let is_needed = place < first_failed.load(Ordering::Relaxed);
        is_needed.then(|| {
            work(job).inspect_err(|_| _ = first_failed.fetch_min(place, Ordering::Relaxed))
        })
    };
    let outcomes: Vec<Result<T, E>> = jobs.par_iter().enumerate().filter_map(attempt).collect();
    outcomes.into_iter().collect()
}
