//! Rules, which have the form `head :- condition, condition, ….`

use std::sync::Arc;

use super::term::{Bindings, Term};
use super::{Fact, LogicFault, Value};

/// A rule says that its head is true whenever all the conditions in its body are true.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rule {
    /// What the rule concludes.
    pub head: Atom,
    /// The conditions, in the order in which they are tested. This may differ from the order in
    /// which they were written, because a test must wait until its variables are bound.
    pub body: Vec<Literal>,
    /// The names of the variables. A term refers to a variable by its index in this list.
    pub variables: Vec<String>,
    /// The line on which the rule starts, counted from 1.
    pub line: u32,
    /// The rule as it was written, but on one line and without comments.
    pub text: String,
    /// The comment on the line just above the rule, or an empty string if there is none.
    pub comment: String,
}

/// A name with its arguments, such as `door(From, attic)`. Unlike a fact, an atom may contain
/// variables and arithmetic.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Atom {
    /// The name of the predicate, such as `door`.
    pub name: Arc<str>,
    /// The arguments, such as `From` and `attic`.
    pub terms: Vec<Term>,
}

/// A name and a number of arguments. The number is also called the *arity*.
pub type Predicate<'a> = (&'a str, usize);

/// One condition in the body of a rule.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Literal {
    /// A positive condition, such as `door(From, To)`, is true for each known fact that matches it.
    Holds(Atom),
    /// A negative condition, such as `not locked(To)`, is true if no known fact matches its atom.
    /// This is called *negation as failure*.
    Not(Atom),
    /// A comparison, such as `X < 5`. The sign `=` can also assign: if `Y` is not bound yet,
    /// `Y = X+1` binds it to the value of `X+1`.
    Compare(Term, Comparison, Term),
}

/// The ways to compare two values.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Comparison {
    Equal,
    NotEqual,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
}

impl Rule {
    /// Builds the fact that the head stands for under these bindings. If `To` is bound to `attic`,
    /// the head `reach(To)` gives `reach(attic)`. There is no fact if a term has no value.
    pub(super) fn conclusion(&self, bindings: &Bindings) -> Result<Option<Fact>, LogicFault> {
        let mut values = Vec::with_capacity(self.head.terms.len());
        for term in &self.head.terms {
            match term.value(bindings)? {
                Some(value) => values.push(value),
                None => return Ok(None),
            }
        }
        Ok(Some(Fact { name: self.head.name.clone(), values }))
    }
}

impl Atom {
    /// Returns the atom's name and its number of arguments. Both matter: `p(1)` and `p(1,2)`
    /// belong to different predicates, which have nothing to do with each other.
    pub fn predicate(&self) -> Predicate<'_> {
        (&self.name, self.terms.len())
    }
}

impl Literal {
    /// Returns the atom of a positive or negative condition. A comparison has no atom.
    pub fn atom(&self) -> Option<&Atom> {
        match self {
            Self::Holds(atom) | Self::Not(atom) => Some(atom),
            Self::Compare(..) => None,
        }
    }
}

impl Comparison {
    /// The sign that is shown for the comparison.
    pub fn sign(self) -> &'static str {
        match self {
            Self::Equal => "=",
            Self::NotEqual => "!=",
            Self::Less => "<",
            Self::LessOrEqual => "<=",
            Self::Greater => ">",
            Self::GreaterOrEqual => ">=",
        }
    }

    /// Tells whether the comparison is true of these two values.
    pub fn holds(self, left: &Value, right: &Value) -> bool {
        match self {
            Self::Equal => left == right,
            Self::NotEqual => left != right,
            Self::Less => left < right,
            Self::LessOrEqual => left <= right,
            Self::Greater => left > right,
            Self::GreaterOrEqual => left >= right,
        }
    }
}
