//! The results: a table whose cells are also a chart of intervals, and the matches behind a row.

use itertools::Itertools;

use super::words::{Naming, difference_words, estimate_words, headings};
use super::{ExperimentMessage, ExperimentScreen};
use crate::base::language::Lang;
use crate::say;
use crate::sim::experiment::{Condition, Estimate, Measurement, Results, Row};
use crate::tools::experiments::finding::finding;
use crate::ui::figure::{Chart, Datum, Series};
use crate::ui::widgets::{button, group, icon_button};
use crate::ui::{Element, el, icons};

const MATCHES_A_PAGE: usize = 50;

/// The values at the two ends of a chart, and what they are multiplied by when written.
#[derive(Clone, Copy)]
struct Axis {
    ends: [f64; 2],
    scale: f64,
}

const PERCENT: Axis = Axis { ends: [0.0, 1.0], scale: 100.0 };

impl Axis {
    /// Returns an axis that covers zero and every score. Its ends are multiples of ten, so that the
    /// chart does not jump while results come in.
    fn of_scores(rows: &[Row]) -> Self {
        let scores =
            rows.iter().flat_map(|row| [row.score.map(|it| it.mean), row.thesis]).flatten();
        let [low, high] = scores
            .fold([0.0, 1.0], |[low, high]: [f64; 2], score| [low.min(score), high.max(score)]);
        Self { ends: [(low * 0.11).floor() * 10.0, (high * 0.11).ceil() * 10.0], scale: 1.0 }
    }

    fn place(self, value: f64) -> String {
        let share = (value - self.ends[0]) / (self.ends[1] - self.ends[0]);
        format!("calc({}% / 10)", (1000.0 * share.clamp(0.0, 1.0)) as u32)
    }
}

pub fn chart(lang: Lang, screen: &ExperimentScreen) -> Element {
    let (rows, conditions) = (screen.results().rows(), &screen.results().experiment.conditions);
    let scores = Axis::of_scores(&rows);
    let heading = |text: String, axis: Option<Axis>| {
        let ends = axis.map(|axis| {
            el("span.axis")
                .attr("aria-hidden", true)
                .with_all(axis.ends.map(|end| el("span").with(lang.fixed(end * axis.scale, 0))))
        });
        el("th").attr("scope", "col").with(text).with(ends)
    };
    let ([wins, score], naming) = (headings(lang, conditions), Naming::new(lang, conditions));
    let head = el("tr")
        .with(heading(say!(lang, "condition"), None))
        .with(heading(wins, Some(PERCENT)))
        .with(heading(score, Some(scores)));
    let mut body = el("tbody");
    for (index, row) in rows.iter().enumerate() {
        let first = screen.listed.filter(|&(listed, _)| listed == index).map(|(_, first)| first);
        let watch = ExperimentMessage::WatchMatch {
            condition: index,
            seed: *screen.results().experiment.seeds.start(),
        };
        let name = el("button.condition")
            .attr("aria-expanded", first.is_some())
            .on_click(ExperimentMessage::ListMatches(first.is_none().then_some((index, 0))))
            .attr("title", &row.condition)
            .with(naming.of(&conditions[index]))
            .with(conditions[index].is_fixed().then(|| el("small").with(say!(lang, "one-match"))));
        let line = el("tr")
            .flag("data-baseline", conditions[index].baseline == index)
            .with(
                el("th").attr("scope", "row").with(
                    el("div")
                        .with(icon_button(
                            icons::PLAY,
                            say!(lang, "watch-match", what = naming.of(&conditions[index])),
                            watch,
                        ))
                        .with(name),
                ),
            )
            .with(cell(lang, PERCENT, [row.win_rate, row.win_rate_difference], None))
            .with(cell(lang, scores, [row.score, row.score_difference], row.thesis));
        body = body.with(line).with(first.map(|first| matches(lang, screen, index, first)));
    }
    let caption = naming.in_common().map(|words| el("caption.detail").with(words));
    el("table.chart").with(caption).with(el("thead").with(head)).with(body)
}

/// Explains what the score of one match means.
pub fn about_score(lang: Lang, conditions: &[Condition]) -> String {
    let about = |it: &Condition| lang.say(&it.game.about_score(&it.settings(0)));
    conditions.iter().map(about).unique().join(" ")
}

/// Returns the results as a chart that can be saved as a figure.
pub fn figure(lang: Lang, results: &Results, is_running: bool) -> Option<Chart> {
    let (rows, conditions) = (results.rows(), &results.experiment.conditions);
    let series = |heading, Axis { ends, scale }, of: fn(&Row) -> Option<Estimate>| {
        let datum = |it: Estimate| Datum {
            span: it.interval.map(|ends| ends.map(|end| end * scale)),
            dot: Some(it.mean * scale),
            text: estimate_words(lang, Some(it), scale).join(" "),
        };
        Series {
            heading,
            ends: ends.map(|end| end * scale),
            data: rows.iter().map(|row| of(row).map(datum)).collect(),
        }
    };
    let ([wins, score], naming) = (headings(lang, conditions), Naming::new(lang, conditions));
    Some(Chart {
        title: finding(lang, results, is_running)?,
        rows: conditions.iter().map(|it| naming.of(it)).collect(),
        series: vec![
            series(wins, PERCENT, |row| row.win_rate),
            series(score, Axis::of_scores(&rows), |row| row.score),
        ],
        note: naming
            .in_common()
            .into_iter()
            .chain([say!(lang, "about-dots"), about_score(lang, conditions)])
            .join(" "),
    })
}

fn cell(
    lang: Lang,
    axis: Axis,
    [estimate, difference]: [Option<Estimate>; 2],
    published: Option<f64>,
) -> Element {
    let mark = |selector, value| el(selector).attr("style", format!("left:{}", axis.place(value)));
    let bar = estimate.and_then(|it| it.interval).map(|[low, high]| {
        el("i.span").attr(
            "style",
            format!("left:{};right:calc(100% - {})", axis.place(low), axis.place(high)),
        )
    });
    let plot = el("div.plot")
        .with(mark("i.zero", 0.0))
        .with(bar)
        .with(estimate.map(|it| mark("i.dot", it.mean)))
        .with(published.map(|it| mark("i.published", it)));
    let figure = |selector, [mean, interval]: [String; 2]| {
        el(selector).with(el("span").with(mean)).with(" ").with(el("small").with(interval))
    };
    let figures = el("div.figures")
        .with(figure("span.mean", estimate_words(lang, estimate, axis.scale)))
        .with(published.map(|it| {
            el("span")
                .attr("title", say!(lang, "in-thesis"))
                .with(format!("◇ {}", lang.fixed(it, 1)))
        }))
        .with(difference.map(|it| {
            figure("span.difference", difference_words(lang, difference, axis.scale))
                .attr("title", say!(lang, "against-baseline"))
                .flag("data-clear", it.excludes_zero())
        }));
    el("td").with(plot).with(figures)
}

fn matches(lang: Lang, screen: &ExperimentScreen, condition: usize, first: usize) -> Element {
    let measurements = &screen.results().measurements[condition];
    let chip = |&Measurement { seed, won, score, .. }: &Measurement| {
        let score = score.map_or("–".into(), |score| lang.fixed(score as f64 / 1000.0, 0));
        let text = format!("{score}{}", if won == Some(true) { " ✓" } else { "" });
        el("button")
            .flag("data-lost", won == Some(false))
            .on_click(ExperimentMessage::WatchMatch { condition, seed })
            .with(el("small").with(format!("#{seed}")))
            .with(text)
    };
    let next = Some(first + MATCHES_A_PAGE).filter(|&next| next < measurements.len());
    let chips = group(
        "div.chips",
        say!(
            lang,
            "matches-of",
            condition = screen.results().experiment.conditions[condition].words
        ),
    )
    .with_all(measurements.iter().skip(first).take(MATCHES_A_PAGE).map(chip))
    .with(next.map(|next| {
        button(say!(lang, "more"), ExperimentMessage::ListMatches(Some((condition, next))))
    }));
    el("tr.matches").with(
        el("td")
            .attr("colspan", 3)
            .with(el("p.detail").with(say!(
                lang,
                "about-matches",
                score = about_score(
                    lang,
                    std::slice::from_ref(&screen.results().experiment.conditions[condition])
                )
            )))
            .with(chips),
    )
}
