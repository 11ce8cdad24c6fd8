//! The command line: it finds the feature whose command is asked for, and runs that.

mod replay;

use std::io;
use std::process::ExitCode;

use clap::Command;

use crate::registry::features;
use crate::ui::Registry;
use crate::ui::terminal::programs::ProgramFailed;
use crate::ui::terminal::warn;

const BAD_INPUT: u8 = 2;

pub fn main() -> ExitCode {
    let Registry { features, games } = Registry::new(features());
    let commands = features.iter().filter_map(|feature| feature.command).chain([replay::COMMAND]);
    let commands = Vec::from_iter(commands.map(|command| ((command.define)(&games), command.run)));
    let arguments = Command::new("vivarium")
        .version(env!("CARGO_PKG_VERSION"))
        .about("Runs Vivarium's games without a browser")
        .subcommand_required(true)
        .arg_required_else_help(true)
        .subcommands(commands.iter().map(|(definition, _)| definition))
        .get_matches();
    let (name, arguments) = arguments.subcommand().expect("clap requires one");
    let (_, run) =
        commands.iter().find(|(it, _)| it.get_name() == name).expect("clap knows only these");
    run(arguments, &games).unwrap_or_else(|error| {
        // A reader such as `head` has seen enough.
        if error
            .downcast_ref::<io::Error>()
            .is_some_and(|it| it.kind() == io::ErrorKind::BrokenPipe)
        {
            return ExitCode::SUCCESS;
        }
        warn(format!("error: {error:#}"));
        if error.is::<ProgramFailed>() { ExitCode::FAILURE } else { ExitCode::from(BAD_INPUT) }
    })
}
