//! A student's program that a lab asks one question, and whatever has come of that.

use std::task::Poll;

use crate::base::language::Lang;
use crate::sim::program::{Conversation, Failure, Program};
use crate::ui::programs::{Console, ProgramMessage, view};
use crate::ui::{Element, Page, el};
use crate::{phrase, say};

/// `T` is what the lab makes of the answer.
pub struct Consultation<T> {
    pub program: Program,
    state: State<T>,
}

enum State<T> {
    Unasked,
    Asking(Conversation),
    Failed(Failure),
    /// The answer, and what the program printed.
    Answered(T, String),
}

impl<T> Consultation<T> {
    pub fn unasked(program: Program) -> Self {
        Self { program, state: State::Unasked }
    }

    pub fn answer(&self) -> Option<&T> {
        if let State::Answered(answer, _) = &self.state { Some(answer) } else { None }
    }

    pub fn failure(&self) -> Option<&Failure> {
        if let State::Failed(failure) = &self.state { Some(failure) } else { None }
    }

    /// Approves the program, and has it asked afresh.
    pub fn run(&mut self, page: &mut Page) {
        page.python.approve(&self.program);
        self.state = State::Unasked;
    }

    pub fn stop(&mut self) {
        if matches!(self.state, State::Asking(_)) {
            self.state = State::Failed(phrase!("program-stopped").into());
        }
    }

    /// Starts the program if it may run, and takes its answer if that has come. Returns whether there is news.
    pub fn consult(
        &mut self,
        page: &Page,
        ask: impl FnOnce(&mut Conversation) -> Poll<Result<(T, String), Failure>>,
    ) -> bool {
        let is_starting =
            matches!(self.state, State::Unasked) && page.python.is_approved(&self.program);
        if is_starting {
            self.state = Conversation::new(page.python.own(), &self.program, 0)
                .map_or_else(State::Failed, State::Asking);
        }
        let State::Asking(conversation) = &mut self.state else { return is_starting };
        let Poll::Ready(answer) = ask(conversation) else { return is_starting };
        self.state =
            answer.map_or_else(State::Failed, |(answer, log)| State::Answered(answer, log));
        true
    }

    /// Makes the card that covers the board until the program has answered.
    pub fn cover(&self, page: &Page) -> Option<Element> {
        let lang = page.lang();
        let card = match &self.state {
            _ if !page.python.is_approved(&self.program) => {
                view::consent(lang, std::slice::from_ref(&self.program), ProgramMessage::Run, None)
            }
            State::Asking(_) => {
                let waiting = say!(lang, "program-working");
                view::progress(lang, page.python.own(), waiting, ProgramMessage::Stop)
            }
            State::Failed(failure) => view::failure(lang, lang.say(failure), ProgramMessage::Run),
            State::Unasked | State::Answered(..) => return None,
        };
        Some(el("div.cover").with(card))
    }

    pub fn console(&self, lang: Lang) -> Console {
        let printed = match &self.state {
            State::Answered(_, log) if !log.is_empty() => vec![(String::new(), log.clone())],
            _ => Vec::new(),
        };
        Console { printed, failure: self.failure().map(|it| (lang.say(it), it.clone())) }
    }
}
