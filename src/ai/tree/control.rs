//! The built-in nodes that every tree can use, with the children and parameters that each takes.

use strum::{IntoStaticStr, VariantArray, VariantNames};

use super::{Port, TreeFault};
use crate::base::named::Named;

/// A node that is built in, as opposed to a leaf that a game provides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray, VariantNames)]
pub enum Control {
    /// Runs its children in order until one fails, like "and". Resumes at a running child.
    Sequence,
    /// Tries its children in order until one succeeds, like "or". Resumes at a running child.
    /// Many books call this node a *selector*.
    Fallback,
    /// A sequence that starts again from its first child on every tick.
    ReactiveSequence,
    /// A fallback that starts again from its first child on every tick.
    ReactiveFallback,
    /// A sequence that keeps its place even after it fails or is halted.
    SequenceWithMemory,
    /// A fallback that tries its children in a random order.
    RandomFallback,
    /// Runs all its children side by side, until enough of them have succeeded or failed. By default
    /// they must all succeed, and a single failure makes the node fail.
    Parallel,
    /// Runs all its children side by side to their end, and fails if too many of them failed.
    ParallelAll,
    /// Asks its first child, and then runs its second child on success or its third on failure.
    IfThenElse,
    /// Chooses like `IfThenElse`, but asks its first child again on every tick. It is not a loop.
    WhileDoElse,
    /// Turns its child's success into failure and its failure into success, like "not".
    Inverter,
    /// Succeeds when its child finishes, even if the child failed.
    ForceSuccess,
    /// Fails when its child finishes, even if the child succeeded.
    ForceFailure,
    /// Runs its child a given number of times, but stops if the child fails.
    Repeat,
    /// Tries its child up to a given number of times, but stops if the child succeeds.
    #[strum(serialize = "RetryUntilSuccessful")]
    Retry,
    /// Visits its child once on each tick, and keeps running until the child fails.
    KeepRunningUntilFailure,
    /// Lets its child finish once, and does not visit the child after that.
    RunOnce,
    /// Runs another tree from the same file, like a call to a function.
    SubTree,
    /// Succeeds without doing anything.
    AlwaysSuccess,
    /// Fails without doing anything.
    AlwaysFailure,
}

impl Control {
    /// Lists the parameters that this node takes. The range of some of them depends on the number
    /// of `children`: a `Parallel` with three children cannot wait for four successes.
    pub fn parameters(self, children: usize) -> Vec<Port> {
        let most = children as i32;
        // A negative count is taken from the end, so -1 means all the children.
        let count = |name, default| Port { name, default: Some(default), min: -most, max: most };
        // A loop must say how often it repeats, and -1 means for ever.
        let repetitions = |name| Port { name, default: None, min: -1, max: i32::MAX };
        match self {
            Self::Parallel => vec![count("success_count", -1), count("failure_count", 1)],
            Self::ParallelAll => vec![count("max_failures", 1)],
            Self::RunOnce => vec![Port { name: "then_skip", default: Some(1), min: 0, max: 1 }],
            Self::Repeat => vec![repetitions("num_cycles")],
            Self::Retry => vec![repetitions("num_attempts")],
            _ => Vec::new(),
        }
    }

    /// Returns the most children that this node may have in a file. `usize::MAX` means no limit.
    pub fn most_children(self) -> usize {
        match self {
            Self::SubTree | Self::AlwaysSuccess | Self::AlwaysFailure => 0,
            Self::Inverter
            | Self::ForceSuccess
            | Self::ForceFailure
            | Self::Repeat
            | Self::Retry
            | Self::KeepRunningUntilFailure
            | Self::RunOnce => 1,
            Self::IfThenElse | Self::WhileDoElse => 3,
            _ => usize::MAX,
        }
    }

    /// Checks that this node can have `count` children.
    pub(super) fn check_children(self, count: usize) -> Result<(), TreeFault> {
        match self.most_children() {
            0 if count != 0 => Err(TreeFault::NeedsNoChild(self.name().into())),
            1 if count != 1 => Err(TreeFault::NeedsOneChild(self.name().into())),
            3 if count != 2 && count != 3 => Err(TreeFault::NeedsBranches(self.name())),
            usize::MAX if count == 0 => Err(TreeFault::NeedsChildren(self.name().into())),
            _ => Ok(()),
        }
    }
}
