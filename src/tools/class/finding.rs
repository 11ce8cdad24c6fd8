//! Looking for work among a student's files: in links, prose, replays, Word files and ZIPs.

use std::io::Cursor;

use itertools::Itertools;

use super::python_files::programs_among;
use super::roster::{is_clutter, typed_in};
use super::{FoundWork, Origin};
use crate::base::format::zip::{self, LazyFile, ReadError};
use crate::base::format::{with_plain_lines, without_mark};
use crate::base::language::{Phrase, Worded};
use crate::base::settings::Key;
use crate::phrase;
use crate::received::{
    DOCUMENT_PARTS, Envelope, document_text, html_text, in_replay, is_plain_file, mail_text,
};
use crate::sim::keys::OWN_FILES;
use crate::sim::program::{SourceFile, python_text};
use crate::sim::{Work, WorkKind};
use crate::tools::assignments::{HAND_IN, HandIn};

/// The most bytes that are read from one student's files, after decompression.
pub const MOST_BYTES: usize = 32_000_000;
const MOST_FILES: usize = 300;
const DEEPEST_ZIP: usize = 3;
const MOST_PROSE: usize = 20_000;
/// A longer word in prose is a link, or a piece of one.
const LONGEST_WORD: usize = 60;
const PROSE: &[&str] = &["txt", "md", "html", "htm", "eml", "docx", "odt", ""];
/// The endings of files that are not read, because they hold no text and are often large.
const UNREAD: &[&str] =
    &["png", "jpg", "jpeg", "gif", "heic", "mp4", "mov", "webm", "pyc", "wasm", "exe"];

/// How `vivarium.py` begins, in every release.
const OWN_MODULE: &str = "\"\"\"Vivarium's side of a Python program";

#[derive(Default)]
pub struct Found {
    pub works: Vec<FoundWork>,
    pub prose: String,
    /// What could not be read, and might have held work.
    pub faults: Vec<Phrase>,
    /// The files that held neither work nor prose.
    pub others: Vec<String>,
    /// Every file that was looked at.
    pub paths: Vec<String>,
}

struct Finder {
    found: Found,
    bytes_left: usize,
    files_left: usize,
    /// The Python files so far of the folder or ZIP that is being read. They may import each other.
    python: Vec<SourceFile>,
}

impl Found {
    pub fn among(files: &[LazyFile]) -> Self {
        let mut finder = Finder {
            found: Self::default(),
            bytes_left: MOST_BYTES,
            files_left: MOST_FILES,
            python: Vec::new(),
        };
        finder.look_through(files, 0);
        finder.found
    }
}

fn extension_of(path: &str) -> String {
    path.rsplit_once('.')
        .filter(|it| !it.1.contains('/'))
        .map_or(String::new(), |it| it.1.to_lowercase())
}

fn is_python(path: &str) -> bool {
    [".py", ".py.txt"].iter().any(|ending| path.to_lowercase().ends_with(ending))
}

impl Finder {
    fn look_through(&mut self, files: &[LazyFile], depth: usize) {
        let outer = std::mem::take(&mut self.python);
        for file in files.iter().filter(|file| !is_clutter(&file.path)) {
            let Some(files_left) = self.files_left.checked_sub(1) else {
                self.found.faults.push(phrase!("student-has-too-many-files", most = MOST_FILES));
                break;
            };
            self.files_left = files_left;
            self.found.paths.push(file.path.clone());
            if let Err(fault) = self.look_in(file, depth) {
                self.found.faults.push(fault.at(&file.path));
            }
        }
        let (programs, others) = programs_among(&std::mem::replace(&mut self.python, outer));
        self.found.works.extend(programs);
        self.found.others.extend(others);
    }

    fn read(&mut self, file: &LazyFile) -> Result<Vec<u8>, Phrase> {
        // Finding that a file is too large costs as much as reading all that was left, so the
        // budget is halved.
        let bytes = (file.read)(self.bytes_left).inspect_err(|error| {
            self.bytes_left /= if *error == ReadError::TooLarge { 2 } else { 1 }
        });
        let bytes = bytes.map_err(|error| match error {
            ReadError::TooLarge => phrase!("student-has-too-much", most = MOST_BYTES / 1_000_000),
            other => other.phrase(),
        })?;
        self.bytes_left -= bytes.len();
        Ok(bytes)
    }

    fn look_in(&mut self, file: &LazyFile, depth: usize) -> Result<(), Phrase> {
        let (name, extension) = (&file.path[..], extension_of(&file.path));
        if UNREAD.contains(&&extension[..]) {
            self.found.others.push(name.into());
            return Ok(());
        }
        let bytes = self.read(file)?;
        if !zip::is_zip(&bytes) {
            let text =
                if is_python(name) { python_text(&bytes) } else { String::from_utf8_lossy(&bytes) };
            let text =
                if extension == "eml" { mail_text(&text).into() } else { typed_in(name, &text) };
            return self.take(name, &with_plain_lines(&text));
        }

        let entries = zip::entries(Cursor::new(bytes)).map_err(|error| error.phrase())?;
        let parts = Vec::from_iter(
            DOCUMENT_PARTS.iter().filter_map(|part| entries.iter().find(|it| it.path == *part)),
        );
        if !parts.is_empty() {
            let mut texts = Vec::new();
            for part in parts {
                let xml = self.read(part)?;
                texts.push(
                    document_text(&String::from_utf8_lossy(&xml))
                        .map_err(|error| error.phrase())?,
                );
            }
            return self.take(name, &texts.join("\n\n"));
        }
        if depth == DEEPEST_ZIP {
            return Err(phrase!("zip-too-deep", most = DEEPEST_ZIP));
        }
        self.look_through(&entries, depth + 1);
        Ok(())
    }

    fn take(&mut self, name: &str, text: &str) -> Result<(), Phrase> {
        let (extension, start, before) =
            (extension_of(name), without_mark(text), self.found.works.len());
        match &extension[..] {
            _ if text.contains('\0')
                && ["xml", "py", "lp", "json", "txt"].contains(&&extension[..]) =>
            {
                return Err(phrase!("not-utf-8"));
            }
            // Our own module, which `vivarium starter module` prints, and the assignment itself.
            _ if (is_python(name) && start.starts_with(OWN_MODULE)) || extension == "toml" => {}
            _ if is_python(name) => {
                self.python.push(SourceFile { path: name.into(), text: text.into() });
                return Ok(());
            }
            "lp" => self.add(WorkKind::Rules, name, text),
            _ if start.starts_with('{') && extension != "rtf" => self.take_json(name, text)?,
            _ if extension == "xml" || is_plain_file(text) => self.add(WorkKind::Tree, name, text),
            _ => self.take_prose(name, text, &extension)?,
        }
        if self.found.works.len() == before && !PROSE.contains(&&extension[..]) {
            self.found.others.push(name.into());
        }
        Ok(())
    }

    fn take_json(&mut self, name: &str, text: &str) -> Result<(), Phrase> {
        // A hand-in that was cut short must be reported as damaged, rather than ignored.
        if text.contains("\"parts\"") && text.contains("\"assignment\"") {
            let HandIn { assignment, parts, notes, .. } =
                HandIn::read(text).map_err(|error| error.phrase())?;
            let work = |(part, text): (String, String)| FoundWork {
                origin: Origin::Part { assignment: assignment.clone(), name: part },
                file: name.into(),
                text,
                is_helper: false,
            };
            self.found.works.extend(parts.into_iter().map(work));
            self.add_prose(&notes);
        }
        for key in OWN_FILES {
            if let Ok(Some(value)) = in_replay(text, key) {
                self.add_setting(key, name, &value);
            }
        }
        Ok(())
    }

    fn take_prose(&mut self, name: &str, text: &str, extension: &str) -> Result<(), Phrase> {
        let is_html = ["html", "htm"].contains(&extension) || text.contains("</p>");
        // Our downloaded page is megabytes of script.
        if PROSE.contains(&extension) && !text.contains("<vivarium-game ") {
            let body = text
                .split_once("<body")
                .and_then(|it| it.1.split_once('>'))
                .map_or(text, |it| it.1);
            self.add_prose(&if is_html { html_text(body) } else { text.into() });
        }
        let Some(envelope) = Envelope::open(text) else { return Ok(()) };
        envelope.carried(HAND_IN)?.iter().try_for_each(|hand_in| self.take_json(name, hand_in))?;
        for key in OWN_FILES {
            envelope.carried(key)?.iter().for_each(|work| self.add_setting(key, name, work));
        }
        Ok(())
    }

    /// A setting may name a shipped player instead, which is nobody's work.
    fn add_setting(&mut self, key: Key, file: &str, value: &str) {
        if let Some(work) = Work::of_setting(key, value) {
            self.add(work.kind(), file, work.text());
        }
    }

    fn add(&mut self, kind: WorkKind, file: &str, text: &str) {
        let origin = Origin::Bare(kind);
        self.found.works.push(FoundWork {
            origin,
            file: file.into(),
            text: text.into(),
            is_helper: false,
        });
    }

    fn add_prose(&mut self, text: &str) {
        let words = |line: &str| {
            line.split_whitespace().filter(|word| word.len() <= LONGEST_WORD).join(" ")
        };
        let text = text[..text.floor_char_boundary(10 * MOST_PROSE)]
            .lines()
            .map(words)
            .filter(|line| !line.is_empty())
            .join("\n");
        let prose = &mut self.found.prose;
        if !prose.contains(&text) {
            *prose = format!("{prose}\n\n{text}").trim().chars().take(MOST_PROSE).collect();
        }
    }
}
