//! What a tree needs from the agent that it controls, and the answers that a node can give.

use strum::{IntoStaticStr, VariantArray, VariantNames};

use super::{Arguments, Trace};
use crate::base::random::Random;

/// The answer that a node gives to its parent after each visit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Status {
    /// The condition is true, or the action is done.
    Success,
    /// The condition is false, or the action could not be done.
    Failure,
    /// The node has not finished, and wants to be visited again on the next tick.
    Running,
    /// The node did not run, like a `RunOnce` that has already had its turn. A sequence or a
    /// fallback moves on to its next child.
    Skipped,
}

/// A condition can return `is_true.into()`: `true` becomes success and `false` becomes failure.
impl From<bool> for Status {
    fn from(is_true: bool) -> Self {
        if is_true { Self::Success } else { Self::Failure }
    }
}

/// The agent that a tree decides for. The tree chooses which leaves run, and the actor runs them.
///
/// `Code` is the type that identifies a leaf to the game, such as a string, an enum or a function.
pub trait Actor<Code> {
    /// Tests one condition or performs one action, with the arguments that the tree's file gave.
    fn run_leaf(&mut self, code: Code, arguments: &Arguments) -> Status;

    /// Returns the random numbers that a `RandomFallback` uses to choose a child.
    fn random(&mut self) -> &mut Random;

    /// Tells whether the leaves have used up the work that one tick is allowed. If they have, the
    /// tree stops the tick before its next visit.
    fn is_exhausted(&self) -> bool {
        false
    }

    /// Returns the trace in which to record the visits, or `None` if nobody is watching.
    fn trace(&mut self) -> Option<&mut Trace> {
        None
    }
}
