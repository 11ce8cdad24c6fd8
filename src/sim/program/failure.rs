//! Why a program could not go on.

use crate::base::language::{Phrase, Worded};
use crate::phrase;

#[derive(Clone, Debug, PartialEq)]
pub struct Failure {
    pub reason: Phrase,
    /// What the program printed, and its traceback.
    pub output: String,
    /// The line of the program's source at which it failed, if that is known.
    pub line: Option<u32>,
}

impl Failure {
    /// Says whether the failure is that Python itself is not available, which is not the program's
    /// fault.
    pub fn is_of_the_machine(&self) -> bool {
        [
            phrase!("no-python-on-path"),
            phrase!("python-lacking"),
            phrase!("python-not-fetched"),
            phrase!("python-not-started"),
        ]
        .contains(&self.reason)
    }
}

impl From<Phrase> for Failure {
    fn from(reason: Phrase) -> Self {
        Self { reason, output: String::new(), line: None }
    }
}

impl Worded for Failure {
    fn phrase(&self) -> Phrase {
        let fault = self.reason.clone();
        self.line.map_or(fault.clone(), |line| phrase!("at-line", line, fault))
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
