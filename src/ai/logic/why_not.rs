//! Asking about a fact: which facts fit the question or, if none does, where each rule for it stops.

use std::sync::Arc;

use super::evaluate::conclusion;
use super::join::{Budget, Join, Outcome, Progress};
use super::rule::Term;
use super::{Atom, FactId, Literal, Model, Program, Rule};
use crate::base::language::{Phrase, Worded};
use crate::phrase;

/// How near one rule came to concluding a fact.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Failure {
    /// The furthest condition that any attempt reached, with its values. If it is a `not`, this fact is in its way.
    Condition(String, Option<FactId>),
    /// Its conditions can be met, but it then concludes this instead.
    OtherConclusion(String),
    /// Its conditions can be met, but the arithmetic of its head then means nothing.
    Meaningless,
}

impl Model {
    /// The facts that fit a question from [`read_query`](super::read_query).
    pub fn answers(&self, query: &Atom) -> Vec<FactId> {
        self.matches(query, &mut Progress::default(), &Budget::new(u64::MAX)).unwrap_or_default()
    }

    fn matches(
        &self,
        atom: &Atom,
        progress: &mut Progress,
        budget: &Budget,
    ) -> Outcome<Vec<FactId>> {
        let (join, mut found) =
            (Join { model: self, body: &[], budget, restriction: None }, Vec::new());
        join.each_match(atom, None, progress, &mut |progress| {
            found.extend(progress.premises.last());
            Ok(())
        })?;
        Ok(found)
    }
}

impl Program {
    /// For a question that has no answer in `model`: each rule whose head fits it, and why that did not apply.
    pub fn why_not(
        &self,
        query: &Atom,
        model: &Model,
        most_steps: u64,
    ) -> Vec<(Arc<Rule>, Failure)> {
        let budget = Budget::new(most_steps);
        let rules = self.rules.iter().filter(|rule| rule.head.predicate() == query.predicate());
        rules
            .filter_map(|rule| {
                Some((rule.clone(), failure(rule, assuming(rule, query)?, model, &budget).ok()?))
            })
            .collect()
    }
}

/// With the head's variables bound to what the question has in their places. `None` if it does not fit.
fn assuming(rule: &Rule, query: &Atom) -> Option<Progress> {
    let mut bindings = vec![None; rule.variables.len()];
    let fits = |pair: (&Term, &Term)| match pair {
        (&Term::Variable(at), Term::Value(asked)) => {
            bindings[at].get_or_insert_with(|| asked.clone()) == asked
        }
        (Term::Value(own), Term::Value(asked)) => own == asked,
        _ => true,
    };
    rule.head
        .terms
        .iter()
        .zip(&query.terms)
        .all(fits)
        .then_some(Progress { bindings, premises: Vec::new() })
}

/// Tries ever more of the conditions, until they cannot all be met.
fn failure(rule: &Rule, start: Progress, model: &Model, budget: &Budget) -> Outcome<Failure> {
    let mut furthest = start.clone();
    for (place, literal) in rule.body.iter().enumerate() {
        let (join, mut first) =
            (Join { model, body: &rule.body[..=place], budget, restriction: None }, None);
        join.from(0, &mut start.clone(), &mut |progress| {
            first.get_or_insert_with(|| progress.clone());
            Ok(())
        })?;
        let Some(progress) = first else {
            let obstacle = if let Literal::Not(atom) = literal {
                model.matches(atom, &mut furthest, budget)?.first().copied()
            } else {
                None
            };
            return Ok(Failure::Condition(rule.written(literal, &furthest.bindings), obstacle));
        };
        furthest = progress;
    }
    Ok(conclusion(rule, &furthest)?
        .map_or(Failure::Meaningless, |fact| Failure::OtherConclusion(fact.to_string())))
}

impl Worded for Failure {
    fn phrase(&self) -> Phrase {
        match self {
            Self::Condition(condition, _) => phrase!("condition-is-false", condition),
            Self::Meaningless => phrase!("concludes-nothing"),
            Self::OtherConclusion(fact) => phrase!("concludes-instead", fact),
        }
    }
}
