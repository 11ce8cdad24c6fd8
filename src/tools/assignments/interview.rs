//! Starting a student's program, to ask it a single question.

use std::task::{Poll, ready};

use serde_json::json;

use crate::phrase;
use crate::sim::Work;
use crate::sim::program::{Conversation, Failure, Launcher};

/// Holds the conversation until the answer has come.
pub struct Interview(Option<Conversation>);

impl Interview {
    pub fn begin(work: &Work, launcher: &dyn Launcher) -> Result<Self, Failure> {
        let program = work.program().ok_or(phrase!("work-is-empty"))?;
        Ok(Self(Some(Conversation::new(launcher, program, 0)?)))
    }

    /// Waits for the answer, and then ends the conversation, so that its process can serve another.
    pub fn ask<T>(
        &mut self,
        question: impl FnOnce(&mut Conversation) -> Poll<Result<T, Failure>>,
    ) -> Poll<Result<T, Failure>> {
        let answer = ready!(question(self.0.as_mut().expect("the question is answered once")))?;
        if let Some(conversation) = self.0.take() {
            conversation.end(&json!({}));
        }
        Poll::Ready(Ok(answer))
    }
}
