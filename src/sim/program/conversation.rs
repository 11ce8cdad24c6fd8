//! Asking one program, for one match.

use std::task::{Poll, ready};

use serde_json::{Value, json};

use super::{Failure, Launcher, Process, Program, Reply};
use crate::base::checksum::Checksum;

const PROTOCOL: u32 = 1;

pub struct Conversation {
    process: Box<dyn Process>,
    seat: usize,
    has_begun: bool,
    is_waiting: bool,
}

impl Conversation {
    pub fn new(launcher: &dyn Launcher, program: &Program, seat: usize) -> Result<Self, Failure> {
        let process = launcher.launch(program, seat)?;
        Ok(Self { process, seat, has_begun: false, is_waiting: false })
    }

    /// `briefing` is what the message `start` says of the game. Call it again until it is ready.
    pub fn ask(
        &mut self,
        briefing: &dyn Fn() -> Value,
        question: &dyn Fn() -> String,
    ) -> Poll<Result<Reply, Failure>> {
        self.ask_amended(briefing, question, &|question| question)
    }

    /// Asks a question that is amended after the program's seed has been made from it, so that the
    /// amendment does not change the program's random numbers.
    pub(super) fn ask_amended(
        &mut self,
        briefing: &dyn Fn() -> Value,
        question: &dyn Fn() -> String,
        amend: &dyn Fn(String) -> String,
    ) -> Poll<Result<Reply, Failure>> {
        if !self.is_waiting {
            let question = question();
            let start =
                (!self.has_begun).then(|| format!("{}\n", self.start(briefing(), &question)));
            let lines = start.unwrap_or_default() + &amend(question);
            self.process.send(lines, !self.has_begun);
            (self.has_begun, self.is_waiting) = (true, true);
        }
        let received = ready!(self.process.receive());
        self.is_waiting = false;
        Poll::Ready(received.and_then(Reply::read))
    }

    /// The seed is made from what the program is told anyway, so it gives nothing away.
    fn start(&self, mut message: Value, question: &str) -> Value {
        let told = question.bytes().map(i32::from).chain([self.seat as i32]);
        message["type"] = json!("start");
        message["protocol"] = json!(PROTOCOL);
        message["seat"] = json!(self.seat);
        message["seed"] = json!(Checksum::of(told).folded());
        message
    }

    pub fn end(self, result: &Value) {
        let mut message = result.clone();
        message["type"] = json!("end");
        self.process.end(&message.to_string());
    }
}
