//! Writing the grades into a copy of the sheet, without losing anything that a person has put there.

use std::collections::BTreeSet;

use itertools::Itertools;

use super::{Column, Gradebook, Maximum, number_in};
use crate::base::format::{fixed, without_formula};
use crate::base::language::{Lang, Phrase};
use crate::phrase;
use crate::tools::marking::{Row, Terms};

/// Our comment lies between these two, so that a later marking can replace it and nothing else.
const OPENING: &str = "[Vivarium: ";
const CLOSING: char = ']';
/// How Moodle says that a grade cannot be changed.
const NO: [&str; 5] = ["no", "non", "nein", "não", "nee"];

pub struct Filled {
    pub bytes: Vec<u8>,
    /// What was filled in, and everything that the lecturer should know was not.
    pub report: Vec<Phrase>,
}

/// The students about whom there is something to say.
#[derive(Default)]
struct Tally {
    filled: usize,
    replaced: Vec<String>,
    kept: Vec<String>,
    locked: Vec<String>,
    flagged: Vec<String>,
}

impl Gradebook {
    /// A student with no grade is left as they were. So is one whose line is locked, or whose cell
    /// holds anything but a number, such as `EX` or `B+`.
    pub fn fill(
        &self,
        column: &Column,
        rows: &[Row],
        terms: &Terms,
        lang: Lang,
    ) -> Result<Filled, Phrase> {
        let (mut changes, mut tally) = (Vec::new(), Tally::default());
        let graded = rows.iter().filter_map(|row| Some((row, row.grade()?)));
        for (line, row, grade) in graded
            .flat_map(|(row, grade)| row.listing.lines.iter().map(move |&line| (line, row, grade)))
        {
            let cell = |place| {
                self.sheet
                    .cell(line, place)
                    .ok_or_else(|| phrase!("gradebook-short-line", student = row.student))
            };
            let (before, grade) =
                (cell(column.place)?, column.text_of(grade, terms.assignment.points()));
            let is_open = self.moodle.as_ref().and_then(|it| self.sheet.cell(line, it.is_open));
            if is_open.is_some_and(|it| NO.contains(&&it.to_lowercase()[..])) {
                tally.locked.push(row.student.clone());
                continue;
            }
            if grade.is_some() && is_a_persons_mark(&before) {
                tally.kept.push(format!("{} ({before})", row.student));
                continue;
            }
            if let Some(place) = self.feedback_column {
                let comment = with_our_comment(
                    &cell(place)?,
                    &row.summary(terms, lang),
                    terms.assignment.points(),
                );
                changes.push((line, place, comment));
            }
            let Some(grade) = grade else { continue };
            if number_in(&before).is_some_and(|it| Some(it) != number_in(&grade)) {
                tally.replaced.push(format!("{} ({before})", row.student));
            }
            tally.flagged.extend(
                row.listing.status.as_ref().map(|status| format!("{} ({status})", row.student)),
            );
            tally.filled += 1;
            changes.push((line, column.place, grade));
        }
        changes.sort();
        Ok(Filled { bytes: self.sheet.with(&changes), report: self.report(column, tally, rows) })
    }

    fn report(&self, column: &Column, tally: Tally, rows: &[Row]) -> Vec<Phrase> {
        let ungraded = Vec::from_iter(
            rows.iter().filter(|row| row.grade().is_none()).map(|row| row.student.clone()),
        );
        let taken =
            BTreeSet::from_iter(rows.iter().flat_map(|row| row.listing.lines.iter().copied()));
        let absent =
            Vec::from_iter(self.students_apart_from(&taken).into_iter().map(|(_, name)| name));
        let lists = [
            (phrase!("gradebook-replaced"), tally.replaced),
            (phrase!("gradebook-kept"), tally.kept),
            (phrase!("gradebook-locked"), tally.locked),
            (phrase!("gradebook-flagged"), tally.flagged),
            (phrase!("gradebook-ungraded"), ungraded),
            (phrase!("gradebook-absent"), absent),
        ];
        let summary = match column.maximum {
            Maximum::Scale => phrase!("gradebook-has-scale"),
            _ => phrase!("gradebook-filled", count = tally.filled, heading = column.heading),
        };
        let lists = lists.into_iter().filter(|(_, students)| !students.is_empty());
        let lists = lists
            .map(|(phrase, students)| phrase.with("students", &students.iter().dedup().join(", ")));
        [summary].into_iter().chain(lists).collect()
    }
}

impl Column {
    /// Writes a grade as this column takes it. No label of a scale follows from a number.
    fn text_of(&self, grade: f64, out_of: f64) -> Option<String> {
        let text = match self.maximum {
            Maximum::Points(most) => fixed(grade * most / out_of, 2),
            Maximum::Unstated => fixed(grade, 2),
            Maximum::Unusable | Maximum::Scale => return None,
        };
        Some(if self.has_decimal_comma { text.replace('.', ",") } else { text })
    }
}

/// Says whether a cell holds something other than a number, a blank, or Blackboard's reminder to grade it.
fn is_a_persons_mark(cell: &str) -> bool {
    let is_a_reminder =
        ["needs grading", "needs marking"].iter().any(|it| cell.to_lowercase().starts_with(it));
    !["", "-"].contains(&cell) && !is_a_reminder && number_in(cell).is_none()
}

/// Puts our comment in the place of our last one, or else after whatever a person has written.
fn with_our_comment(before: &str, summary: &str, out_of: f64) -> String {
    let ours = format!("{OPENING}{}{CLOSING}", summary.replace('[', "(").replace(CLOSING, ")"));
    let around = before
        .split_once(OPENING)
        .and_then(|(start, rest)| Some((start, rest.split_once(CLOSING)?.1)));
    without_formula(&match around {
        Some((start, end)) => format!("{start}{ours}{end}"),
        None => format!("{} {ours}", without_list_of_points(before, out_of)).trim_start().into(),
    })
}

/// A sheet may hold a comment of ours that has no brackets. That is a run of sentences such as
/// `Scores: 5 / 8.` whose maximums add up to the assignment's, which is not how a person writes.
fn without_list_of_points(comment: &str, out_of: f64) -> String {
    let maximum = |sentence: &str| {
        let (points, most) = sentence.rsplit_once(':')?.1.split_once(" / ")?;
        (points.trim() == "–" || number_in(points.trim()).is_some()).then_some(())?;
        number_in(most.trim_end().strip_suffix('.')?)
    };
    let sentences = Vec::from_iter(comment.split_inclusive(". "));
    let is_ours = |run: &[&str]| {
        let sum: Option<f64> = run.iter().map(|sentence| maximum(sentence)).sum();
        run.len() > 1 && sum.is_some_and(|sum| (sum - out_of).abs() < 0.01)
    };
    let runs = sentences.chunk_by(|a, b| maximum(a).is_some() == maximum(b).is_some());
    String::from_iter(runs.filter(|run| !is_ours(run)).flatten().copied()).trim_end().into()
}

/// `grades.csv` gives `grades-filled.csv`.
pub fn filled_name(name: &str) -> String {
    let (stem, extension) = name.rsplit_once('.').unwrap_or((name, "csv"));
    format!("{stem}-filled.{extension}")
}
