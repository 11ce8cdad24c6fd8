//! The rules of the *decorators*, which have one child and change how it runs or what it returns.

use super::run::{Tick, VisitResult};
use super::{Actor, EndlessLoop, NodeId, Status};

impl<Code: Copy, A: Actor<Code>> Tick<'_, Code, A> {
    /// Visits the child, and returns `on_success` if it succeeds or `on_failure` if it fails.
    /// The statuses `Running` and `Skipped` pass through unchanged.
    pub fn replace_status(
        &mut self,
        id: NodeId,
        on_success: Status,
        on_failure: Status,
    ) -> VisitResult {
        match self.visit_first_child(id)? {
            Status::Success => Ok(on_success),
            Status::Failure => Ok(on_failure),
            other => Ok(other),
        }
    }

    /// Visits the child once on each tick, and keeps running until the child fails.
    pub fn keep_running_until_failure(&mut self, id: NodeId) -> VisitResult {
        let status = self.visit_first_child(id)?;
        if status == Status::Failure { Ok(Status::Failure) } else { Ok(Status::Running) }
    }

    /// Runs the child until it has succeeded or failed once. After that, the node is skipped if
    /// `then_skip` is true, and otherwise it repeats the child's result without visiting it.
    pub fn run_once(&mut self, id: NodeId, then_skip: bool) -> VisitResult {
        if let Some(result) = self.states[id].once_result {
            return Ok(if then_skip { Status::Skipped } else { result });
        }
        let status = self.visit_first_child(id)?;
        if status == Status::Success || status == Status::Failure {
            self.states[id].once_result = Some(status);
        }
        Ok(status)
    }

    /// Visits the child again and again while it returns `again`, up to `limit` times. `Repeat`
    /// loops on success and `Retry` loops on failure. A negative `limit` means no limit.
    ///
    /// The repetitions all happen within one tick, unless the child returns `Running`. So a loop
    /// with no limit, around a child that always returns `again`, would never end its tick.
    pub fn repeat_while(&mut self, id: NodeId, again: Status, limit: i32) -> VisitResult {
        let mut repetitions_this_tick = 0;
        while limit < 0 || self.states[id].counter < limit as usize {
            repetitions_this_tick += 1;
            let status = match self.visit_first_child(id) {
                Ok(status) => status,
                Err(suspect) => return Err(self.blame(suspect, id, repetitions_this_tick)),
            };
            if status != again {
                return Ok(status);
            }
            self.states[id].counter += 1;
        }
        Ok(again)
    }

    /// Chooses whether to blame a stopped tick on the loop `id` or on the `suspect` inside it.
    /// When loops are nested, the one that repeated most often is the one that its author must fix.
    fn blame(&mut self, suspect: EndlessLoop, id: NodeId, repetitions: usize) -> EndlessLoop {
        if repetitions > self.most_repetitions {
            self.most_repetitions = repetitions;
            EndlessLoop(id)
        } else {
            suspect
        }
    }
}
