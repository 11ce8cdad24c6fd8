//! Chooses the order in which a rule's conditions are tested, and refuses rules that are unsafe.
//!
//! A rule is *safe* if every variable gets its value from a positive condition or from `=`. To get
//! a value, the variable must stand alone, as an argument or on one side of the `=`. The engine
//! cannot solve equations, so `p(X+1)` gives `X` no value.
//!
//! The rule `far(X) :- not near(X).` is unsafe, because nothing says which values of `X` to try.
//! Adding a positive condition makes it safe: `far(X) :- not near(X), room(X).`
//!
//! The engine tests conditions from left to right, so it must move `room(X)` in front of
//! `not near(X)`. One loop does both jobs. The loop keeps choosing a condition that is ready to
//! be tested, and if none is ready then the rule is unsafe.

use super::rule::Comparison;
use super::term::Term;
use super::{Literal, LogicError, LogicFault, Rule};

/// Reorders the body of a rule so that every condition has the variables that it needs.
/// If the rule is unsafe, the error names a variable that never gets a value.
pub fn order_conditions(mut rule: Rule) -> Result<Rule, LogicError> {
    let mut waiting = std::mem::take(&mut rule.body);
    let mut is_bound = vec![false; rule.variables.len()];

    while !waiting.is_empty() {
        let Some(position) = choose_next(&waiting, &is_bound) else {
            let variable = missing_variable(&waiting[0], &is_bound).expect("it is not ready");
            return Err(unsafe_variable(&rule, variable));
        };
        let literal = waiting.remove(position);
        mark_as_bound(&literal, &mut is_bound);
        rule.body.push(literal);
    }

    for term in &rule.head.terms {
        if let Some(variable) = first_unbound(term, &is_bound) {
            return Err(unsafe_variable(&rule, variable));
        }
    }
    Ok(rule)
}

/// Returns the position of the condition to test next, or `None` if no condition is ready.
///
/// A negation or a comparison goes as early as it can, because it throws away bad bindings before
/// more work is spent on them. Otherwise we take the first positive condition that is ready.
fn choose_next(waiting: &[Literal], is_bound: &[bool]) -> Option<usize> {
    let mut first_positive = None;
    for (position, literal) in waiting.iter().enumerate() {
        if missing_variable(literal, is_bound).is_some() {
            continue;
        }
        if !matches!(literal, Literal::Holds(_)) {
            return Some(position);
        }
        if first_positive.is_none() {
            first_positive = Some(position);
        }
    }
    first_positive
}

/// Notes which variables have values once this condition has been tested.
fn mark_as_bound(literal: &Literal, is_bound: &mut [bool]) {
    let terms = match literal {
        Literal::Holds(atom) => atom.terms.iter().collect(),
        // A negation is tested only once its variables are bound, so it binds none.
        Literal::Not(_) => Vec::new(),
        Literal::Compare(left, _, right) => vec![left, right],
    };
    for term in terms {
        if let Term::Variable(variable) = term {
            is_bound[*variable] = true;
        }
    }
}

/// Finds a variable that the condition needs but that is not bound yet. The condition is ready to
/// be tested if there is no such variable.
fn missing_variable<'a>(literal: &'a Literal, is_bound: &[bool]) -> Option<&'a Term> {
    match literal {
        Literal::Holds(atom) => missing_in_positive(&atom.terms, is_bound),
        // A negation binds nothing, so it needs all of its variables. Only `_` may stay open.
        Literal::Not(atom) => {
            let mut needed = atom.terms.iter().filter(|&term| *term != Term::Anything);
            needed.find_map(|term| first_unbound(term, is_bound))
        }
        Literal::Compare(left, comparison, right) => {
            let can_assign = can_assign(left, right, is_bound) || can_assign(right, left, is_bound);
            if *comparison == Comparison::Equal && can_assign {
                return None;
            }
            first_unbound(right, is_bound).or(first_unbound(left, is_bound))
        }
    }
}

/// Matching a fact binds plain variables from left to right, but it cannot solve equations.
/// So `p(X, X+1)` is always ready, while `p(X+1)` must wait until something else binds `X`.
fn missing_in_positive<'a>(terms: &'a [Term], is_bound: &[bool]) -> Option<&'a Term> {
    let mut is_bound = is_bound.to_vec();
    for term in terms {
        match term {
            Term::Variable(variable) => is_bound[*variable] = true,
            Term::Anything | Term::Value(_) => {}
            Term::Absolute(_) | Term::Arithmetic(..) => {
                if let Some(variable) = first_unbound(term, &is_bound) {
                    return Some(variable);
                }
            }
        }
    }
    None
}

/// Tells whether `target` is a plain variable and `source` can be computed, as in `Y = X+1` once
/// `X` is bound.
fn can_assign(target: &Term, source: &Term, is_bound: &[bool]) -> bool {
    matches!(target, Term::Variable(_)) && first_unbound(source, is_bound).is_none()
}

/// Finds the leftmost variable in a term that is not bound. The variable `_` is never bound.
fn first_unbound<'a>(term: &'a Term, is_bound: &[bool]) -> Option<&'a Term> {
    match term {
        Term::Value(_) => None,
        Term::Variable(variable) if is_bound[*variable] => None,
        Term::Variable(_) | Term::Anything => Some(term),
        Term::Absolute(inner) => first_unbound(inner, is_bound),
        Term::Arithmetic(left, _, right) => {
            first_unbound(left, is_bound).or(first_unbound(right, is_bound))
        }
    }
}

/// Builds the error that names an unsafe variable.
fn unsafe_variable(rule: &Rule, variable: &Term) -> LogicError {
    let name = match variable {
        Term::Variable(index) => &rule.variables[*index],
        _ => "_",
    };
    LogicFault::Unsafe(name.into()).at(rule.line)
}
