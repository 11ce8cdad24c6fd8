//! The rules of the *composite* nodes, which have several children and choose which ones to visit.

use super::run::{Tick, VisitResult};
use super::{Actor, EndlessLoop, NodeId, Status};

/// The positions of the two branches of an `IfThenElse` or a `WhileDoElse`. The child at position 0
/// is the condition.
const THEN_BRANCH: usize = 1;
const ELSE_BRANCH: usize = 2;

impl<Code: Copy, A: Actor<Code>> Tick<'_, Code, A> {
    /// Runs a sequence or a fallback. The node visits its children in order for as long as they
    /// return `carry_on`, which is success for a sequence and failure for a fallback.
    ///
    /// If a child is still running, the next tick resumes at that child.
    pub fn resume_while(&mut self, id: NodeId, carry_on: Status) -> VisitResult {
        let children = self.children(id);
        while self.states[id].counter < children.len() {
            let child = children[self.states[id].counter];
            let status = self.visit(child)?;
            if status != carry_on && status != Status::Skipped {
                return Ok(status);
            }
            self.states[id].counter += 1;
        }
        self.states[id].counter = 0;
        Ok(self.unless_all_skipped(id, carry_on))
    }

    /// Runs a reactive sequence or a reactive fallback. These start from their first child on every
    /// tick, so an early child such as "Is there danger?" can interrupt a later, running child.
    pub fn restart_while(&mut self, id: NodeId, carry_on: Status) -> VisitResult {
        let children = self.children(id);
        for (position, &child) in children.iter().enumerate() {
            let status = self.visit(child)?;
            if status != carry_on && status != Status::Skipped {
                for &later_child in &children[position + 1..] {
                    self.halt(later_child);
                }
                return Ok(status);
            }
        }
        Ok(self.unless_all_skipped(id, carry_on))
    }

    /// Tries the children in a random order, until one of them succeeds or is still running.
    pub fn random_fallback(&mut self, id: NodeId) -> VisitResult {
        while let Some(child) = self.running_or_random_child(id) {
            let status = self.visit(child)?;
            if status == Status::Success || status == Status::Running {
                return Ok(status);
            }
        }
        Ok(self.unless_all_skipped(id, Status::Failure))
    }

    /// Returns the child that is running, if there is one. Otherwise it picks a child that has not
    /// been tried yet, or returns `None` if all of them have been tried.
    fn running_or_random_child(&mut self, id: NodeId) -> Option<NodeId> {
        let mut untried = Vec::new();
        for &child in self.children(id) {
            match self.states[child].status {
                Some(Status::Running) => return Some(child),
                Some(_) => {}
                None => untried.push(child),
            }
        }
        self.actor.random().pick(&untried)
    }

    /// Visits every child that has not finished, and stops as soon as enough of them have succeeded
    /// or failed. The children take turns within one tick, so no threads are involved.
    pub fn parallel(&mut self, id: NodeId, success_count: i32, failure_count: i32) -> VisitResult {
        let children = self.children(id);
        let successes_needed = threshold(success_count, children.len());
        let failures_needed = threshold(failure_count, children.len());
        for &child in children {
            self.visit_unless_finished(child)?;

            let mut successes = self.count_children(id, Status::Success);
            // A count such as "all the children" does not wait for children that were skipped.
            if success_count < 0 {
                successes += self.count_children(id, Status::Skipped);
            }
            if successes >= successes_needed {
                return Ok(Status::Success);
            }

            let failures = self.count_children(id, Status::Failure);
            let can_still_succeed = children.len() - failures >= successes_needed;
            if failures >= failures_needed || !can_still_succeed {
                return Ok(Status::Failure);
            }
        }
        Ok(self.unless_all_skipped(id, Status::Running))
    }

    /// Lets every child finish, and then fails if at least `max_failures` of them failed. The name comes
    /// from BehaviorTree.CPP, and is misleading: with a value of 1, a single failure is enough.
    /// Unlike `Parallel`, this node never halts a child early.
    pub fn parallel_all(&mut self, id: NodeId, max_failures: i32) -> VisitResult {
        let children = self.children(id);
        for &child in children {
            self.visit_unless_finished(child)?;
        }
        if self.count_children(id, Status::Running) > 0 {
            return Ok(Status::Running);
        }
        let failures = self.count_children(id, Status::Failure);
        let has_failed = failures >= threshold(max_failures, children.len());
        let status = if has_failed { Status::Failure } else { Status::Success };
        Ok(self.unless_all_skipped(id, status))
    }

    /// Lets the first child choose a branch, and does not ask again until that branch has finished.
    pub fn if_then_else(&mut self, id: NodeId) -> VisitResult {
        // The counter holds the chosen branch, or 0 if no branch has been chosen yet.
        if self.states[id].counter == 0 {
            self.states[id].counter = match self.visit_first_child(id)? {
                Status::Success => THEN_BRANCH,
                Status::Failure => ELSE_BRANCH,
                undecided => return Ok(undecided),
            };
        }
        self.visit_branch(id, self.states[id].counter)
    }

    /// Lets the first child choose a branch on every tick, and halts the other branch.
    pub fn while_do_else(&mut self, id: NodeId) -> VisitResult {
        let chosen = match self.visit_first_child(id)? {
            Status::Success => THEN_BRANCH,
            Status::Failure => ELSE_BRANCH,
            undecided => return Ok(undecided),
        };
        let not_chosen = if chosen == THEN_BRANCH { ELSE_BRANCH } else { THEN_BRANCH };
        if let Some(&child) = self.children(id).get(not_chosen) {
            self.halt(child);
        }
        self.visit_branch(id, chosen)
    }

    /// Visits the child at this position. The "else" branch is optional, and a missing one fails.
    fn visit_branch(&mut self, id: NodeId, position: usize) -> VisitResult {
        match self.children(id).get(position) {
            Some(&child) => self.visit(child),
            None => Ok(Status::Failure),
        }
    }

    /// Visits a child of a parallel node, unless the child finished on an earlier tick.
    fn visit_unless_finished(&mut self, child: NodeId) -> Result<(), EndlessLoop> {
        if matches!(self.states[child].status, None | Some(Status::Running)) {
            self.visit(child)?;
        }
        Ok(())
    }

    /// Returns `status`, except that a node whose children were all skipped is skipped too.
    fn unless_all_skipped(&self, id: NodeId, status: Status) -> Status {
        let skipped = self.count_children(id, Status::Skipped);
        if skipped == self.children(id).len() { Status::Skipped } else { status }
    }

    /// Counts the children whose latest status is `status`.
    fn count_children(&self, id: NodeId, status: Status) -> usize {
        let children = self.children(id).iter();
        children.filter(|&&child| self.states[child].status == Some(status)).count()
    }
}

/// Turns a count from a tree file into a number of children. A negative count is taken from the
/// end, so -1 means all the children and -2 means all but one.
fn threshold(count: i32, children: usize) -> usize {
    if count >= 0 { count as usize } else { (children as i32 + 1 + count) as usize }
}
