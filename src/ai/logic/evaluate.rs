//! Runs a program by applying its rules until nothing new follows.
//!
//! The simplest method, *naive evaluation*, applies every rule to all the facts, round after
//! round. That wastes time, because each round finds all the earlier conclusions again.
//!
//! *Semi-naive evaluation* avoids most of that waste. A rule can only conclude something new if it
//! uses a fact that is new. So after the first round, one of the rule's conditions may match only the
//! facts that the previous round added. Its other conditions still match any fact.
//!
//! Take the rule `reach(To) :- reach(From), door(From, To).`, the fact `reach(hall)`, and doors from
//! the hall to the attic and from the attic to the roof:
//!
//! | Round | `reach(From)` may match | The round adds |
//! |---|---|---|
//! | 1 | any fact, and so far there is only `reach(hall)` | `reach(attic)` |
//! | 2 | only `reach(attic)` | `reach(roof)` |
//! | 3 | only `reach(roof)` | nothing, so we stop |
//!
//! A rule's conclusions go into the model as soon as that rule has been applied. So if there are
//! several rules, a later rule can already use them in the same round.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::budget::Budget;
use super::join::{Join, PartialMatch, Restriction};
use super::{Derivation, Fact, FactId, Literal, LogicError, Model, Program, Rule};

/// How many steps of the budget one conclusion costs. Storing a fact takes about as long as
/// looking at this many facts.
const STEPS_PER_CONCLUSION: u64 = 10;

impl Program {
    /// Works out everything that follows from the program and the `given` facts.
    ///
    /// Fails if that takes more than `most_steps` steps, or if a number grows too large. A step is roughly
    /// the work of looking at one fact. The error gives the line of the rule that was running.
    pub fn run(&self, given: Vec<Fact>, most_steps: u64) -> Result<Model, LogicError> {
        let budget = Budget::new(most_steps);
        let mut model = Model::default();
        for fact in given {
            model.add(fact, None);
        }
        for stratum in &self.strata {
            run_stratum(stratum, &mut model, &budget)?;
        }
        Ok(model)
    }
}

/// Applies the rules of one stratum until the model stops changing. That state is a *fixed point*.
fn run_stratum(
    stratum: &[Arc<Rule>],
    model: &mut Model,
    budget: &Budget,
) -> Result<(), LogicError> {
    // The first round tries every rule with all the facts.
    let mut new_facts = Vec::new();
    for rule in stratum {
        new_facts.extend(apply(rule, None, model, budget)?);
    }

    // In later rounds, one condition at a time is restricted to the facts of the previous round.
    let conditions = recursive_conditions(stratum);
    while !new_facts.is_empty() {
        let previous_round = std::mem::take(&mut new_facts);
        for &(rule, position) in &conditions {
            let restriction = Restriction { position, facts: &previous_round };
            new_facts.extend(apply(rule, Some(restriction), model, budget)?);
        }
    }
    Ok(())
}

/// Lists the positive conditions whose predicate is concluded in this same stratum, because only
/// they can match a new fact. Each is given as a rule and a position in that rule's body.
fn recursive_conditions(stratum: &[Arc<Rule>]) -> Vec<(&Arc<Rule>, usize)> {
    let mut concluded_here = BTreeSet::new();
    for rule in stratum {
        concluded_here.insert(rule.head.predicate());
    }

    let mut conditions = Vec::new();
    for rule in stratum {
        for (position, literal) in rule.body.iter().enumerate() {
            if let Literal::Holds(atom) = literal
                && concluded_here.contains(&atom.predicate())
            {
                conditions.push((rule, position));
            }
        }
    }
    conditions
}

/// Adds the conclusions of one rule to the model, and returns the facts that are new.
///
/// A known fact that gets a shorter proof counts as new too, because the facts that were proved
/// from it may now have shorter proofs as well.
fn apply(
    rule: &Arc<Rule>,
    restriction: Option<Restriction>,
    model: &mut Model,
    budget: &Budget,
) -> Result<Vec<FactId>, LogicError> {
    // The join reads the model, so the conclusions wait in a list until the join has finished.
    let mut conclusions = Vec::new();
    let mut conclude = |complete: &mut PartialMatch| {
        // A rule with many variables and terms has more to copy, so it costs a little more.
        let size = rule.variables.len() + rule.head.terms.len();
        budget.spend(STEPS_PER_CONCLUSION + size as u64 / 4)?;
        if let Some(fact) = rule.conclusion(&complete.bindings)? {
            conclusions.push((fact, derivation(rule, complete, model)));
        }
        Ok(())
    };
    let join = Join { model, body: &rule.body, budget, restriction };
    let mut nothing_bound = PartialMatch::new(rule.variables.len());
    join.solve_from(0, &mut nothing_bound, &mut conclude).map_err(|fault| fault.at(rule.line))?;

    let mut new_facts = Vec::new();
    for (fact, derivation) in conclusions {
        if let Some(id) = model.add(fact, Some(derivation)) {
            new_facts.push(id);
        }
    }
    Ok(new_facts)
}

/// Records a match of the rule's whole body as a step in a proof.
fn derivation(rule: &Arc<Rule>, complete: &PartialMatch, model: &Model) -> Derivation {
    let mut height = 0;
    for &premise in &complete.premises {
        height = height.max(model.height(premise) + 1);
    }
    Derivation {
        rule: rule.clone(),
        bindings: complete.bindings.clone(),
        premises: complete.premises.clone(),
        height,
    }
}
