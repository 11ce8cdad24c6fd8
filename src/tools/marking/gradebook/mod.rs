//! A course platform's own sheet, with the grades filled in.

mod sheet;

use std::ops::Range;

use itertools::Itertools;
use sheet::Sheet;

use super::Row;
use crate::base::format::{fixed, without_formula};
use crate::base::language::{Lang, Phrase, Worded};
use crate::base::named::Named;
use crate::phrase;
use crate::tools::assignments::Assignment;

pub const MOST_BYTES: usize = 4_000_000;

#[derive(Clone)]
pub struct Gradebook {
    sheet: Sheet,
    /// The line of the headings.
    top: usize,
    id_column: usize,
    /// Moodle writes an id as `Participant 12`.
    is_moodle: bool,
    /// The columns that could take the grades.
    pub columns: Vec<Column>,
    feedback_column: Option<usize>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Column {
    place: usize,
    pub heading: String,
    /// The column's maximum grade. If the sheet gives none, grades are written without being scaled.
    out_of: Option<f64>,
    has_unreadable_maximum: bool,
    has_decimal_comma: bool,
}

pub struct Filled {
    pub bytes: Vec<u8>,
    /// The students with a grade who have no line in it.
    pub absent: Vec<String>,
    pub count: usize,
    /// The students whose line already had a different grade.
    pub replaced: Vec<String>,
}

/// A student who has a grade, and whether the gradebook has a line for it.
struct Graded<'a> {
    id: String,
    row: &'a Row,
    grade: f64,
    is_entered: bool,
}

impl Gradebook {
    pub fn read(bytes: Vec<u8>) -> Result<Self, Phrase> {
        if bytes.len() > MOST_BYTES {
            return Err(phrase!("gradebook-too-large", most = MOST_BYTES / 1_000_000));
        }
        if bytes.contains(&0) {
            return Err(phrase!("gradebook-not-csv"));
        }
        let sheet = Sheet::read(bytes).ok_or(phrase!("gradebook-open-quote"))?;
        // A spreadsheet may have put a line of its own above the headings.
        let top = (0..sheet.height().min(3)).find(|&line| sheet.line(line).len() > 2).unwrap_or(0);
        let mut book = Self {
            sheet,
            top,
            id_column: 0,
            is_moodle: false,
            columns: Vec::new(),
            feedback_column: None,
        };
        book.as_blackboard()
            .or_else(|| book.as_canvas())
            .or_else(|| book.as_moodle())
            .ok_or(phrase!("gradebook-unknown"))?;
        Ok(book)
    }

    fn column_named(&self, names: &[&str]) -> Option<usize> {
        self.sheet
            .line(self.top)
            .iter()
            .position(|heading| names.contains(&&heading.to_lowercase()[..]))
    }

    fn below(&self) -> Range<usize> {
        self.top + 1..self.sheet.height()
    }

    fn column(&self, place: usize, out_of: Option<String>) -> Column {
        let has_unreadable_maximum = out_of.as_ref().is_some_and(|it| number_in(it).is_none());
        let out_of = out_of.unwrap_or_default();
        let has_decimal_comma =
            out_of.contains(',') || (self.sheet.separator == b';' && !out_of.contains('.'));
        Column {
            place,
            heading: self.sheet.cell(self.top, place).unwrap_or_default(),
            out_of: number_in(&out_of),
            has_unreadable_maximum,
            has_decimal_comma,
        }
    }

    /// Tries to read the sheet as Blackboard's. Its grade columns are headed
    /// `Title [Total Pts: 10 Score] |123456`. Calculated columns say `up to` there, and are skipped.
    fn as_blackboard(&mut self) -> Option<()> {
        let column = |(place, heading): (usize, String)| {
            let out_of = heading
                .rsplit_once('[')?
                .1
                .split_once(':')?
                .1
                .split_whitespace()
                .next()?
                .to_owned();
            Some(self.column(place, Some(out_of)))
                .filter(|it| heading.contains('|') && it.out_of.is_some())
        };
        self.columns =
            self.sheet.line(self.top).into_iter().enumerate().filter_map(column).collect();
        self.columns.first()?;
        self.id_column = self.column_named(&["username"]).unwrap_or(2);
        self.feedback_column = self.column_named(&["feedback to learner", "feedback to user"]);
        Some(())
    }

    /// Tries to read the sheet as Canvas's. Its grade columns are headed `Title (123)`, and a line
    /// with no id holds the points possible.
    fn as_canvas(&mut self) -> Option<()> {
        self.id_column = self.column_named(&["id"])?;
        let unowned =
            Vec::from_iter(self.below().take(4).filter(|&line| {
                self.sheet.cell(line, self.id_column).is_some_and(|id| id.is_empty())
            }));
        let column = |(place, heading): (usize, String)| {
            heading.strip_suffix(')')?.rsplit_once('(')?.1.parse::<u64>().ok()?;
            let out_of = unowned
                .iter()
                .filter_map(|&line| self.sheet.cell(line, place))
                .find(|it| number_in(it).is_some());
            Some(self.column(place, out_of.or_else(|| unowned.first().map(|_| String::new()))))
        };
        self.columns =
            self.sheet.line(self.top).into_iter().enumerate().filter_map(column).collect();
        self.columns.first().map(drop)
    }

    /// Tries to read the sheet as Moodle's. If the headings are in an unknown language, the maximum
    /// is the last column with one number all the way down, the grade comes before it, and the
    /// comments come last.
    fn as_moodle(&mut self) -> Option<()> {
        let (headings, first) = (self.sheet.line(self.top), self.top + 1);
        self.id_column = self.column_named(&["identifier", "identifiant"]).unwrap_or(0);
        self.is_moodle = true;
        self.id_on(first).filter(|id| !id.is_empty())?;
        let is_constant = |&column: &usize| {
            self.below()
                .map(|line| number_in(&self.sheet.cell(line, column)?))
                .all_equal_value()
                .is_ok_and(|it| it > Some(0.0))
        };
        let maximum = self
            .column_named(&["maximum grade", "note maximale"])
            .or_else(|| (3..headings.len()).rfind(is_constant))?;
        let grade = self.column_named(&["grade", "note"]).or(maximum.checked_sub(1))?;
        self.columns = vec![self.column(grade, self.sheet.cell(first, maximum))];
        // A sheet without a column for comments ends with "Last modified (grade)".
        let last = Some(headings.len() - 1)
            .filter(|&last| headings[last - 1].contains('(') && !headings[last].contains('('));
        self.feedback_column =
            self.column_named(&["feedback comments", "feedback par commentaires"]).or(last);
        Some(())
    }

    fn id_on(&self, line: usize) -> Option<String> {
        let id = self.sheet.cell(line, self.id_column)?.to_lowercase();
        let words = if self.is_moodle {
            id.trim_end_matches(|sign: char| sign.is_ascii_digit()).len()
        } else {
            0
        };
        Some(id[words..].into())
    }

    /// Chooses the column to fill: the one that is asked for, or else the only one, or else the
    /// only one with the assignment's title.
    pub fn choose(
        &self,
        asked_for: Option<&str>,
        assignment: &Assignment,
    ) -> Result<&Column, Phrase> {
        let headed = |start: &str| {
            let is_so = |it: &&Column| {
                it.heading.to_lowercase().strip_prefix(&start.trim().to_lowercase()).is_some_and(
                    |rest| rest.is_empty() || rest.starts_with(" (") || rest.starts_with(" ["),
                )
            };
            self.columns.iter().filter(is_so).exactly_one().ok()
        };
        let usual =
            || {
                self.columns.iter().exactly_one().ok().or_else(|| {
                    Lang::ALL.iter().find_map(|&lang| headed(assignment.title.get(lang)))
                })
            };
        let headings = || {
            Phrase::either(&Vec::from_iter(
                self.columns.iter().map(|it| format!("“{}”", it.heading)),
            ))
        };
        match asked_for.map_or_else(usual, headed) {
            None => Err(phrase!("gradebook-which-column", headings = headings())),
            Some(column) if column.has_unreadable_maximum => {
                Err(phrase!("gradebook-no-maximum", heading = column.heading))
            }
            Some(column) => Ok(column),
        }
    }

    /// A student with no grade is left as they were, and so is one who has been excused. A person's
    /// own comment stays before ours.
    pub fn fill(
        &self,
        column: &Column,
        rows: &[Row],
        assignment: &Assignment,
        lang: Lang,
    ) -> Result<Filled, Phrase> {
        let mut graded = Vec::from_iter(rows.iter().filter_map(|row| {
            Some(Graded { id: row.id.to_lowercase(), row, grade: row.grade?, is_entered: false })
        }));
        let (mut changes, mut replaced, mut excused) = (Vec::new(), Vec::new(), 0);
        // This is how a comment that we wrote in an earlier run begins.
        let opening = lang
            .say(&Phrase::Verbatim(String::new()).at(assignment.parts[0].checks[0].name.get(lang)));
        for line in self.below() {
            let Some(Graded { row, grade, is_entered, .. }) =
                self.id_on(line).and_then(|id| graded.iter_mut().find(|it| it.id == id))
            else {
                continue;
            };
            let grade =
                fixed(column.out_of.map_or(*grade, |most| *grade * most / assignment.points()), 2);
            let grade = if column.has_decimal_comma { grade.replace('.', ",") } else { grade };
            let before = self.sheet.cell(line, column.place).unwrap_or_default();
            *is_entered = true;
            if ["ex", "exempt"].contains(&&before.to_lowercase()[..]) {
                excused += 1;
                continue;
            }
            replaced.extend(
                number_in(&before)
                    .filter(|&it| Some(it) != number_in(&grade))
                    .map(|_| row.student.clone()),
            );
            let comment = self.feedback_column.map(|place| {
                let before = self.sheet.cell(line, place).unwrap_or_default();
                let own = before.split(&opening).next().unwrap_or_default().trim();
                (place, without_formula(format!("{own} {}", row.summary(assignment, lang)).trim()))
            });
            for (place, text) in
                comment.into_iter().chain([(column.place, grade)]).sorted_by_key(|it| it.0)
            {
                self.sheet
                    .cell(line, place)
                    .ok_or_else(|| phrase!("gradebook-short-line", student = row.student))?;
                changes.push((line, place, text));
            }
        }
        let absent = Vec::from_iter(
            graded.iter().filter(|it| !it.is_entered).map(|it| it.row.student.clone()),
        );
        Ok(Filled {
            bytes: self.sheet.with(&changes),
            count: graded.len() - absent.len() - excused,
            replaced,
            absent,
        })
    }
}

impl Worded for Filled {
    fn phrase(&self) -> Phrase {
        let names = |students: &[String]| students.iter().take(10).join(", ");
        let filled = match &self.absent[..] {
            [] => phrase!("gradebook-filled", count = self.count),
            absent => phrase!(
                "gradebook-lacks",
                count = self.count,
                lacking = absent.len(),
                students = names(absent)
            ),
        };
        match &self.replaced[..] {
            [] => filled,
            replaced => phrase!(
                "gradebook-replaced",
                filled,
                count = replaced.len(),
                students = names(replaced)
            ),
        }
    }
}

/// `grades.csv` gives `grades-filled.csv`.
pub fn filled_name(name: &str) -> String {
    let (stem, extension) = name.rsplit_once('.').unwrap_or((name, "csv"));
    format!("{stem}-filled.{extension}")
}

fn number_in(cell: &str) -> Option<f64> {
    // In 1,000.00 the comma only separates the thousands.
    cell.replace(',', if cell.contains('.') { "" } else { "." })
        .parse()
        .ok()
        .filter(|it: &f64| it.is_finite())
}
