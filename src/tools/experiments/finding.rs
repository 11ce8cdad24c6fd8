//! The sentence that says what an experiment has found, and how sure that is.

use itertools::Itertools;

use super::words::estimate_words;
use crate::base::language::Lang;
use crate::say;
use crate::sim::experiment::{Condition, Estimate, FEWEST_SAMPLES, Results};
use crate::tools::experiments::words::Naming;

/// Says what the experiment has found. If there are several comparisons, it describes the largest
/// significant difference, or else the largest, and says how many comparisons there were.
///
/// While it runs, nothing is said of luck. An interval that is checked again after every seed soon
/// excludes zero by chance.
pub fn finding(lang: Lang, results: &Results, is_running: bool) -> Option<String> {
    let (rows, conditions) = (results.rows(), &results.experiment.conditions);
    let naming = Naming::new(lang, conditions);
    let compared = Vec::from_iter(
        rows.iter()
            .zip(conditions)
            .filter_map(|(row, it)| Some((it, row.matches, row.score_difference?))),
    );
    let weight = |difference: Estimate| {
        (difference.excludes_zero(), (difference.mean.abs() * 1000.0) as u64)
    };
    let Some(&(condition, seeds, difference)) = compared.iter().rev().max_by_key(|it| weight(it.2))
    else {
        let ([mean, interval], what) =
            (estimate_words(lang, Some(rows[0].score?), 1.0), measure_of(lang, &conditions[0]));
        return Some(say!(
            lang,
            "finding-alone",
            what,
            condition = naming.of(&conditions[0]),
            mean = format!("{mean} {interval}").trim_end(),
            seeds = rows[0].matches
        ));
    };
    let (what, own, other) = (
        measure_of(lang, condition),
        naming.of(condition),
        naming.of(&conditions[condition.baseline]),
    );
    let (by, [_, interval]) =
        (lang.fixed(difference.mean.abs(), 1), estimate_words(lang, Some(difference), 1.0));
    let gap = match difference.mean {
        0.0 => say!(lang, "finding-same", what, own, other),
        ..0.0 => say!(lang, "finding-lower", what, own, other, by),
        _ => say!(lang, "finding-higher", what, own, other, by),
    };
    let confidence = match difference.interval {
        _ if condition.is_fixed() && conditions[condition.baseline].is_fixed() => {
            say!(lang, "finding-exact")
        }
        _ if is_running => return Some(format!("{gap} {}", say!(lang, "finding-too-early"))),
        _ if seeds < FEWEST_SAMPLES => {
            return Some(format!("{gap} {}", say!(lang, "finding-too-few")));
        }
        None => say!(lang, "finding-too-few"),
        Some(_) if difference.excludes_zero() => say!(lang, "finding-clear", seeds, interval),
        Some(_) => say!(lang, "finding-unclear", seeds, interval),
    };
    let clear = compared.iter().filter(|it| it.2.excludes_zero()).count();
    let among = match (compared.len(), clear) {
        (1, _) => None,
        (all, 0) => Some(say!(lang, "finding-among-unclear", all)),
        (all, _) => Some(say!(lang, "finding-among", all, clear)),
    };
    Some([gap, confidence].into_iter().chain(among).join(" "))
}

fn measure_of(lang: Lang, condition: &Condition) -> String {
    if condition.measures_player() {
        say!(lang, "player-score")
    } else {
        lang.say(&condition.game.score_heading())
    }
}
