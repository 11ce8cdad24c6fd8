//! Stratification: an order of the rules in which `not p` is asked only once every `p` is known.
//!
//! There is none for `a :- not b. b :- not a.`, in which each waits for the other.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::{Literal, LogicError, LogicFault, Rule};

pub const MOST_PREDICATES: usize = 500;

/// The rules for predicates that all depend on each other, and so must be run together.
pub type Stratum = Vec<Arc<Rule>>;

pub fn of(rules: &[Arc<Rule>]) -> Result<Vec<Stratum>, LogicError> {
    let mut numbers = BTreeMap::new();
    for rule in rules {
        let next = numbers.len();
        if *numbers.entry(rule.head.predicate()).or_insert(next) == MOST_PREDICATES {
            return Err(LogicFault::TooManyPredicates.at(rule.line));
        }
    }
    // A predicate that no rule concludes is complete from the start, and has no number.
    let number_in = |literal: &Literal| numbers.get(&literal.atom()?.predicate()).copied();
    let mut uses = vec![Vec::new(); numbers.len()];
    rules.iter().for_each(|rule| {
        uses[numbers[&rule.head.predicate()]].extend(rule.body.iter().filter_map(number_in))
    });
    let needs = Vec::from_iter((0..uses.len()).map(|predicate| reached_from(predicate, &uses)));
    // Whatever a predicate needs has fewer needs of its own, unless the two need each other.
    let rank = |own: usize| {
        (
            needs[own].iter().filter(|&&it| it).count(),
            (0..=own).find(|&other| needs[own][other] && needs[other][own]),
        )
    };
    let ranks = Vec::from_iter((0..uses.len()).map(rank));

    let mut strata = BTreeMap::<_, Stratum>::new();
    for rule in rules {
        let head = numbers[&rule.head.predicate()];
        for literal in &rule.body {
            if let Literal::Not(atom) = literal
                && number_in(literal).is_some_and(|negated| needs[negated][head])
            {
                return Err(LogicFault::CycleThroughNot(
                    rule.head.name.to_string(),
                    atom.name.to_string(),
                )
                .at(rule.line));
            }
        }
        strata.entry(ranks[head]).or_default().push(rule.clone());
    }
    Ok(strata.into_values().collect())
}

/// For each predicate, whether `start` depends on it, however indirectly. It counts itself.
fn reached_from(start: usize, uses: &[Vec<usize>]) -> Vec<bool> {
    let (mut is_reached, mut open) = (vec![false; uses.len()], vec![start]);
    while let Some(predicate) = open.pop() {
        if !std::mem::replace(&mut is_reached[predicate], true) {
            open.extend(&uses[predicate]);
        }
    }
    is_reached
}
