//! A limit on work, which stops a program such as `n(0). n(X+1) :- n(X).` from running for ever.

use std::cell::Cell;

use super::LogicFault;

/// Counts the steps of a run. We count steps instead of measuring time, so that a run stops at the
/// same point on every computer.
pub struct Budget {
    most_steps: u64,
    /// The steps taken so far. A `Cell` lets every level of a recursive join add to the count
    /// through a shared reference.
    spent: Cell<u64>,
}

impl Budget {
    /// Makes a budget that allows this many steps.
    pub fn new(most_steps: u64) -> Self {
        Self { most_steps, spent: Cell::new(0) }
    }

    /// Counts some more steps, and fails if the total is now over the limit.
    pub fn spend(&self, steps: u64) -> Result<(), LogicFault> {
        self.spent.set(self.spent.get() + steps);
        if self.spent.get() > self.most_steps {
            return Err(LogicFault::Unfinished(self.most_steps));
        }
        Ok(())
    }
}
