//! What is kept of a student once their paper is marked, and the table of them all.

use itertools::Itertools;
use serde_json::{Value, json};

use super::Paper;
use crate::base::checksum::Checksum;
use crate::base::format::{csv_row, plain_number};
use crate::base::language::{Lang, Phrase};
use crate::tools::assignments::{Assignment, Check, CheckResult, Part, report};

/// The most of a student's notes that a row keeps. The rest is on the student's feedback page.
const MOST_NOTES: usize = 2000;

#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    pub student: String,
    pub id: String,
    pub grade: Option<f64>,
    pub error: Option<String>,
    /// The id of the first student with the same work.
    pub same_as: Option<String>,
    /// The points and the figure of each check of each part.
    /// The points are `None` if the check was not run.
    pub checks: Vec<[Option<f64>; 2]>,
    pub remarks: String,
    /// The student's own prose.
    pub notes: String,
    fingerprint: Option<Checksum>,
}

impl Row {
    pub fn of(paper: &Paper, lang: Lang) -> Self {
        let words = |phrases: &[Phrase]| phrases.iter().map(|it| lang.say(it)).join(" ");
        let mut checks = Vec::new();
        for (part, grading) in paper.assignment.parts.iter().zip(&paper.gradings) {
            let outcome = |place| grading.as_ref().and_then(|it| it.outcomes.get(place));
            checks.extend((0..part.checks.len()).map(outcome).map(|it: Option<&CheckResult>| {
                [it.and_then(CheckResult::earned), it.and_then(|it| Some(it.figures()?.mean))]
            }));
        }
        Self {
            student: paper.name.clone(),
            id: paper.id.clone(),
            grade: paper.grade(),
            error: Some(words(&paper.errors())).filter(|it| !it.is_empty()),
            same_as: None,
            checks,
            remarks: words(&paper.remarks),
            notes: paper.prose.chars().take(MOST_NOTES).collect(),
            fingerprint: paper.fingerprint,
        }
    }

    /// Adds this row to the rows so far, and notes the first earlier student who has the same work.
    pub fn join(mut self, rows: &mut Vec<Self>) {
        let twin =
            rows.iter().find(|it| it.fingerprint.is_some() && it.fingerprint == self.fingerprint);
        self.same_as = twin.map(|it| it.id.clone());
        rows.push(self);
    }

    /// Sums up the points of each check in one line, for a comment in a gradebook.
    pub fn summary(&self, assignment: &Assignment, lang: Lang) -> String {
        let check = |((_, check), [points, _]): ((&Part, &Check), &[Option<f64>; 2])| {
            lang.say(
                &Phrase::Verbatim(report::out_of(lang, *points, check.points))
                    .at(check.name.get(lang)),
            ) + "."
        };
        checks_of(assignment).zip(&self.checks).map(check).chain(self.error.clone()).join(" ")
    }

    pub fn to_json(&self, assignment: &Assignment) -> Value {
        let check = |((part, check), [points, figure]): ((&Part, &Check), &[Option<f64>; 2])| json!({"part": part.name, "name": check.name.get(Lang::En), "points": points, "out_of": check.points, "figure": figure});
        json!({
            "student": self.student, "id": self.id, "grade": self.grade, "out_of": assignment.points(),
            "error": self.error, "same_as": self.same_as, "remarks": self.remarks, "notes": self.notes,
            "checks": Vec::from_iter(checks_of(assignment).zip(&self.checks).map(check)),
        })
    }

    pub fn to_csv(rows: &[Self], assignment: &Assignment) -> String {
        let checks = checks_of(assignment)
            .map(|(part, check)| format!("{}: {}", part.name, check.name.get(Lang::En)));
        let heading = ["student", "id", "grade", "error", "same_as"]
            .map(String::from)
            .into_iter()
            .chain(checks)
            .chain(["remarks".into(), "notes".into()]);
        let number = |number: Option<f64>| number.map_or(String::new(), plain_number);
        let cells = |row: &Self| {
            let start = [
                row.student.clone(),
                row.id.clone(),
                number(row.grade),
                row.error.clone().unwrap_or_default(),
                row.same_as.clone().unwrap_or_default(),
            ];
            start
                .into_iter()
                .chain(row.checks.iter().map(|it| number(it[0])))
                .chain([row.remarks.clone(), row.notes.clone()])
                .collect()
        };
        let line =
            |cells: Vec<String>| csv_row(&Vec::from_iter(cells.iter().map(String::as_str)), &[]);
        [heading.collect()].into_iter().chain(rows.iter().map(cells)).map(line).collect()
    }
}

fn checks_of(assignment: &Assignment) -> impl Iterator<Item = (&Part, &Check)> {
    assignment.parts.iter().flat_map(|part| part.checks.iter().map(move |check| (part, check)))
}
