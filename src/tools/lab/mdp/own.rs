//! A student's `value_sweep` or `q_update`: asking it, and finding the first update at which it differs from ours.

use std::task::{Poll, ready};

use itertools::Itertools;
use serde_json::{Value, json};

use super::story::action_name;
use super::{Mistake, Record, Run, Snapshot};
use crate::ai::learning::{Action, Experience, Outcome, State, Update};
use crate::base::format::rounded;
use crate::base::geometry::Cell;
use crate::base::language::Phrase;
use crate::phrase;
use crate::sim::program::{Conversation, Failure, Reply};

/// A program is asked for at most this many sweeps, or this many updates.
pub const MOST_SWEEPS: usize = 100;
const MOST_UPDATES: usize = 3000;
/// Two numbers are the same if they differ by less than this. Adding in another order changes far less.
const TOLERANCE: f64 = 1e-6;

/// A state's value, or the Q-value of one of its actions.
pub type Entry = (State, Option<Action>);

/// What each step has written. A step is one sweep, or one update.
#[derive(Clone, Debug, PartialEq)]
pub struct Steps(pub Vec<Vec<(Entry, f64)>>);

/// The first number that a program has got wrong.
#[derive(Clone, Debug, PartialEq)]
pub struct Difference {
    /// The number of steps that had been made by then.
    pub frame: usize,
    pub entry: Entry,
    pub own: f64,
    pub right: f64,
    /// The usual mistake that would give exactly the program's numbers, if there is one.
    pub mistake: Option<Mistake>,
}

/// Returns the number of steps for which a program is compared with this run.
pub fn steps_compared(run: &Run) -> usize {
    run.last_frame().min(if run.method.algorithm.is_learner() { MOST_UPDATES } else { MOST_SWEEPS })
}

/// Makes what the message `start` says of the world.
pub fn briefing(run: &Run) -> Value {
    let (world, cell) = (&run.world, |state| run.world.grid.cell(state));
    let outcome = |it: &Outcome| json!([it.probability, cell(it.next), it.reward, it.is_final]);
    let state = |state: State| {
        let actions = run.mdp.outcomes[state].iter().enumerate().map(|(action, outcomes)| {
            json!([action_name(world, state, action), outcomes.iter().map(outcome).collect_vec()])
        });
        json!([cell(state), actions.collect_vec()])
    };
    let states = (0..world.tiles.len()).filter(|&it| world.has_value(it)).map(state).collect_vec();
    json!({"game": super::NAME, "discount": world.discount, "start": cell(world.start), "states": states})
}

/// Makes the message that asks for this many sweeps, or gives this many of our learner's experiences.
pub fn question(run: &Run, count: usize) -> String {
    let (world, cell) = (&run.world, |state| run.world.grid.cell(state));
    let experience = |update: &Update| {
        let Experience { state, action, reward, next, is_final } = update.experience;
        let next_action = update.next_choice.map(|it| action_name(world, next, it.action));
        json!([
            cell(state),
            action_name(world, state, action),
            reward,
            cell(next),
            is_final,
            next_action
        ])
    };
    if !run.method.algorithm.is_learner() || count == 0 {
        return json!({"type": "tick", "tick": 0, "sweeps": count}).to_string();
    }
    let experiences = run.updates()[..count].iter().map(experience).collect_vec();
    json!({"type": "tick", "tick": 0, "alpha": run.method.alpha, "experiences": experiences})
        .to_string()
}

/// Writes the call that makes a step, counted from 1, with the numbers that the board does not show.
pub fn call_in_python(run: &Run, step: usize) -> String {
    let (world, discount) = (&run.world, run.world.discount);
    let Some(update) = run.updates().get(step - 1) else {
        let (noise, reward) = (rounded(world.noise, 6), world.step);
        return format!(
            "value_sweep(mdp, values)  # discount {discount}, noise {noise}, step {reward}"
        );
    };
    let Experience { state, action, reward, next, is_final } = update.experience;
    let [from, to] = [state, next].map(|it| world.grid.cell(it));
    let (action, done) =
        (action_name(world, state, action), if is_final { "True" } else { "False" });
    let next_action = update
        .next_choice
        .map_or("None".into(), |it| format!("{:?}", action_name(world, next, it.action)));
    let experience =
        format!("Experience({from}, {action:?}, {reward}, {to}, {done}, {next_action})");
    format!("q_update(mdp, q, {experience}, {})  # discount {discount}", run.method.alpha)
}

/// Asks the program for this many steps. Returns them, and what it printed.
pub fn ask(
    conversation: &mut Conversation,
    run: &Run,
    count: usize,
) -> Poll<Result<(Steps, String), Failure>> {
    let reply = ready!(conversation.ask(&|| briefing(run), &|| question(run, count)))?;
    let steps = read(&reply, run).filter(|steps| steps.0.len() == count);
    let refusal = || reply.refuse(phrase!("answer-has-no-steps", count));
    Poll::Ready(steps.map(|steps| (steps, reply.log.clone())).ok_or_else(refusal))
}

fn read(reply: &Reply, run: &Run) -> Option<Steps> {
    type Written = ((i32, i32), Option<String>, f64);
    let (steps, world): (Vec<Vec<Written>>, _) =
        (serde_json::from_value(reply.get("steps")).ok()?, &run.world);
    let write = |(at, action, value): Written| {
        let state = Some(Cell::from(at))
            .filter(|&it| world.grid.contains(it))
            .map(|it| world.grid.index(it))?;
        let is_it = |&it: &Action| Some(action_name(world, state, it)) == action.as_deref();
        let action = (0..run.mdp.outcomes[state].len()).find(is_it);
        (action.is_some() == run.method.algorithm.is_learner()).then_some(((state, action), value))
    };
    steps
        .into_iter()
        .map(|step| step.into_iter().map(write).collect())
        .collect::<Option<_>>()
        .map(Steps)
}

impl Steps {
    /// Returns the first steps of our own run.
    pub fn of(run: &Run, count: usize) -> Self {
        Self(match &run.record {
            Record::Sweeps(history) => {
                let written = |values: &Vec<f64>| {
                    (0..).zip(values).map(|(state, &it)| ((state, None), it)).collect()
                };
                // Values that have settled stay as they are.
                (1..=count).map(|frame| written(&history[frame.min(history.len() - 1)])).collect()
            }
            Record::Evaluations(_) => unreachable!("no program is compared with policy iteration"),
            Record::Experiences { updates, .. } => {
                let written = |it: &Update| {
                    vec![(
                        (it.experience.state, Some(it.experience.action)),
                        it.correction.corrected(run.method.alpha),
                    )]
                };
                updates[..count].iter().map(written).collect()
            }
        })
    }

    /// Returns what is known after this many of the steps.
    pub fn at(&self, run: &Run, frame: usize) -> Snapshot {
        let (mut values, mut q) = (vec![0.0; run.mdp.state_count()], run.mdp.zero_table());
        for &((state, action), value) in self.0[..frame].iter().flatten() {
            *action.map_or(&mut values[state], |action| &mut q[state][action]) = value;
        }
        if run.method.algorithm.is_learner() {
            Snapshot::of_table(q)
        } else {
            Snapshot::of_values(&run.mdp, values)
        }
    }

    /// Finds the first entry in which two lists of steps differ. Returns its frame, and both its values.
    pub(super) fn parting(&self, other: &Self, states: usize) -> Option<(usize, Entry, [f64; 2])> {
        let mut tables = [vec![[0.0; 4]; states], vec![[0.0; 4]; states]];
        for (frame, pair) in (1..).zip(self.0.iter().zip(&other.0)) {
            for (table, step) in tables.iter_mut().zip([pair.0, pair.1]) {
                step.iter().for_each(|&((state, action), value)| {
                    table[state][action.unwrap_or(0)] = value
                });
            }
            for &(entry @ (state, action), _) in pair.1.iter().chain(pair.0) {
                let [own, right] = [0, 1].map(|side| tables[side][state][action.unwrap_or(0)]);
                if (own - right).abs() > TOLERANCE * right.abs().max(1.0) {
                    return Some((frame, entry, [own, right]));
                }
            }
        }
        None
    }

    /// Compares these steps with ours.
    pub fn difference(&self, run: &Run) -> Option<Difference> {
        let (frame, entry, [own, right]) =
            self.parting(&Self::of(run, self.0.len()), run.mdp.state_count())?;
        Some(Difference { frame, entry, own, right, mistake: Mistake::behind(run, self) })
    }
}

impl Difference {
    /// Says where the program first differs. The numbers are written as Python prints them.
    pub fn complaint(&self, run: &Run) -> Phrase {
        let ((state, action), count) = (self.entry, self.frame);
        let [own, right] = [self.own, self.right].map(|it| rounded(it, 6).to_string());
        let cell = run.world.grid.cell(state);
        match action.map(|it| action_name(&run.world, state, it)) {
            None => phrase!("sweep-differs", count, cell, own, right),
            Some(action) => phrase!("update-differs", count, cell, action, own, right),
        }
    }
}
