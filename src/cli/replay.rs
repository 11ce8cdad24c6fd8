//! `vivarium replay`: plays a saved match or a shared link again, and checks its result.

use std::io::{Write, stdout};
use std::process::ExitCode;

use anyhow::{Context, anyhow, bail};
use clap::{Arg, ArgMatches, Command};

use crate::base::language::Lang;
use crate::base::settings::Key;
use crate::registry::features;
use crate::say;
use crate::sim::Games;
use crate::sim::keys::REPLAY;
use crate::sim::replay::{ReplayError, settings_in};
use crate::ui::OpenedFile;
use crate::ui::received::{Envelope, is_plain_file};
use crate::ui::terminal::{Subcommand, files, flags, warn};

pub const COMMAND: Subcommand = Subcommand { define, run };

fn define(_: &Games) -> Command {
    Command::new("replay")
        .about("Plays a saved match or a shared link again, and verifies it")
        .args([
            Arg::new("FILE")
                .required(true)
                .help("A replay file, a link in quotes, or a file that holds a link"),
            flags::json("Prints the result as its game's command does"),
        ])
}

fn run(arguments: &ArgMatches, games: &Games) -> anyhow::Result<ExitCode> {
    let source = arguments.get_one::<String>("FILE").expect("it is required");
    let (name, text) = files::read_or_link(source)?;
    let text = match Envelope::open(&text) {
        None if is_plain_file(&text) || text.trim().is_empty() => text,
        None => bail!("{name}: {}", say!(Lang::En, "unknown-kind")),
        Some(envelope) => {
            let replay =
                envelope.file(REPLAY).map_err(|fault| anyhow!(Lang::En.say(&fault.at(REPLAY))))?;
            replay.context(
                "this link holds settings, but no match. In Share, choose “This very moment”.",
            )?
        }
    };
    match report(&text, games, arguments.get_flag("json")) {
        Ok(report) => writeln!(stdout(), "{report}")?,
        Err(error @ ReplayError::WrongResult) => {
            warn(format!("{name}: {}", Lang::En.say(&error)));
            return Ok(ExitCode::FAILURE);
        }
        Err(error) => match kind_of(OpenedFile { name: name.into(), text }, games) {
            Some((kind, command)) => {
                bail!("{name} is a {kind}, not a replay. Run it with `vivarium {command}`.")
            }
            None => bail!("{name}: {}", Lang::En.say(&error)),
        },
    }
    Ok(ExitCode::SUCCESS)
}

fn report(text: &str, games: &Games, is_json: bool) -> Result<String, ReplayError> {
    games.of(&settings_in(text)?)?.report_replay(text, is_json)
}

/// What else a file is, and the command that takes it.
fn kind_of(file: OpenedFile, games: &Games) -> Option<(Key, &'static str)> {
    features().into_iter().find_map(|feature| {
        let kind = feature.file?;
        (kind.recognise)(&file, feature.name, games)?.ok().map(|_| (kind.key, feature.name))
    })
}
