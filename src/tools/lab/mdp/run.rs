//! One algorithm's whole run on one world, which can be looked at after any of its steps.
//!
//! A *frame* is the moment after some number of steps. A step is a sweep of value iteration, an evaluation
//! or an improvement of policy iteration, or one experience of a learner.

use super::{Algorithm, Method};
use crate::ai::learning::{
    Action, Evaluation, GridWorld, Mdp, QTable, Rates, SETTLED, State, Update, best_actions,
    highest, improve, largest_change, policy_iteration, q_learning_episode, sarsa_episode,
    value_iteration,
};
use crate::base::geometry::Direction;
use crate::base::language::Phrase;
use crate::base::random::{Random, Stream};
use crate::phrase;

/// These limits keep a run short enough to be made again at every movement of a slider.
pub const MOST_SWEEPS: usize = 5000;
const MOST_EVALUATIONS: usize = 120;
const MOST_EXPERIENCES: usize = 200_000;

pub struct Run {
    pub world: GridWorld,
    pub mdp: Mdp,
    pub method: Method,
    pub record: Record,
}

pub enum Record {
    /// The values after each sweep, starting with the zeros.
    Sweeps(Vec<Vec<f64>>),
    Evaluations(Vec<Evaluation>),
    /// Every update, and the number of updates that had been made at the end of each episode.
    Experiences {
        updates: Vec<Update>,
        ends: Vec<usize>,
    },
}

/// What an algorithm knows in one frame.
#[derive(Clone, Debug, PartialEq)]
pub struct Snapshot {
    pub values: Vec<f64>,
    pub q: QTable,
    /// The actions that the policy may take in each state. There are several if they tie.
    pub policy: Vec<Vec<Action>>,
}

impl Snapshot {
    /// Looks one step ahead from these values.
    pub fn of_values(mdp: &Mdp, values: Vec<f64>) -> Self {
        let q = (0..mdp.state_count()).map(|state| mdp.q_values(&values, state)).collect();
        Self { values, ..Self::of_table(q) }
    }

    pub fn of_table(q: QTable) -> Self {
        let values = q.iter().map(|row| highest(row.iter().copied())).collect();
        Self { values, policy: q.iter().map(|row| best_actions(row)).collect(), q }
    }

    /// Follows the policy from the start as if nothing slipped, until it ends or comes back to a cell.
    /// Returns the cells on the way, and whether it reached an exit.
    pub fn route(&self, world: &GridWorld) -> (Vec<State>, bool) {
        let mut cells = vec![world.start];
        loop {
            let state = cells[cells.len() - 1];
            if self.q[state].len() < 4 {
                return (cells, true);
            }
            let next = world.result(state, Direction::CLOCKWISE[self.policy[state][0]]).next;
            if cells.contains(&next) {
                return (cells, false);
            }
            cells.push(next);
        }
    }
}

impl Run {
    pub fn new(world: &GridWorld, method: Method) -> Self {
        let mdp = world.mdp();
        let record = match method.algorithm {
            Algorithm::ValueIteration => Record::Sweeps(value_iteration(&mdp, MOST_SWEEPS)),
            Algorithm::PolicyIteration => {
                Record::Evaluations(policy_iteration(&mdp, MOST_EVALUATIONS))
            }
            Algorithm::QLearning | Algorithm::Sarsa => learn(&mdp, method),
        };
        Self { world: world.clone(), mdp, method, record }
    }

    pub fn last_frame(&self) -> usize {
        match &self.record {
            Record::Sweeps(history) => history.len() - 1,
            Record::Evaluations(rounds) => 2 * rounds.len(),
            Record::Experiences { updates, .. } => updates.len(),
        }
    }

    /// Returns a learner's updates. The other algorithms have none.
    pub fn updates(&self) -> &[Update] {
        if let Record::Experiences { updates, .. } = &self.record { updates } else { &[] }
    }

    /// Returns the frame at the end of each episode.
    pub fn episode_ends(&self) -> &[usize] {
        if let Record::Experiences { ends, .. } = &self.record { ends } else { &[] }
    }

    /// Returns the episode that a learner's frame lies in, counted from 0, and the steps made in it so far.
    pub fn place_of(&self, frame: usize) -> (usize, usize) {
        let episode = self.episode_ends().partition_point(|&end| end < frame);
        (episode, frame - episode.checked_sub(1).map_or(0, |before| self.episode_ends()[before]))
    }

    /// Returns the frame to show beside a frame of another run. Two learners keep to the same episode.
    pub fn frame_beside(&self, lead: &Self, frame: usize) -> usize {
        let ends = self.episode_ends();
        match (self.method.algorithm.is_learner(), lead.method.algorithm.is_learner()) {
            (false, false) => frame.min(self.last_frame()),
            (true, true)
                if let (episode, steps) = lead.place_of(frame)
                    && episode < ends.len() =>
            {
                let start = episode.checked_sub(1).map_or(0, |before| ends[before]);
                let has_ended = lead.episode_ends()[episode] == frame;
                if has_ended { ends[episode] } else { (start + steps).min(ends[episode]) }
            }
            _ => self.last_frame(),
        }
    }

    pub fn at(&self, frame: usize) -> Snapshot {
        let mdp = &self.mdp;
        match &self.record {
            Record::Sweeps(history) => Snapshot::of_values(mdp, history[frame].clone()),
            Record::Evaluations(rounds) => {
                let Evaluation { policy, values, .. } = &rounds[frame.saturating_sub(1) / 2];
                let is_improved = frame > 0 && frame.is_multiple_of(2);
                let policy =
                    if is_improved { improve(mdp, policy, values) } else { policy.clone() };
                let values = if frame == 0 { vec![0.0; values.len()] } else { values.clone() };
                let policy = policy.into_iter().map(Vec::from_iter).collect();
                Snapshot { policy, ..Snapshot::of_values(mdp, values) }
            }
            Record::Experiences { updates, .. } => {
                let mut q = mdp.zero_table();
                for Update { experience, correction, .. } in &updates[..frame] {
                    q[experience.state][experience.action] =
                        correction.corrected(self.method.alpha);
                }
                Snapshot::of_table(q)
            }
        }
    }

    /// Returns the sum of the rewards in each of a learner's episodes.
    pub fn returns(&self) -> Vec<f64> {
        let starts = [0].into_iter().chain(self.episode_ends().iter().copied());
        let total = |(start, &end): (usize, &usize)| {
            self.updates()[start..end].iter().fold(0.0, |sum, it| sum + it.experience.reward)
        };
        starts.zip(self.episode_ends()).map(total).collect()
    }

    /// Returns the value of the start cell in each frame, or for a learner, at the end of each episode.
    pub fn start_values(&self) -> Vec<f64> {
        let start = self.world.start;
        match &self.record {
            Record::Sweeps(history) => history.iter().map(|values| values[start]).collect(),
            Record::Evaluations(rounds) => [0.0]
                .into_iter()
                .chain(rounds.iter().flat_map(|it| [it.values[start]; 2]))
                .collect(),
            Record::Experiences { updates, ends } => {
                let (mut row, mut values) = (self.mdp.zero_table().swap_remove(start), vec![0.0]);
                for (done, Update { experience, correction, .. }) in (1..).zip(updates) {
                    if experience.state == start {
                        row[experience.action] = correction.corrected(self.method.alpha);
                    }
                    if ends[values.len() - 1] == done {
                        values.push(highest(row.iter().copied()));
                    }
                }
                values
            }
        }
    }

    /// Says why the run was stopped before it had finished, if it was.
    pub fn shortfall(&self) -> Option<Phrase> {
        let cause = if self.world.discount == 1.0 {
            phrase!("undiscounted")
        } else {
            phrase!("barely-discounted")
        };
        match &self.record {
            Record::Sweeps(history) => {
                let [.., before, last] = &history[..] else { return None };
                let count = history.len() - 1;
                (largest_change(before, last) > SETTLED)
                    .then(|| phrase!("values-unsettled", count, cause))
            }
            Record::Evaluations(rounds) => {
                let last = rounds.last()?;
                let is_done = last.is_settled
                    && improve(&self.mdp, &last.policy, &last.values) == last.policy;
                (!is_done).then(|| phrase!("policy-unsettled", count = rounds.len(), cause))
            }
            Record::Experiences { updates, ends } => (ends.len() < self.method.episodes as usize)
                .then(|| {
                    phrase!("too-many-experiences", count = ends.len(), steps = updates.len())
                }),
        }
    }
}

fn learn(mdp: &Mdp, method: Method) -> Record {
    let episode =
        if method.algorithm == Algorithm::Sarsa { sarsa_episode } else { q_learning_episode };
    let rates = Rates { alpha: method.alpha, gamma: mdp.discount, epsilon: method.epsilon };
    let (mut q, mut random) = (mdp.zero_table(), Random::new(method.seed, Stream::Agent(0)));
    let (mut updates, mut ends) = (Vec::new(), Vec::new());
    while ends.len() < method.episodes as usize && updates.len() < MOST_EXPERIENCES {
        updates.extend(episode(mdp, &mut q, rates, &mut random));
        ends.push(updates.len());
    }
    Record::Experiences { updates, ends }
}
