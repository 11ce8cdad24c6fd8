//! Every fact that is known, and how each came to be.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::{Fact, Rule, Value};

/// Facts are numbered as they are found. Those that were given come first, in their order.
pub type FactId = usize;

/// The facts of one predicate, in order, so that those which begin alike are found together.
pub(super) type Relation = BTreeMap<Vec<Value>, FactId>;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Model {
    facts: Vec<(Fact, Option<Derivation>)>,
    /// By name, and then by number of values.
    relations: BTreeMap<Arc<str>, Vec<Relation>>,
}

/// One step of a proof.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Derivation {
    pub rule: Arc<Rule>,
    pub bindings: Vec<Option<Value>>,
    /// The fact that met each condition of the rule that asks for one.
    pub premises: Vec<FactId>,
    /// The most steps from here down to a fact that needs no premise.
    pub height: u32,
}

impl Model {
    pub fn ids(&self) -> std::ops::Range<FactId> {
        0..self.facts.len()
    }

    pub fn fact(&self, id: FactId) -> &Fact {
        &self.facts[id].0
    }

    /// `None` for a fact that was given.
    pub fn derivation(&self, id: FactId) -> Option<&Derivation> {
        self.facts[id].1.as_ref()
    }

    pub fn find(&self, fact: &Fact) -> Option<FactId> {
        self.relation((&fact.name, fact.values.len()))?.get(&fact.values).copied()
    }

    /// The facts of a predicate, in the order of their values.
    pub fn all(&self, name: &str, arity: usize) -> impl Iterator<Item = FactId> + use<'_> {
        self.relation((name, arity)).into_iter().flat_map(|relation| relation.values().copied())
    }

    pub(super) fn relation(&self, (name, arity): (&str, usize)) -> Option<&Relation> {
        self.relations.get(name)?.get(arity)
    }

    pub(super) fn height(&self, id: FactId) -> u32 {
        self.derivation(id).map_or(0, |derivation| derivation.height)
    }

    /// Gives its id if the fact is new, or if this is a shorter derivation of it.
    pub(super) fn add(&mut self, fact: Fact, derivation: Option<Derivation>) -> Option<FactId> {
        let (arity, next) = (fact.values.len(), self.facts.len());
        let relations = self.relations.entry(fact.name.clone()).or_default();
        relations.resize(relations.len().max(arity + 1), Relation::new());
        let id = *relations[arity].entry(fact.values.clone()).or_insert(next);
        if id == next {
            self.facts.push((fact, derivation));
        } else if derivation.as_ref().map_or(0, |it| it.height) < self.height(id) {
            self.facts[id].1 = derivation;
        } else {
            return None;
        }
        Some(id)
    }
}
