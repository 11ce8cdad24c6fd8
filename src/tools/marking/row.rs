//! What is kept of a student once their paper is marked, and the table of them all.

use itertools::Itertools;
use serde_json::{Value, json};

use super::{Listing, Paper, Terms, Verdict};
use crate::base::checksum::Checksum;
use crate::base::format::{csv_row, for_spreadsheets, plain_number};
use crate::base::language::{Lang, Phrase};
use crate::say;
use crate::tools::assignments::{CheckResult, report};
use crate::tools::class::{FoundFile, Reading};

/// The most of a student's notes that a row keeps. The rest is on the student's feedback page.
const MOST_NOTES: usize = 2000;
/// The columns of the CSV file that come before the checks, and those that come after them.
pub const FIRST_COLUMNS: [&str; 5] = ["student", "id", "grade", "error", "same_as"];
const LAST_COLUMNS: [&str; 6] = ["remarks", "notes", "status", "files", "assignment", "seeds"];

#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    pub student: String,
    pub id: String,
    pub verdict: Verdict,
    pub error: Option<String>,
    /// The id of the first student with the same work.
    pub same_as: Option<String>,
    /// The outcome of each check of each part.
    pub checks: Vec<Outcome>,
    pub remarks: String,
    /// The student's own prose.
    pub notes: String,
    /// Every file that the student handed in.
    pub files: Vec<String>,
    pub listing: Listing,
    /// See [`Paper::chance`].
    pub chance: f64,
    fingerprint: Option<Checksum>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Outcome {
    /// The points, or `None` if the check was not run.
    pub points: Option<f64>,
    figure: Option<f64>,
    hint: Option<String>,
}

impl Row {
    pub fn of(paper: &Paper, lang: Lang) -> Self {
        let words = |phrases: &[Phrase]| phrases.iter().map(|it| lang.say(it)).join(" ");
        let outcome = |(_, check, result): (_, _, Option<&CheckResult>)| Outcome {
            points: result.and_then(CheckResult::earned),
            figure: result.and_then(|it| Some(it.figures()?.mean)),
            hint: result.and_then(|it| report::hint(lang, check, it)),
        };
        let files = paper.found.files.iter().map(|FoundFile { file, reading, .. }| match reading {
            Reading::Understood => file.path.clone(),
            Reading::Doubtful(_) => say!(lang, "file-not-understood", file = file.path),
        });
        let superseded =
            paper.student.superseded.iter().map(|file| say!(lang, "file-superseded", file));
        let verdict = paper.verdict();
        Self {
            student: paper.student.name.clone(),
            id: paper.student.id.clone(),
            error: Some(words(&paper.errors(&verdict, |_| true))).filter(|it| !it.is_empty()),
            verdict,
            same_as: None,
            checks: paper.checks().map(outcome).collect(),
            remarks: words(&paper.remarks()),
            notes: paper.found.prose.chars().take(MOST_NOTES).collect(),
            files: files.chain(superseded).collect(),
            listing: paper.listing.clone(),
            chance: paper.chance(),
            fingerprint: paper.fingerprint,
        }
    }

    pub fn grade(&self) -> Option<f64> {
        self.verdict.grade()
    }

    pub fn has_same_work_as(&self, other: &Self) -> bool {
        self.fingerprint.is_some() && self.fingerprint == other.fingerprint
    }

    /// Adds this row to the rows so far, and notes the first earlier student who has the same work.
    pub fn join(mut self, rows: &mut Vec<Self>) {
        self.same_as = rows.iter().find(|it| it.has_same_work_as(&self)).map(|it| it.id.clone());
        rows.push(self);
    }

    /// Sums up the grade and the points of each check in one line, for a comment in a gradebook.
    pub fn summary(&self, terms: &Terms, lang: Lang) -> String {
        let sentence = |name: &str, points, most| {
            say!(lang, "in-place", place = name, fault = report::out_of(lang, points, most)) + "."
        };
        let total = sentence(&say!(lang, "grade"), self.grade(), terms.assignment.points());
        let reason = match &self.verdict {
            Verdict::Adjusted(it) => Some(say!(lang, "grade-adjusted", reason = it.reason)),
            _ => None,
        };
        let checks = terms.assignment.checks().zip(&self.checks);
        let checks =
            checks.map(|((_, check), it)| sentence(check.name.get(lang), it.points, check.points));
        let ending = self.error.clone().into_iter().chain([lang.say(&terms.in_words())]);
        [total].into_iter().chain(reason).chain(checks).chain(ending).join(" ")
    }

    pub fn to_json(&self, terms: &Terms) -> Value {
        let checks = terms.assignment.checks().zip(&self.checks).map(
            |((part, check), Outcome { points, figure, hint })| {
                json!({
                    "part": part.name, "name": check.name.get(Lang::En),
                    "points": points, "out_of": check.points, "figure": figure, "hint": hint,
                })
            },
        );
        json!({
            "student": self.student, "id": self.id, "grade": self.grade(), "status": self.verdict.name(),
            "out_of": terms.assignment.points(), "error": self.error, "same_as": self.same_as,
            "remarks": self.remarks, "notes": self.notes, "files": self.files,
            "assignment": terms.assignment.edition(), "seeds": terms.seeds_text(),
            "checks": Vec::from_iter(checks),
        })
    }

    pub fn to_csv(rows: &[Self], terms: &Terms) -> String {
        let checks = terms
            .assignment
            .checks()
            .map(|(part, check)| format!("{}: {}", part.name, check.name.get(Lang::En)));
        let heading = FIRST_COLUMNS
            .map(String::from)
            .into_iter()
            .chain(checks)
            .chain(LAST_COLUMNS.map(String::from));
        let (edition, seeds) = (terms.assignment.edition(), terms.seeds_text());
        let number = |number: Option<f64>| number.map_or(String::new(), plain_number);
        let cells = |row: &Self| {
            let [error, same_as] =
                [&row.error, &row.same_as].map(|it| it.clone().unwrap_or_default());
            let first = [row.student.clone(), row.id.clone(), number(row.grade()), error, same_as];
            let last = [
                &row.remarks,
                &row.notes,
                row.verdict.name(),
                &row.files.join("; "),
                &edition,
                &seeds,
            ];
            let checks = row.checks.iter().map(|it| number(it.points));
            first.into_iter().chain(checks).chain(last.map(String::from)).collect()
        };
        let line =
            |cells: Vec<String>| csv_row(&Vec::from_iter(cells.iter().map(String::as_str)), &[]);
        for_spreadsheets(
            [heading.collect()].into_iter().chain(rows.iter().map(cells)).map(line).collect(),
        )
    }
}
