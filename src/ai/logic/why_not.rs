//! Answers questions about a model, and explains why a fact does not follow.
//!
//! A question, or *query*, is an atom such as `reach(_)`. If no fact matches it, the author of the
//! rules wants to know why. So we take each rule that could have concluded such a fact, and find
//! the condition that stopped it. The query `reach(roof)` may get the explanation that the
//! condition `not locked(roof)` is false.

use std::sync::Arc;

use super::budget::Budget;
use super::join::{Join, PartialMatch, bind_or_compare};
use super::term::Term;
use super::{Atom, FactId, Literal, LogicFault, Model, Program, Rule};
use crate::base::language::{Phrase, Worded};
use crate::phrase;

/// The reason why one rule did not conclude the fact that was asked about.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Failure {
    /// No attempt got past this condition, which is written with the values of the first attempt
    /// that reached it. If the condition is a `not`, the second field is a fact that blocks it.
    Condition(String, Option<FactId>),
    /// The conditions can all be satisfied, but the rule then concludes this other fact. For example,
    /// asked about `n(5)`, the rule `n(X+1) :- p(X).` may conclude only `n(2)`.
    OtherConclusion(String),
    /// The conditions can all be satisfied, but the arithmetic in the head is then undefined.
    Meaningless,
    /// The reason could not be found, because a number overflowed or the steps ran out.
    Unknown(LogicFault),
}

impl Model {
    /// Lists the facts that match a query. The query must come from
    /// [`read_query`](super::read_query), which leaves no arithmetic in it.
    pub fn answers(&self, query: &Atom) -> Vec<FactId> {
        let no_limit = Budget::new(u64::MAX);
        // Without arithmetic, a query cannot have more variables than it has arguments.
        let mut nothing_bound = PartialMatch::new(query.terms.len());
        self.matching_facts(query, &mut nothing_bound, &no_limit)
            .expect("only arithmetic or a limit can stop a match")
    }

    /// Lists the facts that match an atom, given the variables that are already bound.
    fn matching_facts(
        &self,
        atom: &Atom,
        partial: &mut PartialMatch,
        budget: &Budget,
    ) -> Result<Vec<FactId>, LogicFault> {
        let join = Join { model: self, body: &[], budget, restriction: None };
        let mut facts = Vec::new();
        join.each_match(atom, None, partial, &mut |matched| {
            if let Some(&fact) = matched.premises.last() {
                facts.push(fact);
            }
            Ok(())
        })?;
        Ok(facts)
    }
}

impl Program {
    /// Explains why a query has no answer in `model`. Returns each rule whose head fits the query,
    /// with the reason why that rule failed. All the rules together may take `most_steps`.
    pub fn why_not(
        &self,
        query: &Atom,
        model: &Model,
        most_steps: u64,
    ) -> Vec<(Arc<Rule>, Failure)> {
        let budget = Budget::new(most_steps);
        let mut failures = Vec::new();
        for rule in &self.rules {
            if let Some(start) = unify_head(rule, query) {
                let failure =
                    find_failure(rule, start, model, &budget).unwrap_or_else(Failure::Unknown);
                failures.push((rule.clone(), failure));
            }
        }
        failures
    }
}

/// Binds the variables in the rule's head to the values in the query. The head `reach(To)` and the
/// query `reach(roof)` bind `To` to `roof`. Returns `None` if the head cannot match the query.
fn unify_head(rule: &Rule, query: &Atom) -> Option<PartialMatch> {
    if rule.head.predicate() != query.predicate() {
        return None;
    }
    let mut partial = PartialMatch::new(rule.variables.len());
    for (head_term, query_term) in rule.head.terms.iter().zip(&query.terms) {
        let can_match = match (head_term, query_term) {
            (Term::Variable(variable), Term::Value(asked)) => {
                bind_or_compare(&mut partial.bindings[*variable], asked)
            }
            (Term::Value(constant), Term::Value(asked)) => constant == asked,
            // A variable or `_` in the query binds nothing, and arithmetic in the head has no value yet.
            _ => true,
        };
        if !can_match {
            return None;
        }
    }
    Some(partial)
}

/// Solves the first condition, then the first two, and so on, until there is no solution.
/// The condition that was added last is then the one to blame.
fn find_failure(
    rule: &Rule,
    start: PartialMatch,
    model: &Model,
    budget: &Budget,
) -> Result<Failure, LogicFault> {
    let mut furthest = start.clone();
    for (position, literal) in rule.body.iter().enumerate() {
        if let Some(solution) = first_solution(&rule.body[..=position], &start, model, budget)? {
            furthest = solution;
            continue;
        }
        let mut obstacle = None;
        if let Literal::Not(atom) = literal {
            obstacle = model.matching_facts(atom, &mut furthest, budget)?.first().copied();
        }
        return Ok(Failure::Condition(rule.written(literal, &furthest.bindings), obstacle));
    }

    match rule.conclusion(&furthest.bindings)? {
        Some(fact) => Ok(Failure::OtherConclusion(fact.to_string())),
        None => Ok(Failure::Meaningless),
    }
}

/// Returns the first way to satisfy all these conditions, if there is one. A join cannot be stopped
/// early, so it still goes through the other solutions, and spends budget on them.
fn first_solution(
    conditions: &[Literal],
    start: &PartialMatch,
    model: &Model,
    budget: &Budget,
) -> Result<Option<PartialMatch>, LogicFault> {
    let join = Join { model, body: conditions, budget, restriction: None };
    let mut first = None;
    join.solve_from(0, &mut start.clone(), &mut |solution| {
        if first.is_none() {
            first = Some(solution.clone());
        }
        Ok(())
    })?;
    Ok(first)
}

impl Worded for Failure {
    fn phrase(&self) -> Phrase {
        match self {
            Self::Condition(condition, _) => phrase!("condition-is-false", condition),
            Self::Meaningless => phrase!("concludes-nothing"),
            Self::OtherConclusion(fact) => phrase!("concludes-instead", fact),
            Self::Unknown(fault) => phrase!("failure-unknown", fault = *fault),
        }
    }
}
