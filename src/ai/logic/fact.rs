//! Facts, such as `food(4,9,5)`, and the values that they hold.

use std::fmt;
use std::sync::Arc;

use itertools::Itertools;

/// One argument of a fact.
///
/// Any two values can be compared. As in clingo, every number is less than every symbol, and
/// symbols are in alphabetical order.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Value {
    /// A whole number, such as `4`.
    Number(i32),
    /// A name that stands only for itself, such as `attic`.
    Symbol(Arc<str>),
}

/// A statement with no variables in it, such as `door(hall,attic)`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Fact {
    /// The name of the predicate, such as `door`.
    pub name: Arc<str>,
    /// The arguments, such as `hall` and `attic`. A fact may have none.
    pub values: Vec<Value>,
}

impl Value {
    /// Returns the number, or `None` if this value is a symbol.
    pub fn number(&self) -> Option<i32> {
        match self {
            Self::Number(number) => Some(*number),
            Self::Symbol(_) => None,
        }
    }
}

impl Fact {
    /// Makes the fact `name(values…)`.
    pub fn new(name: &str, values: impl IntoIterator<Item = Value>) -> Self {
        Self { name: name.into(), values: values.into_iter().collect() }
    }
}

impl fmt::Display for Value {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(formatter),
            Self::Symbol(symbol) => symbol.fmt(formatter),
        }
    }
}

/// A fact is written without spaces, as clingo writes it: `door(hall,attic)`.
impl fmt::Display for Fact {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.values.is_empty() {
            self.name.fmt(formatter)
        } else {
            write!(formatter, "{}({})", self.name, self.values.iter().format(","))
        }
    }
}
