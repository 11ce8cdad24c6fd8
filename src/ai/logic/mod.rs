//! An inference engine: Datalog with stratified negation, in a subset of clingo's syntax.
//!
//! A [`Program`] is read (`parse`), checked for unsafe variables (`plan`) and for cycles through
//! `not` (`strata`). Running it (`evaluate`) joins each rule's conditions (`join`) until nothing
//! new follows. The [`Model`] that results has every fact, with its shortest derivation.
//!
//! ```
//! use vivarium::ai::logic::{Fact, Program};
//!
//! let program = Program::read(
//!     "door(hall, attic). door(attic, roof). locked(roof).
//!      reach(hall).
//!      reach(To) :- reach(From), door(From, To), not locked(To).",
//! )?;
//! let model = program.run(Vec::new(), 1000)?;
//!
//! let attic = model.find(&Fact::read("reach(attic)")?).unwrap();
//! let premises = model.derivation(attic).unwrap().premises.iter();
//! let premises: Vec<_> = premises.map(|&id| model.fact(id).to_string()).collect();
//! assert_eq!(premises, ["reach(hall)", "door(hall,attic)"]);
//! assert_eq!(model.find(&Fact::read("reach(roof)")?), None);
//! # Ok::<(), vivarium::ai::logic::LogicError>(())
//! ```

mod error;
mod evaluate;
mod fact;
mod join;
mod model;
mod parse;
mod plan;
mod rule;
mod strata;
#[cfg(test)]
mod tests;
mod tokens;
mod why_not;

use std::sync::Arc;

pub use error::{LogicError, LogicFault};
pub use fact::{Fact, Value};
pub use model::{Derivation, FactId, Model};
pub use parse::read_query;
pub use rule::{Atom, Literal, Rule, sentence};
pub use why_not::Failure;

/// Rules that are known to be safe and stratified. A fact is a rule with no conditions.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Program {
    /// As they were written.
    pub rules: Vec<Arc<Rule>>,
    strata: Vec<strata::Stratum>,
}

impl Program {
    pub fn read(text: &str) -> Result<Self, LogicError> {
        Self::new(parse::rules(text)?.into_iter().map(Arc::new).collect())
    }

    pub fn new(rules: Vec<Arc<Rule>>) -> Result<Self, LogicError> {
        Ok(Self { strata: strata::of(&rules)?, rules })
    }
}
