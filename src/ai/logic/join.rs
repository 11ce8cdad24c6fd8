//! Finding every way to meet a rule's conditions, one after another, by backtracking.

use std::cell::Cell;
use std::ops::Bound;

use super::rule::{Bindings, EQUAL, Term};
use super::{Atom, FactId, Literal, LogicFault, Model, Value};

pub type Outcome<T = ()> = Result<T, LogicFault>;

/// Work is counted rather than timed, so that a run stops at the same point on every machine.
pub struct Budget {
    pub steps: u64,
    spent: Cell<u64>,
}

impl Budget {
    pub fn new(steps: u64) -> Self {
        Self { steps, spent: Cell::new(0) }
    }

    pub fn spend(&self, steps: u64) -> Outcome {
        self.spent.set(self.spent.get() + steps);
        if self.spent.get() > self.steps { Err(LogicFault::Unfinished(self.steps)) } else { Ok(()) }
    }
}

pub struct Join<'a> {
    pub model: &'a Model,
    pub body: &'a [Literal],
    pub budget: &'a Budget,
    /// The place of one condition, and the only facts that may meet it.
    pub restriction: Option<(usize, &'a [FactId])>,
}

/// How far a join has come.
#[derive(Clone, Default)]
pub struct Progress {
    pub bindings: Vec<Option<Value>>,
    pub premises: Vec<FactId>,
}

type Next<'a> = &'a mut dyn FnMut(&mut Progress) -> Outcome;

impl Join<'_> {
    /// Calls `found` for each way to meet the conditions from this place on.
    pub fn from(&self, place: usize, progress: &mut Progress, found: Next) -> Outcome {
        self.budget.spend(1)?;
        let mut go_on = |progress: &mut Progress| self.from(place + 1, progress, found);
        match self.body.get(place) {
            None => found(progress),
            Some(Literal::Holds(atom)) => {
                let only = self
                    .restriction
                    .filter(|&(restricted, _)| restricted == place)
                    .map(|(_, facts)| facts);
                self.each_match(atom, only, progress, &mut go_on)
            }
            Some(Literal::Not(atom)) if self.is_absent(atom, progress)? => go_on(progress),
            Some(Literal::Not(_)) => Ok(()),
            Some(Literal::Compare(left, comparison, right)) => {
                match (
                    left,
                    left.value(&progress.bindings)?,
                    right.value(&progress.bindings)?,
                    right,
                ) {
                    (_, Some(left), Some(right), _) if comparison.1.contains(&left.cmp(&right)) => {
                        go_on(progress)
                    }
                    (&Term::Variable(at), None, value @ Some(_), _)
                    | (_, value @ Some(_), None, &Term::Variable(at))
                        if *comparison == EQUAL =>
                    {
                        progress.bindings[at] = value;
                        go_on(progress).map(|()| progress.bindings[at] = None)
                    }
                    _ => Ok(()),
                }
            }
        }
    }

    /// Calls `next` for each fact that fits, with the atom's variables bound to its values.
    pub fn each_match(
        &self,
        atom: &Atom,
        only: Option<&[FactId]>,
        progress: &mut Progress,
        next: Next,
    ) -> Outcome {
        let fresh = atom
            .terms
            .iter()
            .filter_map(|term| if let &Term::Variable(at) = term { Some(at) } else { None });
        let fresh = Vec::from_iter(fresh.filter(|&at| progress.bindings[at].is_none()));
        let prefix = known_beginning(atom, &progress.bindings)?;
        let mut try_fact = |id: FactId| {
            self.budget.spend(1)?;
            let fact = self.model.fact(id);
            if (only.is_none() || (&*fact.name, fact.values.len()) == atom.predicate())
                && fits(&atom.terms, &fact.values, &mut progress.bindings)?
            {
                progress.premises.push(id);
                next(progress)?;
                progress.premises.pop();
            }
            fresh.iter().for_each(|&at| progress.bindings[at] = None);
            Ok(())
        };
        if let Some(only) = only {
            return only.iter().copied().try_for_each(try_fact);
        }
        let Some(relation) = self.model.relation(atom.predicate()) else { return Ok(()) };
        let from_prefix =
            relation.range::<[Value], _>((Bound::Included(&prefix[..]), Bound::Unbounded));
        from_prefix
            .take_while(|(values, _)| values.starts_with(&prefix))
            .try_for_each(|(_, &id)| try_fact(id))
    }

    /// As in clingo, `not p(1/0)` fails: it is not absent, but meaningless.
    fn is_absent(&self, atom: &Atom, progress: &mut Progress) -> Outcome<bool> {
        let mut is_absent = true;
        for term in atom.terms.iter().filter(|&term| *term != Term::Anything) {
            is_absent &= term.value(&progress.bindings)?.is_some();
        }
        self.each_match(atom, None, progress, &mut |_| {
            is_absent = false;
            Ok(())
        })?;
        Ok(is_absent)
    }
}

/// The values of its first terms, as far as they are known.
fn known_beginning(atom: &Atom, bindings: &Bindings) -> Outcome<Vec<Value>> {
    atom.terms.iter().map_while(|term| term.value(bindings).transpose()).collect()
}

/// Binds each variable that has no value yet.
fn fits(terms: &[Term], values: &[Value], bindings: &mut Bindings) -> Outcome<bool> {
    for (term, value) in terms.iter().zip(values) {
        let is_same = match *term {
            Term::Anything => true,
            Term::Variable(at) => bindings[at].get_or_insert_with(|| value.clone()) == value,
            _ => term.value(bindings)?.as_ref() == Some(value),
        };
        if !is_same {
            return Ok(false);
        }
    }
    Ok(true)
}
