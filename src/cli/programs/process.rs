//! One process, and its pipes.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Seek, Write};
use std::process::{ChildStdin, ChildStdout, Command, Stdio};
use std::sync::{Arc, Mutex};
use std::task::Poll;

use command_group::CommandGroup;

use super::watchdog::{Verdict, Watchdog};
use crate::base::language::Phrase;
use crate::phrase;
use crate::sim::program::{
    FIRST_ANSWER_FACTOR, Failure, MOST_REPLY_BYTES, Process, Received, Reply,
};

const MOST_LOG_BYTES: u64 = 8000;

pub struct Running {
    /// The program's standard input. Closing it tells the program that no match is left.
    input: Option<ChildStdin>,
    output: BufReader<ChildStdout>,
    /// The program's standard error. It is a file rather than a pipe, so everything that was
    /// written before an answer can be read as soon as the answer arrives.
    log: File,
    /// The seconds that an answer may take.
    timeout: f64,
    watchdog: Watchdog,
}

impl Running {
    pub fn start(mut command: Command, timeout: f64, is_python: bool) -> io::Result<Self> {
        let file = tempfile::Builder::new().append(true).tempfile()?;
        let log = file.reopen()?;
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(file.into_file());
        let mut child = command.group_spawn()?;
        let (input, output) = (child.inner().stdin.take(), child.inner().stdout.take());
        let watchdog = Watchdog::new(child, log.try_clone()?, is_python);
        Ok(Self {
            input,
            output: BufReader::new(output.expect("it is piped")),
            log,
            timeout,
            watchdog,
        })
    }

    /// Sends lines to the program.
    /// If the program has ended, that is noticed later, when its answer is read.
    fn write(&mut self, lines: &str, patience: f64) {
        self.watchdog.allow(patience);
        self.input
            .iter_mut()
            .for_each(|input| _ = input.write_all(format!("{lines}\n").as_bytes()));
    }

    fn read(&mut self) -> Result<Received, Failure> {
        let (mut line, mut pipe) = (Vec::new(), self.output.by_ref().take(MOST_REPLY_BYTES as u64));
        while line.trim_ascii().is_empty()
            && pipe.read_until(b'\n', &mut line).is_ok_and(|count| count > 0)
        {}
        let (is_too_long, line) = (pipe.limit() == 0, String::from_utf8_lossy(&line).into_owned());
        let reason = match self.watchdog.rest() {
            Some(Verdict::TooSlow(seconds)) => phrase!("no-answer-in", seconds),
            Some(Verdict::Interrupted) => phrase!("program-stopped"),
            Some(Verdict::Flooded) => phrase!("program-flooded"),
            None if is_too_long => phrase!("program-flooded"),
            None if line.trim().is_empty() => self.ending(),
            None => {
                let log = self.take_log(false).unwrap_or_default();
                return Ok(Received { line, log, ..Received::default() });
            }
        };
        // Python, when it is interrupted, says where it was.
        let log = self.take_log(true).unwrap_or_default();
        let said = Reply::read(Received { line, log: log.clone(), ..Received::default() }).err();
        Err(Failure {
            reason,
            ..said.unwrap_or(Failure { output: log, ..phrase!("program-stopped").into() })
        })
    }

    fn ending(&mut self) -> Phrase {
        self.watchdog.stop().map_or(phrase!("program-ended"), |status| {
            phrase!("program-ended-with", status = status.to_string())
        })
    }

    /// Returns the log and empties it.
    /// A long log is cut to its start, or to its end if `wants_end` is set.
    fn take_log(&mut self, wants_end: bool) -> io::Result<String> {
        let (length, mut bytes) = (self.log.metadata()?.len(), Vec::new());
        if length > 0 {
            self.log.seek(io::SeekFrom::Start(if wants_end {
                length.saturating_sub(MOST_LOG_BYTES / 4)
            } else {
                0
            }))?;
            Read::by_ref(&mut self.log).take(MOST_LOG_BYTES).read_to_end(&mut bytes)?;
            self.log.set_len(0)?;
        }
        Ok(String::from_utf8_lossy(&bytes).into())
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.input = None;
        self.watchdog.stop();
    }
}

/// Processes that are between matches, each with its seat.
#[derive(Clone, Default)]
pub struct Idle(Arc<Mutex<Vec<(usize, Running)>>>);

impl Idle {
    pub fn lend(
        &self,
        seat: usize,
        start: impl FnOnce() -> Result<Running, Phrase>,
    ) -> Result<Box<dyn Process>, Phrase> {
        let found =
            self.0.lock().expect("nothing panics with it").extract_if(.., |it| it.0 == seat).next();
        Ok(Box::new(Lent {
            running: found.map_or_else(start, |it| Ok(it.1))?,
            seat,
            idle: self.clone(),
        }))
    }
}

struct Lent {
    running: Running,
    seat: usize,
    idle: Idle,
}

impl Process for Lent {
    fn send(&mut self, lines: String, is_first: bool) {
        let patience = self.running.timeout * if is_first { FIRST_ANSWER_FACTOR } else { 1.0 };
        self.running.write(&lines, patience);
    }

    fn receive(&mut self) -> Poll<Result<Received, Failure>> {
        Poll::Ready(self.running.read())
    }

    fn end(mut self: Box<Self>, line: &str) {
        self.running.write(line, self.running.timeout);
        if self.running.watchdog.rest().is_none() {
            self.idle.0.lock().expect("nothing panics with it").push((self.seat, self.running));
        }
    }
}
