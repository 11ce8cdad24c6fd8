//! A course platform's own sheet. It is the class list, and a copy of it takes the grades.

mod class_list;
mod filling;
mod sheet;

use std::ops::Range;

pub use class_list::Listing;
pub use filling::filled_name;
use itertools::Itertools;
use sheet::Sheet;

use crate::base::language::{Lang, Phrase};
use crate::base::named::Named;
use crate::phrase;
use crate::tools::assignments::Assignment;

pub const MOST_BYTES: usize = 16_000_000;

#[derive(Clone)]
pub struct Gradebook {
    sheet: Sheet,
    /// The line of the headings.
    top: usize,
    id_column: usize,
    /// The columns that together hold a student's name. An anonymous sheet has none.
    name_columns: Vec<usize>,
    /// The columns that could take the grades.
    pub columns: Vec<Column>,
    feedback_column: Option<usize>,
    moodle: Option<MoodleColumns>,
}

/// The columns that only Moodle's grading worksheet has.
#[derive(Clone)]
struct MoodleColumns {
    /// The columns that may hold the name of a student's group.
    groups: Vec<usize>,
    status: Option<usize>,
    /// The column that says whether a grade can be changed.
    is_open: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Column {
    place: usize,
    pub heading: String,
    maximum: Maximum,
    has_decimal_comma: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Maximum {
    Points(f64),
    /// The sheet gives none, so grades are written without being scaled.
    Unstated,
    /// The sheet gives 0, or something that is not a number.
    Unusable,
    /// The column takes only the labels of a scale, such as Pass and Merit.
    Scale,
}

impl Gradebook {
    pub fn read(bytes: &[u8]) -> Result<Self, Phrase> {
        if bytes.len() > MOST_BYTES {
            return Err(phrase!("gradebook-too-large", most = MOST_BYTES / 1_000_000));
        }
        if !Sheet::is_text(bytes) {
            return Err(phrase!("gradebook-not-csv"));
        }
        let sheet = Sheet::read(bytes).ok_or(phrase!("gradebook-open-quote"))?;
        // A spreadsheet may have put a line of its own above the headings.
        let is_headings =
            |&line: &usize| sheet.line(line).iter().filter(|it| !it.is_empty()).count() > 2;
        let top = (0..sheet.height().min(3)).find(is_headings).unwrap_or(0);
        let (id_column, name_columns, columns, feedback_column, moodle) = Default::default();
        let mut book =
            Self { sheet, top, id_column, name_columns, columns, feedback_column, moodle };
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
        let maximum = match out_of.as_deref().map(number_in) {
            None => Maximum::Unstated,
            Some(Some(points)) if points > 0.0 => Maximum::Points(points),
            Some(_) => Maximum::Unusable,
        };
        let out_of = out_of.unwrap_or_default();
        let has_decimal_comma =
            out_of.contains(',') || (self.sheet.separator == b';' && !out_of.contains('.'));
        Column {
            place,
            heading: self.sheet.cell(self.top, place).unwrap_or_default(),
            maximum,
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
            (heading.contains('|') && number_in(&out_of).is_some())
                .then(|| self.column(place, Some(out_of)))
        };
        self.columns =
            self.sheet.line(self.top).into_iter().enumerate().filter_map(column).collect();
        self.columns.first()?;
        self.id_column = self.column_named(&["username"]).unwrap_or(2);
        self.name_columns = Vec::from_iter((0..2).filter(|&column| column != self.id_column));
        self.feedback_column = self.column_named(&["feedback to learner", "feedback to user"]);
        Some(())
    }

    /// Tries to read the sheet as Canvas's. Its grade columns are headed `Title (123)`, and a line
    /// with no id holds the points possible.
    fn as_canvas(&mut self) -> Option<()> {
        self.id_column = self.column_named(&["id"])?;
        self.name_columns = Vec::from_iter(0..self.id_column.min(2));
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

    /// Tries to read the sheet as Moodle's. Headings in an unknown language are found by their order:
    /// the identifier, the name, the status, any group, the grade, its maximum, and last the comments.
    /// The maximum is the last column with one number all the way down.
    fn as_moodle(&mut self) -> Option<()> {
        let (headings, first) = (self.sheet.line(self.top), self.top + 1);
        self.id_column = self.column_named(&["identifier", "identifiant"]).unwrap_or(0);
        self.sheet
            .cell(first, self.id_column)
            .filter(|id| id.ends_with(|sign: char| sign.is_ascii_digit()))?;
        let is_constant = |&column: &usize| {
            self.below()
                .map(|line| number_in(&self.sheet.cell(line, column)?))
                .all_equal_value()
                .is_ok_and(|it| it > Some(0.0))
        };
        let scale = self.column_named(&["scale", "barème", "skala", "bewertungsskala", "escala"]);
        let maximum = scale
            .or_else(|| self.column_named(&["maximum grade", "note maximale"]))
            .or_else(|| (3..headings.len()).rfind(is_constant))?;
        let known_grade = self.column_named(&["grade", "note"]);
        let grade = known_grade.or(maximum.checked_sub(1))?;
        let column = self.column(grade, self.sheet.cell(first, maximum));
        self.columns = vec![if scale.is_some() {
            Column { maximum: Maximum::Scale, ..column }
        } else {
            column
        }];
        // A sheet without a column for comments ends with "Last modified (grade)".
        let last = Some(headings.len() - 1).filter(|&last| {
            last > 0 && headings[last - 1].contains('(') && !headings[last].contains('(')
        });
        self.feedback_column =
            self.column_named(&["feedback comments", "feedback par commentaires"]).or(last);

        let status = self.column_named(&["status", "statut", "estado", "stato"]);
        let is_translated = known_grade.is_none();
        let name = self.column_named(&["full name", "nom complet"]);
        self.name_columns =
            Vec::from_iter(name.or((is_translated && grade > 2 && status != Some(1)).then_some(1)));
        let groups = match is_translated {
            true => Vec::from_iter(2..grade),
            false => Vec::from_iter(self.column_named(&["group", "groupe"])),
        };
        self.moodle = Some(MoodleColumns { groups, status, is_open: maximum + 1 });
        Some(())
    }

    /// Says whether the sheet belongs to one assignment, so that there is no column to choose.
    pub fn is_for_one_assignment(&self) -> bool {
        self.moodle.is_some()
    }

    /// Chooses the column to fill: the one that is asked for, or else the one with the assignment's
    /// title. Any other may be for other coursework, even if it is the only one.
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
        let usual = || match self.is_for_one_assignment() {
            true => self.columns.first(),
            false => Lang::ALL.iter().find_map(|&lang| headed(assignment.title.get(lang))),
        };
        let headings = Vec::from_iter(self.columns.iter().map(|it| format!("“{}”", it.heading)));
        match asked_for.map_or_else(usual, headed) {
            None => Err(phrase!("gradebook-which-column", headings = Phrase::either(&headings))),
            Some(column) if column.maximum == Maximum::Unusable => {
                Err(phrase!("gradebook-no-maximum", heading = column.heading))
            }
            Some(column) => Ok(column),
        }
    }
}

fn number_in(cell: &str) -> Option<f64> {
    // In 1,000.00 the comma only separates the thousands.
    cell.replace(',', if cell.contains('.') { "" } else { "." })
        .parse()
        .ok()
        .filter(|it: &f64| it.is_finite())
}
