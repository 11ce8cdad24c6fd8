//! Why a program could not go on.

use serde::{Deserialize, Serialize};

use super::answer::cut;
use crate::base::language::{Phrase, Worded};
use crate::phrase;

pub(super) const MOST_LOG: usize = 2000;
const MOST_TRACEBACK: usize = 6000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Failure {
    pub reason: Phrase,
    /// What the program printed, and its traceback.
    pub output: String,
    /// The helper file in which the program failed, or `None` for its main file.
    pub file: Option<Box<str>>,
    /// The line of that file, if it is known.
    pub line: Option<u32>,
    /// The name of the file or module that the program could not find, if that is why it failed.
    pub missing: Option<Box<str>>,
    /// Whether the machine failed, rather than the program. Such a failure must never cost points.
    pub is_of_the_machine: bool,
}

impl Failure {
    pub fn of_the_machine(reason: Phrase) -> Self {
        Self { is_of_the_machine: true, ..reason.into() }
    }

    /// Says whether the program raised an exception, in which case the reason is in Python's own words.
    pub fn is_exception(&self) -> bool {
        matches!(self.reason, Phrase::Verbatim(_))
    }

    /// Adds what the program printed, and its traceback.
    pub fn showing(self, log: &str, traceback: &str) -> Self {
        let (log, traceback) = (cut(log, MOST_LOG), cut(traceback, MOST_TRACEBACK));
        let output = format!("{}\n{traceback}", log.trim_end()).trim_matches('\n').into();
        Self { output, ..self }
    }
}

impl From<Phrase> for Failure {
    fn from(reason: Phrase) -> Self {
        Self {
            reason,
            output: String::new(),
            file: None,
            line: None,
            missing: None,
            is_of_the_machine: false,
        }
    }
}

impl Worded for Failure {
    fn phrase(&self) -> Phrase {
        let fault = self.reason.clone();
        match (self.file.as_deref(), self.line) {
            (Some(file), Some(line)) => phrase!("at-line-of-file", file, line, fault),
            (None, Some(line)) => phrase!("at-line", line, fault),
            (_, None) => fault,
        }
    }
}

/// A failure, and its place in a match.
#[derive(Clone, Debug, PartialEq)]
pub struct Fault {
    pub tick: u32,
    pub seat: usize,
    pub failure: Box<Failure>,
}

impl Worded for Fault {
    fn phrase(&self) -> Phrase {
        phrase!("program-fault", tick = self.tick, seat = self.seat, failure = *self.failure)
    }
}
