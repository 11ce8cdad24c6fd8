//! Stratification puts the rules in an order in which `not` gives the right answer.
//!
//! ```text
//! reach(To) :- reach(From), door(From, To).
//! cut_off(Room) :- room(Room), not reach(Room).
//! ```
//!
//! If the second rule ran too early, it would call a room cut off only because the first rule had
//! not reached that room yet. So every `reach` fact must be known before `not reach` is tested.
//!
//! We therefore split the rules into layers, and finish each layer before we start the next.
//! A layer is called a *stratum*, and the plural is *strata*. The layers come from the
//! *dependency graph*, which has an edge from the predicate in the head of each rule to each
//! predicate in its body. A group of predicates that all depend on each other is a *strongly
//! connected component* of that graph. The rules of such a group feed each other, so they must
//! share a stratum.
//!
//! Every component gets a stratum of its own, whether or not there is a `not` between them. If the
//! program above also lists its `door` and `room` facts, it has four strata: `door`, `room`, `reach`
//! (which depends on `door`), and last `cut_off` (which depends on all the others).
//!
//! Some programs have no such order. In `a :- not b. b :- not a.` each rule would have to wait
//! for the other, so we refuse the program.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::rule::Predicate;
use super::{Literal, LogicError, LogicFault, Rule};

/// The most predicates that the rules of one program may define. There is a limit because the
/// table of dependencies has an entry for every pair of predicates.
pub const MOST_PREDICATES: usize = 500;

/// The rules of one strongly connected component, in the order in which they were written.
pub type Stratum = Vec<Arc<Rule>>;

/// Groups the rules into strata, and orders the strata so that each comes after those that it
/// depends on. Fails if a predicate depends on its own negation.
pub fn stratify(rules: &[Arc<Rule>]) -> Result<Vec<Stratum>, LogicError> {
    let dependencies = Dependencies::new(rules)?;
    let mut sort_keys = Vec::new();
    for predicate in 0..dependencies.numbers.len() {
        sort_keys.push(dependencies.sort_key(predicate));
    }

    // A `BTreeMap` keeps its keys sorted, so the strata come out in the right order.
    let mut strata: BTreeMap<SortKey, Stratum> = BTreeMap::new();
    for rule in rules {
        dependencies.check_negations(rule)?;
        let head = dependencies.numbers[&rule.head.predicate()];
        strata.entry(sort_keys[head]).or_default().push(rule.clone());
    }
    Ok(strata.into_values().collect())
}

/// Says which stratum a predicate belongs to. Keys are compared field by field, from the top.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct SortKey {
    /// How many predicates this one depends on, itself included.
    ///
    /// Suppose that `p` depends on `q`, but `q` does not depend on `p`. Then `p` depends on
    /// everything that `q` depends on, and also on `p`. So `p` has a higher count and runs later.
    dependency_count: usize,
    /// The lowest predicate number in the strongly connected component. This keeps apart two
    /// components that happen to have the same count.
    component: usize,
}

/// Records which predicates depend on which.
struct Dependencies<'a> {
    /// A number for each predicate that is in the head of some rule. Any other predicate needs no
    /// number, because all of its facts are known from the start.
    numbers: BTreeMap<Predicate<'a>, usize>,
    /// `depends_on[p][q]` is true if the dependency graph has a path from `p` to `q`. Every
    /// predicate counts as depending on itself.
    depends_on: Vec<Vec<bool>>,
}

impl<'a> Dependencies<'a> {
    fn new(rules: &'a [Arc<Rule>]) -> Result<Self, LogicError> {
        let mut numbers = BTreeMap::new();
        for rule in rules {
            let unused_number = numbers.len();
            numbers.entry(rule.head.predicate()).or_insert(unused_number);
            if numbers.len() > MOST_PREDICATES {
                return Err(LogicFault::TooManyPredicates.at(rule.line));
            }
        }

        let mut edges = vec![Vec::new(); numbers.len()];
        for rule in rules {
            let head = numbers[&rule.head.predicate()];
            for literal in &rule.body {
                if let Some(atom) = literal.atom()
                    && let Some(&used) = numbers.get(&atom.predicate())
                {
                    edges[head].push(used);
                }
            }
        }

        let mut depends_on = Vec::new();
        for predicate in 0..edges.len() {
            depends_on.push(reachable_from(predicate, &edges));
        }
        Ok(Self { numbers, depends_on })
    }

    fn sort_key(&self, predicate: usize) -> SortKey {
        let mut key = SortKey { dependency_count: 0, component: predicate };
        for other in 0..self.depends_on.len() {
            if self.depends_on[predicate][other] {
                key.dependency_count += 1;
                if self.depends_on[other][predicate] {
                    key.component = key.component.min(other);
                }
            }
        }
        key
    }

    /// Refuses a rule that has a condition `not q`, where `q` depends on the rule's own head.
    fn check_negations(&self, rule: &'a Rule) -> Result<(), LogicError> {
        let head = self.numbers[&rule.head.predicate()];
        for literal in &rule.body {
            if let Literal::Not(atom) = literal
                && let Some(&negated) = self.numbers.get(&atom.predicate())
                && self.depends_on[negated][head]
            {
                let fault =
                    LogicFault::CycleThroughNot(rule.head.name.to_string(), atom.name.to_string());
                return Err(fault.at(rule.line));
            }
        }
        Ok(())
    }
}

/// Marks `start` and every predicate that can be reached from it, by depth-first search.
fn reachable_from(start: usize, edges: &[Vec<usize>]) -> Vec<bool> {
    let mut is_reached = vec![false; edges.len()];
    let mut stack = vec![start];
    while let Some(predicate) = stack.pop() {
        if !is_reached[predicate] {
            is_reached[predicate] = true;
            stack.extend(&edges[predicate]);
        }
    }
    is_reached
}
