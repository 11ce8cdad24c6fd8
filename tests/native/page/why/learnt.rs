//! What Why can say of an agent that plays what was learnt. Its features are worked out independently.

use vivarium::base::geometry::Direction;
use vivarium::games::snake::learning::Learnt;

use super::claims::Claim;
use super::witness::*;
use crate::learning::{figure, oracle};

const LABELS: [&str; 6] =
    ["constant", "blocked", "food", "food it reaches first", "rival’s head", "pocket"];

pub const SENTENCES: &[Claim] = &[
    (
        "~ plays with what was learnt in # matches of training. It no longer explores or learns.",
        |it, s| seat_of(s[0]) == it.seat && number(s[1]) as usize == Learnt::shipped().scores.len(),
    ),
    (
        "The Q-value of a move is a sum, in which each feature of the move is multiplied by its weight.",
        |it, _| {
            it.thought().valuation.as_ref().is_some_and(|it| it.1.weights.len() == LABELS.len())
        },
    ),
    ("No move has a higher Q-value than going ~, which has ….", |it, s| {
        let is_no_better = |other| value(it, other) <= value(it, way(s[0])) + 1e-9;
        it.goes(s[0]) && is_sum(it, way(s[0]), s[1]) && choices(it).into_iter().all(is_no_better)
    }),
    (
        "Another move has the same value. In a tie, the snake prefers going straight on, and then turning to its left.",
        |it, _| {
            let taken = it.thought().order.unwrap();
            let tied = Vec::from_iter(
                choices(it)
                    .into_iter()
                    .filter(|&other| (value(it, other) - value(it, taken)).abs() < 1e-8),
            );
            tied.len() > 1 && tied[0] == taken
        },
    ),
];

pub const REJECTIONS: &[Claim] =
    &[("going ~: has the Q-value …", |it, s| !it.goes(s[0]) && is_sum(it, way(s[0]), s[1]))];

fn choices(it: &Witness) -> [Direction; 3] {
    it.world().snakes()[it.seat].choices()
}

fn features(it: &Witness, way: Direction) -> [f64; 6] {
    oracle::features(it.world(), it.seat, it.head().step(way))
}

fn value(it: &Witness, way: Direction) -> f64 {
    features(it, way)
        .iter()
        .zip(Learnt::shipped().model.weights())
        .map(|(feature, weight)| feature * weight)
        .sum()
}

/// Checks words such as "1.20 ≈ 0.85 × 1 (constant) + 2.76 × 0.13 (food)".
fn is_sum(it: &Witness, way: Direction, words: &str) -> bool {
    let is_near = |text: &str, right: f64| (figure(text) - right).abs() < 0.0051;
    let (total, terms) = words.split_once(" ≈ ").unwrap();
    let right = Vec::from_iter(
        itertools::izip!(LABELS, Learnt::shipped().model.weights(), features(it, way))
            .filter(|it| it.2 != 0.0),
    );
    let is_term = |(term, &(label, &weight, feature)): (&str, &(&str, &f64, f64))| {
        let parts = Vec::from_iter(term.splitn(4, ' '));
        is_near(parts[0], weight) && is_near(parts[2], feature) && parts[3] == format!("({label})")
    };
    is_near(total, value(it, way))
        && terms.split(" + ").count() == right.len()
        && terms.split(" + ").zip(&right).all(is_term)
}
