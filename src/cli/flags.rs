//! Flags that several commands share. Their values go through the page's own parser.

use std::path::PathBuf;

use anyhow::{anyhow, ensure};
use clap::{Arg, ArgAction, ArgMatches, value_parser};

use super::files;
use crate::ai::tree::TreeError;
use crate::base::language::Lang;
use crate::base::named::Named;
use crate::settings::{Given, Key, SettingError};

pub fn value(name: &'static str, placeholder: &'static str, help: impl Into<String>) -> Arg {
    Arg::new(name).long(name).value_name(placeholder).help(help.into()).allow_negative_numbers(true)
}

pub fn file(name: &'static str, help: &'static str) -> Arg {
    value(name, "FILE", help).value_parser(value_parser!(PathBuf))
}

pub fn json(help: &'static str) -> Arg {
    Arg::new("json").long("json").action(ArgAction::SetTrue).help(help)
}

pub fn number(key: Key, help: &'static str) -> Arg {
    value(key.name(), "N", help)
}

pub fn choice(key: Key, help: &str, names: &[&str]) -> Arg {
    value(key.name(), "NAME", format!("{help}: {}", names.join(", ")))
}

/// The settings among a command's flags.
pub fn given(arguments: &ArgMatches) -> anyhow::Result<Given> {
    let mut given = Given::default();
    for &key in Key::ALL {
        let value = arguments.try_get_one::<String>(key.name()).ok().flatten();
        given.set(key, value.map(String::as_str));
    }
    if let Some(source) = given.get(Key::Tree) {
        let (name, text) = files::read_part(source, Key::Tree)?;
        given.set(Key::Tree, Some(&text));
        ensure!(given.get(Key::Tree).is_some(), "{name} is empty");
    }
    Ok(given)
}

pub fn tree() -> Arg {
    value("tree", "FILE", "Gives the team this behaviour tree: a file, or a link in quotes")
}

pub fn save() -> Arg {
    file("save", "Writes a replay, which the page and `vivarium replay` open")
}

/// Refuses a tree that was found to loop without end.
pub fn check_ended(endless_loop: Option<TreeError>) -> anyhow::Result<()> {
    endless_loop.map_or(Ok(()), |error| Err(anyhow!("--tree: {}", Lang::En.say(&error))))
}

pub fn refused(error: SettingError) -> anyhow::Error {
    anyhow!("--{}", Lang::En.say(&error))
}

pub fn seeds(help: &'static str) -> Arg {
    value(Key::Seeds.name(), "A..B", help)
}
