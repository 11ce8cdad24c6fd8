//! Flags that several commands share. Their values go through the page's own parser.

use std::ops::RangeInclusive;
use std::path::PathBuf;

use anyhow::{anyhow, ensure};
use clap::{Arg, ArgAction, ArgMatches, value_parser};

use super::files;
use crate::language::Lang;
use crate::named::Named;
use crate::settings::{Given, Key, SettingError};
use crate::tree::TreeError;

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
    if let Ok(Some(path)) = arguments.try_get_one::<PathBuf>("tree") {
        let text = files::read(path)?;
        ensure!(!text.trim().is_empty(), "{} is empty", path.display());
        given.set(Key::Tree, Some(&text));
    }
    Ok(given)
}

pub fn tree() -> Arg {
    file("tree", "Gives the team this behaviour tree").conflicts_with("team")
}

pub fn save() -> Arg {
    file("save", "Writes a replay, which the page and `vivarium replay` open")
}

/// Refuses a tree that was found to loop without end.
pub fn check_ended(runaway: Option<TreeError>) -> anyhow::Result<()> {
    runaway.map_or(Ok(()), |error| Err(anyhow!("--tree: {}", Lang::En.tree_error(&error))))
}

pub fn refused(error: SettingError) -> anyhow::Error {
    anyhow!("--{}", Lang::En.setting_error(&error))
}

/// `--seeds A..B`, both ends included.
pub fn seeds(arguments: &ArgMatches) -> anyhow::Result<Option<RangeInclusive<u32>>> {
    let Some(text) = arguments.get_one::<String>("seeds") else { return Ok(None) };
    let (first, last) = (text.split_once("..=").or(text.split_once("..")).or(text.split_once('-')))
        .unwrap_or((text, text));
    match (first.trim().parse::<u32>(), last.trim().parse::<u32>()) {
        (Ok(first), Ok(last)) if first <= last => Ok(Some(first..=last)),
        _ => Err(anyhow!(Lang::En.bad_value(
            "--seeds",
            text,
            &format!("a rising range such as 1..400, within 0..{}", u32::MAX)
        ))),
    }
}
