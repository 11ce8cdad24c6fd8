//! A check and its outcome in words, for the student's screen, the marker's and the feedback page.

use super::cases::{Exhibit, Miss};
use super::check::Test;
use super::measured::{EXPANDED, Figures, Measured};
use super::{Check, CheckResult, Finding, Part};
use crate::base::language::Lang;
use crate::say;
use crate::ui::programs::view::output;
use crate::ui::prose::prose;
use crate::ui::{Element, el};

/// Makes a link or button that opens a match. It is given the index of the check, the seed or the
/// case, and a label.
pub type Watch<'a> = &'a dyn Fn(usize, u32, String) -> Element;

/// Writes points out of a maximum, such as "7.5 / 10".
pub fn out_of(lang: Lang, points: Option<f64>, most: f64) -> String {
    format!(
        "{} / {}",
        points.map_or("–".into(), |points| lang.rounded(points, 2)),
        lang.rounded(most, 2)
    )
}

pub fn has_lost_points(check: &Check, outcome: &CheckResult) -> bool {
    outcome.earned().is_some_and(|points| points < check.points - 0.005)
}

pub fn checks(lang: Lang, part: &Part, outcomes: &[CheckResult], watch: Watch) -> Element {
    let item = |(place, check): (usize, &Check)| {
        let outcome = outcomes.get(place);
        let standing = match outcome.and_then(|it| Some((it.earned()?, it))) {
            None => "unchecked",
            Some((0.0, _)) => "none",
            Some((_, outcome)) if has_lost_points(check, outcome) => "some",
            Some(_) => "full",
        };
        let verdict = el("div.verdict")
            .with(el("span").with(check.name.get(lang)))
            .with(el("b").with(out_of(lang, outcome.and_then(CheckResult::earned), check.points)));
        let finding = outcome.and_then(|it| finding(lang, check, it));
        let detail = el("p.detail")
            .with(finding.map(|it| el("b").with(it + " ")))
            .with(check.measured().map(|it| target(lang, it)));
        let item = el("li").attr("data-earned", standing).with(verdict).with(detail);
        let Some(outcome) = outcome else { return item };
        let evidence = match &outcome.finding {
            Finding::Wrong(_, miss) => Some(comparison(lang, miss)),
            Finding::Stopped(it) => Some(
                el("div")
                    .with(el("p.warning").with(lang.say(&it.failure)))
                    .with(output(&it.failure)),
            ),
            Finding::Right | Finding::Measured(_) | Finding::Doubtful(_) => None,
        };
        let runs = runs_to_watch(lang, check, outcome).into_iter();
        let advice = advice(lang, part, outcomes, place);
        item.with(advice.map(|it| el("div.misconception").with(prose(&it))))
            .with(evidence)
            .with(el("div.switches").with_all(runs.map(|(run, label)| watch(place, run, label))))
    };
    let hidden = (part.hidden_points > 0.0).then(|| {
        el("li").with(el("p.detail").with(say!(lang, "hidden-checks", points = part.hidden_points)))
    });
    let withheld = part
        .is_withheld
        .then(|| el("li").with(el("p.detail").with(say!(lang, "answers-withheld"))));
    el("ul.checks").with_all(part.checks.iter().enumerate().map(item)).with(hidden).with(withheld)
}

/// Returns the likely misconception, in Markdown. Work that stopped with an error gets none, since
/// the error has nothing to do with it.
pub fn hint(lang: Lang, check: &Check, outcome: &CheckResult) -> Option<String> {
    let written = |case| check.hint_for(case).map(|hint| hint.get(lang).trim().into());
    match &outcome.finding {
        Finding::Wrong(case, miss) => {
            miss.hint.as_ref().map(|it| lang.say(it)).or_else(|| written(Some(*case)))
        }
        Finding::Measured(_) if has_lost_points(check, outcome) => written(None),
        _ => None,
    }
}

/// Returns the hint of a part's check as a student is to read it. A hint supposes that the checks before
/// its own have passed, so it says so if one of them has not.
pub fn advice(lang: Lang, part: &Part, outcomes: &[CheckResult], place: usize) -> Option<String> {
    let hint = hint(lang, &part.checks[place], outcomes.get(place)?)?;
    let mut earlier = part.checks.iter().zip(&outcomes[..place]);
    let is_doubtful = earlier.any(|(check, it)| {
        check.asked().is_none() && !check.is_hidden && matches!(it.finding, Finding::Wrong(..))
    });
    Some(if is_doubtful {
        format!("{}\n\n{hint}", say!(lang, "earlier-check-fails"))
    } else {
        hint
    })
}

/// Shows the student's answer to a case beside a right one.
fn comparison(lang: Lang, miss: &Miss) -> Element {
    let code = |text: &str| (!text.is_empty()).then(|| el("pre").with(text));
    let side = |title: String, exhibit: &Exhibit| {
        let is_empty =
            exhibit.caption.is_none() && exhibit.picture.is_none() && exhibit.code.is_empty();
        (!is_empty).then(|| {
            el("figure")
                .with(el("figcaption").with(title))
                .with(exhibit.picture.as_ref().map(|picture| picture.to_icon()))
                .with(code(&exhibit.code))
                .with(exhibit.caption.as_ref().map(|it| el("p.detail").with(lang.say(it))))
        })
    };
    // Code, and a wide board, would be cramped in half of the width.
    let is_wide = miss.own.picture.as_ref().is_none_or(|it| it.size.x > 1.7 * it.size.y.max(6.0));
    el("div.side-by-side")
        .flag("data-wide", is_wide)
        .with(code(&miss.given))
        .with(side(say!(lang, "your-answer"), &miss.own))
        .with(side(say!(lang, "right-answer"), &miss.right))
}

/// Gives a wrong answer beside a right one as plain text, for a place that cannot show pictures.
pub fn answers(lang: Lang, outcome: &CheckResult) -> Option<String> {
    let Finding::Wrong(_, miss) = &outcome.finding else { return None };
    let side = |place: String, exhibit: &Exhibit| {
        let caption = exhibit.caption.as_ref().map(|it| lang.say(it)).unwrap_or_default();
        let fault = format!("{}{caption}", exhibit.code);
        (!fault.is_empty()).then(|| say!(lang, "in-place", place, fault))
    };
    let sides =
        [side(say!(lang, "your-answer"), &miss.own), side(say!(lang, "right-answer"), &miss.right)];
    let lines = Vec::from_iter([miss.given.clone()].into_iter().chain(sides.into_iter().flatten()));
    Some(lines.join("\n").trim().into())
}

/// Says in a few sentences what the check has found, unless the work stopped with an error.
pub fn finding(lang: Lang, check: &Check, outcome: &CheckResult) -> Option<String> {
    match (&outcome.finding, &check.test) {
        (Finding::Right, Test::Cases(cases)) => {
            Some(say!(lang, "cases-right", count = cases.len()))
        }
        (Finding::Wrong(_, miss), _) => Some(lang.say(&miss.complaint)),
        (Finding::Doubtful(doubt), _) => Some(lang.say(doubt)),
        (Finding::Measured(figures), Test::Measured(measured)) => {
            Some(figures_in_words(lang, measured, figures, check.points))
        }
        _ => None,
    }
}

fn number(lang: Lang, check: &Measured, figure: f64) -> String {
    if check.measure.is_rate {
        say!(lang, "percent", number = lang.rounded(100.0 * figure, 1))
    } else {
        lang.rounded(figure, 2)
    }
}

/// Writes a figure that earns points. If it is a difference from the baseline's, it has its sign.
fn signed(lang: Lang, check: &Measured, figure: f64) -> String {
    let sign = if check.baseline.is_some() && figure > 0.0 { "+" } else { "" };
    format!("{sign}{}", number(lang, check, figure))
}

fn figures_in_words(lang: Lang, check: &Measured, figures: &Figures, points: f64) -> String {
    let mean = number(lang, check, figures.mean);
    let mut sentences = vec![match check.has_seeds() {
        true => lang.say(&check.measure.mean_in_words(&mean)),
        false => {
            say!(lang, "as-sentence", words = check.measure.once_in_words(figures.mean, &mean))
        }
    }];
    if let Some(baseline) = figures.baseline {
        let difference = signed(lang, check, figures.mean - baseline);
        let figure = number(lang, check, baseline);
        sentences.push(say!(lang, "found-for-baseline", figure, difference));
    }
    if let Some(ends) = figures.interval.filter(|[low, high]| low < high) {
        let [low, high] = ends.map(|end| signed(lang, check, end));
        let [fewest, most] = check.span_of_points(figures, points);
        sentences.push(match fewest < most {
            true => say!(lang, "found-interval", low, high, fewest, most),
            false => say!(lang, "found-interval-steady", low, high),
        });
    }
    if figures.missed > 0 && check.measure == EXPANDED {
        sentences.push(say!(lang, "searches-missed", count = figures.missed));
    }
    sentences.join(" ")
}

fn target(lang: Lang, check: &Measured) -> String {
    let [zero, full] = [check.zero_at, check.full_at].map(|it| signed(lang, check, it));
    let what = check.measure.title();
    let baseline = check.baseline.as_ref().map(|it| it.settings.to_query().replace('&', " "));
    let is_all_or_none = check.zero_at == check.full_at;
    let target = match baseline {
        _ if check.measure.is_rate && !check.has_seeds() => String::new(),
        Some(baseline) if is_all_or_none => {
            say!(lang, "target-difference-all-or-none", what, baseline, full)
        }
        Some(baseline) => say!(lang, "target-difference", what, baseline, zero, full),
        None if is_all_or_none => say!(lang, "target-all-or-none", what, full),
        None => say!(lang, "target", what, zero, full),
    };
    match check.within {
        Some(1.0) => format!("{target} {}", say!(lang, "within-least")),
        Some(times) => format!("{target} {}", say!(lang, "within-times", times)),
        None => target,
    }
}

/// Lists the matches or the case that cost the student points, each with a label.
fn runs_to_watch(lang: Lang, check: &Check, outcome: &CheckResult) -> Vec<(u32, String)> {
    let labelled = |seed: u32, what: String| match check.measured() {
        Some(measured) if measured.has_seeds() => (seed, say!(lang, "watch-seed", seed, what)),
        Some(_) => (seed, say!(lang, "watch-it")),
        None => (seed, say!(lang, "watch-case")),
    };
    let mut runs = match (&outcome.finding, check.measured()) {
        // The matches that were measured need the trained work, so the student watches the training instead.
        (_, Some(measured)) if measured.training().is_some() => Vec::from_iter(
            has_lost_points(check, outcome).then(|| (0, say!(lang, "watch-training"))),
        ),
        (Finding::Wrong(case, _), _) => vec![labelled(*case, String::new())],
        (Finding::Stopped(setback), _) => {
            let what = match setback.tick {
                Some(tick) => say!(lang, "fails-on-tick", tick),
                None => say!(lang, "where-it-fails"),
            };
            Vec::from_iter(setback.run.map(|run| labelled(run, what)))
        }
        (Finding::Measured(figures), Some(measured)) if has_lost_points(check, outcome) => {
            let how =
                |value| lang.say(&measured.measure.once_in_words(value, &lang.rounded(value, 1)));
            figures.worst.iter().map(|&(seed, value)| labelled(seed, how(value))).collect()
        }
        _ => Vec::new(),
    };
    runs.retain(|&(run, _)| check.stage(run).is_some());
    runs
}
