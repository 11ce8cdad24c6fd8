//! Students' own programs, which play through one line protocol (`docs/programs.md`).
//!
//! A [`Launcher`] starts a [`Process`], either with the user's own rights or in a [`sandbox`]. A [`Conversation`] asks
//! it one question at a time, and a [`Cast`] has one for each seat of a match. The page cannot wait
//! for an answer, so whatever needs one returns [`Poll`], and is called again later.

mod answer;
mod cast;
mod conversation;
mod essence;
mod failure;
mod follower;
pub mod sandbox;
mod source;
mod trace;

use std::task::Poll;

use serde::{Deserialize, Serialize};

pub use answer::{Answer, Drawing, MOST_RECORD_WEIGHT, Outgoing, Reply, cut, place};
pub use cast::Cast;
pub use conversation::Conversation;
pub use essence::essence;
pub use failure::{Failure, Fault};
pub use follower::{Follower, play_out};
pub use source::{
    MOST_SOURCE_BYTES, Program, SourceFile, entry_points_in, full_imports_in, imported_among,
    imports_in, is_module_path, is_of_a_name, python_text, too_long,
};
pub use trace::{Ending, Frame, Script, Shown, Step, StepKind, Trace, Tracing};

use crate::phrase;

/// The Python module `vivarium`, which programs import.
pub const MODULE: &str = include_str!("../../../www/python/vivarium.py");
/// The Python module that loads a program, calls it, and reports its errors.
pub const RUNNER: &str = include_str!("../../../www/python/vivarium_runner.py");
/// All our Python files, each with its name. Only the first is for programs to import.
pub const PYTHON_FILES: [(&str, &str); 5] = [
    ("vivarium.py", MODULE),
    ("vivarium_runner.py", RUNNER),
    ("vivarium_games.py", include_str!("../../../www/python/vivarium_games.py")),
    ("vivarium_learning.py", include_str!("../../../www/python/vivarium_learning.py")),
    ("vivarium_tracer.py", include_str!("../../../www/python/vivarium_tracer.py")),
];
pub const MOST_REPLY_BYTES: usize = 16_000_000;
pub const USUAL_TIMEOUT_SECONDS: f64 = 2.0;
/// A match's first answer may take this many times as long, since the program has to start.
pub const FIRST_ANSWER_FACTOR: f64 = 10.0;

pub trait Launcher {
    /// Starts a process that plays one seat in one match.
    fn launch(&self, program: &Program, seat: usize) -> Result<Box<dyn Process>, Failure>;
}

/// A program that is running. Dropping it stops it.
pub trait Process {
    /// Sends lines of the protocol. The program is to answer the last of them.
    fn send(&mut self, lines: String, is_first: bool);

    fn receive(&mut self) -> Poll<Result<Received, Failure>>;

    /// Tells the program that the match is over, so that its process can be used for another.
    fn end(self: Box<Self>, _line: &str) {}
}

/// A program's answer, before it is read.
#[derive(Default)]
pub struct Received {
    pub line: String,
    pub log: String,
    /// How long the program thought, by the clock that follows its steps. Only a sandbox has one.
    pub seconds: f64,
    /// What a search has expanded, if a sandbox held the board and counted.
    pub expansions: Option<Expansions>,
}

/// The cells whose successors a search has asked for, or the nodes of a game tree that it has generated.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Expansions {
    pub count: u64,
    /// Their numbers. The list is cut short if it is very long.
    pub order: Vec<usize>,
}

/// A launcher that starts nothing, for use where nobody has asked for a program to run.
pub struct NoPrograms;

impl Launcher for NoPrograms {
    fn launch(&self, _: &Program, _: usize) -> Result<Box<dyn Process>, Failure> {
        Err(phrase!("program-not-asked-for").into())
    }
}
