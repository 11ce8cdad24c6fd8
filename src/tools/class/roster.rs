//! Whose each file is, in a course platform's export or in a plain folder.

use std::borrow::Cow;
use std::collections::BTreeMap;

use itertools::Itertools;

use crate::base::format::zip::{LazyFile, ReadError};
use crate::base::language::{Phrase, Worded};
use crate::phrase;

const MOST_STUDENTS: usize = 5000;
const MOST_RECEIPT_BYTES: usize = 1_000_000;

#[derive(Clone, Default)]
pub struct Roster {
    /// The students, sorted by name.
    pub students: Vec<Student>,
    /// The files in a platform's export that belong to no student.
    pub strays: Vec<String>,
}

#[derive(Clone)]
pub struct Student {
    pub name: String,
    /// The student's id, as it appears in the platform's gradebook.
    pub id: String,
    /// The student's files, under the names that the student gave them.
    pub files: Vec<LazyFile>,
}

/// What a path says of its file.
#[derive(Default)]
struct Owner {
    name: String,
    id: String,
    /// The attempt that the file belongs to.
    /// If a student made several, only the one that sorts last counts.
    attempt: String,
    file: String,
}

type Layout = fn(&str) -> Option<Owner>;

const PLATFORMS: [Layout; 3] = [moodle, blackboard, canvas];
/// What Blackboard's receipt is called, once it has been cut down to what the student typed.
const RECEIPT: &str = "submission text.txt";

/// A file that a lecturer has chosen, and the files inside it if it is a ZIP.
pub type Picked = (LazyFile, Option<Result<Vec<LazyFile>, ReadError>>);

impl Roster {
    pub fn of(mut files: Vec<LazyFile>) -> Result<Self, Phrase> {
        files.retain(|file| !is_clutter(&file.path));
        let (platform, mut strays) = (platform_of(&files), Vec::new());
        let mut by_id: BTreeMap<String, (String, Student)> = BTreeMap::new();
        for file in files.into_iter().sorted_by(|a, b| a.path.cmp(&b.path)) {
            let Some(Owner { name, id, attempt, file: path }) =
                platform.unwrap_or(plain)(&file.path)
            else {
                strays.push(printable(&file.path));
                continue;
            };
            let student = Student { name: printable(&name), id: printable(&id), files: Vec::new() };
            let (latest, student) = by_id.entry(id).or_insert((String::new(), student));
            if attempt > *latest {
                (*latest, student.files) = (attempt.clone(), Vec::new());
            }
            student
                .files
                .extend((attempt == *latest).then(|| LazyFile { path: printable(&path), ..file }));
        }
        if by_id.len() > MOST_STUDENTS {
            return Err(phrase!("too-many-students", most = MOST_STUDENTS));
        }
        let students = by_id.into_values().map(|(_, student)| with_receipt_read(student));
        Ok(Self {
            students: students
                .sorted_by_cached_key(|it| (sorting_key(&it.name), sorting_key(&it.id)))
                .collect(),
            strays,
        })
    }

    /// Lists the files that a person has picked. A ZIP is unpacked as the whole class if it is
    /// alone or is a platform's export. Any other ZIP is one student's file.
    pub fn open_zips(picked: Vec<Picked>) -> Result<Vec<LazyFile>, Phrase> {
        let (is_alone, mut files) = (picked.len() == 1, Vec::new());
        for (file, archive) in picked {
            match archive {
                Some(Ok(entries)) if is_alone || platform_of(&entries).is_some() => {
                    files.extend(without_wrapper(entries))
                }
                Some(Err(error)) if is_alone => return Err(error.phrase().at(&file.path)),
                _ => files.push(file),
            }
        }
        Ok(files)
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

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

fn printable(text: &str) -> String {
    text.trim().chars().map(|sign| if sign.is_control() { ' ' } else { sign }).take(200).collect()
}

/// Says whether a file is one that an operating system or a tool leaves behind.
pub(super) fn is_clutter(path: &str) -> bool {
    let names = ["__macosx", "__pycache__", "thumbs.db", "desktop.ini"];
    let is_hidden = |step: &str| {
        (step.starts_with('.') && !["..", "."].contains(&step)) || step.starts_with("~$")
    };
    path.split('/').any(|step| is_hidden(step) || names.contains(&&step.to_lowercase()[..]))
}

/// A folder that was zipped whole has its own name before every path.
fn without_wrapper(mut files: Vec<LazyFile>) -> Vec<LazyFile> {
    files.retain(|file| !is_clutter(&file.path));
    let top = files
        .iter()
        .map(|file| file.path.split_once('/').map(|it| it.0.to_owned()))
        .all_equal_value();
    if let (Ok(Some(top)), None) = (top, platform_of(&files)) {
        files.iter_mut().for_each(|file| _ = file.path.drain(..=top.len()));
    }
    files
}

/// Returns the platform whose naming scheme fits more than half of the files.
fn platform_of(files: &[LazyFile]) -> Option<Layout> {
    let paths = || files.iter().map(|file| &file.path).filter(|path| !is_clutter(path));
    PLATFORMS
        .into_iter()
        .find(|layout| 2 * paths().filter_map(|path| layout(path)).count() > paths().count())
}

fn last_step(path: &str) -> &str {
    path.rsplit('/').next().unwrap_or(path)
}

/// Reads a Moodle path: `Student One_12_assignsubmission_file/a.xml`, or the same with `_` for the `/`.
fn moodle(path: &str) -> Option<Owner> {
    let (before, after) = path.split_once("_assignsubmission_")?;
    let (name, id) = last_step(before).rsplit_once('_').filter(|(_, id)| is_number(id))?;
    let file = after.split_once(['/', '_']).map_or(after, |(_, file)| file.trim_start_matches('/'));
    Some(Owner { name: name.into(), id: id.into(), file: file.into(), ..Owner::default() })
}

/// Reads a Canvas path: `onestudent_LATE_345_6789_a.xml`, or `onestudent_345_text.html`.
fn canvas(path: &str) -> Option<Owner> {
    let words = Vec::from_iter(last_step(path).split('_'));
    let at = (1..words.len()).find(|&at| is_number(words[at]))?;
    let file = match &words[at + 1..] {
        [typed @ ("text.html" | "link.html")] => typed.to_string(),
        [number, file @ ..] if is_number(number) && !file.is_empty() => file.join("_"),
        _ => return None,
    };
    let name = words[..at].iter().filter(|word| !word.eq_ignore_ascii_case("late")).join("_");
    Some(Owner { name, id: words[at].into(), file, ..Owner::default() })
}

/// Reads a Blackboard path: `HW_user1_attempt_2026-04-21-06-34-13_a.xml`. The title and the user
/// may both hold a `_`, so the id is all of `HW_user1` until the receipt has been read.
fn blackboard(path: &str) -> Option<Owner> {
    let (before, after) = path.split_once("_attempt_")?;
    let (attempt, file) = after
        .split_at_checked("2026-04-21-06-34-13".len())
        .filter(|it| is_number(&it.0.replace('-', "")))?;
    let file = if file == ".txt" { RECEIPT } else { file.trim_start_matches('_') };
    Some(Owner {
        name: String::new(),
        id: last_step(before).into(),
        attempt: attempt.into(),
        file: file.into(),
    })
}

/// Each folder is a student, and so are the files that share a stem.
fn plain(path: &str) -> Option<Owner> {
    let path = path.split('/').filter(|step| !["", ".", ".."].contains(step)).join("/");
    let stem = path.rsplit_once('.').map_or(&path[..], |it| it.0);
    let (name, file) = path.split_once('/').unwrap_or((stem, &path));
    Some(Owner { name: name.into(), id: name.into(), file: file.into(), ..Owner::default() })
}

/// Fills in a missing name from the student's receipt. Only Blackboard leaves the name out of its
/// paths, and its receipt begins `Name: Student One (user1)`.
fn with_receipt_read(mut student: Student) -> Student {
    if !student.name.is_empty() {
        return student;
    }
    let receipt = student
        .files
        .iter()
        .find(|file| file.path == RECEIPT)
        .and_then(|file| (file.read)(MOST_RECEIPT_BYTES).ok());
    let receipt = String::from_utf8_lossy(&receipt.unwrap_or_default()).into_owned();
    let first_line = receipt.trim_start().lines().next().and_then(|line| line.split_once(':'));
    let named = first_line.and_then(|(_, who)| who.trim().strip_suffix(')')?.rsplit_once('('));
    let user = student.id.rsplit('_').next().unwrap_or_default();
    let (name, user) =
        named.filter(|(_, user)| student.id.ends_with(&format!("_{user}"))).unwrap_or((user, user));
    (student.name, student.id) = (printable(name), user.into());
    student
}

/// Returns only what the student typed if this file is a Blackboard receipt, and otherwise the
/// whole text.
pub(super) fn typed_in<'a>(name: &str, text: &'a str) -> Cow<'a, str> {
    let Some((_, typed)) = text.split_once("Submission Field:").filter(|_| name == RECEIPT) else {
        return text.into();
    };
    let typed = typed.rsplit_once("\nFiles:").map_or(typed, |it| it.0);
    typed
        .lines()
        .filter(|line| {
            !line.starts_with("There is no student")
                && !line.starts_with("There are no student")
                && line.trim() != "Comments:"
        })
        .join("\n")
        .into()
}
