//! The reasons why a program cannot be read or run, and the message for each.

use crate::base::language::{Phrase, Worded, excerpt, quoted};
use crate::phrase;

/// A mistake in a program, and where it is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LogicError {
    /// The line of the mistake, counted from 1.
    pub line: u32,
    /// What is wrong.
    pub fault: LogicFault,
}

/// The kinds of mistake that a program can have.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LogicFault {
    /// A syntax error. The first field is the token that was found, which is empty at the end of
    /// the text. The second field names what should have been there.
    Unexpected(String, &'static str),
    /// The program uses this part of clingo's language, which our engine does not have.
    Unsupported(String),
    /// A line ends inside brackets, and the next begins with this atom.
    OpenBracket(String),
    /// A comment begins with `%*`, and no `*%` ends it.
    UnclosedComment,
    /// A minus sign stands before this symbol, as in `p(-a)`.
    NegatedSymbol(String),
    /// A number does not fit in 32 bits.
    NumberTooLarge,
    /// One rule has more tokens than the parser allows.
    RuleTooLong,
    /// The rules define more predicates than the engine allows.
    TooManyPredicates,
    /// Nothing in the rule gives this variable a value, as in `far(X) :- not near(X).`
    Unsafe(String),
    /// The first predicate depends on the negation of the second, and the second depends on the
    /// first. Neither can be computed before the other.
    CycleThroughNot(String, String),
    /// A query has arithmetic that cannot be computed, as in `near(X+1)`.
    ArithmeticInQuery,
    /// The program was still running after this many steps.
    Unfinished(u64),
}

impl LogicFault {
    /// Adds the line on which the mistake was found.
    pub(super) fn at(self, line: u32) -> LogicError {
        LogicError { line, fault: self }
    }
}

impl Worded for LogicFault {
    fn phrase(&self) -> Phrase {
        match self {
            Self::Unexpected(found, wanted) => {
                let found = if found.is_empty() { phrase!("logic-end") } else { quoted(found) };
                phrase!("logic-unexpected", found, wanted = Phrase::label("expected", *wanted))
            }
            Self::Unsupported(found) => phrase!("logic-unsupported", found = quoted(found)),
            Self::OpenBracket(found) => phrase!("logic-open-bracket", found = quoted(found)),
            Self::UnclosedComment => phrase!("logic-unclosed-comment"),
            Self::NegatedSymbol(symbol) => {
                phrase!("logic-negated-symbol", symbol = excerpt(symbol))
            }
            Self::NumberTooLarge => phrase!("logic-number-too-large", most = i32::MAX),
            Self::RuleTooLong => phrase!("logic-rule-too-long", most = super::parse::MOST_TOKENS),
            Self::TooManyPredicates => {
                phrase!("logic-too-many-predicates", most = super::strata::MOST_PREDICATES)
            }
            Self::Unsafe(variable) => phrase!("logic-unsafe", variable = excerpt(variable)),
            Self::CycleThroughNot(head, negated) => {
                phrase!("logic-cycle", head = excerpt(head), negated = excerpt(negated))
            }
            Self::ArithmeticInQuery => phrase!("logic-arithmetic-in-query"),
            Self::Unfinished(steps) => phrase!("logic-unfinished", steps),
        }
    }
}

impl Worded for LogicError {
    fn phrase(&self) -> Phrase {
        phrase!("at-line", line = self.line, fault = self.fault)
    }
}
