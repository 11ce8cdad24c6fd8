//! Why rules cannot be read or run.

use crate::base::language::{Phrase, Worded, excerpt, quoted};
use crate::phrase;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LogicError {
    pub line: u32,
    pub fault: LogicFault,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LogicFault {
    /// What was found, which is empty at the end of the text, and the name of what should be there.
    Unexpected(String, &'static str),
    /// A part of clingo's language that ours lacks.
    Unsupported(String),
    NumberTooLarge,
    RuleTooLong,
    TooManyPredicates,
    Unsafe(String),
    /// The first depends on the absence of the second, which depends on the first.
    CycleThroughNot(String, String),
    /// In this many steps.
    Unfinished(u64),
}

impl LogicFault {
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
            Self::NumberTooLarge => phrase!("logic-number-too-large", most = i32::MAX),
            Self::RuleTooLong => phrase!("logic-rule-too-long", most = super::parse::MOST_TOKENS),
            Self::TooManyPredicates => {
                phrase!("logic-too-many-predicates", most = super::strata::MOST_PREDICATES)
            }
            Self::Unsafe(variable) => phrase!("logic-unsafe", variable = excerpt(variable)),
            Self::CycleThroughNot(head, negated) => {
                phrase!("logic-cycle", head = excerpt(head), negated = excerpt(negated))
            }
            Self::Unfinished(steps) => phrase!("logic-unfinished", steps),
        }
    }
}

impl Worded for LogicError {
    fn phrase(&self) -> Phrase {
        phrase!("at-line", line = self.line, fault = self.fault)
    }
}
