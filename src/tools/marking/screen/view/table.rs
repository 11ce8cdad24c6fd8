//! The table of the class, with a line for each paper.

use itertools::Itertools;

use super::paper::opened;
use crate::base::language::Lang;
use crate::say;
use crate::tools::assignments::Assignment;
use crate::tools::class::sorting_key;
use crate::tools::marking::screen::{MarkingMessage, MarkingScreen};
use crate::tools::marking::{Paper, Row, Verdict};
use crate::ui::widgets::button;
use crate::ui::{Element, el};

/// The number of columns that come before the parts' own columns.
const COLUMNS: usize = 2;
const MOST_TWINS_NAMED: usize = 5;

pub fn table(lang: Lang, screen: &MarkingScreen, rows: &[Row], assignment: &Assignment) -> Element {
    let parts = if assignment.parts.len() > 1 { &assignment.parts[..] } else { &[] };
    let titles = [say!(lang, "student"), say!(lang, "grade")]
        .into_iter()
        .chain(parts.iter().map(|it| it.title.get(lang).into()));
    let heading = |(column, title): (usize, String)| {
        let order = match screen.order.filter(|&(sorted_by, _)| sorted_by == column) {
            None => "none",
            Some((_, false)) => "ascending",
            Some((_, true)) => "descending",
        };
        let sort =
            button(title, MarkingMessage::SortBy(column)).attr("name", format!("sort-{column}"));
        el("th").attr("scope", "col").attr("aria-sort", order).with(sort)
    };
    let open_key = screen.open_paper().map(|paper| paper.student.key());
    let mut body = el("tbody");
    for student in order(screen, rows) {
        let (row, paper) = (&rows[student], &screen.papers()[student]);
        let is_open = open_key == Some(paper.student.key());
        let name = button(
            row.student.clone(),
            MarkingMessage::Unfold((!is_open).then(|| paper.student.key())),
        )
        .attr("name", format!("student-{student}"))
        .attr("aria-expanded", is_open)
        .with((row.id != row.student).then(|| el("small").with(&row.id[..])));
        let cell = |column| {
            el("td").with(figure(row, paper, column).map_or("–".into(), |it| lang.rounded(it, 2)))
        };
        let line = el("tr")
            .flag("data-needs-look", needs_look(row, paper))
            .flag("data-current", is_open)
            .with(el("th").attr("scope", "row").with(name).with(flags(lang, row, paper, rows)))
            .with_all((1..COLUMNS + parts.len()).map(cell));
        let inside =
            || el("td").attr("colspan", COLUMNS + parts.len()).with(opened(lang, screen, paper));
        body = body.with(line).with(is_open.then(|| el("tr.unfolded").with(inside())));
    }
    el("table.roll.marks-table")
        .with(el("thead").with(el("tr").with_all(titles.enumerate().map(heading))))
        .with(body)
}

/// A paper that is only waiting for its turn has no grade either, but needs nothing of the lecturer.
fn needs_look(row: &Row, paper: &Paper) -> bool {
    matches!(row.verdict, Verdict::NeedsLook(_)) && !paper.is_only_unfinished(&row.verdict)
}

fn figure(row: &Row, paper: &Paper, column: usize) -> Option<f64> {
    match column.checked_sub(COLUMNS) {
        Some(part) => paper.points_of(part),
        None => row.grade().filter(|_| column > 0),
    }
}

/// Lists the students' places in the order of the table.
fn order(screen: &MarkingScreen, rows: &[Row]) -> Vec<usize> {
    // The sorts are stable, so students who are equal stay in the order of their names.
    let mut order =
        Vec::from_iter((0..rows.len()).sorted_by_cached_key(|&it| sorting_key(&rows[it].student)));
    let Some((column, is_reversed)) = screen.order else {
        order.sort_by_key(|&it| !needs_look(&rows[it], &screen.papers()[it]));
        return order;
    };
    let points =
        |it: usize| figure(&rows[it], &screen.papers()[it], column).unwrap_or(f64::NEG_INFINITY);
    order.sort_by(|&a, &b| points(a).total_cmp(&points(b)));
    if is_reversed {
        order.reverse();
    }
    order
}

fn flags(lang: Lang, row: &Row, paper: &Paper, rows: &[Row]) -> Element {
    let error = row.error.as_deref().filter(|_| !paper.is_only_unfinished(&row.verdict));
    // Coming first in the alphabet says nothing of who copied, so each is shown the others.
    let twins = rows.iter().filter(|it| !std::ptr::eq(*it, row) && it.has_same_work_as(row));
    let student = twins.take(MOST_TWINS_NAMED).map(|twin| &twin.student).join(", ");
    el("div.flags")
        .with(error.map(|error| {
            el(if needs_look(row, paper) { "p.warning" } else { "p.detail" }).with(error)
        }))
        .with((!row.remarks.is_empty()).then(|| el("p.detail").with(&row.remarks[..])))
        .with((!student.is_empty()).then(|| el("p.hint").with(say!(lang, "same-as", student))))
}
