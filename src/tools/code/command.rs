//! `vivarium starter`: prints a program to begin from.

use std::io::{Write, stdout};
use std::process::ExitCode;

use clap::{Arg, ArgMatches, Command};

use super::Starter;
use crate::base::language::Lang;
use crate::base::named::Named;
use crate::cli::Subcommand;
use crate::sim::Games;
use crate::sim::program::MODULE;

pub const COMMAND: Subcommand = Subcommand { define, run };

fn define(_: &Games) -> Command {
    let jobs = Arg::new("JOB")
        .required(true)
        .value_parser([Starter::NAMES, &["module"]].concat())
        .ignore_case(true);
    Command::new("starter")
        .about("Prints a Python program to begin from")
        .arg(jobs.help("What it does. `module` prints vivarium.py itself, for your editor to read"))
}

fn run(arguments: &ArgMatches, _: &Games) -> anyhow::Result<ExitCode> {
    let starter = arguments.get_one::<String>("JOB").and_then(|name| Starter::from_name(name));
    write!(stdout(), "{}", starter.map_or(MODULE, |it| it.source(Lang::En)))?;
    Ok(ExitCode::SUCCESS)
}
