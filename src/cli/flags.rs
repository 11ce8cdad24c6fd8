//! Flags that several commands share. Their values go through the page's own parser.

use std::path::{Path, PathBuf};

use anyhow::{anyhow, ensure};
use clap::{Arg, ArgAction, ArgMatches, value_parser};

use super::{Output, files};
use crate::ai::tree::{TreeError, TreeFault};
use crate::base::language::Lang;
use crate::base::settings::{Key, SettingError, Settings};
use crate::received::is_plain_file;
use crate::sim::experiment::Stopped;
use crate::sim::keys::{LEARNT, RULES, SEEDS, TREE};
use crate::ui::shell::{Share, Snippet};

pub fn value(name: &'static str, placeholder: &'static str, help: impl Into<String>) -> Arg {
    Arg::new(name).long(name).value_name(placeholder).help(help.into()).allow_negative_numbers(true)
}

pub fn file(name: &'static str, help: &'static str) -> Arg {
    value(name, "FILE", help).value_parser(value_parser!(PathBuf))
}

pub fn switch(name: &'static str, help: &'static str) -> Arg {
    Arg::new(name).long(name).action(ArgAction::SetTrue).help(help)
}

pub fn json(help: &'static str) -> Arg {
    switch("json", help)
}

pub fn site() -> Arg {
    value("site", "URL", "Where you have put the game, for links to lead to")
}

/// Makes a link with these settings. It leads to the page that `--site` names, or else to a
/// `vivarium.html` in the same folder as the file that holds the link.
pub fn link(arguments: &ArgMatches, settings: Settings) -> String {
    match arguments.get_one::<String>("site") {
        Some(site) => Share::at(site, &[], settings).snippet(Snippet::Link),
        None => format!("vivarium.html{}", settings.to_link()),
    }
}

pub fn number(key: Key, help: &'static str) -> Arg {
    value(key, "N", help)
}

pub fn choice(key: Key, help: &str, names: &[&str]) -> Arg {
    value(key, "NAME", format!("{help}: {}", names.join(", ")))
}

/// The settings among a command's flags.
pub fn settings(arguments: &ArgMatches) -> anyhow::Result<Settings> {
    let flag = |id: &str| Some((id.to_owned(), arguments.try_get_one::<String>(id).ok()??));
    // Positional arguments are named in capitals, and are no settings.
    let flags =
        arguments.ids().map(|id| id.as_str()).filter(|id| id.starts_with(char::is_lowercase));
    let settings = with_file_read(Settings::from_iter(flags.filter_map(flag)), RULES)?;
    let settings = with_file_read(settings, LEARNT)?;
    let Some(source) = settings.get(TREE) else { return Ok(settings) };
    let (name, text) = files::read_part(source, TREE)?;
    ensure!(!text.trim().is_empty(), "{name} is empty");
    Ok(settings.with_file(TREE, &text))
}

/// Replaces a path in this setting with the text of the file. A value that is not a path is left
/// alone, to be read as a name.
pub fn with_file_read(settings: Settings, key: Key) -> anyhow::Result<Settings> {
    let Some(source) = settings.get(key).filter(|source| is_path(source)) else {
        return Ok(settings);
    };
    let (name, text) = files::read_or_link(source)?;
    ensure!(!text.trim().is_empty(), "{name} is empty");
    let is_carried = files::is_link(source)
        || is_plain_file(&text)
        || text.contains("=z.")
        || text.contains("<vivarium-game ");
    let text = if is_carried { files::read_part(source, key)?.1 } else { text };
    Ok(settings.with_file(key, &text))
}

pub fn is_path(source: &str) -> bool {
    let extension = Path::new(source).extension();
    let has_extension =
        extension.is_some_and(|it| it.as_encoded_bytes().iter().all(u8::is_ascii_alphabetic));
    source.contains(['/', '\\']) || has_extension || Path::new(source).is_file()
}

pub fn tree() -> Arg {
    value("tree", "FILE", "Gives the team this behaviour tree: a file, or a link in quotes")
}

pub fn save() -> Arg {
    file("save", "Writes a replay, which the page and `vivarium replay` open")
}

/// Refuses a tree that was found to loop without end.
pub fn check_ended(endless_loop: Option<TreeError>) -> anyhow::Result<()> {
    endless_loop.map_or(Ok(()), |error| Err(stopped(Stopped::Tree(error))))
}

/// Names the flag whose file could not be run to its end.
pub fn stopped(stopped: Stopped) -> anyhow::Error {
    match &stopped {
        Stopped::Program { fault, .. } => super::programs::failed(&stopped, &fault.failure),
        Stopped::Tree(error) => {
            let flag = if let TreeFault::InRules(_) = error.fault { RULES } else { TREE };
            anyhow!("--{flag}: {}", Lang::En.say(error))
        }
    }
}

pub fn rules(help: &'static str) -> Arg {
    value(RULES, "FILE", help)
}

pub fn learnt(help: &'static str) -> Arg {
    value(LEARNT, "FILE", help)
}

pub fn refused(error: SettingError) -> anyhow::Error {
    anyhow!("--{}", Lang::En.say(&error))
}

pub fn seeds(help: &'static str) -> Arg {
    value(SEEDS, "A..B", help)
}

/// The file that `--save` names.
pub fn replay_output(arguments: &ArgMatches) -> anyhow::Result<Option<Output>> {
    Output::json(arguments, "save", "settings")
}
