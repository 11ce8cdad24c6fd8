//! The learner of the thesis's 4.3.4 and 5.1. It measures what each strategy does to the score
//! against this player, and picks the one that should bring the match level.

use itertools::Itertools;

use super::meals;
use super::meals::BEST_MEAL;
use crate::ai::tree::{Parameter, Status};
use crate::games::snake::agents::strategies::{BLOCK, ISOLATE, NEAREST, RICHEST, STEAL};
use crate::games::snake::agents::travel::locate;
use crate::games::snake::agents::{Mind, SnakeLeaf, StrategyName, strategies};

pub const LEAVES: &[SnakeLeaf] = &[
    SnakeLeaf::action("LearnFromScores", |mind, _| learn(mind)),
    SnakeLeaf::action("CarryOn", |mind, _| carry_on(mind)),
    SnakeLeaf::action("LevelTheMatch", |mind, node| level_the_match(mind, MARGIN.of(node)))
        .taking(&[MARGIN.port]),
];

/// The lead over the player to aim for, in points.
const MARGIN: Parameter<i32> = Parameter::number("margin", 0, -1000, 1000);

type Choose = fn(&mut Mind) -> Status;

/// Each strategy, with the points a tick that an agent expects of it before it has tried it.
const REPERTOIRE: [(StrategyName, Choose, f64); 6] = [
    (BEST_MEAL, meals::best_meal, 0.36),
    (NEAREST, strategies::nearest, 0.25),
    (RICHEST, strategies::richest, 0.18),
    (STEAL, strategies::steal, 0.12),
    (BLOCK, |mind| strategies::block(mind, PATIENCE), 0.0),
    (ISOLATE, strategies::isolate, 0.0),
];
/// A strategy is kept for this long at most, and a chase lasts as long.
const PATIENCE: u32 = 12;
/// A first guess weighs as much as this many ticks of experience.
const OWN_GUESS_TICKS: f64 = 80.0;
const PLAYER_GUESS_TICKS: f64 = 160.0;
/// The team's best agent is the one that counts, so each aims a little behind the player.
const AIM: f64 = -1.0;
/// Points kept in hand, for each point a tick that the player gains on a middling strategy.
const RESERVE: f64 = 42.0;

/// What came of the ticks spent on one strategy.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Tally {
    ticks: u32,
    own_points: i32,
    player_points: i32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Experience {
    tallies: [Tally; REPERTOIRE.len()],
    /// The strategy in use, and the tick on which it was taken up.
    trying: Option<(usize, u32)>,
    /// The gain that it was taken up for, in thousandths.
    wanted: i32,
    /// Its own score and the player's, when it last looked.
    scores: (i32, i32),
}

/// What an agent has learnt of one strategy.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LearntGain {
    pub strategy: StrategyName,
    pub ticks: u32,
    /// Points a tick that it gains on the player.
    pub gain: f64,
}

impl Experience {
    /// Few ticks prove little, so each mean starts from a guess: the repertoire's for the agent,
    /// and for the player their mean over the whole match.
    pub fn gains(&self) -> [LearntGain; REPERTOIRE.len()] {
        let all_ticks: u32 = self.tallies.iter().map(|tally| tally.ticks).sum();
        let mean = |points: i32, ticks: u32, guess: f64, weight: f64| {
            (f64::from(points) + guess * weight) / (f64::from(ticks) + weight)
        };
        let player_usually =
            mean(self.tallies.iter().map(|tally| tally.player_points).sum(), all_ticks, 0.25, 40.0);
        std::array::from_fn(|index| {
            let ((strategy, _, guess), Tally { ticks, own_points, player_points }) =
                (REPERTOIRE[index], self.tallies[index]);
            let gain = mean(own_points, ticks, guess, OWN_GUESS_TICKS)
                - mean(player_points, ticks, player_usually, PLAYER_GUESS_TICKS);
            LearntGain { strategy, ticks, gain }
        })
    }
}

/// Credits the last tick's points to the strategy that was in use.
pub fn learn(mind: &mut Mind) -> Status {
    let now = (mind.me().score, mind.world.player().map_or(0, |player| player.score));
    let experience = mind.memory.experience.get_or_insert_default();
    if let Some((index, _)) = experience.trying {
        let tally = &mut experience.tallies[index];
        tally.ticks += 1;
        tally.own_points += now.0 - experience.scores.0;
        tally.player_points += now.1 - experience.scores.1;
    }
    experience.scores = now;
    Status::Success
}

/// Goes on with the strategy in use, unless it has arrived or run out of patience.
pub fn carry_on(mind: &mut Mind) -> Status {
    let trying = mind.memory.experience.as_ref().and_then(|experience| experience.trying);
    let (Some((index, since)), Some(intent)) = (trying, mind.memory.intent) else {
        return Status::Failure;
    };
    let is_under_way =
        locate(mind, intent.destination).is_some_and(|goal| goal != mind.me().head());
    match REPERTOIRE[index] {
        _ if !is_under_way || mind.world.tick() >= since + PATIENCE => Status::Failure,
        (BEST_MEAL, weigh_again, _) => {
            record_aim(mind);
            weigh_again(mind)
        }
        _ => Status::Success,
    }
}

fn record_aim(mind: &mut Mind) {
    let wanted = mind.memory.experience.as_ref().map(|it| f64::from(it.wanted) / 1000.0);
    mind.record(|thought| thought.wanted_gain = wanted);
}

fn lead(mind: &Mind) -> f64 {
    f64::from(mind.me().score - mind.world.player().map_or(0, |player| player.score))
}

/// Takes the strategy whose gain is nearest to what would bring this agent's lead to `margin`.
pub fn level_the_match(mind: &mut Mind, margin: i32) -> Status {
    let ticks_left = mind.world.rules().ticks - mind.world.tick();
    let gains = mind.memory.experience.get_or_insert_default().gains();
    // Against a strong player a lead is easier to shed than to win back, so it keeps one in hand.
    let (best, worst) = gains
        .iter()
        .fold((f64::MIN, f64::MAX), |(best, worst), it| (best.max(it.gain), worst.min(it.gain)));
    let aim = f64::from(margin) + AIM - RESERVE * (best + worst) / 2.0;
    let wanted = (aim - lead(mind)) / f64::from(ticks_left.min(PATIENCE));
    let misfit = |&index: &usize| ((gains[index].gain - wanted).abs() * 1e6) as i64;
    for index in (0..gains.len()).sorted_by_key(misfit) {
        let choose = REPERTOIRE[index].1;
        if choose(mind) == Status::Success
            || (index == 0 && meals::open_ground(mind) == Status::Success)
        {
            let experience = mind.memory.experience.get_or_insert_default();
            experience.trying = Some((index, mind.world.tick()));
            experience.wanted = (1000.0 * wanted) as i32;
            record_aim(mind);
            return Status::Success;
        }
    }
    Status::Failure
}
