//! How the class has done as a whole: the spread of its grades, and the checks that it most often failed.

use std::cmp::Reverse;

use itertools::Itertools;

use crate::base::language::Lang;
use crate::say;
use crate::sim::experiment::Estimate;
use crate::tools::assignments::Assignment;
use crate::tools::marking::{Row, Terms, Verdict};
use crate::ui::figure::{Chart, Datum, Series, Subject, light_floor_switch};
use crate::ui::widgets::heading;
use crate::ui::{Element, Page, el};

const BINS: usize = 10;
const MOST_CHECKS_LISTED: usize = 5;

pub fn overview(page: &Page, rows: &[Row], terms: &Terms) -> Element {
    let (lang, assignment) = (page.lang(), &terms.assignment);
    let grades = histogram(lang, rows, assignment)
        .with(Subject::Chart.buttons(lang).with(light_floor_switch(page)));
    el("div.stack")
        .with(el("div.overview").with(grades).with(most_failed(lang, rows, assignment)))
        .with(el("p.detail").with(lang.say(&terms.in_words())))
}

/// Lists the checks on which the most papers earned less than half of the points.
fn most_failed(lang: Lang, rows: &[Row], assignment: &Assignment) -> Option<Element> {
    let tallies = assignment.checks().enumerate().map(|(place, (part, check))| {
        let earned = Vec::from_iter(rows.iter().filter_map(|row| row.checks[place].points));
        (part, check, earned.iter().filter(|&&it| 2.0 * it < check.points).count(), earned.len())
    });
    let worst =
        tallies.filter(|it| it.2 > 0).sorted_by_key(|it| Reverse(it.2)).take(MOST_CHECKS_LISTED);
    let items = Vec::from_iter(worst.map(|(part, check, failed, all)| {
        let name =
            el("span").with(check.name.get(lang)).with(el("small").with(part.title.get(lang)));
        el("li").with(name).with(el("b").with(say!(lang, "failed-by", failed, all)))
    }));
    (!items.is_empty()).then(|| {
        el("div.stack")
            .with(heading(say!(lang, "most-failed")))
            .with(el("ol.most-failed").with_all(items))
    })
}

/// Returns the bins of the histogram, each with its two ends and its number of students.
fn bins(lang: Lang, rows: &[Row], most: f64) -> Vec<([String; 2], usize)> {
    let bin_of = |grade: f64| ((grade * BINS as f64 / most + 1e-9) as usize).min(BINS - 1);
    let bin = |bin: usize| {
        let ends = [bin, bin + 1].map(|edge| lang.rounded(most * edge as f64 / BINS as f64, 1));
        (ends, rows.iter().filter(|row| row.grade().map(bin_of) == Some(bin)).count())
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
        Vec::from_iter(rows.iter().filter_map(Row::grade).sorted_by(f64::total_cmp)),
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
    let ungraded =
        Some(rows.iter().filter(|it| matches!(it.verdict, Verdict::NeedsLook(_))).count())
            .filter(|&count| count > 0);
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
