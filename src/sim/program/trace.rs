//! Running one call of a program again, under a tracer.
//!
//! A fresh copy of the program is told all that the first was told, so it has the same memory when it
//! comes to that call. Its answers go nowhere, which is why tracing cannot change a match.
//! `www/python/vivarium_tracer.py` is the other end.

use std::iter::Peekable;
use std::task::{Poll, ready};

use serde::Deserialize;
use serde_json::{Value, json};

use super::{Conversation, Failure, Launcher, Program, Reply};
use crate::phrase;
use crate::sim::{Game, Timeline};

/// How many steps one trace holds. Any other part of a long call is traced when it is wanted.
const WINDOW: usize = 1000;

/// What one seat's program was told in a match. The last question is the one to trace.
pub struct Script {
    pub program: Program,
    pub seat: usize,
    pub briefing: Value,
    pub questions: Box<dyn Iterator<Item = String>>,
}

/// How a call ended when it was first made.
#[derive(Clone, Debug, PartialEq)]
pub enum Ending {
    Orders(Option<Vec<String>>),
    /// A search ended after this many expansions.
    Expanded(u64),
    Failed(Failure),
}

#[derive(Debug, Deserialize)]
pub struct Trace {
    /// How many steps the call has, of which `steps` holds those from `first` on.
    pub count: usize,
    pub first: usize,
    pub steps: Vec<Step>,
    /// The variables' values, which the steps give by their place in this list.
    pub values: Vec<Shown>,
    /// The first step after those that load the program.
    pub entry: usize,
    /// The step that raised the exception that ended the call.
    pub raised: Option<usize>,
    /// For each expansion of a search, the step that asked for the successors.
    pub expansions: Vec<usize>,
    /// For each cell of the board, the step at which a heuristic begins to estimate it.
    pub estimates: Vec<usize>,
    /// The number of steps after which the tracer stopped following the lines, if it did.
    pub cut_after: Option<usize>,
    /// Whether the call ended differently this time, as it may if the program reads the clock.
    #[serde(skip)]
    pub differs: bool,
}

#[derive(Debug, Deserialize)]
pub struct Step {
    pub kind: StepKind,
    /// How many of the student's own calls are under way.
    pub depth: usize,
    /// The value that is returned, or the exception.
    pub result: String,
    /// The innermost calls, with the running one first.
    pub frames: Vec<Frame>,
    pub globals: Vec<(String, usize)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum StepKind {
    /// The line is about to run.
    Line,
    Return,
    Raise,
}

#[derive(Debug, Deserialize)]
pub struct Frame {
    /// Tells this call from another of the same function.
    pub call: usize,
    pub function: String,
    /// The helper file, or `None` for the main file.
    pub file: Option<String>,
    pub line: u32,
    pub variables: Vec<(String, usize)>,
}

/// A value, as the debugger shows it.
#[derive(Debug, Deserialize)]
pub struct Shown {
    pub text: String,
    /// The number of items, if it is a collection.
    pub length: Option<usize>,
    /// The numbers of the board's cells that it holds.
    pub cells: Vec<usize>,
    /// The value for each of those cells, if it is a dict from cells to numbers.
    pub figures: Vec<String>,
}

impl Script {
    /// Makes the script of a seat, as far as the tick on the board.
    pub fn of_match<G: Game>(timeline: &Timeline<G>, program: &Program, seat: usize) -> Self {
        let (timeline, mut game, mut heard) = (timeline.clone(), timeline.unanswered_start(), 0);
        let last_tick = timeline.now().tick();
        // A program is briefed with its first question, which need not be on the first tick.
        let mut next_question = move |is_first: bool| loop {
            let Some(asked) = game.awaited() else {
                (game.tick() < last_tick).then(|| timeline.redo_unanswered(&mut game))?;
                continue;
            };
            let told = game
                .programs()
                .filter(|_| asked == seat)
                .map(|it| (is_first.then(|| it.briefing(seat)), it.question(seat)));
            // A call that failed has no recorded answer, and nothing comes after it.
            match timeline.answers().get(heard) {
                Some(answer) => game.hear(answer).ok()?,
                None if heard > timeline.answers().len() || told.is_none() => return None,
                None => {}
            }
            heard += 1;
            if told.is_some() {
                return told;
            }
        };
        let (briefing, first) = next_question(true).unzip();
        let later = std::iter::from_fn(move || Some(next_question(false)?.1));
        Self {
            program: program.clone(),
            seat,
            briefing: briefing.flatten().unwrap_or_default(),
            questions: Box::new(first.into_iter().chain(later)),
        }
    }
}

/// A script that is being played to a fresh copy of its program.
pub struct Tracing {
    conversation: Conversation,
    briefing: Value,
    question: String,
    later_questions: Peekable<Box<dyn Iterator<Item = String>>>,
    ending: Ending,
    first: usize,
}

impl Tracing {
    /// Starts to trace the steps around this one.
    pub fn new(
        script: Script,
        ending: Ending,
        step: usize,
        launcher: &dyn Launcher,
    ) -> Result<Self, Failure> {
        let Script { program, seat, briefing, mut questions } = script;
        Ok(Self {
            conversation: Conversation::new(launcher, &program, seat)?,
            briefing,
            question: questions.next().unwrap_or_default(),
            later_questions: questions.peekable(),
            ending,
            first: step.saturating_sub(WINDOW / 2),
        })
    }

    /// Call this again until it is ready.
    pub fn poll(&mut self) -> Poll<Result<Trace, Failure>> {
        // A call that raised an exception is known to end, so it can be run to that, however long it is.
        let runs_on = matches!(&self.ending, Ending::Failed(failure) if failure.is_exception());
        let request = json!({"first": self.first, "length": WINDOW, "runs_on": runs_on});
        loop {
            let is_last = self.later_questions.peek().is_none();
            let amend = |question: String| match question.strip_suffix('}').filter(|_| is_last) {
                Some(open) => format!("{open},\"trace\":{request}}}"),
                None => question,
            };
            let reply = ready!(self.conversation.ask_amended(
                &|| self.briefing.clone(),
                &|| self.question.clone(),
                &amend
            ))?;
            match self.later_questions.next() {
                Some(question) => self.question = question,
                None => return Poll::Ready(self.read(&reply)),
            }
        }
    }

    /// Waits only for the answer that is on its way. Dropping a program that is still thinking would close
    /// its sandbox, and with it the programs of the match.
    pub fn wind_up(&mut self) -> Poll<()> {
        self.conversation.ask(&Value::default, &String::new).map(drop)
    }

    fn read(&self, reply: &Reply) -> Result<Trace, Failure> {
        let mut trace: Trace = reply.read_part("trace").ok_or(phrase!("trace-unreadable"))?;
        let is_whole = trace.cut_after.is_none();
        trace.differs = match &self.ending {
            Ending::Orders(orders) => is_whole && reply.orders().as_ref() != Ok(orders),
            Ending::Expanded(count) => is_whole && trace.expansions.len() as u64 != *count,
            Ending::Failed(failure) => {
                failure.is_exception() && trace.count > 0 && trace.raised.is_none()
            }
        };
        Ok(trace)
    }
}

impl Trace {
    pub fn step(&self, step: usize) -> Option<&Step> {
        self.steps.get(step.checked_sub(self.first)?)
    }

    /// Counts the expansions that a search has made before this step.
    pub fn expansions_before(&self, step: usize) -> usize {
        self.expansions.partition_point(|&asked_at| asked_at < step)
    }
}
