//! Whose each file is, in a course platform's export or in a plain folder.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::clutter::is_clutter;
use super::layout::{Clues, Layout, Owner, Platform, RECEIPT, common_folder, is_number};
use crate::base::format::zip::{LazyFile, ReadError};
use crate::base::language::{Phrase, Worded};
use crate::phrase;

const MOST_STUDENTS: usize = 5000;
const MOST_RECEIPT_BYTES: usize = 1_000_000;

#[derive(Clone, Default)]
pub struct Roster {
    /// The students, sorted by name. A group counts as one student.
    pub students: Vec<Student>,
    /// The files in a platform's export that belong to no student.
    pub strays: Vec<LazyFile>,
}

#[derive(Clone, Default)]
pub struct Student {
    pub name: String,
    /// The student's id, as it appears in the platform's gradebook.
    pub id: String,
    pub platform: Platform,
    /// Whether the names of the files say that the work was late.
    pub is_late: bool,
    /// The student's files, under the names that the student gave them.
    pub files: Vec<LazyFile>,
    /// The names of the files of earlier attempts, which are not marked.
    pub superseded: Vec<String>,
}

/// A file that a lecturer has chosen, and the files inside it if it is a ZIP.
pub type Picked = (LazyFile, Option<Result<Vec<LazyFile>, ReadError>>);

impl Student {
    /// Tells this student from all the others, among whom one may have the same name or the same id.
    pub fn key(&self) -> String {
        Self::key_of(&self.id, &self.name)
    }

    pub fn key_of(id: &str, name: &str) -> String {
        format!("{id} {name}")
    }
}

impl Roster {
    /// Reads what a lecturer has picked. A ZIP is unpacked if it is a platform's export, or if it is
    /// alone and `is_whole_class`. Any other ZIP is one student's file.
    pub fn of(picked: Vec<Picked>, is_whole_class: bool, clues: &Clues) -> Result<Self, Phrase> {
        let is_the_class = is_whole_class && picked.len() == 1;
        let (mut roster, mut loose) = (Self::default(), Vec::new());
        for (file, archive) in picked {
            match archive.map(|entries| entries.map(without_clutter)) {
                Some(Ok(entries)) if layout_of(&entries).platform != Platform::None => {
                    roster.add(Self::of_files(entries, clues));
                }
                Some(Ok(entries)) if is_the_class => loose.extend(without_wrapper(entries)),
                Some(Err(error)) if is_the_class => return Err(error.phrase().at(&file.path)),
                _ => loose.push(file),
            }
        }
        roster.add(Self::of_files(without_clutter(loose), clues));
        match roster.students.len() {
            0 => Err(phrase!("no-submissions")),
            1..=MOST_STUDENTS => Ok(roster),
            _ => Err(phrase!("too-many-students", most = MOST_STUDENTS)),
        }
    }

    fn of_files(files: Vec<LazyFile>, clues: &Clues) -> Self {
        let (layout, mut strays) = (layout_of(&files), Vec::new());
        let mut by_owner: BTreeMap<(String, String), Vec<(Owner, LazyFile)>> = BTreeMap::new();
        for file in files.into_iter().sorted_by(|a, b| a.path.cmp(&b.path)) {
            match layout.owner(&file.path, clues) {
                Some(it) => {
                    by_owner.entry((it.id.clone(), it.name.clone())).or_default().push((it, file))
                }
                None => strays.push(LazyFile { path: printable(&file.path), ..file }),
            }
        }
        let student = |((id, name), files): ((String, String), Vec<(Owner, LazyFile)>)| {
            let latest = files.iter().map(|it| it.0.attempt.clone()).max().unwrap_or_default();
            let (name, id, platform) = (printable(&name), printable(&id), layout.platform);
            let mut student = Student { name, id, platform, ..Student::default() };
            for (owner, file) in files {
                student.is_late |= owner.is_late;
                match (owner.attempt == latest, printable(&owner.file)) {
                    (true, path) => student.files.push(LazyFile { path, ..file }),
                    (false, path) => student.superseded.push(path),
                }
            }
            student
        };
        let mut students = Vec::from_iter(by_owner.into_iter().map(student));
        if layout.platform == Platform::Blackboard {
            name_blackboards_students(&mut students, clues);
        }
        Self { students, strays }
    }

    /// Adds more students to the class. One who is in it already gets the new files beside the old.
    pub fn add(&mut self, other: Self) {
        let mut by_key: BTreeMap<String, Student> = BTreeMap::new();
        for student in std::mem::take(&mut self.students).into_iter().chain(other.students) {
            match by_key.get_mut(&student.key()) {
                None => drop(by_key.insert(student.key(), student)),
                Some(known) => {
                    known.files.extend(student.files);
                    known.superseded.extend(student.superseded);
                    known.is_late |= student.is_late;
                }
            }
        }
        let by_name = |it: &Student| (sorting_key(&it.name), sorting_key(&it.id));
        self.students = by_key.into_values().sorted_by_cached_key(by_name).collect();
        self.strays.extend(other.strays);
    }

    /// Gives a student some files. `source` is the path of a stray file, or the key of a student
    /// whose files they all are.
    pub fn give(&mut self, source: &str, id: &str, name: &str) {
        let platform = self.platform();
        let mut files = Vec::from_iter(self.strays.extract_if(.., |file| file.path == source));
        files.extend(self.students.extract_if(.., |it| it.key() == source).flat_map(|it| it.files));
        if !files.is_empty() {
            let student =
                Student { name: name.into(), id: id.into(), platform, files, ..Student::default() };
            self.add(Self { students: vec![student], strays: Vec::new() });
        }
    }

    /// Returns the platform that the class came from, even if some files were added by hand.
    pub fn platform(&self) -> Platform {
        let mut platforms = self.students.iter().map(|student| student.platform);
        platforms.find(|&platform| platform != Platform::None).unwrap_or_default()
    }
}

/// Returns a key that sorts the numbers in a text by their size, so that 9 comes before 10.
pub fn sorting_key(text: &str) -> String {
    let runs = text
        .as_bytes()
        .chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit())
        .map(String::from_utf8_lossy);
    runs.map(|run| if is_number(&run) { format!("{run:0>20}") } else { run.to_lowercase() })
        .collect()
}

/// No file system allows a longer name, so cutting one to this length merges no real students.
fn printable(text: &str) -> String {
    text.chars().map(|sign| if sign.is_control() { ' ' } else { sign }).take(255).collect()
}

fn without_clutter(mut files: Vec<LazyFile>) -> Vec<LazyFile> {
    files.retain(|file| !is_clutter(&file.path));
    files
}

fn paths_of(files: &[LazyFile]) -> Vec<&str> {
    files.iter().map(|file| &file.path[..]).collect()
}

fn layout_of(files: &[LazyFile]) -> Layout {
    Layout::of(&paths_of(files))
}

/// A folder that was zipped whole has its own name before every path.
fn without_wrapper(mut files: Vec<LazyFile>) -> Vec<LazyFile> {
    let length = common_folder(&paths_of(&files)).map_or(0, str::len);
    files.iter_mut().for_each(|file| _ = file.path.drain(..length));
    files
}

/// Blackboard's paths have no name, and join the assignment's title to the user, as in `HW_1_user_7`.
/// Where the title ends is shown by a receipt, or by the class list, or else by what all paths share.
fn name_blackboards_students(students: &mut [Student], clues: &Clues) {
    let receipts = Vec::from_iter(students.iter().map(receipt_of));
    let Some(first) = students.first().map(|it| it.id.clone()) else { return };
    let title_ends = first.match_indices('_').map(|(at, _)| at + 1);
    let shared =
        title_ends.filter(|&end| students.iter().all(|it| it.id.starts_with(&first[..end])));
    let evidence = |&end: &usize| {
        let users = || students.iter().map(|student| &student.id[end..]);
        let on_receipts =
            users().zip(&receipts).filter(|(user, it)| it.as_ref().is_some_and(|it| it.1 == *user));
        (on_receipts.count(), users().filter(|it| clues.ids.contains(&it.to_lowercase())).count())
    };
    let end = shared.max_by_key(evidence).unwrap_or(0);
    for (student, receipt) in students.iter_mut().zip(receipts) {
        student.id.drain(..end);
        student.name = receipt.map_or(student.id.clone(), |(name, _)| name);
    }
}

/// Returns the name and the user in a student's receipt, which begins `Name: Student One (user1)`.
fn receipt_of(student: &Student) -> Option<(String, String)> {
    let file = student.files.iter().find(|file| file.path == RECEIPT)?;
    let bytes = (file.read)(MOST_RECEIPT_BYTES).ok()?;
    let receipt = String::from_utf8_lossy(&bytes);
    let (_, who) = receipt.trim_start().lines().next()?.split_once([':', '：'])?;
    let (name, user) = who.trim().strip_suffix(')')?.rsplit_once('(')?;
    Some((printable(name.trim()), user.into()))
}
