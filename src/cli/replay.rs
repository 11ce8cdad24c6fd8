//! `vivarium replay`: plays a saved match or a shared link again, and checks its result.

use std::io::{Write, stdout};
use std::process::ExitCode;

use anyhow::{Context, anyhow, bail};
use clap::{Arg, ArgMatches, Command};

use super::{files, flags, warn};
use crate::base::language::Lang;
use crate::received::{Envelope, is_plain_file};
use crate::say;
use crate::sim::Games;
use crate::sim::keys::REPLAY;
use crate::sim::replay::{ReplayError, settings_in};
use crate::ui::{Claimant, OpenedFile, Registry};

pub fn define() -> Command {
    Command::new("replay")
        .about("Plays a saved match or a shared link again, and verifies it")
        .args([
            Arg::new("FILE")
                .required(true)
                .help("A replay file, a link in quotes, or a file that holds a link"),
            flags::json("Prints the result as its game's command does"),
        ])
}

pub fn run(arguments: &ArgMatches, registry: &Registry) -> anyhow::Result<ExitCode> {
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
    match report(&text, &registry.games, arguments.get_flag("json")) {
        Ok(report) => writeln!(stdout(), "{report}")?,
        Err(error @ ReplayError::WrongResult) => {
            warn(format!("{name}: {}", Lang::En.say(&error)));
            return Ok(ExitCode::FAILURE);
        }
        Err(error) => {
            let file = OpenedFile { name: name.into(), text };
            if let Ok(Some(Claimant { feature, kind, tab: Ok(_), .. })) =
                registry.claimant(&file, "")
            {
                bail!("{name} is a {}, not a replay. Run it with `vivarium {feature}`.", kind.key)
            }
            bail!("{name}: {}", Lang::En.say(&error))
        }
    }
    Ok(ExitCode::SUCCESS)
}

fn report(text: &str, games: &Games, is_json: bool) -> Result<String, ReplayError> {
    games.of(&settings_in(text)?)?.report_replay(text, is_json)
}
