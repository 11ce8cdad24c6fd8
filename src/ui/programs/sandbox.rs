//! One Python interpreter, as the app sees it. Every seat is a session in it, and it works on one
//! session's question at a time. `web/python` carries out its requests.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;
use std::task::Poll;

use serde_json::json;

use crate::base::language::Phrase;
use crate::phrase;
use crate::sim::program::{
    FIRST_ANSWER_FACTOR, Failure, Launcher, MOST_REPLY_BYTES, Process, Program,
    USUAL_TIMEOUT_SECONDS,
};

pub type SandboxId = u32;
type SessionId = u32;

#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    Open,
    /// Passes a text to `_serve_page` in our Python module, which has this many seconds to answer.
    Ask {
        text: String,
        seconds: f64,
    },
    /// Nobody wants the answer any more, so it gets only a moment longer.
    Hurry,
    Close,
}

#[derive(Clone, Debug)]
pub enum Report {
    /// The share of Python that has been downloaded.
    Loading(f64),
    Ready,
    Answer(String),
    /// The sandbox could not start, or has had to be closed, for this reason.
    Closed(Phrase),
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Status {
    #[default]
    Closed,
    Loading(f64),
    Ready,
}

pub struct Sandbox {
    pub(super) id: SandboxId,
    state: RefCell<State>,
}

#[derive(Default)]
struct State {
    status: Status,
    sessions: Vec<Session>,
    next_session: SessionId,
    /// The sessions that have a question, in the order in which they will be served.
    queue: VecDeque<SessionId>,
    asked: Option<SessionId>,
    is_hurried: bool,
    /// The sessions that have ended, but that Python still holds in memory.
    ended: Vec<SessionId>,
}

struct Session {
    id: SessionId,
    program: Program,
    /// The lines that are waiting to be sent, and whether they are the session's first.
    question: Option<(String, bool)>,
    answer: Option<Result<String, Phrase>>,
}

impl Sandbox {
    pub(super) fn new(id: SandboxId) -> Rc<Self> {
        Rc::new(Self { id, state: RefCell::default() })
    }

    pub fn status(&self) -> Status {
        self.state.borrow().status
    }

    pub(super) fn hear(&self, report: Report) {
        let state = &mut *self.state.borrow_mut();
        match report {
            Report::Loading(share) => state.status = Status::Loading(share),
            Report::Ready => state.status = Status::Ready,
            Report::Answer(line) => {
                let asked = state.asked.take();
                if let Some(session) = state.sessions.iter_mut().find(|it| Some(it.id) == asked) {
                    session.answer = Some(if line.len() > MOST_REPLY_BYTES {
                        Err(phrase!("program-flooded"))
                    } else {
                        Ok(line)
                    });
                }
            }
            Report::Closed(reason) => state.close(&reason),
        }
    }

    pub(super) fn next_request(&self) -> Option<Request> {
        let state = &mut *self.state.borrow_mut();
        match (state.status, state.asked) {
            (_, Some(asked)) => {
                let is_unwanted = state.sessions.iter().all(|it| it.id != asked);
                (is_unwanted && !std::mem::replace(&mut state.is_hurried, true))
                    .then_some(Request::Hurry)
            }
            (Status::Closed, None) if !state.queue.is_empty() => {
                state.status = Status::Loading(0.0);
                Some(Request::Open)
            }
            (Status::Closed | Status::Loading(_), None) => None,
            (Status::Ready, None) => state.ask_next(),
        }
    }
}

impl State {
    fn ask_next(&mut self) -> Option<Request> {
        let id = self.queue.pop_front()?;
        let session = self.sessions.iter_mut().find(|it| it.id == id)?;
        let (lines, is_first) = session.question.take()?;
        (self.asked, self.is_hurried) = (Some(id), false);
        let source = is_first.then(|| session.program.source());
        let text = json!({"seat": id, "source": source, "lines": lines, "ended": std::mem::take(&mut self.ended)});
        let seconds = USUAL_TIMEOUT_SECONDS * if is_first { FIRST_ANSWER_FACTOR } else { 1.0 };
        Some(Request::Ask { text: text.to_string(), seconds })
    }

    /// Marks the sandbox as closed, and fails its sessions. If it was running, a session that has
    /// not begun yet waits for it to open again instead.
    fn close(&mut self, reason: &Phrase) {
        let (asked, was_running) = (self.asked.take(), self.status == Status::Ready);
        for session in &mut self.sessions {
            if !was_running || !session.question.as_ref().is_some_and(|&(_, is_first)| is_first) {
                let is_bystander = was_running && asked != Some(session.id);
                session.answer = Some(Err(if is_bystander {
                    phrase!("python-restarted")
                } else {
                    reason.clone()
                }));
                self.queue.retain(|&id| id != session.id);
            }
        }
        (self.status, self.ended) = Default::default();
    }
}

impl Launcher for Rc<Sandbox> {
    fn launch(&self, program: &Program, _: usize) -> Result<Box<dyn Process>, Failure> {
        let state = &mut *self.state.borrow_mut();
        state.next_session += 1;
        state.sessions.push(Session {
            id: state.next_session,
            program: program.clone(),
            question: None,
            answer: None,
        });
        Ok(Box::new(Handle { sandbox: self.clone(), id: state.next_session }))
    }
}

struct Handle {
    sandbox: Rc<Sandbox>,
    id: SessionId,
}

impl Process for Handle {
    fn send(&mut self, lines: String, is_first: bool) {
        let state = &mut *self.sandbox.state.borrow_mut();
        if let Some(session) =
            state.sessions.iter_mut().find(|it| it.id == self.id && it.answer.is_none())
        {
            session.question = Some((lines, is_first));
            state.queue.push_back(self.id);
        }
    }

    fn receive(&mut self) -> Poll<Result<(String, String), Failure>> {
        let state = &mut *self.sandbox.state.borrow_mut();
        let answer =
            state.sessions.iter_mut().find(|it| it.id == self.id).and_then(|it| it.answer.take());
        answer.map_or(Poll::Pending, |answer| {
            Poll::Ready(answer.map(|line| (line, String::new())).map_err(Failure::from))
        })
    }
}

impl Drop for Handle {
    fn drop(&mut self) {
        let state = &mut *self.sandbox.state.borrow_mut();
        state.sessions.retain(|it| it.id != self.id);
        state.queue.retain(|&id| id != self.id);
        state.ended.push(self.id);
    }
}
