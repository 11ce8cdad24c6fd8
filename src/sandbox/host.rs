//! Gives each seat a fresh interpreter, and answers the questions that are put to it.

use std::collections::BTreeMap;

use serde_json::{Value, json};
use vivarium::sim::program::sandbox::{
    Halt, HaltCause, Outcome, Question, STEPS_A_SECOND, SessionId,
};
use vivarium::sim::program::{MOST_REPLY_BYTES, Program, full_imports_in};
use wasm_bindgen::JsValue;

use crate::board::HeldBoard;
use crate::interpreter::{Image, Interpreter, Python};
use crate::js::Js;
use crate::system::HOME;
use crate::traceback;

pub const MOST_LINE_BYTES: u32 = MOST_REPLY_BYTES as u32;
const MEGABYTE: u32 = 1024 * 1024;
/// The memory of a program, which its seats share equally. With the sandbox's own, it fits in the
/// 768 MB that Gradescope allows.
const MOST_BYTES: u32 = 384 * MEGABYTE;
/// Each seat gets this much, however large its team is.
const LEAST_BYTES_A_SEAT: u32 = 64 * MEGABYTE;
/// An interpreter starts with about this much memory.
const USUAL_BYTES: u32 = 32 * MEGABYTE;
/// A sandbox is bloated once its interpreters have grown by this much between them.
const MOST_KEPT_GROWTH: u64 = 96 * MEGABYTE as u64;
/// Engines allow only so many instances. Further seats take turns in the last one.
const MOST_INTERPRETERS: usize = 12;
/// Two programs meet in a tournament, so two are kept ready.
const MOST_PREPARED: usize = 2;
const PREPARING_STEPS: i64 = (60.0 * STEPS_A_SECOND) as i64;

pub struct Host {
    python: Python,
    /// An interpreter that has just started, and has seen no program.
    started: Image,
    /// The latest programs, each with an interpreter that has compiled it but not run it.
    prepared: Vec<(Program, Image)>,
    /// Each interpreter, with the session that it holds.
    interpreters: Vec<(Interpreter, Option<SessionId>)>,
    /// The sessions that have had to give up their interpreter.
    waiting: BTreeMap<SessionId, Image>,
}

impl Host {
    /// `memory` is what [`Python::start`] returned when the site was built.
    pub fn new(python: Python, memory: &[u8]) -> Js<Self> {
        let started = python.started(memory)?;
        let (prepared, interpreters, waiting) = Default::default();
        Ok(Self { python, started, prepared, interpreters, waiting })
    }

    /// Takes a [`Question`] and returns an [`Outcome`], both as JSON.
    pub fn answer(&mut self, question: &[u8]) -> Js<String> {
        let in_words = |error: serde_json::Error| JsValue::from(error.to_string());
        let question: Question = serde_json::from_slice(question).map_err(in_words)?;
        for ended in &question.ended {
            self.waiting.remove(ended);
            self.interpreters.iter_mut().for_each(|it| _ = it.1.take_if(|held| held == ended));
        }
        let place = self.interpreter_for(question.session)?;
        let lines = match &question.source {
            Some(source) => self.begin(place, &Program::new(source), &question.lines)?,
            None => Ok(question.lines),
        };
        let interpreter = &self.interpreters[place].0;
        let (line, steps) = match lines {
            Ok(lines) => interpreter.call("answer", lines.as_bytes(), question.steps),
            Err(cause) => (Err(cause), 0),
        };
        serde_json::to_string(&self.outcome(interpreter, line, steps)).map_err(in_words)
    }

    /// Returns the place of the interpreter that holds this session, or of a free one if it is new.
    fn interpreter_for(&mut self, session: SessionId) -> Js<usize> {
        let place_of = |session| self.interpreters.iter().position(|it| it.1 == session);
        if let Some(place) = place_of(Some(session)) {
            return Ok(place);
        }
        let place = place_of(None).unwrap_or(self.interpreters.len().min(MOST_INTERPRETERS - 1));
        if place == self.interpreters.len() {
            self.interpreters.push((Interpreter::new(&self.python)?, None));
        }
        let (interpreter, held) = &mut self.interpreters[place];
        if let Some(other) = held.replace(session) {
            self.waiting.insert(other, interpreter.save()?);
        }
        if let Some(image) = self.waiting.remove(&session) {
            interpreter.restore(&image)?;
        }
        Ok(place)
    }

    /// Makes an interpreter fresh for a new seat. Returns the lines as the program may see them.
    fn begin(
        &mut self,
        place: usize,
        program: &Program,
        lines: &str,
    ) -> Js<Result<String, HaltCause>> {
        let interpreter = &self.interpreters[place].0;
        match self.prepared.iter().find(|it| it.0 == *program) {
            Some((_, image)) => interpreter.restore(image)?,
            None => {
                interpreter.restore(&self.started)?;
                if let Err(cause) = prepare(interpreter, program) {
                    return Ok(Err(cause));
                }
                let image = interpreter.save()?;
                // The first seat must start exactly as the later ones do.
                interpreter.restore(&image)?;
                self.prepared.insert(0, (program.clone(), image));
                self.prepared.truncate(MOST_PREPARED);
            }
        }
        let (start, tick) = lines.split_once('\n').ok_or("there is no message `start`")?;
        let mut start: Value = serde_json::from_str(start).map_err(|error| error.to_string())?;
        let team = start["team"].as_array().filter(|_| start["game"] == "snake");
        let most_bytes = (MOST_BYTES / team.map_or(1, Vec::len) as u32).max(LEAST_BYTES_A_SEAT);
        let seed = start["seed"].as_u64().unwrap_or_default() as u32;
        interpreter.system().begin_match(seed, most_bytes, HeldBoard::take_from(&mut start));
        Ok(Ok(format!("{start}\n{tick}")))
    }

    fn outcome(
        &self,
        interpreter: &Interpreter,
        line: Result<Vec<u8>, HaltCause>,
        steps: i64,
    ) -> Outcome {
        let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
        let growth =
            self.interpreters.iter().map(|it| it.0.memory_bytes().saturating_sub(USUAL_BYTES));
        let is_bloated = growth.map(u64::from).sum::<u64>() > MOST_KEPT_GROWTH;
        if let Err(cause @ HaltCause::EngineFailed) = line {
            let halt = Halt { cause, traceback: String::new(), file: None, line: None };
            return Outcome {
                line: Err(halt),
                log: String::new(),
                steps,
                expansions: None,
                is_bloated,
            };
        }
        let log = text(&interpreter.system().log);
        let expansions =
            interpreter.system().board.as_ref().map(|it| it.borrow().expansions.clone());
        let line = line.map(|line| text(&line)).map_err(|cause| {
            let frames = interpreter.frames();
            let system = interpreter.system();
            traceback::halt(cause, &frames, &system.main_file, &system.files)
        });
        Outcome { line, log, steps, expansions, is_bloated }
    }
}

/// Saves a program's files, and has Python compile it and load the libraries that it names.
fn prepare(interpreter: &Interpreter, program: &Program) -> Result<(), HaltCause> {
    let (main, helpers) = program.files();
    let is_taken = helpers.iter().any(|helper| helper.path == "agent.py");
    let main_file = format!("{HOME}/{}", if is_taken { "main-agent.py" } else { "agent.py" });
    let request = json!([main_file, full_imports_in(program.source())]).to_string();
    {
        let mut system = interpreter.system();
        system.files.add(&main_file, main.into());
        for helper in helpers {
            system.files.add(&format!("{HOME}/{}", helper.path), helper.text.into());
        }
        system.main_file = main_file;
    }
    interpreter.call("prepare", request.as_bytes(), PREPARING_STEPS).0.map(drop)
}
