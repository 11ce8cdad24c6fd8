//! An inference engine, which works out everything that follows from some facts and rules.
//!
//! The rules are written in *Datalog*, a small logic language, with *stratified negation*: a rule
//! may use `not`, but nothing may depend on its own negation. The syntax is a subset of the syntax
//! of clingo, a well-known logic programming system, so clingo can run our programs too.
//!
//! # The words that this module uses
//!
//! ```text
//! door(hall, attic).
//! reach(To) :- reach(From), door(From, To), not locked(To).
//! ```
//!
//! - The first line is a *fact*: there is a door from the hall to the attic.
//! - The second line is a *rule*. Read `:-` as "if" and each comma as "and": we can reach a room
//!   if we can reach another room, a door leads from there, and the room is not locked.
//! - The part before `:-` is the *head* of the rule, which is what the rule concludes. The part
//!   after it is the *body*, a list of *conditions*. Logic books call a condition a *literal*.
//! - A name with its arguments, such as `door(From, To)`, is an *atom*. Each argument is a *term*.
//! - A *predicate* is a name together with a number of arguments, such as `door` with two.
//! - A word that starts with a capital letter is a *variable*. A variable is *bound* once it has
//!   a value, and the values of a rule's variables are its *bindings*.
//! - The *model* is the set of all facts that follow from the program.
//! - A *given* fact comes from outside the program's text, such as what an agent sees. Given facts are
//!   passed to [`Program::run`]. A fact in the text is treated as a rule with no conditions.
//!
//! # Reading order
//!
//! 1. `fact.rs`, `term.rs` and `rule.rs` define what a program is made of.
//! 2. `model.rs` stores the facts, each with its shortest proof.
//! 3. `join.rs` finds every way to satisfy the body of one rule.
//! 4. `evaluate.rs` applies the rules until nothing new follows. This is *forward chaining*.
//! 5. `plan.rs` orders the conditions of a rule, and `strata.rs` orders the rules of a program.
//! 6. `why_not.rs` explains why a fact does not follow, and `display.rs` puts rules into words.
//! 7. `tokens.rs` and `parse.rs` read the text of a program.
//! 8. `budget.rs` limits how much work a program may do, and `error.rs` lists what can go wrong.
//!
//! # Example
//!
//! ```
//! use vivarium::ai::logic::{Fact, Program};
//!
//! let program = Program::read(
//!     "door(hall, attic). door(attic, roof). locked(roof).
//!      reach(hall).
//!      reach(To) :- reach(From), door(From, To), not locked(To).",
//! )?;
//! let given = Vec::new();
//! let most_steps = 1000;
//! let model = program.run(given, most_steps)?;
//!
//! // We can reach the attic, and the model knows which facts prove it.
//! let attic = model.find(&Fact::read("reach(attic)")?).unwrap();
//! let premises = &model.derivation(attic).unwrap().premises;
//! assert_eq!(model.fact(premises[0]).to_string(), "reach(hall)");
//! assert_eq!(model.fact(premises[1]).to_string(), "door(hall,attic)");
//!
//! // We cannot reach the roof, because it is locked.
//! assert_eq!(model.find(&Fact::read("reach(roof)")?), None);
//! # Ok::<(), vivarium::ai::logic::LogicError>(())
//! ```

mod budget;
mod display;
mod error;
mod evaluate;
mod fact;
mod join;
mod model;
mod parse;
mod plan;
mod rule;
mod strata;
mod term;
#[cfg(test)]
mod tests;
mod tokens;
mod why_not;

use std::sync::Arc;

pub use display::sentence;
pub use error::{LogicError, LogicFault};
pub use fact::{Fact, Value};
pub use model::{Derivation, FactId, Model};
pub use parse::read_query;
pub use rule::{Atom, Literal, Rule};
pub use why_not::Failure;

/// A list of rules that has been checked and is ready to run. A fact in the text of a program is
/// stored as a rule with no conditions.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Program {
    /// The rules, in the order in which they were written.
    pub rules: Vec<Arc<Rule>>,
    /// The same rules, in the groups and the order in which they must run. See `strata.rs`.
    strata: Vec<strata::Stratum>,
}

impl Program {
    /// Reads and checks the text of a program. The error gives the line of a mistake.
    pub fn read(text: &str) -> Result<Self, LogicError> {
        let rules = parse::read_rules(text)?;
        Self::new(rules.into_iter().map(Arc::new).collect())
    }

    /// Makes a program from rules that have already been read, perhaps from several texts.
    /// Fails if a predicate depends on its own negation, or if there are too many predicates.
    pub fn new(rules: Vec<Arc<Rule>>) -> Result<Self, LogicError> {
        let strata = strata::stratify(&rules)?;
        Ok(Self { rules, strata })
    }
}
