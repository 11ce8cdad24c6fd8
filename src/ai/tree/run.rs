//! Runs one *tick* of a tree, which is one pass down from the root.
//!
//! A tick is a recursion. To visit a leaf, we ask the actor to run it. To visit a control node, we
//! visit some of its children and combine their statuses. The rule of each control node is a short
//! function in `composites.rs` or `decorators.rs`.
//!
//! A node that returns `Running` remembers where it was, so that the next tick can resume there.
//! If its parent turns to something else in the meantime, the parent *halts* the node, which makes
//! the node forget where it was. Two nodes remember even then: a `SequenceWithMemory` keeps its place,
//! and a `RunOnce` keeps its result. The game is not told when an action is halted. The action is
//! simply not visited any more.

use super::state::NodeState;
use super::{Actor, Arguments, Control, Kind, MAX_VISITS, NodeId, Status, Tree, TreeState};

/// The error of a tick that had to be stopped, because it went over [`MAX_VISITS`] visits or its
/// actor was exhausted. The field is the loop that is most likely to blame. If no loop was running,
/// the field is the node that the tick had reached.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct EndlessLoop(pub NodeId);

/// A visit gives the status of the node, unless the whole tick had to be stopped.
pub(super) type VisitResult = Result<Status, EndlessLoop>;

const ROOT: NodeId = 0;

impl<Code: Copy> Tree<Code> {
    /// Runs one tick for `actor`, and returns the status of the root.
    ///
    /// If the tick has to be stopped, `tree_state` is reset, so the next tick starts afresh.
    pub fn tick(
        &self,
        tree_state: &mut TreeState,
        actor: &mut impl Actor<Code>,
    ) -> Result<Status, EndlessLoop> {
        let states = &mut tree_state.nodes;
        states.resize(self.nodes.len(), NodeState::default());
        let mut tick = Tick { tree: self, states, actor, visits: 0, most_repetitions: 0 };
        let result = tick.visit(ROOT);
        if result.is_err() {
            tree_state.nodes.clear();
        }
        result
    }
}

/// Everything that one tick needs while it runs.
pub(super) struct Tick<'a, Code, A> {
    tree: &'a Tree<Code>,
    /// What the agent remembers about each node, indexed by `NodeId`.
    pub states: &'a mut [NodeState],
    /// The agent that runs the leaves.
    pub actor: &'a mut A,
    /// How many visits this tick has made so far.
    visits: usize,
    /// How many times the suspected endless loop has repeated. Set only while a stopped tick
    /// unwinds, that is, while its error is passed back up to the root.
    pub most_repetitions: usize,
}

impl<'a, Code: Copy, A: Actor<Code>> Tick<'a, Code, A> {
    /// Runs one node, and remembers its status.
    pub fn visit(&mut self, id: NodeId) -> VisitResult {
        self.visits += 1;
        if self.visits > MAX_VISITS || self.actor.is_exhausted() {
            return Err(EndlessLoop(id));
        }
        let index_in_trace = self.actor.trace().map(|trace| trace.begin_visit(id));

        let node = &self.tree.nodes[id];
        let status = match node.kind {
            Kind::Leaf(leaf) => self.actor.run_leaf(leaf.code, &node.arguments),
            Kind::Control(control) => self.run_control(id, control, &node.arguments)?,
        };

        // A node that has finished gets ready for its next visit.
        if status != Status::Running {
            self.reset(id);
        }
        self.states[id].status = Some(status);
        if let Some(trace) = self.actor.trace()
            && let Some(index) = index_in_trace
        {
            trace.end_visit(index, status);
        }
        Ok(status)
    }

    /// Applies the rule of a control node. Many nodes come in pairs that share a function: a
    /// sequence goes on while its children succeed, and a fallback goes on while they fail.
    fn run_control(&mut self, id: NodeId, control: Control, arguments: &Arguments) -> VisitResult {
        use Status::{Failure, Success};
        match control {
            Control::Sequence | Control::SequenceWithMemory => self.resume_while(id, Success),
            Control::Fallback => self.resume_while(id, Failure),
            Control::ReactiveSequence => self.restart_while(id, Success),
            Control::ReactiveFallback => self.restart_while(id, Failure),
            Control::RandomFallback => self.random_fallback(id),
            Control::Parallel => {
                self.parallel(id, arguments.get("success_count"), arguments.get("failure_count"))
            }
            Control::ParallelAll => self.parallel_all(id, arguments.get("max_failures")),
            Control::IfThenElse => self.if_then_else(id),
            Control::WhileDoElse => self.while_do_else(id),
            Control::Inverter => self.replace_status(id, Failure, Success),
            Control::ForceSuccess => self.replace_status(id, Success, Success),
            Control::ForceFailure => self.replace_status(id, Failure, Failure),
            Control::Repeat => self.repeat_while(id, Success, arguments.get("num_cycles")),
            Control::Retry => self.repeat_while(id, Failure, arguments.get("num_attempts")),
            Control::KeepRunningUntilFailure => self.keep_running_until_failure(id),
            Control::RunOnce => self.run_once(id, arguments.get("then_skip") == 1),
            Control::SubTree => self.visit_first_child(id),
            Control::AlwaysSuccess => Ok(Success),
            Control::AlwaysFailure => Ok(Failure),
        }
    }

    /// Returns the children of a node, in the order in which they were written.
    pub fn children(&self, id: NodeId) -> &'a [NodeId] {
        &self.tree.nodes[id].children
    }

    /// Visits the only child of a decorator, or the condition of a node that has branches.
    pub fn visit_first_child(&mut self, id: NodeId) -> VisitResult {
        self.visit(self.children(id)[0])
    }

    /// Forgets the status of a node, and resets the node if it was still running. A node that had
    /// finished was already reset at that time.
    pub fn halt(&mut self, id: NodeId) {
        let was_running = self.states[id].status == Some(Status::Running);
        self.states[id].status = None;
        if was_running {
            self.reset(id);
        }
    }

    /// Halts the children of a node, and sends the node back to its beginning.
    fn reset(&mut self, id: NodeId) {
        for &child in self.children(id) {
            self.halt(child);
        }
        // Keeping the counter is all that makes a `SequenceWithMemory` differ from a `Sequence`.
        let has_memory =
            matches!(self.tree.nodes[id].kind, Kind::Control(Control::SequenceWithMemory));
        if !has_memory {
            self.states[id].counter = 0;
        }
    }
}
