//! A rule: `head :- condition, condition, ….`

use std::cmp::Ordering;
use std::sync::Arc;

use itertools::Itertools;

use super::{LogicFault, Value};

/// The value of each of a rule's variables, where it has one yet.
pub type Bindings = [Option<Value>];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rule {
    pub head: Atom,
    /// In an order in which each can be tested.
    pub body: Vec<Literal>,
    /// Their names. A term refers to one by its place here.
    pub variables: Vec<String>,
    pub line: u32,
    /// As it was written, on one line.
    pub text: String,
    /// The comment just above it.
    pub comment: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Atom {
    pub name: Arc<str>,
    pub terms: Vec<Term>,
}

/// One condition.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Literal {
    Holds(Atom),
    Not(Atom),
    /// With `=`, it gives a variable that has no value that of the other side.
    Compare(Term, Comparison, Term),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Term {
    Value(Value),
    Variable(usize),
    /// `_`.
    Anything,
    Absolute(Box<Term>),
    /// With one of `+ - * /`.
    Arithmetic(Box<Term>, char, Box<Term>),
}

/// Its sign, and the outcomes for which it holds.
pub type Comparison = (&'static str, &'static [Ordering]);

pub const EQUAL: Comparison = ("=", &[Ordering::Equal]);
pub const COMPARISONS: [Comparison; 6] = [
    EQUAL,
    ("!=", &[Ordering::Less, Ordering::Greater]),
    ("<", &[Ordering::Less]),
    ("<=", &[Ordering::Less, Ordering::Equal]),
    (">", &[Ordering::Greater]),
    (">=", &[Ordering::Greater, Ordering::Equal]),
];

impl Atom {
    /// Its name and its number of terms: `p(1)` and `p(1,2)` have nothing to do with each other.
    pub fn predicate(&self) -> (&str, usize) {
        (&self.name, self.terms.len())
    }
}

impl Literal {
    pub fn atom(&self) -> Option<&Atom> {
        if let Self::Holds(atom) | Self::Not(atom) = self { Some(atom) } else { None }
    }
}

impl Term {
    /// `None` if a variable has no value, or for arithmetic that means nothing, such as `1/0` or `a+1`.
    pub fn value(&self, bindings: &Bindings) -> Result<Option<Value>, LogicFault> {
        let number = |term: &Self| Ok(term.value(bindings)?.and_then(|value| value.number()));
        let result = match self {
            Self::Value(value) => return Ok(Some(value.clone())),
            Self::Variable(variable) => return Ok(bindings[*variable].clone()),
            Self::Anything => None,
            Self::Absolute(inner) => number(inner)?.map(i32::checked_abs),
            Self::Arithmetic(left, sign, right) => {
                number(left)?.zip(number(right)?).and_then(|(left, right)| match sign {
                    '+' => Some(left.checked_add(right)),
                    '-' => Some(left.checked_sub(right)),
                    '*' => Some(left.checked_mul(right)),
                    _ => (right != 0).then(|| left.checked_div(right)),
                })
            }
        };
        result
            .map(|checked| checked.map(Value::Number).ok_or(LogicFault::NumberTooLarge))
            .transpose()
    }
}

impl Rule {
    /// A condition, with the values that its variables have: `7 < 4`.
    pub fn written(&self, literal: &Literal, bindings: &Bindings) -> String {
        match literal {
            Literal::Holds(atom) => self.written_atom(atom, bindings),
            Literal::Not(atom) => format!("not {}", self.written_atom(atom, bindings)),
            Literal::Compare(left, (sign, _), right) => {
                format!(
                    "{} {sign} {}",
                    self.written_term(left, bindings),
                    self.written_term(right, bindings)
                )
            }
        }
    }

    fn written_atom(&self, Atom { name, terms }: &Atom, bindings: &Bindings) -> String {
        let terms = terms.iter().map(|term| self.written_term(term, bindings)).join(",");
        if terms.is_empty() { name.to_string() } else { format!("{name}({terms})") }
    }

    fn written_term(&self, term: &Term, bindings: &Bindings) -> String {
        let operand = |term: &Term| match term {
            Term::Arithmetic(..) => format!("({})", self.written_term(term, bindings)),
            _ => self.written_term(term, bindings),
        };
        match term {
            Term::Value(value) => value.to_string(),
            &Term::Variable(at) => {
                bindings[at].as_ref().map_or(self.variables[at].clone(), Value::to_string)
            }
            Term::Anything => "_".into(),
            Term::Absolute(inner) => format!("|{}|", self.written_term(inner, bindings)),
            Term::Arithmetic(left, sign, right) => {
                format!("{}{sign}{}", operand(left), operand(right))
            }
        }
    }
}

/// A rule's comment as a sentence about one fact: each `$X` in it becomes what `name` makes of X's value.
pub fn sentence(
    comment: &str,
    rule: &Rule,
    bindings: &Bindings,
    name: impl Fn(&Value) -> String,
) -> String {
    let mut pieces = comment.split('$');
    let filled = |piece: &str| {
        let (variable, rest) = piece.split_at(
            piece.find(|sign: char| !sign.is_alphanumeric() && sign != '_').unwrap_or(piece.len()),
        );
        let value = rule
            .variables
            .iter()
            .position(|known| known == variable)
            .and_then(|at| bindings[at].as_ref());
        value.map_or(format!("${piece}"), |value| name(value) + rest)
    };
    pieces.next().unwrap_or_default().to_owned() + &pieces.map(filled).join("")
}
