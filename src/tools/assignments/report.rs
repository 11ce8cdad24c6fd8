//! A check and its outcome in words, for the student's screen, the marker's and the feedback page.

use super::query::EXPANDED;
use super::{Check, CheckResult, Part};
use crate::base::language::Lang;
use crate::say;
use crate::sim::experiment::Measure;
use crate::ui::programs::view::output;
use crate::ui::{Element, el};

/// Makes a link or button that opens a match. It is given the index of the check, the seed, and a label.
pub type Watch<'a> = &'a dyn Fn(usize, u32, String) -> Element;

/// Writes points out of a maximum, such as "7.5 / 10".
pub fn out_of(lang: Lang, points: Option<f64>, most: f64) -> String {
    format!(
        "{} / {}",
        points.map_or("–".into(), |points| lang.rounded(points, 2)),
        lang.rounded(most, 2)
    )
}

pub fn checks(lang: Lang, part: &Part, outcomes: &[CheckResult], watch: Watch) -> Element {
    let item = |(place, check): (usize, &Check)| {
        let outcome = outcomes.get(place);
        let standing = match outcome.and_then(CheckResult::earned) {
            None => "unchecked",
            Some(0.0) => "none",
            Some(points) if points < check.points - 0.005 => "some",
            Some(_) => "full",
        };
        let verdict = el("div.verdict")
            .with(el("span").with(check.name.get(lang)))
            .with(el("b").with(out_of(lang, outcome.and_then(CheckResult::earned), check.points)));
        el("li")
            .attr("data-earned", standing)
            .with(verdict)
            .with(
                el("p.detail")
                    .with(
                        outcome
                            .and_then(|it| finding(lang, check, it))
                            .map(|it| el("b").with(it + " ")),
                    )
                    .with(target(lang, check)),
            )
            .with(outcome.and_then(|it| it.fault.as_ref()).map(|it| {
                el("div")
                    .with(el("p.warning").with(lang.say(&it.failure)))
                    .with(output(&it.failure))
            }))
            .with(outcome.map(|outcome| {
                el("div.switches").with_all(
                    matches(lang, check, outcome)
                        .into_iter()
                        .map(|(seed, label)| watch(place, seed, label)),
                )
            }))
    };
    el("ul.checks").with_all(part.checks.iter().enumerate().map(item))
}

fn figure(lang: Lang, measure: &Measure, figure: f64) -> String {
    if measure.is_rate {
        say!(lang, "percent", number = lang.rounded(100.0 * figure, 1))
    } else {
        lang.rounded(figure, 2)
    }
}

pub fn finding(lang: Lang, check: &Check, outcome: &CheckResult) -> Option<String> {
    let figure = figure(lang, &check.measure, outcome.figure?);
    let mut sentence = if check.has_seeds() {
        lang.say(&check.measure.mean_in_words(&figure))
    } else {
        lang.say(&check.measure.once_in_words(outcome.figure?, &figure)) + "."
    };
    if outcome.missed > 0 && check.measure == EXPANDED {
        sentence = format!("{sentence} {}", say!(lang, "searches-missed", count = outcome.missed));
    }
    Some(sentence)
}

fn target(lang: Lang, check: &Check) -> String {
    let [zero, full] = [check.zero_at, check.full_at].map(|it| figure(lang, &check.measure, it));
    let what = check.measure.title();
    let target = match (check.has_seeds(), check.measure.is_rate) {
        (false, true) => String::new(),
        _ if check.zero_at == check.full_at => say!(lang, "target-all-or-none", what, full),
        _ => say!(lang, "target", what, zero, full),
    };
    match check.within {
        Some(1.0) => format!("{target} {}", say!(lang, "within-least")),
        Some(times) => format!("{target} {}", say!(lang, "within-times", times)),
        None => target,
    }
}

/// Says how one match or search went.
fn shortfall(lang: Lang, check: &Check, value: f64) -> String {
    lang.say(&check.measure.once_in_words(value, &lang.rounded(value, 1)))
}

/// Lists the matches that cost the student points, each as its seed and a label.
fn matches(lang: Lang, check: &Check, outcome: &CheckResult) -> Vec<(u32, String)> {
    let label = |seed, what: String| {
        if check.has_seeds() {
            say!(lang, "watch-seed", seed, what)
        } else {
            say!(lang, "watch-it")
        }
    };
    match outcome.fault.as_ref().and_then(|it| Some((it.seed?, it.tick))) {
        Some((seed, Some(tick))) => vec![(seed, label(seed, say!(lang, "fails-on-tick", tick)))],
        Some((seed, None)) => vec![(seed, label(seed, say!(lang, "where-it-fails")))],
        None if outcome.points >= check.points - 0.005 => Vec::new(),
        None => outcome
            .worst
            .iter()
            .map(|&(seed, value)| (seed, label(seed, shortfall(lang, check, value))))
            .collect(),
    }
}
