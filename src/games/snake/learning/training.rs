//! Training: the learner plays match after match, and corrects its values after every move.
//!
//! A match's random numbers come from its seed alone. So training that is stopped after any match, saved
//! and resumed gives exactly the same result as training that goes straight on.

use std::collections::VecDeque;
use std::task::{Poll, ready};

use super::learnt::MOST_MATCHES;
use super::own::{self, Pupil};
use super::{Learnt, Model, Valuation, Viewed};
use crate::ai::learning::{Choice, Correction, epsilon_greedy};
use crate::base::geometry::Direction;
use crate::base::language::{Phrase, Worded};
use crate::base::random::{Random, Stream};
use crate::games::snake::rules::Seat;
use crate::games::snake::{Match, Setup};
use crate::phrase;
use crate::sim::program::{Failure, Launcher, Program};
use crate::sim::{Game, Work};

/// The learner's seat, which is the red snake's.
pub const RED: Seat = 0;
/// The latest ticks are kept for looking back, up to this many, and up to this many bytes.
const MOST_MOMENTS: usize = 720;
const MOST_BYTES: usize = 20_000_000;
const MOST_PRINTED: usize = 100;

pub struct Training {
    /// What had been learnt at the end of the last match. This is what is saved.
    pub learnt: Learnt,
    /// The student's program that is trained, without anything that it has learnt.
    pub program: Option<Program>,
    /// The latest ticks, the oldest first.
    pub moments: VecDeque<Moment>,
    /// The latest things that the student's program has printed, each with its tick.
    pub printed: VecDeque<(u32, String)>,
    /// What had been learnt when this training began. Weights take several matches to diverge, and are
    /// useless long before that is certain, so the learner then goes all the way back to this.
    at_first: Learnt,
    setup: Setup,
    current: Current,
}

/// The match that is under way.
struct Current {
    game: Match,
    /// What has been learnt, including this match's ticks so far.
    model: Model,
    random: Random,
    pupil: Option<Pupil>,
    /// What the learner has seen in the present position, once it has looked.
    sight: Option<Sight>,
    /// The tick that has been played, and not yet learnt from.
    unlearnt: Option<Moment>,
}

/// What looking at a position has given.
pub(super) enum Sight {
    /// There is nothing to see, because the snake is off the board.
    Nothing,
    Viewed(Viewed),
    /// A student's own learner has chosen this move itself, and said this about it.
    Decided(Direction, String),
}

/// One tick of training.
#[derive(Clone)]
pub struct Moment {
    /// The number of the match, counted from 1.
    pub number: usize,
    /// The match as it was before the tick.
    pub game: Match,
    /// The learner's move, unless its snake was off the board.
    pub made: Option<Move>,
}

/// A move, and what was learnt from it.
#[derive(Clone)]
pub struct Move {
    pub way: Direction,
    pub reward: f64,
    pub has_crashed: bool,
    /// How our learner chose the move. A student's own learner has `None`.
    pub chosen: Option<(Valuation, Choice)>,
    /// Our learner's update, and its weights afterwards.
    pub update: Option<(Correction, Vec<f64>)>,
    /// What a student's own learner said about the move.
    pub said: String,
}

/// What one call of [`Training::step`] has finished.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stride {
    HalfATick,
    Tick,
    Match,
}

/// Why training cannot go on. The match that was under way is dropped.
#[derive(Clone, Debug, PartialEq)]
pub struct Halt {
    /// The number of that match, and its tick.
    pub place: (usize, u32),
    pub failure: Box<Failure>,
}

impl Worded for Halt {
    fn phrase(&self) -> Phrase {
        let (number, tick) = self.place;
        phrase!("training-halted", number, tick, failure = *self.failure)
    }
}

impl Training {
    pub(super) fn new(learnt: Learnt, program: Option<Program>, setup: Setup) -> Self {
        let (at_first, current) = (learnt.clone(), Current::new(&learnt, &setup));
        let (moments, printed) = Default::default();
        Self { learnt, program, moments, printed, at_first, setup, current }
    }

    /// Returns the match that is under way, or that comes next.
    pub fn game(&self) -> &Match {
        &self.current.game
    }

    /// Returns what has been learnt up to the latest tick.
    pub fn model(&self) -> &Model {
        &self.current.model
    }

    /// Returns the trained snake as something that can play: a file of ours, or the student's program.
    pub fn work(&self) -> Work {
        match &self.program {
            Some(program) => Work::Python(own::joined(program, &self.learnt)),
            None => Work::Learnt(self.learnt.write()),
        }
    }

    /// Forgets the match that is under way, which will be played again from its start.
    pub fn drop_match(&mut self) {
        self.current = Current::new(&self.learnt, &self.setup);
    }

    /// Does a little of the training. Returns `Pending` while a student's program has yet to answer.
    pub fn step(&mut self, launcher: &dyn Launcher) -> Poll<Result<Stride, Halt>> {
        let outcome = ready!(self.advance(launcher));
        self.printed.extend(self.current.pupil.iter_mut().flat_map(|it| it.printed.drain(..)));
        self.printed.drain(..self.printed.len().saturating_sub(MOST_PRINTED));
        let place = (self.learnt.scores.len() + 1, self.game().tick());
        if self.current.model.has_diverged() {
            self.learnt = self.at_first.clone();
        }
        if matches!(outcome, Err(_) | Ok(Stride::Match)) {
            self.drop_match();
        }
        Poll::Ready(outcome.map_err(|failure| Halt { place, failure: failure.into() }))
    }

    fn advance(&mut self, launcher: &dyn Launcher) -> Poll<Result<Stride, Failure>> {
        let current = &mut self.current;
        if self.learnt.scores.len() >= MOST_MATCHES {
            return Poll::Ready(Err(phrase!("trained-too-long", most = MOST_MATCHES).into()));
        }
        if let Some(program) = self.program.as_ref().filter(|_| current.pupil.is_none()) {
            current.pupil = Some(Pupil::new(launcher, program)?);
        }
        if current.sight.is_none() {
            current.sight = Some(ready!(current.look())?);
        }

        if let Some(mut moment) = current.unlearnt.take() {
            current.learn_from(&mut moment, &self.learnt);
            let has_diverged = current.model.has_diverged();
            self.keep(moment);
            let diverged =
                || phrase!("weights-diverged", alpha = self.learnt.rates.alpha.to_string());
            Poll::Ready(if has_diverged { Err(diverged().into()) } else { Ok(Stride::Tick) })
        } else if current.game.is_over() {
            self.finish_match().map_ok(|()| Stride::Match)
        } else {
            current.play(&self.learnt);
            Poll::Ready(Ok(Stride::HalfATick))
        }
    }

    fn keep(&mut self, moment: Moment) {
        let most = (MOST_BYTES / moment.game.footprint()).clamp(1, MOST_MOMENTS);
        self.moments.push_back(moment);
        self.moments.drain(..self.moments.len().saturating_sub(most));
    }

    fn finish_match(&mut self) -> Poll<Result<(), Failure>> {
        let Current { game, model, pupil, .. } = &mut self.current;
        if let (Model::OwnMemory(memory), Some(pupil)) = (&mut *model, &mut *pupil) {
            *memory = ready!(pupil.memory(game, memory))?;
        }
        let mut learnt = Learnt { model: model.clone(), ..self.learnt.clone() };
        let (red, rivals) = game.world().snakes().split_first().expect("the learner plays");
        learnt.scores.push(red.score);
        let total = f64::from(rivals.iter().map(|snake| snake.score).sum::<i32>());
        learnt.rival_scores.push((total / rivals.len().max(1) as f64).round() as i32);
        learnt.next_seed = learnt.next_seed.wrapping_add(1);
        if let Some((program, pupil)) = self.program.as_ref().zip(pupil.take()) {
            pupil.dismiss();
            own::check_fits(program, &learnt)?;
        }
        self.learnt = learnt;
        Poll::Ready(Ok(()))
    }
}

impl Current {
    fn new(learnt: &Learnt, setup: &Setup) -> Self {
        let seed = learnt.next_seed;
        Self {
            game: Match::new(Setup { seed, ..setup.clone() }),
            model: learnt.model.clone(),
            random: Random::new(seed, Stream::Agent(RED)),
            pupil: None,
            sight: None,
            unlearnt: None,
        }
    }

    fn look(&mut self) -> Poll<Result<Sight, Failure>> {
        let world = self.game.world();
        if let Some(pupil) = &mut self.pupil {
            let made = self.unlearnt.as_ref().and_then(|moment| moment.made.as_ref());
            return pupil.look(&self.game, made.map(|it| it.reward), &mut self.model);
        }
        let viewed = world.snakes()[RED].is_on_board().then(|| self.model.view(world, RED));
        Poll::Ready(Ok(viewed.flatten().map_or(Sight::Nothing, Sight::Viewed)))
    }

    /// Chooses a move, and plays one tick.
    fn play(&mut self, learnt: &Learnt) {
        let before = self.game.clone();
        let me = &before.world().snakes()[RED];
        let (way, chosen, said) = match self.sight.take() {
            Some(Sight::Viewed(viewed)) => {
                let valuation = self.model.value(viewed, me.choices());
                let choice =
                    epsilon_greedy(&valuation.values, learnt.rates.epsilon, &mut self.random);
                (valuation.ways[choice.action], Some((valuation, choice)), String::new())
            }
            Some(Sight::Decided(way, said)) => (way, None, said),
            Some(Sight::Nothing) | None => (me.heading, None, String::new()),
        };
        let mut orders = self.game.decide();
        orders[RED] = way;
        self.game.apply(&orders);

        let after = &self.game.world().snakes()[RED];
        let (reward, has_crashed) = (f64::from(after.score - me.score), !after.is_on_board());
        let made = me.is_on_board().then_some(Move {
            way,
            reward,
            has_crashed,
            chosen,
            update: None,
            said,
        });
        self.unlearnt = Some(Moment { number: learnt.scores.len() + 1, game: before, made });
    }

    /// The end of a match does not end an episode. The learner cannot see the clock, so it must not
    /// conclude that its last move led nowhere.
    fn learn_from(&mut self, moment: &mut Moment, learnt: &Learnt) {
        let Some(made) = &mut moment.made else { return };
        let Some((valuation, choice)) = &made.chosen else { return };
        let next = if let Some(Sight::Viewed(viewed)) = &self.sight { Some(viewed) } else { None };
        let taken = (&valuation.viewed, choice.action);
        let correction = self.model.learn(taken, made.reward, next, learnt.rates);
        made.update = Some((correction, self.model.weights().into()));
    }
}
