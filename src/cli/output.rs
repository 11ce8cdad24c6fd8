//! A file that a command is to write. It is checked before the work, and replaced whole or not at all.

use std::fs::{self, File};
use std::io::{self, BufWriter, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use clap::ArgMatches;
use tempfile::NamedTempFile;

use crate::base::format::without_mark;
use crate::ui::markup::GENERATOR;

pub struct Output(PathBuf);

impl Output {
    /// The file that `--csv` names. It may replace only a file that begins with the same headings.
    pub fn csv(arguments: &ArgMatches, headings: &[&str]) -> anyhow::Result<Option<Self>> {
        Self::checked(arguments, "csv", |_, start| {
            without_mark(start).starts_with(&headings.join(","))
        })
    }

    /// Returns where to write results that are incomplete, as after Ctrl-C. They must not replace
    /// earlier ones, so if `marks.csv` exists, they go to `marks-partial.csv`.
    pub fn for_partial_results(self) -> Self {
        if !self.0.is_file() || self.is_a_stream() {
            return self;
        }
        let path = self.named("partial");
        super::warn(format!(
            "These results are incomplete, so {} is left as it was, and they are in {}.",
            self.0.display(),
            path.display()
        ));
        Self(path)
    }

    /// Does the same if Ctrl-C has been pressed.
    pub fn unless_interrupted(self) -> Self {
        if super::interruption::has_come() { self.for_partial_results() } else { self }
    }

    /// Writes a file that a person may have typed into since we last wrote it. If it now holds
    /// anything else, that is first copied to `NAME-earlier-1.csv`, or to the next free number.
    pub fn write_keeping_earlier(&self, bytes: &[u8]) -> anyhow::Result<()> {
        if self.0.is_file() && fs::read(&self.0)? != bytes {
            let mut names = (1..).map(|number| self.named(&format!("earlier-{number}")));
            let copy = names.find(|path| !path.exists()).expect("some number is free");
            fs::copy(&self.0, &copy).with_context(|| self.failure())?;
            super::warn(format!(
                "What {} held, with anything that you typed there, is now in {}.",
                self.0.display(),
                copy.display()
            ));
        }
        self.write(bytes)
    }

    /// With the word `partial`, `marks.csv` gives `marks-partial.csv`.
    fn named(&self, word: &str) -> PathBuf {
        let stem = self.0.file_stem().unwrap_or_default().display();
        let ending = self.0.extension().map_or(String::new(), |it| format!(".{}", it.display()));
        self.0.with_file_name(format!("{stem}-{word}{ending}"))
    }

    pub fn path(&self) -> &Path {
        &self.0
    }

    /// The file that this flag names, for JSON that has this key near its start.
    pub fn json(arguments: &ArgMatches, flag: &str, key: &str) -> anyhow::Result<Option<Self>> {
        Self::checked(arguments, flag, |_, start| {
            start.contains(&format!("\"{key}\"")) || !is_work(start)
        })
    }

    /// The file that this flag names. It may replace only a file that has this text near its start.
    pub fn holding(arguments: &ArgMatches, flag: &str, mark: &str) -> anyhow::Result<Option<Self>> {
        Self::checked(arguments, flag, |_, start| start.contains(mark))
    }

    /// The web page that this flag names.
    pub fn html(arguments: &ArgMatches, flag: &str) -> anyhow::Result<Option<Self>> {
        Self::holding(arguments, flag, GENERATOR)
    }

    /// Makes an output at a path that the command has chosen itself.
    pub fn at(path: PathBuf) -> anyhow::Result<Self> {
        let output = Self(path);
        output.probe().with_context(|| output.failure())?;
        Ok(output)
    }

    /// Makes the output that a flag names. If the file exists, `may_replace` is given its start and
    /// says whether to overwrite it. This matters because in `--csv work/*.xml` the shell makes
    /// somebody's work the flag's value.
    fn checked(
        arguments: &ArgMatches,
        flag: &str,
        may_replace: impl Fn(&Path, &str) -> bool,
    ) -> anyhow::Result<Option<Self>> {
        let Some(path) = arguments.get_one::<PathBuf>(flag) else { return Ok(None) };
        let output = Self(path.clone());
        let start = output.probe().with_context(|| output.failure())?;
        ensure!(
            start.trim().is_empty() || may_replace(path, &start),
            "--{flag} would overwrite {}, which holds something else. Name another file, or remove that one.",
            path.display()
        );
        Ok(Some(output))
    }

    /// Checks that the file can be written, and returns the start of what it holds now.
    fn probe(&self) -> io::Result<String> {
        let mut start = Vec::new();
        if self.0.is_file() || self.0.is_dir() {
            File::options()
                .read(true)
                .write(true)
                .open(&self.0)?
                .take(1000)
                .read_to_end(&mut start)?;
        }
        if !self.is_a_stream() {
            self.stand_in()?;
        }
        Ok(String::from_utf8_lossy(&start).into())
    }

    pub fn write(&self, text: impl AsRef<[u8]>) -> anyhow::Result<()> {
        self.write_with(|out| out.write_all(text.as_ref()))
    }

    pub fn write_with(
        &self,
        write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> anyhow::Result<()> {
        let fill = |file: &File| {
            let mut out = BufWriter::new(file);
            write(&mut out).and_then(|()| out.flush())
        };
        let written = match self.is_a_stream() {
            true => File::create(&self.0).and_then(|stream| fill(&stream)),
            false => self.stand_in().and_then(|file| {
                fill(file.as_file())?;
                file.persist(self.target()).map(drop).map_err(io::Error::from)
            }),
        };
        written.with_context(|| self.failure())
    }

    /// Says whether the path is a stream, such as a pipe or `/dev/stdout`, which cannot be replaced.
    fn is_a_stream(&self) -> bool {
        self.0.starts_with("/dev") || (self.0.exists() && !self.0.is_file())
    }

    /// Returns the path with symbolic links followed, so that writing does not replace a link with
    /// a file.
    fn target(&self) -> PathBuf {
        fs::canonicalize(&self.0).unwrap_or(self.0.clone())
    }

    /// Makes a temporary file beside the output, with the permissions that the output has or would get.
    fn stand_in(&self) -> io::Result<NamedTempFile> {
        let target = std::path::absolute(self.target())?;
        let file = tempfile::Builder::new()
            .make_in(target.parent().unwrap_or(&target), |path| File::create_new(path))?;
        if let Ok(existing) = fs::metadata(&target) {
            file.as_file().set_permissions(existing.permissions())?;
        }
        Ok(file)
    }

    fn failure(&self) -> String {
        format!("cannot write {}", self.0.display())
    }
}

/// Says whether a file that starts like this could be a tree, a link, or one of our other JSON files.
fn is_work(start: &str) -> bool {
    start.contains(['<', '{']) || start.contains("://")
}
