//! Facts, such as `food(4,9,5)`.

use std::fmt;
use std::sync::Arc;

use itertools::Itertools;

/// As in clingo, every number is less than every symbol, and symbols are in alphabetical order.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Value {
    Number(i32),
    Symbol(Arc<str>),
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Fact {
    pub name: Arc<str>,
    pub values: Vec<Value>,
}

impl Value {
    pub fn number(&self) -> Option<i32> {
        if let Self::Number(number) = *self { Some(number) } else { None }
    }
}

impl Fact {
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

/// With no spaces.
impl fmt::Display for Fact {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.values[..] {
            [] => self.name.fmt(formatter),
            _ => write!(formatter, "{}({})", self.name, self.values.iter().format(",")),
        }
    }
}
