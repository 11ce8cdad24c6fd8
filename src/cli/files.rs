//! Reading the files that a command is given.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Context, anyhow, ensure};

use crate::base::format::MAX_BYTES;
use crate::base::language::Lang;
use crate::base::settings::Key;
use crate::received;

pub fn read(path: impl AsRef<Path>) -> anyhow::Result<String> {
    read_up_to(path, MAX_BYTES)
}

pub fn read_up_to(path: impl AsRef<Path>, most_bytes: usize) -> anyhow::Result<String> {
    let path = path.as_ref();
    String::from_utf8(read_bytes(path, most_bytes)?).map_err(|_| {
        anyhow!("cannot read {}: it is not plain text in UTF-8. Save it as that.", path.display())
    })
}

pub fn read_bytes(path: &Path, most_bytes: usize) -> anyhow::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let read =
        File::open(path).and_then(|file| file.take(most_bytes as u64 + 1).read_to_end(&mut bytes));
    let size = read.with_context(|| format!("cannot read {}", path.display()))?;
    ensure!(
        size <= most_bytes,
        "{}: it is over the limit of {} MB.",
        path.display(),
        most_bytes / 1_000_000
    );
    Ok(bytes)
}

pub fn is_link(argument: &str) -> bool {
    argument.contains("://")
}

/// Reads an argument that is a link or the path of a file.
/// Returns a name for error messages, and the text.
pub fn read_or_link(argument: &str) -> anyhow::Result<(&str, String)> {
    if is_link(argument) {
        Ok(("the link", argument.into()))
    } else {
        Ok((argument, decoded_if_mail(argument, read(argument)?)))
    }
}

fn decoded_if_mail(name: &str, text: String) -> String {
    if name.to_lowercase().ends_with(".eml") {
        received::Mail::read(text.as_bytes()).whole_text()
    } else {
        text
    }
}

/// Reads a tree or a level, either from its own file or from a link or other file that carries it.
pub fn read_part(argument: &str, key: Key) -> anyhow::Result<(String, String)> {
    let (name, text) = read_or_link(argument)?;
    let part = received::part_of(&text, key)
        .map_err(|fault| anyhow!("{name}: {}", Lang::En.say(&fault)))?;
    Ok((name.into(), part))
}
