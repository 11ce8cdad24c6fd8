//! The programs of one match.

use std::sync::Arc;
use std::task::{Poll, ready};

use super::{Answer, Conversation, Failure, Fault, Launcher};
use crate::sim::Game;

/// The conversation with each seat's program. A program is started when its seat is first asked.
#[derive(Default)]
pub struct Cast {
    conversations: Vec<Option<Conversation>>,
    /// How long the latest answer took, by the clock that follows a program's steps.
    pub latest_seconds: f64,
}

impl Cast {
    /// Asks the seat that the game is waiting for, and gives the game its answer. Returns `None`
    /// once the coming tick has every answer.
    pub fn next_answer<G: Game>(
        &mut self,
        game: &mut G,
        launcher: &dyn Launcher,
    ) -> Poll<Result<Option<Arc<Answer>>, Fault>> {
        let Some(seat) = game.awaited() else {
            if let Some(programs) = game.programs().filter(|_| game.is_over()) {
                self.conversations.drain(..).flatten().for_each(|it| it.end(&programs.result()));
            }
            return Poll::Ready(Ok(None));
        };
        let tick = game.tick();
        let fault = |failure: Failure| Fault { tick, seat, failure: failure.into() };
        let programs = game.programs().expect("only a program is awaited");
        self.conversations.resize_with(self.conversations.len().max(seat + 1), || None);
        let conversation = match &mut self.conversations[seat] {
            Some(conversation) => conversation,
            empty => {
                let program = programs.program_of(seat).expect("only a program is awaited");
                empty.insert(Conversation::new(launcher, program, seat).map_err(fault)?)
            }
        };
        let reply =
            ready!(conversation.ask(&|| programs.briefing(seat), &|| programs.question(seat)))
                .map_err(fault)?;
        self.latest_seconds = reply.seconds;
        let answer = reply.answer(tick, seat, programs.lattice().grid()).map(Arc::new);
        let heard = answer.and_then(|answer| game.hear(&answer).map(|()| Some(answer)));
        Poll::Ready(heard.map_err(|reason| fault(reply.refuse(reason))))
    }
}
