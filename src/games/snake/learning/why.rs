//! A learner's move and its update, in words.

use itertools::Itertools;

use super::situation::{BEARINGS, Situation};
use super::{Learnt, Model, Move, Valuation, Viewed};
use crate::ai::learning::{Action, Rates, best_actions};
use crate::base::language::{Lang, Phrase, excerpt};
use crate::games::snake::words::going;
use crate::say;
use crate::ui::inspector::Why;

/// Explains a move that an agent makes with what has been learnt.
pub fn explain(lang: Lang, name: &str, learnt: &Learnt, valuation: &Valuation) -> Why {
    let (best, count) = (valuation.best(), learnt.scores.len());
    let way = |action: Action| lang.label("direction", valuation.ways[action]);
    let sum = |action| sum_in_words(lang, &learnt.model, valuation, action);
    let is_tied = best_actions(&valuation.values).len() > 1;
    let sentences = [
        Some(say!(lang, "plays-what-was-learnt", name, count)),
        Some(method(lang, valuation)),
        Some(say!(lang, "best-q-value", way = way(best), sum = sum(best))),
        is_tied.then(|| say!(lang, "tie-goes-straight")),
        Some(say!(lang, "so-it-goes", going = going(lang, valuation.ways[best]))),
    ];
    let others = (0..3).filter(|&action| action != best);
    let rejected = |action| {
        (say!(lang, "going", way = way(action)), say!(lang, "has-q-value", sum = sum(action)))
    };
    Why {
        sentences: sentences.into_iter().flatten().collect(),
        rejected: others.map(rejected).collect(),
    }
}

/// Says where the values come from.
pub fn method(lang: Lang, valuation: &Valuation) -> String {
    match valuation.viewed {
        Viewed::Features(_) => say!(lang, "value-is-a-sum"),
        Viewed::Situation(Situation { is_blocked, bearing }) => {
            let sides = ["ahead", "left", "right"].into_iter().zip(is_blocked);
            let sides = sides.filter(|it| it.1).map(|it| lang.label("bearing", it.0)).collect_vec();
            let (count, sides) = (sides.len(), Phrase::all_of(&sides));
            say!(
                lang,
                "value-is-looked-up",
                count,
                sides,
                food = lang.label("bearing", BEARINGS[bearing])
            )
        }
    }
}

/// Names each feature, in the order of the weights.
pub fn feature_labels(lang: Lang, model: &Model) -> Vec<String> {
    match model {
        Model::Linear { features, .. } => {
            features.iter().map(|&it| lang.label("feature", it)).collect()
        }
        Model::OwnFeatures { names, .. } => names.iter().map(|name| excerpt(name)).collect(),
        Model::Table(_) | Model::OwnMemory(_) => Vec::new(),
    }
}

/// Writes a move's value, followed by the terms that make it up, leaving out features that are 0.
fn sum_in_words(lang: Lang, model: &Model, valuation: &Valuation, action: Action) -> String {
    let value = lang.fixed(valuation.values[action], 2);
    let Viewed::Features(moves) = &valuation.viewed else { return value };
    let terms = feature_labels(lang, model).into_iter().zip(&valuation.weights).zip(&moves[action]);
    let terms = terms.filter(|it| *it.1 != 0.0).map(|((label, &weight), &feature)| {
        format!("{} × {} ({label})", lang.term(weight, 2), lang.rounded(feature, 2))
    });
    [value, terms.into_iter().join(" + ")].iter().filter(|it| !it.is_empty()).join(" ≈ ")
}

/// Says which move was made in training, and whether that was exploration.
pub fn choice_in_words(lang: Lang, made: &Move, epsilon: f64) -> String {
    let going = going(lang, made.way);
    let Some((valuation, choice)) = &made.chosen else {
        return say!(lang, "own-learner-moves", going);
    };
    let best = best_actions(&valuation.values);
    match (choice.is_exploration, best.contains(&choice.action)) {
        (true, true) => say!(lang, "explores-onto-best", going, epsilon),
        (true, false) => {
            let best = lang.label("direction", valuation.ways[best[0]]);
            say!(lang, "explores-instead", going, epsilon, best)
        }
        (false, _) if best.len() > 1 => say!(lang, "exploits-a-tie", going, count = best.len()),
        (false, _) => say!(lang, "exploits", going),
    }
}

/// Says what the move brought, and then works out the update that followed, a step in each sentence.
pub fn update_in_words(lang: Lang, made: &Move, rates: Rates) -> Vec<String> {
    let reward = lang.decimal(made.reward);
    let result = if made.has_crashed {
        say!(lang, "reward-of-crash", reward)
    } else {
        say!(lang, "reward-of-move", reward)
    };
    let (Some((correction, _)), Some((valuation, _))) = (&made.update, &made.chosen) else {
        return vec![result];
    };
    let [target, error] = [correction.target, correction.error()].map(|it| lang.rounded(it, 3));
    let [future, estimate] = [correction.future, correction.estimate].map(|it| lang.term(it, 3));
    let (gamma, alpha) = (lang.rounded(rates.gamma, 6), lang.rounded(rates.alpha, 6));
    let aim = if made.has_crashed {
        say!(lang, "target-after-crash", target)
    } else {
        say!(lang, "target-after-move", reward, gamma, future, target)
    };
    let change = match valuation.viewed {
        Viewed::Features(_) => {
            say!(lang, "weights-change", alpha, error = lang.term(correction.error(), 3))
        }
        Viewed::Situation(_) => {
            let after = lang.fixed(correction.corrected(rates.alpha), 3);
            say!(
                lang,
                "entry-changes",
                estimate,
                alpha,
                error = lang.term(correction.error(), 3),
                after
            )
        }
    };
    vec![result, aim, say!(lang, "error-of-estimate", target, estimate, error), change]
}
