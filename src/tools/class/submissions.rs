//! From the arguments that name a class to its students.

use std::fs::File;
use std::io::BufReader;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, anyhow};
use clap::ArgMatches;
use itertools::Itertools;

use super::{Clues, Picked, Roster};
use crate::base::format::zip::{self, LazyFile, ReadError};
use crate::base::language::Lang;
use crate::cli::{files, warn};
use crate::phrase;

pub const HELP: &str = "A course platform's ZIP, a folder, or the files and links themselves";

pub fn roster(arguments: &ArgMatches, clues: &Clues) -> anyhow::Result<Roster> {
    Roster::of(picked(arguments)?, true, clues).map_err(|fault| anyhow!(Lang::En.say(&fault)))
}

pub fn tell_of_strays(roster: &Roster) {
    if !roster.strays.is_empty() {
        let files = roster.strays.iter().map(|file| &file.path).join(", ");
        warn(Lang::En.say(&phrase!("stray-files", files)));
    }
}

/// Lists the files that the arguments name. Nothing is read yet, except the list of entries in a ZIP.
pub fn picked(arguments: &ArgMatches) -> anyhow::Result<Vec<Picked>> {
    let names = Vec::from_iter(arguments.get_many::<String>("SUBMISSION").into_iter().flatten());
    let mut picked = Vec::new();
    for (number, name) in (1..).zip(&names) {
        let path = Path::new(name);
        if files::is_link(name) {
            picked.push((
                LazyFile::in_memory(format!("link {number}.txt"), name.as_bytes().into()),
                None,
            ));
        } else if path.is_dir() {
            picked.extend(folder(path)?.into_iter().map(|file| (file, None)));
        } else {
            let file = File::open(path).with_context(|| format!("cannot read {name}"))?;

            let archive =
                name.to_lowercase().ends_with(".zip").then(|| zip::entries(BufReader::new(file)));
            // In `*/tree.xml`, only the folders tell the students apart.
            let is_common =
                names.iter().filter(|it| Path::new(it).file_name() == path.file_name()).count() > 1;
            let steps = Vec::from_iter(
                path.iter()
                    .rev()
                    .take(1 + usize::from(is_common))
                    .map(|step| step.to_string_lossy()),
            );
            picked.push((on_disk(steps.iter().rev().join("/"), path.into()), archive));
        }
    }
    Ok(picked)
}

/// A symbolic link is not followed, since a student's could lead to anybody's files.
fn folder(root: &Path) -> anyhow::Result<Vec<LazyFile>> {
    let mut files = Vec::new();
    for entry in walkdir::WalkDir::new(root) {
        let entry = entry.with_context(|| format!("cannot read {}", root.display()))?;
        let name =
            entry.path().strip_prefix(root)?.iter().map(|step| step.to_string_lossy()).join("/");
        files.extend(entry.file_type().is_file().then(|| on_disk(name, entry.into_path())));
    }
    Ok(files)
}

fn on_disk(name: String, path: PathBuf) -> LazyFile {
    let read =
        move |most| zip::read_at_most(File::open(&path).map_err(|_| ReadError::Damaged)?, most);
    LazyFile { path: name, read: Arc::new(read) }
}
