//! A run in sentences, with the real numbers of each update.

use itertools::Itertools;

use super::{Record, Run, Snapshot};
use crate::ai::learning::grid_world::{Paid, Tile};
use crate::ai::learning::{
    Action, Correction, Experience, GridWorld, MOST_STEPS, Outcome, State, Update, highest,
    improve, largest_change,
};
use crate::base::format::rounded;
use crate::base::geometry::Direction;
use crate::base::language::Lang;
use crate::base::named::Named;
use crate::say;

/// Numbers in a sum have this many decimal places.
const PLACES: u32 = 3;

/// An update that is written out: a heading, a line for each action, and a conclusion.
pub struct Worked {
    pub heading: String,
    pub lines: Vec<(String, String)>,
    pub conclusion: String,
}

/// Returns the name that files and programs give to an action.
pub fn action_name(world: &GridWorld, state: State, action: Action) -> &'static str {
    if world.tiles[state] == Tile::Floor { Direction::CLOCKWISE[action].name() } else { "exit" }
}

/// Tells a run in one language.
#[derive(Clone, Copy)]
pub struct Narrator<'a> {
    pub lang: Lang,
    pub run: &'a Run,
}

impl Narrator<'_> {
    pub fn cell(&self, state: State) -> String {
        self.run.world.grid.cell(state).to_string()
    }

    pub fn action(&self, state: State, action: Action) -> String {
        self.lang.label("action", action_name(&self.run.world, state, action))
    }

    pub fn number(&self, value: f64) -> String {
        self.lang.rounded(value, PLACES)
    }

    /// Says how far the run has come.
    pub fn standing(&self, frame: usize) -> String {
        let lang = self.lang;
        match &self.run.record {
            Record::Sweeps(history) => {
                say!(lang, "sweep-of", count = frame, all = history.len() - 1)
            }
            _ if frame == 0 => say!(lang, "at-the-start"),
            Record::Evaluations(_) if frame % 2 == 1 => {
                say!(lang, "evaluation-number", count = frame.div_ceil(2))
            }
            Record::Evaluations(_) => say!(lang, "improvement-number", count = frame / 2),
            Record::Experiences { .. } => {
                let (episode, step) = self.run.place_of(frame);
                say!(lang, "episode-and-step", episode = episode + 1, step)
            }
        }
    }

    /// Says what the step that led to this frame did.
    pub fn account(&self, frame: usize) -> String {
        let (lang, run) = (self.lang, self.run);
        let shortfall =
            run.shortfall().filter(|_| frame == run.last_frame()).map(|it| lang.say(&it));
        match &run.record {
            Record::Sweeps(_) | Record::Evaluations(_) if let Some(shortfall) = shortfall => {
                shortfall
            }
            Record::Sweeps(_) if frame == 0 => say!(lang, "sweeps-begin"),
            Record::Sweeps(_) if frame == run.last_frame() => {
                let value = self.number(run.start_values()[frame]);
                let settled = say!(lang, "values-settled", count = frame, value);
                [settled].into_iter().chain(self.warning_of_ties()).join(" ")
            }
            Record::Sweeps(history) => {
                let (before, after) = (&history[frame - 1], &history[frame]);
                let change = largest_change(before, after);
                let is_most = |&state: &State| (after[state] - before[state]).abs() == change;
                let state = (0..after.len()).find(is_most).expect("some cell changes most");
                if change < 0.0005 {
                    return say!(lang, "sweep-changes-little", count = frame);
                }
                let [before, after] = [before[state], after[state]].map(|it| self.number(it));
                say!(lang, "sweep-changes", count = frame, cell = self.cell(state), before, after)
            }
            Record::Evaluations(_) if frame == 0 => say!(lang, "policy-begins"),
            Record::Evaluations(rounds) => {
                let round = &rounds[(frame - 1) / 2];
                let improved = improve(&run.mdp, &round.policy, &round.values);
                let count =
                    improved.iter().zip(&round.policy).filter(|(new, old)| new != old).count();
                match (frame % 2 == 1, round.is_settled) {
                    (true, true) => say!(lang, "policy-evaluated", count = round.sweeps),
                    (true, false) => say!(lang, "policy-partly-evaluated", count = round.sweeps),
                    (false, true) if count == 0 => say!(lang, "policy-is-stable"),
                    (false, _) => say!(lang, "policy-improved", count),
                }
            }
            Record::Experiences { .. } if frame == 0 => say!(lang, "learning-begins"),
            Record::Experiences { .. } if frame == run.last_frame() => {
                shortfall.into_iter().chain(self.outcome()).join(" ")
            }
            Record::Experiences { updates, .. } => {
                let update = &updates[frame - 1];
                let is_cut = run.place_of(frame).1 == MOST_STEPS && !update.experience.is_final;
                let cut = is_cut.then(|| say!(lang, "episode-cut-short", count = MOST_STEPS));
                let told = [self.experience(update), self.correction(update)];
                told.into_iter().chain(cut).join(" ")
            }
        }
    }

    /// Warns that the first of the best actions never collects the reward that the start's value promises.
    pub fn warning_of_ties(&self) -> Option<String> {
        let (world, end) = (&self.run.world, self.run.at(self.run.last_frame()));
        let is_free = (world.discount, world.step, world.noise) == (1.0, 0.0, 0.0);
        (is_free && end.values[world.start] > 0.0 && !end.route(world).1)
            .then(|| say!(self.lang, "waiting-is-free"))
    }

    /// Says what a learner has earned lately, and where its greedy policy leads.
    fn outcome(&self) -> [String; 2] {
        let (lang, run, returns) = (self.lang, self.run, self.run.returns());
        let count = returns.len().div_ceil(5);
        let mean = returns.iter().rev().take(count).sum::<f64>() / count as f64;
        let route = match run.at(run.last_frame()).route(&run.world) {
            (cells, true) => {
                let steps = say!(lang, "steps", count = cells.len() - 1);
                say!(lang, "route-reaches", cell = self.cell(cells[cells.len() - 1]), steps)
            }
            (_, false) => say!(lang, "route-loops"),
        };
        [say!(lang, "learner-has-earned", count, mean = lang.rounded(mean, 2)), route]
    }

    /// Says what a learner did and what came of it, without giving its update away.
    pub fn experience(&self, update: &Update) -> String {
        let (lang, Experience { state, action, reward, next, is_final }) =
            (self.lang, update.experience);
        let (cell, action, reward) =
            (self.cell(state), self.action(state, action), self.number(reward));
        let choice = match update.is_exploration && self.run.mdp.outcomes[state].len() > 1 {
            true => say!(lang, "agent-explores", cell, action),
            false => say!(lang, "agent-exploits", cell, action),
        };
        let result = match is_final {
            true => say!(lang, "episode-ends-with", reward),
            false => say!(lang, "agent-ends-up", reward, cell = self.cell(next)),
        };
        let next_action = update
            .next_choice
            .map(|it| say!(lang, "sarsa-will-take", action = self.action(next, it.action)));
        [choice, result].into_iter().chain(next_action).join(" ")
    }

    /// Works out a learner's update.
    pub fn correction(&self, update: &Update) -> String {
        let (lang, Experience { state, action, reward, is_final, .. }) =
            (self.lang, update.experience);
        let (Correction { estimate, future, target }, alpha) =
            (update.correction, self.run.method.alpha);
        let sum = format!(
            "{} + {} × {}",
            self.number(reward),
            self.number(self.run.mdp.discount),
            lang.term(future, PLACES)
        );
        let sum = self.equation(&sum, &[reward, self.run.mdp.discount, future], target);
        let aim = match update.next_choice {
            _ if is_final => say!(lang, "target-at-end", target = self.number(target)),
            Some(_) => say!(lang, "target-of-sarsa", sum),
            None => say!(lang, "target-of-q-learning", sum),
        };
        let step = format!(
            "{} + {} × ({} − {})",
            self.number(estimate),
            self.number(alpha),
            self.number(target),
            lang.term(estimate, PLACES)
        );
        let sum =
            self.equation(&step, &[estimate, alpha, target], update.correction.corrected(alpha));
        format!(
            "{aim} {}",
            say!(
                lang,
                "q-becomes",
                cell = self.cell(state),
                action = self.action(state, action),
                sum
            )
        )
    }

    /// Adds a sum's result. It has "≈" if that result, or any of the sum's numbers, has been rounded.
    fn equation(&self, sum: &str, numbers: &[f64], result: f64) -> String {
        let is_exact =
            numbers.iter().chain([&result]).all(|&it| (rounded(it, PLACES) - it).abs() < 1e-12);
        format!("{sum} {} {}", if is_exact { '=' } else { '≈' }, self.number(result))
    }

    /// Writes out the Q-value of an action, with a term for each of its outcomes.
    pub fn bellman(&self, values: &[f64], state: State, action: Action) -> String {
        let mdp = &self.run.mdp;
        let term = |outcome: &Outcome| {
            let (chance, reward) = (self.number(outcome.probability), self.number(outcome.reward));
            let future = self.lang.term(values[outcome.next], PLACES);
            match outcome.is_final {
                true => format!("{chance} × {}", self.lang.term(outcome.reward, PLACES)),
                false => {
                    format!("{chance} × ({reward} + {} × {future})", self.number(mdp.discount))
                }
            }
        };
        // A line may break between two terms, but not inside one.
        let sum = mdp.outcomes[state][action]
            .iter()
            .map(|it| term(it).replace(' ', "\u{a0}"))
            .join(" + ");
        let numbers = mdp.outcomes[state][action].iter().flat_map(|it| {
            let future = if it.is_final { [0.0; 2] } else { [mdp.discount, values[it.next]] };
            [it.probability, it.reward].into_iter().chain(future)
        });
        self.equation(&sum, &numbers.collect_vec(), mdp.q_value(values, state, action))
    }

    /// Writes out the update of one cell, from the numbers that this frame shows.
    pub fn worked(&self, frame: usize, snapshot: &Snapshot, state: State) -> Worked {
        let (lang, run, cell) = (self.lang, self.run, self.cell(state));
        let actions = 0..snapshot.q[state].len();
        let only = |heading| Worked { heading, lines: Vec::new(), conclusion: String::new() };
        match run.world.tiles[state] {
            Tile::Wall => return only(say!(lang, "cell-is-wall", cell)),
            Tile::Cliff => {
                return only(say!(lang, "cell-is-cliff", cell, reward = run.world.cliff));
            }
            Tile::Exit(reward) if run.world.paid == Paid::Arriving => {
                return only(say!(lang, "cell-pays-on-arrival", cell, reward));
            }
            Tile::Exit(_) | Tile::Floor => {}
        }
        if let Record::Experiences { updates, .. } = &run.record {
            let latest = updates[..frame].iter().rposition(|it| it.experience.state == state);
            let told = |index: usize| {
                let (episode, step) = run.place_of(index + 1);
                let when = say!(lang, "latest-update-was", episode = episode + 1, step);
                [when, self.experience(&updates[index]), self.correction(&updates[index])].join(" ")
            };
            return Worked {
                heading: say!(lang, "q-values-of", cell),
                lines: actions
                    .map(|it| (self.action(state, it), self.number(snapshot.q[state][it])))
                    .collect(),
                conclusion: latest.map_or_else(|| say!(lang, "cell-not-visited"), told),
            };
        }
        let line =
            |action| (self.action(state, action), self.bellman(&snapshot.values, state, action));
        let value = self.number(highest(snapshot.q[state].iter().copied()));
        let conclusion = match &run.record {
            Record::Sweeps(_) => say!(lang, "next-sweep-gives", value, count = frame + 1),
            _ => say!(
                lang,
                "policy-takes",
                value,
                action = self.action(state, snapshot.policy[state][0])
            ),
        };
        Worked {
            heading: say!(lang, "bellman-update-of", cell),
            lines: actions.map(line).collect(),
            conclusion,
        }
    }
}
