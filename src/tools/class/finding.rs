//! Looking for work among a student's files: in links, prose, replays, mail, notebooks, Word files and ZIPs.

use std::io::Cursor;
use std::sync::Arc;

use super::clutter::is_clutter;
use super::{notebook, prose};
use crate::base::format::zip::{self, LazyFile, ReadError};
use crate::base::format::{with_plain_lines, without_mark};
use crate::base::language::{Phrase, Worded};
use crate::base::settings::Key;
use crate::games::snake::learning::Learnt;
use crate::phrase;
use crate::received::{
    DOCUMENT_PARTS, Envelope, Mail, document_text, html_text, in_replay, is_plain_file,
};
use crate::sim::keys::{OWN_FILES, TREE};
use crate::sim::program::{SourceFile, cut, python_text};
use crate::sim::{Work, WorkKind};
use crate::tools::assignments::{FoundWork, HAND_IN, HandIn, Origin, programs_among};

/// The most bytes that are read from one student's files, after decompression.
pub const MOST_BYTES: usize = 32_000_000;
const MOST_FILES: usize = 300;
const DEEPEST_ZIP: usize = 3;
/// The most characters of a file that are kept to show to the lecturer.
const MOST_SHOWN: usize = 20_000;
const PROSE: &[&str] = &["txt", "md", "html", "htm", "eml", "docx", "odt", ""];
/// The endings of files that are not opened, because we cannot read them and they are often large.
const UNREAD: &[&str] = &[
    "png", "jpg", "jpeg", "gif", "heic", "mp4", "mov", "webm", "pyc", "wasm", "exe", "pdf", "7z",
    "rar", "gz", "tgz", "tar",
];

/// How `vivarium.py` begins, in every release.
const OWN_MODULE: &str = "\"\"\"Vivarium's side of a Python program";

#[derive(Default)]
pub struct Found {
    pub works: Vec<FoundWork>,
    pub prose: String,
    /// Every file, including those inside a ZIP or a mail.
    pub files: Vec<FoundFile>,
}

pub struct FoundFile {
    pub file: LazyFile,
    pub reading: Reading,
    /// The start of the file's text, or nothing if it has none.
    pub text: String,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Reading {
    /// All that the file holds is known, whether that is work, notes or other files.
    Understood,
    /// The file may hold work that has not been taken out of it, for this reason.
    Doubtful(Phrase),
}

struct Finder {
    found: Found,
    bytes_left: usize,
    /// The Python files so far of the folder or ZIP that is being read. They may import each other.
    python: Vec<SourceFile>,
    /// The paths of those that were taken out of a notebook.
    from_notebooks: Vec<String>,
}

impl Found {
    pub fn among(files: &[LazyFile]) -> Self {
        let (found, python, from_notebooks) = Default::default();
        let mut finder = Finder { found, bytes_left: MOST_BYTES, python, from_notebooks };
        finder.look_through(files, "", 0);
        finder.found
    }

    /// Lists the files that were not understood, each with the reason.
    pub fn doubts(&self) -> impl Iterator<Item = Phrase> {
        self.files.iter().filter_map(|file| match &file.reading {
            Reading::Understood => None,
            Reading::Doubtful(fault) => Some(phrase!("in-place", place = file.file.path, fault)),
        })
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
    /// `inside` is the path of the ZIP or mail that holds these files, with a `/` after it.
    fn look_through(&mut self, files: &[LazyFile], inside: &str, depth: usize) {
        let outer = std::mem::take(&mut self.python);
        for file in files.iter().filter(|file| !is_clutter(&file.path)) {
            let file = LazyFile { path: format!("{inside}{}", file.path), ..file.clone() };
            let place = self.found.files.len();
            let reading = Reading::Understood;
            self.found.files.push(FoundFile { file: file.clone(), reading, text: String::new() });
            let outcome = match place < MOST_FILES {
                true => self.look_in(&file, depth),
                false => Err(phrase!("student-has-too-many-files", most = MOST_FILES)),
            };
            self.found.files[place].reading =
                outcome.map_or_else(Reading::Doubtful, |()| Reading::Understood);
            if place >= MOST_FILES {
                break;
            }
        }
        for work in programs_among(&std::mem::replace(&mut self.python, outer)) {
            let is_extracted = self.from_notebooks.contains(&work.file);
            self.found.works.push(FoundWork { is_extracted, ..work });
        }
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

    /// Takes what it can from a file. The error says why the file may hold more.
    fn look_in(&mut self, file: &LazyFile, depth: usize) -> Result<(), Phrase> {
        let (name, extension) = (&file.path[..], extension_of(&file.path));
        if UNREAD.contains(&&extension[..]) {
            return Err(phrase!("file-of-unread-kind"));
        }
        let bytes = self.read(file)?;
        if zip::is_zip(&bytes) {
            let entries = zip::entries(Cursor::new(bytes)).map_err(|error| error.phrase())?;
            let is_document =
                entries.iter().any(|it| DOCUMENT_PARTS[0] == it.path || it.path == "mimetype");
            return if is_document {
                self.take_document(name, &entries)
            } else {
                self.unpack(name, &entries, depth)
            };
        }
        if extension == "eml" {
            let Mail { text, attachments } = Mail::read(&bytes);
            let outcome = self.take(name, &text);
            return self.unpack(name, &attachments, depth).and(outcome);
        }
        let text =
            if is_python(name) { python_text(&bytes) } else { encoding_rs::UTF_8.decode(&bytes).0 };
        self.take(name, &prose::typed_in(name, &text))
    }

    fn unpack(&mut self, name: &str, entries: &[LazyFile], depth: usize) -> Result<(), Phrase> {
        if depth == DEEPEST_ZIP {
            return Err(phrase!("zip-too-deep", most = DEEPEST_ZIP));
        }
        self.look_through(entries, &format!("{name}/"), depth + 1);
        Ok(())
    }

    /// Reads a Word or an OpenDocument file.
    fn take_document(&mut self, name: &str, entries: &[LazyFile]) -> Result<(), Phrase> {
        let mut texts = Vec::new();
        for part in
            DOCUMENT_PARTS.iter().filter_map(|part| entries.iter().find(|it| it.path == *part))
        {
            let xml = self.read(part)?;
            texts.push(
                document_text(&String::from_utf8_lossy(&xml)).map_err(|error| error.phrase())?,
            );
        }
        let before = self.found.works.len();
        let outcome = self.take(name, &texts.join("\n\n"));
        // A word processor may have curled the quotes even of a document that is only a tree.
        for work in &mut self.found.works[before..] {
            work.is_extracted |= matches!(work.origin, Origin::Bare(_));
        }
        let folders = ["word/media/", "word/embeddings/", "Pictures/"];
        match entries.iter().any(|it| folders.iter().any(|folder| it.path.starts_with(folder))) {
            true => outcome.and(Err(phrase!("text-holds-pictures"))),
            false => outcome,
        }
    }

    fn take(&mut self, name: &str, text: &str) -> Result<(), Phrase> {
        if text.contains('\0') {
            return Err(phrase!("file-of-unread-kind"));
        }
        let (extension, text) = (extension_of(name), &with_plain_lines(text));
        let start = without_mark(text);
        self.show(text);
        match &extension[..] {
            // Our own module, which `vivarium starter module` prints, and the assignment itself.
            _ if (is_python(name) && start.starts_with(OWN_MODULE)) || extension == "toml" => {}
            _ if is_python(name) => {
                self.python.push(SourceFile { path: name.into(), text: text.into() })
            }
            "ipynb" => self.take_notebook(name, text)?,
            "lp" => self.add(WorkKind::Rules, name, text),
            _ if start.starts_with('{') && Learnt::is_one(text) => {
                self.add(WorkKind::Learnt, name, text)
            }
            _ if start.starts_with('{') && extension != "rtf" => self.take_json(name, text)?,
            _ if extension == "xml" || (is_plain_file(text) && extension != "rtf") => {
                self.add(WorkKind::Tree, name, text)
            }
            _ => self.take_prose(name, text, &extension)?,
        }
        Ok(())
    }

    /// Keeps the text of the file that is being read, for the lecturer to see.
    fn show(&mut self, text: &str) {
        self.found.files.last_mut().expect("a file is being read").text = cut(text, MOST_SHOWN);
    }

    fn take_notebook(&mut self, name: &str, text: &str) -> Result<(), Phrase> {
        let notebook = notebook::read(name, text).ok_or_else(|| ReadError::Damaged.phrase())?;
        prose::add_to(&mut self.found.prose, &notebook.prose);
        let Some(last) = notebook.programs.last() else {
            return Err(phrase!("notebook-has-no-program"));
        };
        self.show(&last.text);
        self.from_notebooks.extend(notebook.programs.iter().map(|it| it.path.clone()));
        self.python.extend(notebook.programs);
        // A notebook may also carry a tree, rules or a link, in a cell that is not run.
        prose::doubt_about(&notebook.prose, "", false).map_or(Ok(()), Err)
    }

    fn take_json(&mut self, name: &str, text: &str) -> Result<(), Phrase> {
        let before = self.found.works.len();
        // A hand-in that was cut short must be reported as damaged, rather than ignored.
        if text.contains("\"parts\"") && text.contains("\"assignment\"") {
            let HandIn { assignment, parts, notes, source, .. } =
                HandIn::read(text).map_err(|error| error.phrase())?;
            let source = Arc::<str>::from(source);
            let work = |(part, text): (String, String)| {
                let origin = Origin::Part {
                    assignment: assignment.clone(),
                    source: source.clone(),
                    name: part,
                };
                FoundWork::new(origin, name, &text)
            };
            self.found.works.extend(parts.into_iter().map(work));
            prose::add_to(&mut self.found.prose, &notes);
        }
        for key in OWN_FILES {
            if let Ok(Some(value)) = in_replay(text, key) {
                self.add_setting(key, name, &value);
            }
        }
        if self.found.works.len() > before { Ok(()) } else { Err(phrase!("file-of-unread-kind")) }
    }

    fn take_prose(&mut self, name: &str, markup: &str, extension: &str) -> Result<(), Phrase> {
        let before = self.found.works.len();
        let envelope = Envelope::open(markup);
        let outcome = envelope.map_or(Ok(()), |envelope| self.take_envelope(name, &envelope));
        let has_given_work = self.found.works.len() > before;
        // Our downloaded page is megabytes of script, and holds nothing but its settings.
        if markup.contains("<vivarium-game ") && has_given_work {
            return outcome;
        }
        if !PROSE.contains(&extension) {
            return outcome.and(Err(phrase!("file-of-unread-kind")));
        }
        let body = markup
            .split_once("<body")
            .and_then(|it| it.1.split_once('>'))
            .map_or(markup, |it| it.1);
        let is_html = ["html", "htm"].contains(&extension) || markup.contains("</p>");
        let text = if is_html { html_text(body) } else { markup.into() };
        self.show(&text);
        prose::add_to(&mut self.found.prose, &text);
        outcome.and(prose::doubt_about(&text, body, has_given_work).map_or(Ok(()), Err))
    }

    fn take_envelope(&mut self, name: &str, envelope: &Envelope) -> Result<(), Phrase> {
        envelope.carried(HAND_IN)?.iter().try_for_each(|hand_in| self.take_json(name, hand_in))?;
        for key in OWN_FILES {
            for text in envelope.carried(key)? {
                let before = self.found.works.len();
                self.add_setting(key, name, &text);
                let is_pasted = key == TREE && envelope.has_pasted(&text);
                self.found.works[before..]
                    .iter_mut()
                    .for_each(|work| work.is_extracted = is_pasted);
            }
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
        self.found.works.push(FoundWork::new(Origin::Bare(kind), file, text));
    }
}
