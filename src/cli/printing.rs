//! What a command prints besides its results: warnings, progress and tables.

use std::io::{self, IsTerminal, Write};

use indicatif::ProgressBar;

/// Prints a line on standard error. Unlike `eprintln!`, this does not panic if nobody is reading.
pub fn warn(message: impl std::fmt::Display) {
    let _ = writeln!(io::stderr(), "{message}");
}

/// The bar is drawn only on a terminal, and only for work that is long enough to need it.
pub fn progress_bar(jobs: u64) -> ProgressBar {
    if jobs > 1 && io::stderr().is_terminal() {
        ProgressBar::new(jobs)
    } else {
        ProgressBar::hidden()
    }
}

/// Aligns the first column to the left, and the others to the right. An empty column is left out.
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
