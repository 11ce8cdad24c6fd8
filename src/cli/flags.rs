//! Flags that several commands share. Their values go through the page's own parser.

use std::ops::RangeInclusive;
use std::path::PathBuf;

use anyhow::anyhow;
use clap::{Arg, ArgAction, ArgMatches, value_parser};

use crate::language::Lang;
use crate::named::Named;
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
pub fn given(arguments: &ArgMatches) -> Given {
    let mut given = Given::default();
    for &key in Key::ALL {
        let value = arguments.try_get_one::<String>(key.name()).ok().flatten();
        given.set(key, value.map(String::as_str));
    }
    given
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
