//! What is said to a sandbox, and what it says back. The page and the command line both use this,
//! and `src/sandbox/` is the other end.
//!
//! A program is limited by the steps that it takes, and never by a clock, so its result is the same
//! on every machine. A step is a small piece of the work of the interpreter itself, so a line of Python
//! takes hundreds.

use serde::{Deserialize, Serialize};

use super::{Expansions, Failure, PYTHON_FILES, Program, Received, USUAL_TIMEOUT_SECONDS};
use crate::base::checksum::Checksum;
use crate::phrase;

/// The interpreter: Pyodide's wasm, as `src/bin/package/metering.rs` has rewritten it.
pub const INTERPRETER_FILE: &str = "python.wasm";
pub const LIBRARY_FILE: &str = "python_stdlib.zip";
/// The memory of an interpreter that has just started, compressed with gzip. Each seat begins from a copy.
pub const MEMORY_FILE: &str = "memory.bin";
/// The program in `src/sandbox/`, with wasm-bindgen's glue.
pub const SCRIPT_FILE: &str = "sandbox.js";
/// The files in `dist/python/`, in the order in which Deno reads them.
pub const FILES: [&str; 4] = [SCRIPT_FILE, INTERPRETER_FILE, LIBRARY_FILE, MEMORY_FILE];

/// The name under which the interpreter exports its step counter.
pub const STEPS_LEFT: &str = "steps_left";
/// How much of its own stack Python may use before it raises `RecursionError`. That allows about 500 nested
/// calls through a generator. Chromium, whose stack is the smallest, overflows at about 660.
pub const STACK_BYTES: u32 = 3 * 1024 * 1024;
/// A call traps if it reaches this part of the stack, which lies just beyond that.
pub const STACK_GUARD_BYTES: u32 = 1024 * 1024;
pub const PYTHON_VERSION: &str = "3.14";

/// How many steps make a second on the clock that a program reads.
pub const STEPS_A_SECOND: f64 = 6e9;
/// Python is slower in the sandbox than outside it. So that the same work fits in both, a program gets
/// this many seconds of steps for each second of `--timeout`.
const SLOWDOWN: f64 = 5.0;
/// A match's first answer gets this many budgets, since the program may build tables as it loads.
const BUDGETS_FOR_FIRST_ANSWER: f64 = 5.0;

/// Tells this release's `python/` folder from another's, whose Python may take other steps.
pub fn edition() -> String {
    let python = PYTHON_FILES.map(|(_, text)| text).concat();
    let parts = [&python, env!("CARGO_PKG_VERSION"), &STEPS_A_SECOND.to_string()];
    Checksum::of(parts.concat().bytes().filter(|&byte| byte != b'\r').map(i32::from)).to_string()
}

/// Names one seat of one match.
pub type SessionId = u32;

#[derive(Debug, Serialize, Deserialize)]
pub struct Question {
    pub session: SessionId,
    /// The sessions that have ended since the last question, whose interpreters can be wiped.
    pub ended: Vec<SessionId>,
    /// The program. It comes with a session's first question, which then gets a fresh interpreter.
    pub source: Option<String>,
    /// Lines of the protocol. The last is the one to answer.
    pub lines: String,
    pub steps: i64,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Outcome {
    /// The program's line of the protocol, or the reason why it wrote none.
    pub line: Result<String, Halt>,
    pub log: String,
    pub steps: i64,
    /// What a search has expanded, as the sandbox counted it.
    pub expansions: Option<Expansions>,
    /// WebAssembly never gives memory back. So if a program has used a lot, the sandbox asks to be
    /// closed once it is idle.
    pub is_bloated: bool,
}

/// Why an interpreter was stopped, and where. The program cannot catch this.
#[derive(Debug, Serialize, Deserialize)]
pub struct Halt {
    pub cause: HaltCause,
    pub traceback: String,
    /// The helper file that was running, or `None` for the main file.
    pub file: Option<Box<str>>,
    pub line: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum HaltCause {
    OutOfSteps,
    /// The stack ran out in C code that does not check it, such as the hash of a very deep tuple.
    TooDeep,
    Exited,
    /// The interpreter trapped, as it does in any engine.
    Crashed,
    /// The engine ran out of stack or memory, which another engine or machine might not.
    EngineFailed,
}

/// How much a program may do for one answer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Budget {
    /// The length of the budget on the program's own clock.
    seconds: f64,
}

impl Default for Budget {
    fn default() -> Self {
        Self::like(USUAL_TIMEOUT_SECONDS)
    }
}

impl Budget {
    /// Makes a budget that is enough for what Python does in this time outside the sandbox.
    pub fn like(seconds: f64) -> Self {
        Self { seconds: SLOWDOWN * seconds }
    }

    pub fn for_answer(self, is_first: bool) -> Self {
        Self { seconds: self.seconds * if is_first { BUDGETS_FOR_FIRST_ANSWER } else { 1.0 } }
    }

    /// Returns the real time after which a silent sandbox is taken to be broken. Every loop counts
    /// steps, so only a fault of the machine gets this far.
    pub fn backstop_seconds(self) -> f64 {
        10.0 + 30.0 * self.seconds
    }
}

impl Question {
    /// `first` is the program, if this is the session's first question.
    pub fn new(
        session: SessionId,
        ended: Vec<SessionId>,
        first: Option<&Program>,
        lines: String,
        budget: Budget,
    ) -> Self {
        let source = first.map(|program| program.source().into());
        Self { session, ended, source, lines, steps: (budget.seconds * STEPS_A_SECOND) as i64 }
    }

    pub fn write(&self) -> String {
        serde_json::to_string(self).expect("it is plain data")
    }
}

impl Outcome {
    pub fn read(json: &[u8]) -> Result<Self, Failure> {
        serde_json::from_slice(json).map_err(|_| Failure::of_the_machine(phrase!("sandbox-ended")))
    }

    /// After a failure that is the machine's, the sandbox may be damaged, and must be closed.
    pub fn received(self) -> Result<Received, Failure> {
        let Self { line, log, steps, expansions, .. } = self;
        let halt = match line {
            Ok(line) => {
                let seconds = steps as f64 / STEPS_A_SECOND;
                return Ok(Received { line, log, seconds, expansions });
            }
            Err(halt) => halt,
        };
        let failure = match halt.cause {
            HaltCause::OutOfSteps => phrase!("program-out-of-steps").into(),
            HaltCause::TooDeep => phrase!("program-too-deep").into(),
            HaltCause::Exited => phrase!("program-ended").into(),
            HaltCause::Crashed => phrase!("program-crashed-python").into(),
            HaltCause::EngineFailed => Failure::of_the_machine(phrase!("sandbox-engine-failed")),
        };
        Err(Failure { file: halt.file, line: halt.line, ..failure }.showing(&log, &halt.traceback))
    }
}
