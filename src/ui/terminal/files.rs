//! Reading and writing the files that a command is given.

use std::fs::File;
use std::io::{ErrorKind, Read};
use std::path::Path;

use anyhow::{Context, anyhow, ensure};

use crate::base::format::{MAX_BYTES, is_packed, without_mark};
use crate::base::language::Lang;
use crate::base::settings::{Key, Settings};
use crate::say;
use crate::sim::keys::REPLAY;
use crate::sim::replay::settings_in;

pub fn read(path: impl AsRef<Path>) -> anyhow::Result<String> {
    let (path, mut text) = (path.as_ref(), String::new());
    let read =
        File::open(path).and_then(|file| file.take(MAX_BYTES as u64 + 1).read_to_string(&mut text));
    let size = read.map_err(|error| match error.kind() {
        ErrorKind::InvalidData => anyhow!("it is not plain text in UTF-8. Save it as that."),
        _ => error.into(),
    });
    let size = size.with_context(|| format!("cannot read {}", path.display()))?;
    ensure!(size <= MAX_BYTES, "{}: {}", path.display(), say!(Lang::En, "too-large"));
    Ok(text)
}

pub fn write(path: &Path, text: impl AsRef<[u8]>) -> anyhow::Result<()> {
    std::fs::write(path, text).with_context(|| format!("cannot write {}", path.display()))
}

pub fn is_link(argument: &str) -> bool {
    argument.contains("://")
}

/// An argument that is a link, or else the file that it names: what to call it, and its text.
pub fn read_or_link(argument: &str) -> anyhow::Result<(&str, String)> {
    if is_link(argument) {
        Ok(("the link", argument.into()))
    } else {
        Ok((argument, read(argument)?))
    }
}

/// The settings of the link in a text, which may be a mail or a course platform's HTML.
pub fn link_in(text: &str) -> Option<Settings> {
    let text = without_mark(text);
    if text.starts_with('{') || text.contains("<BehaviorTree") {
        return None;
    }
    // Mail wraps a long link, so a line of one word goes on from the line above.
    let gap = |line: &str| if line.is_empty() || line.contains(' ') { " " } else { "" };
    let text = String::from_iter(text.lines().map(str::trim).flat_map(|line| [gap(line), line]));
    let words = text.split([' ', '\t', '"', '<', '>', '(', ')']).filter(|word| word.contains('='));
    let link = words.max_by_key(|word| word.len())?.trim_end_matches(['.', ',', ';']);
    let (link, parts) = (link.replace("&amp;", "&"), Settings::default());
    let settings = link.split(['?', '#']).map(Settings::from_query).fold(parts, Settings::with_all);
    (is_link(&link) || settings.pairs().any(|(_, value)| is_packed(value))).then_some(settings)
}

/// A tree or a level: the file itself, or the one that travels in a link or a replay.
pub fn read_part(argument: &str, key: Key) -> anyhow::Result<(String, String)> {
    let (name, text) = read_or_link(argument)?;
    let part = part_of(text, key).with_context(|| name.to_owned())?;
    Ok((name.into(), part))
}

fn part_of(text: String, key: Key) -> anyhow::Result<String> {
    let unpacked = |link: &Settings, key| {
        link.file(key).map(|it| it.map(String::from)).map_err(|error| anyhow!(Lang::En.say(&error)))
    };
    let link = link_in(&text);
    let replay = match &link {
        Some(link) => unpacked(link, REPLAY)?,
        None => Some(text.clone()),
    };
    match replay.and_then(|text| settings_in(&text).ok()).or(link) {
        Some(settings) => {
            unpacked(&settings, key)?.with_context(|| format!("it holds no {key} of its own"))
        }
        None => Ok(text),
    }
}
