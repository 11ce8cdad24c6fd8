//! The page of marking: what is marked, a histogram of the grades, and a table of the class.

use itertools::Itertools;

use super::{MarkingMessage, MarkingScreen, intake};
use crate::base::language::{Lang, excerpt};
use crate::base::settings::Settings;
use crate::say;
use crate::sim::experiment::Estimate;
use crate::tools::assignments::{ASSIGNMENT, Assignment, Grading, Kind};
use crate::tools::class::sorting_key;
use crate::tools::marking::Row;
use crate::ui::figure::{Chart, Datum, Series, Subject, light_floor_switch};
use crate::ui::keys::HEADING;
use crate::ui::shell::{Share, public_address};
use crate::ui::widgets::{button, labelled, menu, primary, scroller, toast};
use crate::ui::{Element, Field, Page, el};

const BINS: usize = 10;
/// The number of columns that come before the parts' own columns.
const COLUMNS: usize = 2;

pub fn fill(frame: Element, page: &Page, screen: &MarkingScreen) -> Element {
    let (lang, rows) = (page.lang(), screen.rows(page.lang()));
    let (done, all) = (rows.len(), screen.runner.job.roster.students.len());
    let progress = (screen.assignment().is_some() && done < all).then(|| {
        intake::progress(
            lang,
            say!(lang, "students-marked", done, all),
            [done, all],
            screen.runner.is_running(),
            MarkingMessage::TogglePause,
        )
    });
    let results = screen.assignment().filter(|_| done > 0).map(|assignment| {
        el("div.sheet")
            .with(histogram(lang, &rows, assignment))
            .with((done == all).then(|| downloads(page, screen, assignment)))
            .with(table(lang, screen, &rows, assignment))
    });
    let sheet = el("div.sheet")
        .with(el("h2").with(lang.label("game", crate::tools::marking::NAME)))
        .with(
            el("div.fields.terms")
                .with(assignments(lang, screen))
                .with(intake::seeds_field(lang, screen.runner.job.seeds.as_ref())),
        )
        .with(intake::drop_zone(lang, &screen.runner.job.roster))
        .with(
            (screen.assignment().is_none() && all > 0)
                .then(|| el("p.warning").with(say!(lang, "choose-assignment-first"))),
        )
        .with(progress)
        .with(results);
    frame.with(el("div.stage").with(scroller("div.paper").with(sheet)).with(toast(page)))
}

fn assignments(lang: Lang, screen: &MarkingScreen) -> Element {
    let chosen = screen.assignment();
    let name = chosen.and_then(|it| it.name.clone());
    let own = name.is_none().then(|| {
        (
            String::new(),
            chosen.map_or(say!(lang, "choose-assignment"), |it| {
                say!(lang, "from-your-file", title = it.title.get(lang))
            }),
        )
    });
    let options = own
        .into_iter()
        .chain(screen.offered.iter().map(|(name, title)| (name.clone(), title.get(lang).into())));
    labelled(
        lang.label("game", ASSIGNMENT),
        menu(Field::setting(ASSIGNMENT), &name.unwrap_or_default(), options),
    )
}

/// Returns the bins of the histogram, each with its two ends and its number of students.
fn bins(lang: Lang, rows: &[Row], most: f64) -> Vec<([String; 2], usize)> {
    let bin_of = |grade: f64| ((grade * BINS as f64 / most + 1e-9) as usize).min(BINS - 1);
    let bin = |bin: usize| {
        let ends = [bin, bin + 1].map(|edge| lang.rounded(most * edge as f64 / BINS as f64, 1));
        (ends, rows.iter().filter(|row| row.grade.map(bin_of) == Some(bin)).count())
    };
    (0..BINS).map(bin).collect()
}

/// The histogram, to be saved.
pub fn chart(lang: Lang, rows: &[Row], assignment: &Assignment) -> Chart {
    let (ends, counts): (Vec<_>, Vec<_>) =
        bins(lang, rows, assignment.points()).into_iter().unzip();
    let datum = |&count: &usize| {
        Some(Datum { span: Some([0.0, count as f64]), dot: None, text: count.to_string() })
    };
    let most = counts.iter().fold(1, |most, &it| it.max(most)) as f64;
    Chart {
        title: assignment.title.get(lang).into(),
        rows: ends.iter().map(|it| it.join(" – ")).collect(),
        series: vec![Series {
            heading: say!(lang, "histogram"),
            ends: [0.0, most],
            data: counts.iter().map(datum).collect(),
        }],
        note: String::new(),
    }
}

fn histogram(lang: Lang, rows: &[Row], assignment: &Assignment) -> Element {
    let (most, grades) = (
        assignment.points(),
        Vec::from_iter(rows.iter().filter_map(|row| row.grade).sorted_by(f64::total_cmp)),
    );
    let bins = bins(lang, rows, most);
    let tallest = bins.iter().fold(1, |most, it| it.1.max(most));
    let bar = |([low, high], count): ([String; 2], usize)| {
        el("li")
            .attr("title", say!(lang, "bin", count, low, high))
            .with(el("b").with((count > 0).then(|| count.to_string())))
            .with(el("i").attr("style", format!("height:calc({count} * 5em / {tallest})")))
            .with(el("small").with(low))
    };
    let figures = Estimate::of_mean(&grades).map(|estimate| {
        let median = (grades[grades.len() / 2] + grades[(grades.len() - 1) / 2]) / 2.0;
        say!(
            lang,
            "grades-in-sum",
            mean = lang.rounded(estimate.mean, 1),
            median = lang.rounded(median, 1),
            most
        )
    });
    let ungraded = Some(rows.len() - grades.len()).filter(|&count| count > 0);
    el("div.stack")
        .with(
            el("p")
                .with(figures)
                .with(" ")
                .with(ungraded.map(|count| el("span.warning").with(say!(lang, "ungraded", count)))),
        )
        .with(
            el("ol.histogram")
                .attr("aria-label", say!(lang, "histogram"))
                .with_all(bins.into_iter().map(bar)),
        )
}

fn downloads(page: &Page, screen: &MarkingScreen, assignment: &Assignment) -> Element {
    let lang = page.lang();
    let book = screen.gradebook.as_ref();
    let fill = book.map_or(say!(lang, "choose-gradebook"), |(name, _)| {
        say!(lang, "fill-gradebook", name = excerpt(name))
    });
    let columns = book.filter(|(_, book)| book.columns.len() > 1).map(|(_, book)| {
        let chosen = book.choose(screen.column.as_deref(), assignment).map_or("", |it| &it.heading);
        let headings = book.columns.iter().map(|it| (it.heading.clone(), it.heading.clone()));
        labelled(
            say!(lang, "gradebook-column"),
            menu(
                Field::new("column", MarkingMessage::ChooseColumn),
                chosen,
                [Default::default()].into_iter().chain(headings),
            ),
        )
    });
    let has_entrants = assignment.parts.iter().any(|part| {
        part.kind != Kind::Rules && part.stage.tab() == crate::tools::tournament::GAME_NAME
    });
    let buttons = el("div.switches")
        .with(primary(say!(lang, "save-marks"), MarkingMessage::SaveCsv).attr("name", "save"))
        .with(
            button(say!(lang, "save-feedback"), MarkingMessage::SaveFeedback)
                .attr("name", "save-feedback"),
        )
        .with(button(fill, MarkingMessage::SaveGradebook).attr("name", "save-gradebook"))
        .with(has_entrants.then(|| {
            button(
                lang.label("game", crate::tools::tournament::NAME),
                MarkingMessage::HoldTournament,
            )
            .attr("name", "hold-tournament")
        }));
    let is_private = Share::of(page, Settings::default()).is_private()
        || !page.preferences.public_address.is_empty();
    let address =
        is_private.then(|| labelled(say!(lang, "feedback-address"), public_address(page)));
    el("div.stack")
        .with(buttons)
        .with(Subject::Chart.buttons(lang).with(light_floor_switch(page)))
        .with(el("div.fields.terms").with(columns).with(address))
}

fn table(lang: Lang, screen: &MarkingScreen, rows: &[Row], assignment: &Assignment) -> Element {
    let (sorted_by, is_reversed) = screen.order;
    let parts = if assignment.parts.len() > 1 { &assignment.parts[..] } else { &[] };
    let titles = [say!(lang, "student"), say!(lang, "grade")]
        .into_iter()
        .chain(parts.iter().map(|part| part.title.get(lang).into()));
    let heading = |(column, title): (usize, String)| {
        let order = if column != sorted_by {
            "none"
        } else if is_reversed {
            "descending"
        } else {
            "ascending"
        };
        el("th").attr("scope", "col").attr("aria-sort", order).with(
            button(title, MarkingMessage::SortBy(column)).attr("name", format!("sort-{column}")),
        )
    };
    let figure = |student: usize, column: usize| match column.checked_sub(COLUMNS) {
        Some(part) => screen.papers()[student].gradings[part].as_ref().and_then(Grading::points),
        None => rows[student].grade.filter(|_| column > 0),
    };
    let mut order = Vec::from_iter(0..rows.len());
    // The sorts are stable, so students with equal points stay in the order of their names.
    order.sort_by_cached_key(|&student| sorting_key(&rows[student].student));
    let points = |student: usize| figure(student, sorted_by).unwrap_or(f64::NEG_INFINITY);
    order.sort_by(|&a, &b| points(a).total_cmp(&points(b)));
    if is_reversed {
        order.reverse();
    }
    let mut body = el("tbody");
    for student in order {
        let (row, is_unfolded) = (&rows[student], screen.unfolded == Some(student));
        let name =
            button(row.student.clone(), MarkingMessage::Unfold((!is_unfolded).then_some(student)))
                .attr("name", format!("student-{student}"))
                .attr("aria-expanded", is_unfolded)
                .with((row.id != row.student).then(|| el("small").with(&row.id[..])));
        // Coming first in the alphabet says nothing of who copied.
        let twin = rows.iter().find(|it| {
            row.same_as.as_ref() == Some(&it.id) || it.same_as.as_ref() == Some(&row.id)
        });
        let flags = el("div.flags")
            .with(
                row.error
                    .as_ref()
                    .filter(|_| !is_unfolded)
                    .map(|error| el("p.warning").with(&error[..])),
            )
            .with(
                twin.map(|twin| el("p.hint").with(say!(lang, "same-as", student = twin.student))),
            );
        let cell = |column| {
            el("td").with(figure(student, column).map_or("–".into(), |it| lang.rounded(it, 2)))
        };
        let way = |settings: Settings, label| {
            button(label, MarkingMessage::Watch(settings.with(HEADING, &row.student)))
                .attr("name", "watch")
        };
        let findings = is_unfolded.then(|| {
            el("tr.unfolded").with(
                el("td")
                    .attr("colspan", COLUMNS + parts.len())
                    .with(screen.papers()[student].findings(lang, &way)),
            )
        });
        let line = el("tr")
            .with(el("th").attr("scope", "row").with(name).with(flags))
            .with_all((1..COLUMNS + parts.len()).map(cell));
        body = body.with(line).with(findings);
    }
    el("table.roll.marks-table")
        .with(el("thead").with(el("tr").with_all(titles.enumerate().map(heading))))
        .with(body)
}
