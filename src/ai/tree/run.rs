//! Ticking a tree.

use strum::{IntoStaticStr, VariantArray, VariantNames};

use super::{Arguments, Control, Kind, MAX_VISITS, NodeId, Trace, Tree};
use crate::base::random::Random;

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Status {
    Success,
    Failure,
    /// Not finished: tick it again next time.
    Running,
    /// It did not run, as `RunOnce` does not the second time. Its parent goes on without it.
    Skipped,
}

impl From<bool> for Status {
    fn from(holds: bool) -> Self {
        if holds { Self::Success } else { Self::Failure }
    }
}

/// Whoever a tree decides for. It runs the leaves, and may observe the visits.
pub trait Actor<Code> {
    fn run_leaf(&mut self, code: Code, arguments: &Arguments) -> Status;

    fn random(&mut self) -> &mut Random;

    /// Whether its leaves have done all the work that one tick is allowed.
    fn is_exhausted(&self) -> bool {
        false
    }

    /// Where to record the visits, if anybody is looking.
    fn trace(&mut self) -> Option<&mut Trace> {
        None
    }
}

/// A tick was abandoned at this node, after [`MAX_VISITS`] visits or when its actor was exhausted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct EndlessLoop(pub NodeId);

/// Where one agent stands in a tree. Leaves keep nothing here: their memory is the agent's.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct TreeState(Vec<Place>);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Place {
    /// What the node last returned, until its parent starts over.
    status: Option<Status>,
    /// The child to resume at, or the loops made so far.
    counter: usize,
    /// What a `RunOnce` came to.
    result: Option<Status>,
}

impl TreeState {
    /// Whether a tick would resume somewhere else.
    pub fn differs_from(&self, before: &Self) -> bool {
        let resumption = |place: &Place| (place.counter, place.result);
        self.0.iter().enumerate().any(|(id, place)| {
            resumption(place) != before.0.get(id).map(resumption).unwrap_or_default()
        })
    }
}

impl<Code: Copy> Tree<Code> {
    /// Visits the tree from its root, once.
    pub fn tick(
        &self,
        tree_state: &mut TreeState,
        actor: &mut impl Actor<Code>,
    ) -> Result<Status, EndlessLoop> {
        tree_state.0.resize(self.nodes.len(), Place::default());
        let outcome =
            Tick { tree: self, places: &mut tree_state.0, actor, visits: 0, most_laps: 0 }.visit(0);
        if outcome.is_err() {
            tree_state.0.clear();
        }
        outcome
    }
}

/// A negative count is taken from the end: −1 is all of the children.
fn threshold(count: i32, children: usize) -> usize {
    usize::try_from(count).unwrap_or((children as i32 + count + 1) as usize)
}

type Outcome = Result<Status, EndlessLoop>;

struct Tick<'a, Code, A> {
    tree: &'a Tree<Code>,
    places: &'a mut [Place],
    actor: &'a mut A,
    visits: usize,
    /// Those of the loop that is blamed so far, while an abandoned tick unwinds.
    most_laps: usize,
}

impl<'a, Code: Copy, A: Actor<Code>> Tick<'a, Code, A> {
    fn visit(&mut self, id: NodeId) -> Outcome {
        self.visits += 1;
        if self.visits > MAX_VISITS || self.actor.is_exhausted() {
            return Err(EndlessLoop(id));
        }
        let recorded = self.actor.trace().map(|trace| trace.enter(id));
        let node = &self.tree.nodes[id];
        let status = match node.kind {
            Kind::Leaf(leaf) => self.actor.run_leaf(leaf.code, &node.arguments),
            Kind::Control(control) => self.control(id, control, &node.arguments)?,
        };
        if status != Status::Running {
            self.start_over(id);
        }
        self.places[id].status = Some(status);
        if let Some((trace, index)) = self.actor.trace().zip(recorded) {
            trace.0[index].status = Some(status);
        }
        Ok(status)
    }

    fn control(&mut self, id: NodeId, control: Control, arguments: &Arguments) -> Outcome {
        use Status::{Failure, Running, Success};
        match control {
            Control::Sequence | Control::SequenceWithMemory => self.resume_while(id, Success),
            Control::Fallback => self.resume_while(id, Failure),
            Control::ReactiveSequence => self.restart_while(id, Success),
            Control::ReactiveFallback => self.restart_while(id, Failure),
            Control::RandomFallback => self.try_at_random(id),
            Control::Parallel => {
                self.in_parallel(id, arguments.get("success_count"), arguments.get("failure_count"))
            }
            Control::ParallelAll => self.until_all_finish(id, arguments.get("max_failures")),
            Control::IfThenElse => self.choose_once(id),
            Control::WhileDoElse => self.choose_afresh(id),
            Control::RunOnce => self.run_once(id, arguments.get("then_skip") == 1),
            Control::Inverter => self.decorate(id, Failure, Success),
            Control::ForceSuccess => self.decorate(id, Success, Success),
            Control::ForceFailure => self.decorate(id, Failure, Failure),
            Control::KeepRunningUntilFailure => {
                Ok(if self.visit(self.children(id)[0])? == Failure { Failure } else { Running })
            }
            Control::SubTree => self.decorate(id, Success, Failure),
            Control::Repeat => self.loop_while(id, Success, arguments.get("num_cycles")),
            Control::Retry => self.loop_while(id, Failure, arguments.get("num_attempts")),
            Control::AlwaysSuccess => Ok(Success),
            Control::AlwaysFailure => Ok(Failure),
        }
    }

    fn children(&self, id: NodeId) -> &'a [NodeId] {
        &self.tree.nodes[id].children
    }

    /// Goes on from the child that was running, for as long as children return `carry_on`.
    fn resume_while(&mut self, id: NodeId, carry_on: Status) -> Outcome {
        while let Some(&child) = self.children(id).get(self.places[id].counter) {
            let status = self.visit(child)?;
            if status != carry_on && status != Status::Skipped {
                return Ok(status);
            }
            self.places[id].counter += 1;
        }
        self.places[id].counter = 0;
        Ok(self.unless_all_skipped(id, carry_on))
    }

    /// Starts from the first child on every tick, so an early child can interrupt a later one.
    fn restart_while(&mut self, id: NodeId, carry_on: Status) -> Outcome {
        for (position, &child) in self.children(id).iter().enumerate() {
            let status = self.visit(child)?;
            if status != carry_on && status != Status::Skipped {
                self.children(id)[position + 1..].iter().for_each(|&later| self.halt(later));
                return Ok(status);
            }
        }
        Ok(self.unless_all_skipped(id, carry_on))
    }

    fn try_at_random(&mut self, id: NodeId) -> Outcome {
        loop {
            let running = self.children_with(id, Some(Status::Running)).next();
            let next = running.or_else(|| {
                let untried: Vec<NodeId> = self.children_with(id, None).collect();
                self.actor.random().pick(&untried)
            });
            let Some(child) = next else { return Ok(self.unless_all_skipped(id, Status::Failure)) };
            let status = self.visit(child)?;
            if matches!(status, Status::Success | Status::Running) {
                return Ok(status);
            }
        }
    }

    fn in_parallel(&mut self, id: NodeId, success_count: i32, failure_count: i32) -> Outcome {
        let all = self.children(id).len();
        let threshold = |count| threshold(count, all);
        for &child in self.children(id) {
            if matches!(self.places[child].status, None | Some(Status::Running)) {
                self.visit(child)?;
            }
            let successes = self.children_with(id, Some(Status::Success)).count();
            let failures = self.children_with(id, Some(Status::Failure)).count();
            let excused = if success_count < 0 {
                self.children_with(id, Some(Status::Skipped)).count()
            } else {
                0
            };
            if successes + excused >= threshold(success_count) {
                return Ok(Status::Success);
            }
            if failures >= threshold(failure_count) || all - failures < threshold(success_count) {
                return Ok(Status::Failure);
            }
        }
        Ok(self.unless_all_skipped(id, Status::Running))
    }

    /// Unlike `Parallel`, it halts no child early.
    fn until_all_finish(&mut self, id: NodeId, max_failures: i32) -> Outcome {
        for &child in self.children(id) {
            if matches!(self.places[child].status, None | Some(Status::Running)) {
                self.visit(child)?;
            }
        }
        let count = |status| self.children_with(id, Some(status)).count();
        let is_tolerable =
            count(Status::Failure) < threshold(max_failures, self.children(id).len());
        Ok(if count(Status::Running) > 0 {
            Status::Running
        } else {
            self.unless_all_skipped(id, is_tolerable.into())
        })
    }

    /// The first child chooses between the others, and is not asked again until that one finishes.
    fn choose_once(&mut self, id: NodeId) -> Outcome {
        if self.places[id].counter == 0 {
            self.places[id].counter = match self.visit(self.children(id)[0])? {
                Status::Success => 1,
                Status::Failure => 2,
                undecided => return Ok(undecided),
            };
        }
        self.visit_branch(id, self.places[id].counter)
    }

    /// The same, but it is asked on every tick, and can interrupt the branch that was running.
    fn choose_afresh(&mut self, id: NodeId) -> Outcome {
        let (chosen, other) = match self.visit(self.children(id)[0])? {
            Status::Success => (1, 2),
            Status::Failure => (2, 1),
            undecided => return Ok(undecided),
        };
        self.children(id).get(other).inspect(|&&other| self.halt(other));
        self.visit_branch(id, chosen)
    }

    fn visit_branch(&mut self, id: NodeId, position: usize) -> Outcome {
        self.children(id).get(position).map_or(Ok(Status::Failure), |&child| self.visit(child))
    }

    fn run_once(&mut self, id: NodeId, then_skip: bool) -> Outcome {
        if let Some(result) = self.places[id].result {
            return Ok(if then_skip { Status::Skipped } else { result });
        }
        let status = self.visit(self.children(id)[0])?;
        self.places[id].result =
            matches!(status, Status::Success | Status::Failure).then_some(status);
        Ok(status)
    }

    fn unless_all_skipped(&self, id: NodeId, status: Status) -> Status {
        if self.children_with(id, Some(Status::Skipped)).count() == self.children(id).len() {
            Status::Skipped
        } else {
            status
        }
    }

    fn decorate(&mut self, id: NodeId, on_success: Status, on_failure: Status) -> Outcome {
        Ok(match self.visit(self.children(id)[0])? {
            Status::Success => on_success,
            Status::Failure => on_failure,
            unfinished => unfinished,
        })
    }

    /// A negative `limit` means for ever.
    fn loop_while(&mut self, id: NodeId, again: Status, limit: i32) -> Outcome {
        let first_lap = self.places[id].counter;
        while usize::try_from(limit) != Ok(self.places[id].counter) {
            let laps = self.places[id].counter - first_lap + 1;
            let status =
                self.visit(self.children(id)[0]).map_err(|inner| self.blame(inner, id, laps))?;
            if status != again {
                return Ok(status);
            }
            self.places[id].counter += 1;
        }
        Ok(again)
    }

    /// Of nested loops, the one that went round most often is what the author must change.
    fn blame(&mut self, inner: EndlessLoop, id: NodeId, laps: usize) -> EndlessLoop {
        let is_worse = laps > self.most_laps;
        self.most_laps = self.most_laps.max(laps);
        if is_worse { EndlessLoop(id) } else { inner }
    }

    fn children_with(&self, id: NodeId, status: Option<Status>) -> impl Iterator<Item = NodeId> {
        self.children(id).iter().copied().filter(move |&child| self.places[child].status == status)
    }

    fn halt(&mut self, id: NodeId) {
        if self.places[id].status.take() == Some(Status::Running) {
            self.start_over(id);
        }
    }

    fn start_over(&mut self, id: NodeId) {
        self.children(id).iter().for_each(|&child| self.halt(child));
        if !matches!(self.tree.nodes[id].kind, Kind::Control(Control::SequenceWithMemory)) {
            self.places[id].counter = 0;
        }
    }
}
