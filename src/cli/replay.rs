//! `vivarium replay`: plays a saved match or a shared link again, and checks its result.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, anyhow, bail};
use clap::{Arg, ArgMatches, Command};

use super::snake::Report;
use super::{files, flags, hex};
use crate::base::language::Lang;
use crate::games::hex::rules::Level;
use crate::say;
use crate::settings::{FileError, Key};
use crate::timeline::Replay;

pub fn command() -> Command {
    Command::new("replay")
        .about("Plays a saved match or a shared link again, and verifies it")
        .args([
            Arg::new("FILE")
                .required(true)
                .help("A replay file, a link in quotes, or a file that holds a link"),
            flags::json("Prints the result as its game's command does"),
        ])
}

pub fn run(arguments: &ArgMatches) -> anyhow::Result<ExitCode> {
    let source = arguments.get_one::<String>("FILE").expect("it is required");
    let (name, text) = files::read_or_link(source)?;
    let text = match files::link_in(&text) {
        None => text,
        Some(link) => {
            let replay = link.file(Key::Replay).map_err(|error| anyhow!(Lang::En.say(&error)))?;
            replay
                .context(
                    "this link holds settings, but no match. In Share, choose “This very moment”.",
                )?
                .into_owned()
        }
    };
    let replay = match Replay::read(&text) {
        Ok(replay) => replay,
        Err(FileError::WrongResult) => {
            eprintln!("{name}: {}", say!(Lang::En, "wrong-result"));
            return Ok(ExitCode::FAILURE);
        }
        Err(_) if Level::read(&text).is_ok() => {
            bail!("{name} is a level, not a replay. Run it with `vivarium hex`.")
        }
        Err(error) => bail!("{name}: {}", Lang::En.say(&error)),
    };
    let is_json = arguments.get_flag("json");
    match replay {
        Replay::Snake(timeline) => {
            Report::new(timeline.now().setup(), is_json).add_one(timeline.now())?
        }
        Replay::Hex(timeline) => hex::print(timeline.now(), timeline.orders(), 0, is_json)?,
    }
    Ok(ExitCode::SUCCESS)
}

/// Writes a replay, if `--save` asks for one.
pub fn save(arguments: &ArgMatches, replay: impl FnOnce() -> Replay) -> anyhow::Result<()> {
    arguments.get_one::<PathBuf>("save").map_or(Ok(()), |path| files::write(path, replay().write()))
}
