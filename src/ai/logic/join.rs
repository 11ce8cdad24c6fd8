//! Finds every way to satisfy the conditions of a rule. Databases call this operation a *join*.
//!
//! The method is *backtracking*. Take the body `reach(From), door(From, To), not locked(To)`.
//!
//! 1. We choose a fact that matches the first condition, say `reach(hall)`. This binds `From`.
//! 2. We choose a fact that matches `door(hall, To)`, say `door(hall, attic)`. This binds `To`.
//! 3. We test `not locked(attic)`. If that is true, we have found one solution.
//! 4. Either way, we then undo the latest choice and try the next fact in its place.
//!
//! In the code, this is a recursion. `solve_from(0)` loops over the facts for `reach(From)`. For each
//! fact that matches, it calls `solve_from(1)`, which loops over the facts for `door(From, To)` and calls
//! `solve_from(2)`. When no condition is left, `solve_from(3)` hands the solution to `on_solution`. The
//! call to the next condition is wrapped in the closure `solve_the_rest`.
//!
//! Making an atom equal to a fact by giving values to its variables is called *unification*.
//! Only the simple, one-sided kind is needed here, because a fact never contains a variable.

use std::ops::Bound;

use super::budget::Budget;
use super::rule::Comparison;
use super::term::{Bindings, Term};
use super::{Atom, FactId, Literal, LogicFault, Model, Value};

/// A search for all the solutions of one list of conditions.
pub struct Join<'a> {
    /// The facts that the conditions are tested against.
    pub model: &'a Model,
    /// The conditions, in the order that `plan.rs` chose.
    pub body: &'a [Literal],
    /// The limit on how much work the search may do.
    pub budget: &'a Budget,
    /// `evaluate.rs` sets this when one condition should match only the facts that are new.
    pub restriction: Option<Restriction<'a>>,
}

/// Allows one condition to match only some of the facts in the model.
#[derive(Clone, Copy)]
pub struct Restriction<'a> {
    /// The position of the condition in the body.
    pub position: usize,
    /// The facts that the condition may match. The list may also hold facts of other predicates.
    pub facts: &'a [FactId],
}

/// The choices that have satisfied the conditions so far.
#[derive(Clone)]
pub struct PartialMatch {
    /// The value of each variable that is bound so far.
    pub bindings: Vec<Option<Value>>,
    /// The fact that was chosen for each positive condition so far.
    pub premises: Vec<FactId>,
}

impl PartialMatch {
    /// Makes the match that a join starts from, in which no variable is bound.
    pub fn new(variable_count: usize) -> Self {
        Self { bindings: vec![None; variable_count], premises: Vec::new() }
    }
}

/// A function that is called with each match. An error from it stops the whole join.
type OnMatch<'a> = &'a mut dyn FnMut(&mut PartialMatch) -> Result<(), LogicFault>;

impl Join<'_> {
    /// Calls `on_solution` once for each way to satisfy the conditions from `position` onwards.
    /// Unless there is an error, `partial` ends up as it was at the start.
    pub fn solve_from(
        &self,
        position: usize,
        partial: &mut PartialMatch,
        on_solution: OnMatch,
    ) -> Result<(), LogicFault> {
        self.budget.spend(1)?;
        let Some(literal) = self.body.get(position) else {
            // No condition is left, so the match is complete.
            return on_solution(partial);
        };

        let mut solve_the_rest =
            |partial: &mut PartialMatch| self.solve_from(position + 1, partial, on_solution);
        match literal {
            Literal::Holds(atom) => {
                self.each_match(atom, self.allowed_facts(position), partial, &mut solve_the_rest)
            }
            Literal::Not(atom) => {
                if self.is_absent(atom, partial)? {
                    solve_the_rest(partial)?;
                }
                Ok(())
            }
            Literal::Compare(left, comparison, right) => {
                compare(left, *comparison, right, partial, solve_the_rest)
            }
        }
    }

    /// Returns the only facts that the condition at `position` may match, if it is restricted.
    fn allowed_facts(&self, position: usize) -> Option<&[FactId]> {
        match self.restriction {
            Some(restriction) if restriction.position == position => Some(restriction.facts),
            _ => None,
        }
    }

    /// Calls `on_match` for each fact that unifies with the atom. During the call, the atom's
    /// variables are bound and the fact is the last of the premises.
    ///
    /// The facts come from `allowed_facts` if that list is given, and otherwise from the model.
    pub fn each_match(
        &self,
        atom: &Atom,
        allowed_facts: Option<&[FactId]>,
        partial: &mut PartialMatch,
        on_match: OnMatch,
    ) -> Result<(), LogicFault> {
        let unbound = unbound_variables(atom, &partial.bindings);
        let prefix = known_prefix(atom, &partial.bindings)?;

        let mut try_fact = |id: FactId| -> Result<(), LogicFault> {
            self.budget.spend(1)?;
            let fact = self.model.fact(id);
            // A fact from the model's index always belongs to the right predicate.
            let is_same_predicate =
                allowed_facts.is_none() || (&*fact.name, fact.values.len()) == atom.predicate();
            if is_same_predicate && unify(&atom.terms, &fact.values, &mut partial.bindings)? {
                partial.premises.push(id);
                on_match(partial)?;
                partial.premises.pop();
            }
            // Backtrack: forget the values that this fact gave to the variables.
            for &variable in &unbound {
                partial.bindings[variable] = None;
            }
            Ok(())
        };

        if let Some(allowed_facts) = allowed_facts {
            for &id in allowed_facts {
                try_fact(id)?;
            }
        } else if let Some(relation) = self.model.relation(atom.predicate()) {
            // The relation is sorted like a dictionary. So we can go straight to the first fact
            // that starts with the prefix, and stop at the first fact that does not.
            let from_prefix = (Bound::Included(&prefix[..]), Bound::Unbounded);
            for (values, &id) in relation.range::<[Value], _>(from_prefix) {
                if !values.starts_with(&prefix) {
                    break;
                }
                try_fact(id)?;
            }
        }
        Ok(())
    }

    /// Tells whether `not atom` is true, which means that no fact matches the atom.
    fn is_absent(&self, atom: &Atom, partial: &mut PartialMatch) -> Result<bool, LogicFault> {
        // As in clingo, a condition with undefined arithmetic is false, even `not p(1/0)`.
        let mut is_defined = true;
        for term in &atom.terms {
            if *term != Term::Anything && term.value(&partial.bindings)?.is_none() {
                is_defined = false;
            }
        }

        let mut has_match = false;
        self.each_match(atom, None, partial, &mut |_| {
            has_match = true;
            Ok(())
        })?;
        Ok(is_defined && !has_match)
    }
}

/// Calls `on_match` if the comparison is true, or if it is an `=` that can bind a variable.
fn compare(
    left: &Term,
    comparison: Comparison,
    right: &Term,
    partial: &mut PartialMatch,
    mut on_match: impl FnMut(&mut PartialMatch) -> Result<(), LogicFault>,
) -> Result<(), LogicFault> {
    let left_value = left.value(&partial.bindings)?;
    let right_value = right.value(&partial.bindings)?;
    if let Some(left_value) = &left_value
        && let Some(right_value) = &right_value
    {
        if comparison.holds(left_value, right_value) {
            on_match(partial)?;
        }
        return Ok(());
    }

    // One side has no value. If that side is a variable, `=` gives it the value of the other side.
    let target = if left_value.is_none() { left } else { right };
    if comparison == Comparison::Equal
        && let Term::Variable(variable) = *target
        && let Some(value) = left_value.or(right_value)
    {
        partial.bindings[variable] = Some(value);
        on_match(partial)?;
        partial.bindings[variable] = None;
    }
    Ok(())
}

/// Lists the variables that a match of this atom would bind.
fn unbound_variables(atom: &Atom, bindings: &Bindings) -> Vec<usize> {
    let mut unbound = Vec::new();
    for term in &atom.terms {
        if let Term::Variable(variable) = *term
            && bindings[variable].is_none()
        {
            unbound.push(variable);
        }
    }
    unbound
}

/// Returns the values of the atom's first terms, up to the first term that has no value yet.
/// If only `From` is bound, to `hall`, then the prefix of `door(From, To)` is `[hall]`.
fn known_prefix(atom: &Atom, bindings: &Bindings) -> Result<Vec<Value>, LogicFault> {
    let mut prefix = Vec::new();
    for term in &atom.terms {
        match term.value(bindings)? {
            Some(value) => prefix.push(value),
            None => break,
        }
    }
    Ok(prefix)
}

/// Tries to make each term equal to the value in the same position, by binding the variables that
/// are not bound yet. A failed attempt may leave some of them bound, so the caller must undo that.
fn unify(terms: &[Term], values: &[Value], bindings: &mut Bindings) -> Result<bool, LogicFault> {
    for (term, value) in terms.iter().zip(values) {
        let is_equal = match *term {
            Term::Anything => true,
            Term::Variable(variable) => bind_or_compare(&mut bindings[variable], value),
            _ => term.value(bindings)?.as_ref() == Some(value),
        };
        if !is_equal {
            return Ok(false);
        }
    }
    Ok(true)
}

/// Unifies one variable with a value. An unbound variable takes the value, and a bound variable
/// must have that value already.
pub fn bind_or_compare(binding: &mut Option<Value>, value: &Value) -> bool {
    match binding {
        Some(bound) => bound == value,
        None => {
            *binding = Some(value.clone());
            true
        }
    }
}
