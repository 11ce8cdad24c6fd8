//! Safety: every variable of a rule must get its value from a fact, or from `=`.
//!
//! `far(X) :- not near(X).` is unsafe, since nothing says which X to try. Checking this also gives
//! an order in which the conditions can be tested.

use super::rule::{EQUAL, Term};
use super::{Literal, LogicError, LogicFault, Rule};

/// Puts each test as early as it can be made. The other conditions keep their order.
pub fn ordered(mut rule: Rule) -> Result<Rule, LogicError> {
    let (mut waiting, mut is_bound) =
        (std::mem::take(&mut rule.body), vec![false; rule.variables.len()]);
    let refuse = |term: &Term| {
        let name = if let &Term::Variable(at) = term { &rule.variables[at] } else { "_" };
        LogicFault::Unsafe(name.into()).at(rule.line)
    };
    let mut body = Vec::new();
    while !waiting.is_empty() {
        let ready = (0..waiting.len()).filter(|&at| lacking(&waiting[at], &is_bound).is_none());
        let Some(next) = ready.min_by_key(|&at| matches!(waiting[at], Literal::Holds(_))) else {
            return Err(refuse(lacking(&waiting[0], &is_bound).expect("it is not ready")));
        };
        for term in terms(body.push_mut(waiting.remove(next))) {
            if let &Term::Variable(at) = term {
                is_bound[at] = true;
            }
        }
    }
    match rule.head.terms.iter().find_map(|term| unbound(term, &is_bound)) {
        Some(term) => Err(refuse(term)),
        None => Ok(Rule { body, ..rule }),
    }
}

fn terms(literal: &Literal) -> Vec<&Term> {
    match literal {
        Literal::Holds(atom) | Literal::Not(atom) => atom.terms.iter().collect(),
        Literal::Compare(left, _, right) => vec![left, right],
    }
}

/// A variable that must have a value before this can be tested, and has none.
fn lacking<'a>(literal: &'a Literal, is_bound: &[bool]) -> Option<&'a Term> {
    match literal {
        // Matching a fact gives plain variables their values, from left to right.
        Literal::Holds(atom) => {
            let mut is_bound = is_bound.to_vec();
            atom.terms.iter().find_map(|term| match *term {
                Term::Variable(at) => {
                    is_bound[at] = true;
                    None
                }
                Term::Anything => None,
                _ => unbound(term, &is_bound),
            })
        }
        Literal::Not(atom) => atom
            .terms
            .iter()
            .filter(|&term| *term != Term::Anything)
            .find_map(|term| unbound(term, is_bound)),
        Literal::Compare(Term::Variable(_), EQUAL, known)
        | Literal::Compare(known, EQUAL, Term::Variable(_))
            if unbound(known, is_bound).is_none() =>
        {
            None
        }
        Literal::Compare(left, _, right) => unbound(right, is_bound).or(unbound(left, is_bound)),
    }
}

fn unbound<'a>(term: &'a Term, is_bound: &[bool]) -> Option<&'a Term> {
    match term {
        Term::Value(_) => None,
        Term::Variable(at) if is_bound[*at] => None,
        Term::Variable(_) | Term::Anything => Some(term),
        Term::Absolute(inner) => unbound(inner, is_bound),
        Term::Arithmetic(left, _, right) => unbound(left, is_bound).or(unbound(right, is_bound)),
    }
}
