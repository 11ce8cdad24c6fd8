//! Terms, such as `attic`, `X` or `|X-Y|+1`, and how their values are computed.

use super::{LogicFault, Value};

/// The values of a rule's variables, indexed by the number of the variable. A variable that is
/// not bound yet has `None`.
pub type Bindings = [Option<Value>];

/// An argument of an atom, or one side of a comparison.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Term {
    /// A constant, such as `4` or `attic`.
    Value(Value),
    /// A variable, given by its index in the rule's list of variables.
    Variable(usize),
    /// The anonymous variable `_`, which matches any value and remembers nothing.
    Anything,
    /// An absolute value, written `|X|`.
    Absolute(Box<Term>),
    /// Two terms and the operator between them, such as `X+1`.
    Arithmetic(Box<Term>, Operator, Box<Term>),
}

/// An arithmetic operation on two whole numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operator {
    Add,
    Subtract,
    Multiply,
    /// Division rounds towards zero, so `-7/2` is `-3`.
    Divide,
}

impl Term {
    /// Computes the value of the term. If `X` is bound to 4, the value of `X+1` is 5.
    ///
    /// The result is `Ok(None)` if the term has no value: either it needs a variable that is not
    /// bound, or its arithmetic is undefined, as in `1/0` and `attic+1`. A result that does not
    /// fit in 32 bits is an error.
    pub fn value(&self, bindings: &Bindings) -> Result<Option<Value>, LogicFault> {
        match self {
            Self::Value(value) => Ok(Some(value.clone())),
            Self::Variable(variable) => Ok(bindings[*variable].clone()),
            Self::Anything => Ok(None),
            Self::Absolute(inner) => {
                let Some(Value::Number(number)) = inner.value(bindings)? else {
                    return Ok(None);
                };
                let absolute = number.checked_abs().ok_or(LogicFault::NumberTooLarge)?;
                Ok(Some(Value::Number(absolute)))
            }
            Self::Arithmetic(left, operator, right) => {
                match (left.value(bindings)?, right.value(bindings)?) {
                    (Some(Value::Number(left)), Some(Value::Number(right))) => {
                        operator.apply(left, right)
                    }
                    _ => Ok(None),
                }
            }
        }
    }
}

impl Operator {
    /// The sign that stands for the operator in a program.
    pub fn sign(self) -> &'static str {
        match self {
            Self::Add => "+",
            Self::Subtract => "-",
            Self::Multiply => "*",
            Self::Divide => "/",
        }
    }

    /// Does the arithmetic. A division by zero has no value, and an overflow is an error.
    fn apply(self, left: i32, right: i32) -> Result<Option<Value>, LogicFault> {
        let result = match self {
            Self::Add => left.checked_add(right),
            Self::Subtract => left.checked_sub(right),
            Self::Multiply => left.checked_mul(right),
            Self::Divide if right == 0 => return Ok(None),
            Self::Divide => left.checked_div(right),
        };
        match result {
            Some(number) => Ok(Some(Value::Number(number))),
            None => Err(LogicFault::NumberTooLarge),
        }
    }
}
