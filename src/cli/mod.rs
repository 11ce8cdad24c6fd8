//! The command line: choosing a command, and what all commands share, such as flags, files and threads.
//!
//! Each game and tool defines its own [`Subcommand`] in its own folder, and the registry lists them.

pub mod files;
pub mod flags;
pub mod interruption;
mod output;
mod printing;
pub mod programs;
mod replay;
mod stopwatch;
mod threads;

use std::io;
use std::process::ExitCode;

use clap::{ArgMatches, Command};
pub use output::Output;
pub use printing::{print_table, progress_bar, warn};
pub use stopwatch::{Deadline, Stopwatch};
pub use threads::in_order;

use self::programs::ProgramFailed;
use crate::sim::Games;
use crate::ui::Registry;

const BAD_INPUT: u8 = 2;

/// A feature's part of the command line.
#[derive(Clone, Copy)]
pub struct Subcommand {
    pub define: fn(&Games) -> Command,
    pub run: fn(&ArgMatches, &Games) -> anyhow::Result<ExitCode>,
}

/// Runs the command that the process's arguments ask for.
pub fn run(registry: &Registry, commands: &[Subcommand]) -> ExitCode {
    let definitions: Vec<Command> =
        commands.iter().map(|command| (command.define)(&registry.games)).collect();
    let arguments = Command::new("vivarium")
        .version(env!("CARGO_PKG_VERSION"))
        .about("Runs Vivarium's games without a browser")
        .subcommand_required(true)
        .arg_required_else_help(true)
        .subcommands(&definitions)
        .subcommand(replay::define())
        .get_matches();
    let (name, arguments) = arguments.subcommand().expect("clap requires one");
    let outcome = match definitions.iter().position(|command| command.get_name() == name) {
        Some(place) => (commands[place].run)(arguments, &registry.games),
        None => replay::run(arguments, registry),
    };
    outcome.unwrap_or_else(report)
}

fn report(error: anyhow::Error) -> ExitCode {
    let cause = error.downcast_ref::<io::Error>().map(io::Error::kind);
    // A reader such as `head` has seen enough.
    if cause == Some(io::ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    warn(format!("error: {error:#}"));
    if error.is::<ProgramFailed>() { ExitCode::FAILURE } else { ExitCode::from(BAD_INPUT) }
}
