//! Students' own programs, which play through one line protocol (`docs/programs.md`).
//!
//! A [`Launcher`] starts a [`Process`], natively or in the page's sandbox. A [`Conversation`] asks
//! it one question at a time, and a [`Cast`] has one for each seat of a match. The page cannot wait
//! for an answer, so whatever needs one returns [`Poll`], and is called again later.

mod answer;
mod cast;
mod conversation;
mod failure;
mod follower;

use std::sync::Arc;
use std::task::Poll;

pub use answer::{Answer, Drawing, MOST_RECORD_WEIGHT, Outgoing, Reply, place};
pub use cast::Cast;
pub use conversation::Conversation;
pub use failure::{Failure, Fault};
pub use follower::{Follower, play_out};

use crate::base::format::with_plain_lines;
use crate::base::settings::{Allowed, Key, SettingError, Settings};
use crate::phrase;
use crate::sim::keys::PROGRAM;

pub const MOST_SOURCE_BYTES: usize = 100_000;
pub const MOST_REPLY_BYTES: usize = 16_000_000;
pub const USUAL_TIMEOUT_SECONDS: f64 = 2.0;
/// A match's first answer may take this many times as long, since the program has to start.
pub const FIRST_ANSWER_FACTOR: f64 = 10.0;

/// The text of a Python file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Program(Arc<str>);

impl Program {
    /// Makes a program from its source.
    /// Line endings are made uniform, so the editor used does not matter.
    pub fn new(source: &str) -> Self {
        Self(with_plain_lines(source).into())
    }

    pub fn asked_for(settings: &Settings, key: Key) -> Result<Option<Self>, SettingError> {
        match settings.file(key)? {
            Some(source) if source.len() > MOST_SOURCE_BYTES => {
                let reason = phrase!("program-too-long", most = MOST_SOURCE_BYTES / 1000);
                Err(settings.refuse(key, Allowed::File(reason)))
            }
            source => Ok(source.map(|source| Self::new(&source))),
        }
    }

    /// Makes the setting `program`.
    pub fn setting(&self) -> Settings {
        Settings::default().with_exact_file(PROGRAM, &self.0)
    }

    /// Says whether the program has a function of this name, such as `act`.
    pub fn defines(&self, function: &str) -> bool {
        self.0.contains(&format!("def {function}"))
    }

    pub fn source(&self) -> &str {
        &self.0
    }
}

pub trait Launcher {
    /// Starts a process that plays one seat in one match.
    fn launch(&self, program: &Program, seat: usize) -> Result<Box<dyn Process>, Failure>;
}

/// A program that is running. Dropping it stops it.
pub trait Process {
    /// Sends lines of the protocol. The program is to answer the last of them.
    fn send(&mut self, lines: String, is_first: bool);

    /// Returns the line that the program wrote in answer, and its log.
    fn receive(&mut self) -> Poll<Result<(String, String), Failure>>;

    /// Tells the program that the match is over, so that its process can be used for another.
    fn end(self: Box<Self>, _line: &str) {}
}

/// A launcher that starts nothing, for use where nobody has asked for a program to run.
pub struct NoPrograms;

impl Launcher for NoPrograms {
    fn launch(&self, _: &Program, _: usize) -> Result<Box<dyn Process>, Failure> {
        Err(phrase!("program-not-asked-for").into())
    }
}
