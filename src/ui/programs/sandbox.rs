//! One sandbox, as the app sees it. Every seat is a session with an interpreter of its own, and the
//! sandbox works on one question at a time. `web/python` carries out its requests.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;
use std::task::Poll;

use crate::base::language::Phrase;
use crate::phrase;
use crate::sim::program::sandbox::{Budget, Outcome, Question, SessionId};
use crate::sim::program::{Failure, Launcher, Process, Program, Received};

pub type SandboxId = u32;

#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    Open,
    /// Passes on a [`Question`]. A sandbox that is silent for this many seconds is taken to be broken.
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
    /// An [`Outcome`], as JSON.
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
    /// Whether the sandbox holds so much memory that it is to be closed once no session has begun.
    is_bloated: bool,
    is_broken: bool,
}

struct Session {
    id: SessionId,
    program: Program,
    /// The lines that are waiting to be sent, and whether they are the session's first.
    question: Option<(String, bool)>,
    answer: Option<Result<Received, Failure>>,
    has_begun: bool,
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
                let (asked, outcome) = (state.asked.take(), Outcome::read(line.as_bytes()));
                state.is_bloated = outcome.as_ref().is_ok_and(|outcome| outcome.is_bloated);
                let answer = outcome.and_then(Outcome::received);
                state.is_broken = answer.as_ref().is_err_and(|failure| failure.is_of_the_machine);
                if let Some(session) = state.sessions.iter_mut().find(|it| Some(it.id) == asked) {
                    session.answer = Some(answer);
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
            (Status::Ready, None) if state.is_worn_out() => {
                state.close(&phrase!("python-restarted"));
                Some(Request::Close)
            }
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
        session.has_begun = true;
        let (first, ended) =
            (is_first.then_some(&session.program), std::mem::take(&mut self.ended));
        let budget = Budget::default().for_answer(is_first);
        let text = Question::new(id, ended, first, lines, budget).write();
        Some(Request::Ask { text, seconds: budget.backstop_seconds() })
    }

    fn is_worn_out(&self) -> bool {
        self.is_broken || (self.is_bloated && !self.sessions.iter().any(|it| it.has_begun))
    }

    /// Marks the sandbox as closed, and fails its sessions. If it was running, a session that has
    /// not begun yet waits for it to open again instead. None of this is a program's fault.
    fn close(&mut self, reason: &Phrase) {
        let (asked, was_running) = (self.asked.take(), self.status == Status::Ready);
        for session in self.sessions.iter_mut().filter(|it| it.has_begun || !was_running) {
            let is_bystander = was_running && asked != Some(session.id);
            let reason = if is_bystander { phrase!("python-restarted") } else { reason.clone() };
            session.answer.take_if(|answer| answer.is_ok());
            session.answer.get_or_insert(Err(Failure::of_the_machine(reason)));
            self.queue.retain(|&id| id != session.id);
        }
        (self.status, self.ended, self.is_bloated, self.is_broken) = Default::default();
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
            has_begun: false,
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

    fn receive(&mut self) -> Poll<Result<Received, Failure>> {
        let state = &mut *self.sandbox.state.borrow_mut();
        let answer =
            state.sessions.iter_mut().find(|it| it.id == self.id).and_then(|it| it.answer.take());
        answer.map_or(Poll::Pending, Poll::Ready)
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
