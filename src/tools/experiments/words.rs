//! An experiment's figures, in words.

use itertools::Itertools;

use crate::base::language::Lang;
use crate::say;
use crate::sim::AnyGame;
use crate::sim::experiment::Estimate;
/// What a column holds, whose rows are matches of these games.
pub fn score_heading<'a>(lang: Lang, games: impl Iterator<Item = &'a dyn AnyGame>) -> String {
    match games.map(|game| game.score_heading()).all_equal_value() {
        Ok(heading) => lang.say(&heading),
        Err(_) => say!(lang, "score-or-turns"),
    }
}

/// The mean, and "[low, high]", each times `scale`.
pub fn estimate_words(lang: Lang, estimate: Option<Estimate>, scale: f64) -> [String; 2] {
    let number = |number: f64| lang.fixed(number * scale, 1);
    let interval = estimate.and_then(|it| it.interval);
    // An end that would be rounded to zero could not be seen to exclude it.
    let end = |end: f64| {
        let places =
            (1..=4).find(|&places| (end * scale).abs() >= 0.5 / f64::from(10_u32.pow(places)));
        lang.fixed(
            end * scale,
            places.filter(|_| estimate.is_some_and(Estimate::excludes_zero)).unwrap_or(1),
        )
    };
    let interval =
        interval.map(|[low, high]| say!(lang, "interval", low = end(low), high = end(high)));
    [estimate.map(|it| number(it.mean)), interval].map(Option::unwrap_or_default)
}

/// The same, with its sign.
pub fn difference_words(lang: Lang, estimate: Option<Estimate>, scale: f64) -> [String; 2] {
    let [mean, interval] = estimate_words(lang, estimate, scale);
    [if estimate.is_some_and(|it| it.mean > 0.0) { format!("+{mean}") } else { mean }, interval]
}
