//! The debugger, which steps through the call that the board stands at, forwards and backwards.
//!
//! It follows the board. Whenever that shows another tick or another agent, it has that call traced.

mod lights;
mod view;

use std::task::Poll;

use crate::base::language::Phrase;
use crate::phrase;
use crate::sim::program::{Ending, Failure, Frame, Program, Step, Trace, Tracing};
use crate::ui::{Debuggee, KeyPress, Page, Thought};

pub struct Debugger {
    /// The program on the board, which may be older than the text in the editor.
    pub program: Program,
    /// Whether a person asked for it. If an exception opened it, it shows only once it has a step.
    is_asked_for: bool,
    session: Option<Session>,
    /// The tracing of a call that the board has left, until its last answer has come.
    abandoned: Option<Tracing>,
    /// The one variable to light, if one has been picked.
    picked: Option<String>,
}

/// The debugging of one call.
struct Session {
    thought: Thought,
    trace: Option<Trace>,
    /// The trace that is being made, and the step that it was asked for.
    tracing: Option<(Tracing, usize)>,
    /// Why the call could not be traced.
    failure: Option<Failure>,
    step: usize,
    /// Where the board's search stood when it was last looked at.
    board: SearchPlace,
}

#[derive(Clone, Copy, Default, PartialEq)]
struct SearchPlace {
    expansion: Option<usize>,
    cell: Option<usize>,
}

impl SearchPlace {
    fn on(board: &dyn Debuggee) -> Self {
        Self { expansion: board.expansion(), cell: board.expanded_cell() }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum DebugMessage {
    /// Goes one step forward, or back. It may stay out of the functions that the line calls.
    Step {
        is_forward: bool,
        skips_calls: bool,
    },
    GoTo(usize),
    /// Lights this variable alone, or else all of them again.
    Pick(String),
}

impl DebugMessage {
    pub fn of_key(key: KeyPress) -> Option<Self> {
        let (is_forward, skips_calls) = match key.label {
            "ArrowLeft" => (false, false),
            "ArrowRight" => (true, false),
            "ArrowUp" => (false, true),
            "ArrowDown" => (true, true),
            _ => return None,
        };
        Some(Self::Step { is_forward, skips_calls })
    }
}

impl Debugger {
    pub fn new(program: Program, is_asked_for: bool) -> Self {
        Self { program, is_asked_for, session: None, abandoned: None, picked: None }
    }

    pub fn is_shown(&self) -> bool {
        self.is_asked_for || self.trace().is_some_and(|trace| trace.count > 0)
    }

    pub fn is_tracing(&self) -> bool {
        self.abandoned.is_some() || self.session.as_ref().is_some_and(|it| it.tracing.is_some())
    }

    fn trace(&self) -> Option<&Trace> {
        self.session.as_ref()?.trace.as_ref()
    }

    fn step(&self) -> Option<&Step> {
        self.trace()?.step(self.session.as_ref()?.step)
    }

    /// Returns the call that is running at the present step, with its file and its line.
    pub fn frame(&self) -> Option<&Frame> {
        self.step()?.frames.first()
    }

    /// Keeps up with the board, and takes a trace that has come. Returns whether there is news.
    pub fn follow(&mut self, board: &dyn Debuggee, page: &Page) -> bool {
        let thought = board.thought(&self.program);
        let is_another = thought.as_ref() != self.session.as_ref().map(|it| &it.thought);
        if is_another {
            self.is_asked_for = self.is_shown();
            let left = std::mem::replace(&mut self.session, thought.map(Session::new));
            self.abandoned = self.abandoned.take().or(left.and_then(|it| Some(it.tracing?.0)));
        }
        self.abandoned.take_if(|tracing| tracing.wind_up().is_ready());
        let Some(session) = &mut self.session else { return is_another };
        let place = SearchPlace::on(board);
        let has_moved = std::mem::replace(&mut session.board, place) != place;
        let has_come = session.receive();
        if has_moved {
            session.go_to_expansion();
        }
        if self.abandoned.is_none() {
            session.trace_if_needed(board, &self.program, page);
        }
        is_another || has_moved || has_come
    }

    pub fn update(&mut self, message: DebugMessage) {
        match (message, &mut self.session) {
            (DebugMessage::Pick(name), _) => {
                self.picked = (self.picked.as_ref() != Some(&name)).then_some(name)
            }
            (DebugMessage::GoTo(step), Some(session)) => session.go_to(step),
            (DebugMessage::Step { is_forward, skips_calls }, Some(session)) => {
                session.step(is_forward, skips_calls)
            }
            (_, None) => {}
        }
    }

    /// Goes to the next time that this line runs, or else to the last time that it did.
    pub fn go_to_line(&mut self, file: Option<&str>, line: u32) -> Result<(), Phrase> {
        let Some(Session { trace: Some(trace), step: now, .. }) = &mut self.session else {
            return Ok(());
        };
        let is_there = |&step: &usize| {
            let frame = trace.step(step).and_then(|it| it.frames.first());
            frame.is_some_and(|it| (it.file.as_deref(), it.line) == (file, line))
        };
        let found =
            (*now + 1..trace.count).find(is_there).or_else(|| (trace.first..=*now).rfind(is_there));
        match found {
            Some(step) => *now = step,
            None if trace.steps.len() == trace.count && trace.cut_after.is_none() => {
                return Err(phrase!("line-not-run", line));
            }
            None => return Err(phrase!("line-not-near", line)),
        }
        Ok(())
    }

    /// Returns how many expansions a search has made at the present step.
    pub fn expansions(&self) -> Option<usize> {
        let trace = self.trace().filter(|it| !it.expansions.is_empty())?;
        Some(trace.expansions_before(self.session.as_ref()?.step))
    }

    /// Notes that the board has been moved to the present step, so that this is not taken for a person's move.
    pub fn note_board(&mut self, board: &dyn Debuggee) {
        if let Some(session) = &mut self.session {
            session.board = SearchPlace::on(board);
        }
    }
}

impl Session {
    fn new(thought: Thought) -> Self {
        Self {
            thought,
            trace: None,
            tracing: None,
            failure: None,
            step: 0,
            board: SearchPlace::default(),
        }
    }

    fn trace_if_needed(&mut self, board: &dyn Debuggee, program: &Program, page: &Page) {
        let is_known =
            self.trace.as_ref().is_some_and(|it| it.count == 0 || it.step(self.step).is_some());
        if is_known || self.tracing.is_some() || self.failure.is_some() {
            return;
        }
        let (script, ending) = (board.script(program, &self.thought), self.thought.ending.clone());
        match Tracing::new(script, ending, self.step, page.python.own()) {
            Ok(tracing) => self.tracing = Some((tracing, self.step)),
            Err(failure) => self.failure = Some(failure),
        }
        self.receive();
    }

    /// Returns whether a trace has come, or has failed.
    fn receive(&mut self) -> bool {
        let Some((tracing, wanted)) = &mut self.tracing else { return false };
        let (Poll::Ready(outcome), wanted) = (tracing.poll(), *wanted) else { return false };
        self.tracing = None;
        match outcome {
            // Asking again for a step that did not come would never end.
            Ok(trace) if wanted < trace.count && trace.step(wanted).is_none() => {
                self.failure = Some(phrase!("trace-unreadable").into())
            }
            Ok(trace) => {
                let opening = self.trace.is_none().then(|| self.opening_step(&trace));
                self.trace = Some(trace);
                self.go_to(opening.unwrap_or(self.step));
                if opening.is_some() {
                    self.go_to_expansion();
                }
            }
            Err(failure) => self.failure = Some(failure),
        }
        true
    }

    /// A call that failed opens where it failed. Any other opens at its first line.
    fn opening_step(&self, trace: &Trace) -> usize {
        match self.thought.ending {
            Ending::Failed(_) => trace.raised.unwrap_or(trace.count),
            Ending::Orders(_) | Ending::Expanded(_) => trace.entry,
        }
    }

    fn go_to(&mut self, step: usize) {
        self.step = step.min(self.trace.as_ref().map_or(0, |it| it.count.saturating_sub(1)));
    }

    /// Goes to the step just after the board's expansion, or to a heuristic's estimate of that cell.
    fn go_to_expansion(&mut self) {
        let (Some(trace), Some(expansion)) = (&self.trace, self.board.expansion) else { return };
        if let Some(&step) = self.board.cell.and_then(|cell| trace.estimates.get(cell)) {
            return self.go_to(step);
        }
        let Some(&last) = trace.expansions.last() else { return };
        match expansion.checked_sub(1) {
            Some(before) => {
                self.go_to(trace.expansions.get(before).unwrap_or(&last).saturating_add(1))
            }
            None => self.go_to(trace.entry),
        }
    }

    fn step(&mut self, is_forward: bool, skips_calls: bool) {
        let Some(trace) = &self.trace else { return };
        let depth = trace.step(self.step).filter(|_| skips_calls).map_or(usize::MAX, |it| it.depth);
        // A step that has not been traced yet may be the one, so the search stops there.
        let is_it = |&step: &usize| trace.step(step).is_none_or(|it| it.depth <= depth);
        let next = if is_forward {
            (self.step + 1..trace.count).find(is_it)
        } else {
            (0..self.step).rfind(is_it)
        };
        self.step = next.unwrap_or(self.step);
    }
}
