//! The model stores every fact that is known, and remembers how each one was proved.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::rule::Predicate;
use super::{Fact, Rule, Value};

/// The number of a fact in its model. Facts are numbered from 0 in the order in which they are
/// added, so the facts that were given to [`Program::run`](super::Program::run) come first.
pub type FactId = usize;

/// A relation holds all the facts of one predicate, like a table in a database. The facts are
/// sorted by their values, so all the facts `door(hall, …)` are next to each other.
pub(super) type Relation = BTreeMap<Vec<Value>, FactId>;

/// All the facts that were given to a program or that follow from it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Model {
    /// The facts, indexed by their `FactId`.
    facts: Vec<KnownFact>,
    /// An index for finding facts quickly. `relations["door"][2]` is the relation of the
    /// predicate that is called `door` and has two arguments.
    relations: BTreeMap<Arc<str>, Vec<Relation>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct KnownFact {
    fact: Fact,
    /// A fact that was given needs no proof, and has `None` here.
    derivation: Option<Derivation>,
}

/// The last step in the proof of a fact: the rule that concluded it, and the facts that the rule
/// used. Following the derivations of those facts in turn gives the whole *proof tree*.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Derivation {
    /// The rule that concluded the fact.
    pub rule: Arc<Rule>,
    /// The value that each of the rule's variables had.
    pub bindings: Vec<Option<Value>>,
    /// The facts that matched the positive conditions of the rule, in the order of its body.
    pub premises: Vec<FactId>,
    /// The height of the proof tree. The height is 0 if there are no premises, and otherwise one
    /// more than the height of the tallest premise. A "shorter" proof is one of lower height.
    pub height: u32,
}

impl Model {
    /// Returns the numbers of all the facts.
    pub fn ids(&self) -> std::ops::Range<FactId> {
        0..self.facts.len()
    }

    /// Returns the fact that has this number.
    pub fn fact(&self, id: FactId) -> &Fact {
        &self.facts[id].fact
    }

    /// Tells how a fact was proved. Returns `None` if the fact was given.
    pub fn derivation(&self, id: FactId) -> Option<&Derivation> {
        self.facts[id].derivation.as_ref()
    }

    /// Returns the number of a fact, or `None` if the fact is not in the model.
    pub fn find(&self, fact: &Fact) -> Option<FactId> {
        let relation = self.relation((&fact.name, fact.values.len()))?;
        relation.get(&fact.values).copied()
    }

    /// Lists the facts that have this name and `arity` arguments, sorted by their values.
    pub fn all(&self, name: &str, arity: usize) -> impl Iterator<Item = FactId> + use<'_> {
        static NO_FACTS: Relation = Relation::new();
        let relation = self.relation((name, arity)).unwrap_or(&NO_FACTS);
        relation.values().copied()
    }

    /// Returns the facts of one predicate. A predicate with no facts may have no relation at all.
    pub(super) fn relation(&self, (name, arity): Predicate) -> Option<&Relation> {
        self.relations.get(name)?.get(arity)
    }

    /// Returns the height of a fact's proof tree.
    pub(super) fn height(&self, id: FactId) -> u32 {
        height_of(self.derivation(id))
    }

    /// Adds a fact. If the fact is already known, the model keeps the shorter of the two proofs.
    /// Returns the number of the fact if the model changed, and `None` if it did not.
    pub(super) fn add(&mut self, fact: Fact, derivation: Option<Derivation>) -> Option<FactId> {
        let arity = fact.values.len();
        let relations = self.relations.entry(fact.name.clone()).or_default();
        if relations.len() <= arity {
            relations.resize(arity + 1, Relation::new());
        }

        let unused_id = self.facts.len();
        let id = *relations[arity].entry(fact.values.clone()).or_insert(unused_id);
        if id == unused_id {
            self.facts.push(KnownFact { fact, derivation });
            Some(id)
        } else if height_of(derivation.as_ref()) < self.height(id) {
            self.facts[id].derivation = derivation;
            Some(id)
        } else {
            None
        }
    }
}

/// A fact that was given has no derivation, and counts as a proof of height 0.
fn height_of(derivation: Option<&Derivation>) -> u32 {
    match derivation {
        Some(derivation) => derivation.height,
        None => 0,
    }
}
