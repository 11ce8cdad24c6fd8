//! Finding each paper's student, or the members of its group, in the platform's sheet.

use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;
use unicode_normalization::UnicodeNormalization;

use super::Gradebook;
use crate::base::language::Phrase;
use crate::phrase;
use crate::tools::class::{Platform, Student};

/// The words in Moodle's column `Status` that tell of a draft or of late work, in the languages that we know.
const NOTABLE_STATUS: [&str; 10] = [
    "draft",
    "late",
    "brouillon",
    "retard",
    "entwurf",
    "spät",
    "borrador",
    "tarde",
    "retraso",
    "reopened",
];

/// A paper's place in the class list.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Listing {
    /// The lines of the sheet that take the paper's grade. There are none while there is a doubt.
    pub lines: Vec<usize>,
    pub doubt: Option<Phrase>,
    /// The names of the members, if the paper is a group's.
    pub members: Vec<String>,
    /// What the platform says of the submission, if it is a draft or was late.
    pub status: Option<String>,
    /// Moodle's number for the student, unless the paper is a group's.
    pub participant: Option<String>,
}

impl Listing {
    /// Finds each student's place. Without a class list there is none, and no doubt either.
    pub fn of_each(students: &[Student], book: Option<&Gradebook>) -> Vec<Self> {
        book.map_or_else(|| vec![Self::default(); students.len()], |book| book.listings(students))
    }

    pub fn remarks(&self) -> impl Iterator<Item = Phrase> {
        let status = self.status.as_ref().map(|status| phrase!("platform-says", status));
        let members = (!self.members.is_empty())
            .then(|| phrase!("group-members", names = Phrase::all_of(&self.members)));
        status.into_iter().chain(members)
    }
}

/// One student's line of the sheet.
struct Line {
    number: usize,
    id: String,
    name: String,
    name_words: BTreeSet<String>,
    /// The words of Moodle's identifier without its number, which are the name in an anonymous export.
    anonymous_words: BTreeSet<String>,
    /// The letters and digits of each cell that may hold the name of the student's group.
    groups: Vec<String>,
}

/// Splits a name into words, without the case, the punctuation and the forms of accents that platforms
/// change when they put it in a file's name.
fn words_of(name: &str) -> Vec<String> {
    let name = String::from_iter(name.nfc().filter(|sign| !"'’".contains(*sign))).to_lowercase();
    name.split(|sign: char| !sign.is_alphanumeric())
        .filter(|it| !it.is_empty())
        .map(String::from)
        .collect()
}

impl Gradebook {
    fn lines(&self) -> Vec<Line> {
        let line = |number: usize| {
            let cell = |&column: &usize| self.sheet.cell(number, column).unwrap_or_default();
            let identifier = cell(&self.id_column);
            // Moodle writes an id as `Participant 12`.
            let word = identifier.trim_end_matches(|sign: char| sign.is_ascii_digit());
            let (word, id) =
                identifier.split_at(if self.moodle.is_some() { word.len() } else { 0 });
            let name = self.name_columns.iter().map(cell).join(" ");
            let groups =
                self.moodle.iter().flat_map(|it| &it.groups).map(|it| words_of(&cell(it)).concat());
            (!id.is_empty()).then(|| Line {
                number,
                id: id.to_lowercase(),
                name_words: words_of(&name).into_iter().collect(),
                name: if name.is_empty() { identifier.clone() } else { name },
                anonymous_words: words_of(word).into_iter().collect(),
                groups: groups.collect(),
            })
        };
        self.below().filter_map(line).collect()
    }

    pub fn ids(&self) -> impl Iterator<Item = String> + use<> {
        self.lines().into_iter().map(|line| line.id)
    }

    /// Lists the id and the name of each student whose line is not among these.
    pub fn students_apart_from(&self, taken: &BTreeSet<usize>) -> Vec<(String, String)> {
        let others = self.lines().into_iter().filter(|line| !taken.contains(&line.number));
        others.map(|line| (line.id, line.name)).collect()
    }

    /// Finds each student's place. A paper that fits no line, or several, gets a doubt instead, and so
    /// do two papers that fit the same line.
    fn listings(&self, students: &[Student]) -> Vec<Listing> {
        let lines = self.lines();
        let fits = Vec::from_iter(students.iter().map(|student| self.lines_of(student, &lines)));
        let mut claims: BTreeMap<usize, Vec<usize>> = BTreeMap::new();
        for (student, (own, _)) in fits.iter().enumerate() {
            own.iter().for_each(|line| claims.entry(line.number).or_default().push(student));
        }
        let listing = |(student, (own, is_group)): (usize, &(Vec<&Line>, bool))| {
            let rival =
                own.iter().flat_map(|line| &claims[&line.number]).find(|&&it| it != student);
            let doubt = match (own.len(), rival) {
                (0, _) => phrase!("not-in-class-list"),
                (count @ 2.., _) if !is_group => phrase!("fits-several-lines", count),
                (_, Some(&rival)) => phrase!("line-has-two-papers", other = students[rival].name),
                _ => return self.listing(own, *is_group),
            };
            Listing { doubt: Some(doubt), ..Listing::default() }
        };
        fits.iter().enumerate().map(listing).collect()
    }

    fn listing(&self, lines: &[&Line], is_group: bool) -> Listing {
        let status =
            self.moodle.as_ref().and_then(|it| self.sheet.cell(lines[0].number, it.status?));
        let is_notable = |status: &String| {
            NOTABLE_STATUS.iter().any(|word| status.to_lowercase().contains(word))
        };
        Listing {
            lines: lines.iter().map(|line| line.number).collect(),
            doubt: None,
            members: lines.iter().filter(|_| is_group).map(|line| line.name.clone()).collect(),
            status: status.filter(is_notable).map(|it| it.trim_end_matches([' ', '-']).into()),
            participant: (self.moodle.is_some() && !is_group).then(|| lines[0].id.clone()),
        }
    }

    /// Returns the lines that a student fits, and whether they are the members of a group.
    fn lines_of<'a>(&self, student: &Student, lines: &'a [Line]) -> (Vec<&'a Line>, bool) {
        let (id, name) = (student.id.to_lowercase(), words_of(&student.name));
        let (letters, words) = (name.concat(), BTreeSet::from_iter(name));
        let those =
            |fits: &dyn Fn(&Line) -> bool| Vec::from_iter(lines.iter().filter(|line| fits(line)));

        // The number in the path of a group's work is the group's, and may be some student's too.
        let members = those(&|line| !letters.is_empty() && line.groups.contains(&letters));
        if !members.is_empty() {
            return (members, true);
        }
        let has_the_name = |line: &Line| {
            let is_in_a_group = self.name_columns.is_empty() && !line.groups.is_empty();
            words == line.anonymous_words
                || words_of(&line.name).concat() == letters
                || (!is_in_a_group
                    && (words.is_subset(&line.name_words) || line.name_words.is_subset(&words)))
        };
        let own = match student.platform {
            Platform::Moodle => those(&|line| line.id == id && has_the_name(line)),
            // A folder that was named by hand may have either the id or the name.
            Platform::None => {
                those(&|line| line.id == id || (!words.is_empty() && line.name_words == words))
            }
            // Another platform's numbers mean nothing in Moodle's sheet.
            _ => those(&|line| line.id == id && self.moodle.is_none()),
        };
        (own, false)
    }
}
