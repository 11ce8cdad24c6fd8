//! How a course platform names the files of its export, and so whose each file is.
//!
//! The layout is decided once for a whole export, since any one name may fit several layouts.

use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Platform {
    Moodle,
    Blackboard,
    Brightspace,
    Canvas,
    /// No platform made it. Each folder or file is a student.
    #[default]
    None,
}

/// What is known apart from the files, and helps to read their names.
#[derive(Clone, Default)]
pub struct Clues {
    /// The names of the assignment's parts.
    pub parts: Vec<String>,
    /// The ids in the class list, in lower case.
    pub ids: BTreeSet<String>,
}

/// What a path says of its file.
#[derive(Default)]
pub struct Owner {
    pub name: String,
    pub id: String,
    /// If a student made several attempts, only the one that sorts last counts.
    pub attempt: String,
    pub is_late: bool,
    /// The name that the student gave the file.
    pub file: String,
}

/// What Blackboard's receipt is called among a student's files.
pub const RECEIPT: &str = "submission text.txt";
const BLACKBOARD_DATE: &str = "0000-00-00-00-00-00";
/// Canvas's ids have at least this many digits, which a number in a group's name seldom has.
const CANVAS_DIGITS: usize = 3;

pub struct Layout {
    pub platform: Platform,
    /// The folders that the whole export lies in, if it has been unpacked and zipped again.
    pub wrapper: String,
}

impl Layout {
    /// Finds the platform whose names fit more than half of the entries at the top of the export.
    pub fn of(paths: &[&str]) -> Self {
        let mut wrapper = String::new();
        loop {
            let inside = Vec::from_iter(paths.iter().map(|path| &path[wrapper.len()..]));
            let platforms =
                [Platform::Moodle, Platform::Blackboard, Platform::Brightspace, Platform::Canvas];
            if let Some(platform) = platforms.into_iter().find(|it| it.fits(&inside)) {
                return Self { platform, wrapper };
            }
            match common_folder(&inside) {
                Some(folder) => wrapper += folder,
                None => return Self { platform: Platform::None, wrapper: String::new() },
            }
        }
    }

    /// Returns `None` for a file in a platform's export that belongs to nobody.
    pub fn owner(&self, path: &str, clues: &Clues) -> Option<Owner> {
        self.platform.owner(&path[self.wrapper.len()..], clues)
    }
}

/// Returns the folder, with its `/`, in which all of these paths lie.
pub fn common_folder<'a>(paths: &[&'a str]) -> Option<&'a str> {
    paths.iter().map(|path| Some(&path[..=path.find('/')?])).all_equal_value().ok().flatten()
}

impl Platform {
    fn fits(self, paths: &[&str]) -> bool {
        let entries = paths.iter().unique_by(|path| path.split('/').next()).collect_vec();
        // Brightspace adds a list of what the export holds.
        let count = entries.iter().filter(|path| ***path != "index.html").count();
        let owners =
            Vec::from_iter(entries.iter().filter_map(|it| self.owner(it, &Clues::default())));
        // Files such as `ada_1_2026_eat.xml` and `bob_1_2026_eat.xml` only look like Canvas's.
        let mut names = BTreeMap::new();
        let has_one_name_an_id =
            owners.iter().all(|it| *names.entry(&it.id).or_insert(&it.name) == &it.name);
        2 * owners.len() > count && (self != Self::Canvas || has_one_name_an_id)
    }

    fn owner(self, path: &str, clues: &Clues) -> Option<Owner> {
        match self {
            Self::Moodle => moodle(path),
            Self::Brightspace => brightspace(path),
            // These two never make a folder.
            Self::Blackboard | Self::Canvas if path.contains('/') => None,
            Self::Blackboard => blackboard(path),
            Self::Canvas => canvas(path, clues),
            Self::None => Some(plain(path, clues)),
        }
    }
}

pub fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

fn owner(name: &str, id: &str, file: &str) -> Owner {
    Owner { name: name.into(), id: id.into(), file: file.into(), ..Owner::default() }
}

/// Reads `Student One_12_assignsubmission_file/a.xml`, or the same with `_` for the `/`. The name and
/// the number may be a group's, and the group of those who are in no group has no number.
fn moodle(path: &str) -> Option<Owner> {
    let (who, after) = path.split_once("_assignsubmission_").filter(|it| !it.0.contains('/'))?;
    let (name, id) = who.rsplit_once('_').filter(|(_, id)| is_number(id)).unwrap_or((who, who));
    let file = after.split_once(['/', '_']).map_or(after, |(_, file)| file.trim_start_matches('/'));
    Some(owner(name, id, file))
}

/// Reads `HW_user1_attempt_2026-04-21-06-34-13_a.xml`, in which the word `attempt` is translated. The
/// title and the user may both hold a `_`, so the id is all of `HW_user1` for now.
fn blackboard(path: &str) -> Option<Owner> {
    let is_date =
        |text: &str| text.replace(|sign: char| sign.is_ascii_digit(), "0") == BLACKBOARD_DATE;
    let (before, attempt, after) = path.match_indices('_').find_map(|(at, _)| {
        let (date, after) = path[at + 1..].split_at_checked(BLACKBOARD_DATE.len())?;
        is_date(date).then(|| (&path[..at], date, after))
    })?;
    let (who, _word) = before.rsplit_once('_').filter(|(who, _)| who.contains('_'))?;
    let file = if after == ".txt" { RECEIPT } else { after.strip_prefix('_')? };
    Some(Owner { attempt: attempt.into(), ..owner("", who, file) })
}

/// Reads `123-456 - Ada Lovelace - Apr 21, 2026 634 AM/a.xml`, or the same with ` - ` for the `/`.
/// The date is written in the lecturer's language, so a student's attempts are all taken together.
fn brightspace(path: &str) -> Option<Owner> {
    let (numbers, rest) = path.split_once(" - ")?;
    let (id, _) =
        numbers.split_once('-').filter(|(id, folder)| is_number(id) && is_number(folder))?;
    let (name, rest) = rest.split_once(" - ").filter(|(name, _)| !name.contains('/'))?;
    let (_date, file) = rest.split_once('/').or_else(|| rest.split_once(" - "))?;
    Some(owner(name, id, file))
}

/// Reads `onestudent_LATE_345_6789_a.xml`, `onestudent_345_text.html`, `anon_Ab3dE_6789_a.xml`, or
/// from a quiz `one_student345_question_77_6789_a.xml`.
fn canvas(path: &str, clues: &Clues) -> Option<Owner> {
    let words = Vec::from_iter(path.split('_'));
    let is_typed = |words: &[&str]| matches!(words, ["text.html" | "link.html"]);
    let file_after = |at: usize| match &words[at + 1..] {
        typed if is_typed(typed) => Some(typed[0].to_owned()),
        [upload, file @ ..] if is_number(upload) && !file.is_empty() => Some(file.join("_")),
        _ => None,
    };
    let name_before = |at: usize| words[..at].iter().filter(|&&word| word != "LATE").join("_");
    let read = |at: usize, name: &str, id: &str| {
        Some(Owner { is_late: words[..at].contains(&"LATE"), ..owner(name, id, &file_after(at)?) })
    };

    let is_question = |at: &usize| words[at - 1] == "question" && is_number(words[*at]);
    if let Some(at) = (2..words.len()).find(is_question) {
        let who = words[..at - 1].join("_");
        let digits = who.trim_end_matches(|sign: char| sign.is_ascii_digit()).len();
        // A name may end in a digit too, and only the class list can say so.
        let split =
            (digits..who.len()).find(|&it| clues.ids.contains(&who[it..])).unwrap_or(digits);
        if digits < who.len()
            && let Some(owner) = read(at, &who[..split], &who[split..])
        {
            return Some(owner);
        }
    }
    let is_anonymous = |at: &usize| words[*at] != "LATE" && name_before(*at) == "anon";
    if let Some(at) = (1..words.len().min(3)).find(is_anonymous) {
        return read(at, "anon", words[at]);
    }
    // A group's name and a file's name may both hold numbers, so there may be several readings.
    let is_long = |word: &str| word.len() >= CANVAS_DIGITS;
    let readings = (1..words.len()).filter(|&at| is_number(words[at]) && file_after(at).is_some());
    let at = readings.min_by_key(|&at| {
        (!clues.ids.contains(words[at]), !(is_long(words[at]) && is_long(words[at + 1])))
    })?;
    read(at, &name_before(at), words[at])
}

/// Each folder is a student. So are the loose files whose names differ only in their ending, or in
/// the part that they name, as `ada_eat.xml` and `ada_share.xml` do.
fn plain(path: &str, clues: &Clues) -> Owner {
    let path = path.split('/').filter(|step| !["", ".", ".."].contains(step)).join("/");
    if let Some((folder, file)) = path.split_once('/') {
        return owner(folder, folder, file);
    }
    let stem = path.rsplit_once('.').map_or(&path[..], |it| it.0);
    let is_joint = |sign: char| !sign.is_alphanumeric();
    let without = |part: &String| {
        let (start, rest) = stem.split_at_checked(part.len()).unwrap_or_default();
        let (other, end) =
            stem.split_at_checked(stem.len().checked_sub(part.len())?).unwrap_or_default();
        if start.to_lowercase() == *part && rest.chars().next().is_none_or(is_joint) {
            Some(rest.trim_start_matches(is_joint))
        } else {
            (end.to_lowercase() == *part && other.ends_with(is_joint))
                .then(|| other.trim_end_matches(is_joint))
        }
    };
    let name = match clues.parts.iter().filter(|_| clues.parts.len() > 1).find_map(without) {
        // Files that are named only after the parts are all one person's.
        Some("") => &clues.parts.join("+"),
        Some(name) => name,
        None if stem.is_empty() => &path,
        None => stem,
    };
    owner(name, name, &path)
}
