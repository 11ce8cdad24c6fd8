//! Keeps the match close by changing strategy. This is called dynamic difficulty adjustment.
//!
//! A match that is won or lost by a wide margin is not much fun. The adaptive agent therefore works
//! out how fast it needs to gain on the player, and picks the strategy that has come closest to
//! that gain so far (see `experience`).
//!
//! Suppose that the agent is 3 points short of the lead that it aims for. To make that up in the
//! next 12 ticks, it needs a gain of 3 / 12 = 0.25 points per tick, so it picks a strong strategy.
//! If it is 3 points over, it needs −0.25, and picks a strategy that lets the player catch up.
//!
//! Sections 4.3.4 and 5.1 of Asselin's thesis propose this learner.

use itertools::Itertools;

use super::experience::{LearntGain, Scores, Trial};
use super::meals::{BEST_MEAL, best_meal};
use super::open_ground::open_ground;
use crate::ai::tree::{Parameter, Status};
use crate::games::snake::agents::strategies::{self, BLOCK, ISOLATE, NEAREST, RICHEST, STEAL};
use crate::games::snake::agents::travel::current_goal;
use crate::games::snake::agents::{Mind, SnakeLeaf, StrategyName};

/// The leaves that this file offers to behaviour trees.
pub const LEAVES: &[SnakeLeaf] = &[
    SnakeLeaf::action("LearnFromScores", |mind, _| learn_from_scores(mind)),
    SnakeLeaf::action("CarryOn", |mind, _| carry_on(mind)),
    SnakeLeaf::action("LevelTheMatch", |mind, node| level_the_match(mind, MARGIN.of(node)))
        .taking(&[MARGIN.port]),
];

/// The lead over the player that the team should aim for, in points.
const MARGIN: Parameter<i32> = Parameter::number("margin", 0, -1000, 1000);

/// The agent keeps a strategy for at most this many ticks before it chooses again.
const TRIAL_TICKS: u32 = 12;
/// Each agent aims this many points below the margin. Only the best agent's score counts for the
/// team, and the best of several scores is usually above their average.
const POINTS_BELOW_MARGIN: f64 = 1.0;
/// The agent keeps in reserve the points that it would lose to the player in this many ticks of
/// a strategy halfway between its best and its worst.
const RESERVE_TICKS: f64 = 42.0;

/// A strategy that the adaptive agent can use.
pub(super) struct Strategy {
    pub name: StrategyName,
    /// The function that chooses a destination by this strategy.
    choose: fn(&mut Mind) -> Status,
    /// The points per tick that the agent expects to win with the strategy before it has tried it.
    pub prior: f64,
}

/// All the strategies that the adaptive agent can use, from the strongest to the weakest.
pub(super) const REPERTOIRE: [Strategy; 6] = [
    Strategy { name: BEST_MEAL, choose: best_meal, prior: 0.36 },
    Strategy { name: NEAREST, choose: strategies::nearest, prior: 0.25 },
    Strategy { name: RICHEST, choose: strategies::richest, prior: 0.18 },
    Strategy { name: STEAL, choose: strategies::steal, prior: 0.12 },
    Strategy { name: BLOCK, choose: |mind| strategies::block(mind, TRIAL_TICKS), prior: 0.0 },
    Strategy { name: ISOLATE, choose: strategies::isolate, prior: 0.0 },
];

/// Credits the latest points to the strategy that was in use. The leaf always succeeds.
fn learn_from_scores(mind: &mut Mind) -> Status {
    let scores = current_scores(mind);
    mind.memory.experience.get_or_insert_default().observe(scores);
    Status::Success
}

/// Returns the agent's score and the player's. If the match has no player, that score is 0.
fn current_scores(mind: &Mind) -> Scores {
    let player = mind.world.player().map_or(0, |player| player.score);
    Scores { own: mind.me().score, player }
}

/// Keeps the strategy in use. The leaf fails when it is time to choose again, because the agent has
/// arrived, its destination is gone, or it has used the strategy for long enough.
fn carry_on(mind: &mut Mind) -> Status {
    let Some(experience) = &mind.memory.experience else { return Status::Failure };
    let Some(trial) = experience.trial else { return Status::Failure };
    let is_on_its_way = current_goal(mind).is_some_and(|goal| goal != mind.me().head());
    if !is_on_its_way || mind.world.tick() >= trial.since + TRIAL_TICKS {
        return Status::Failure;
    }
    // The expert's strategy compares the food again on every tick. The others keep their choice.
    if REPERTOIRE[trial.index].name == BEST_MEAL {
        record_wanted_gain(mind);
        return best_meal(mind);
    }
    Status::Success
}

/// Chooses the strategy whose gain is closest to the gain that the agent needs. If that strategy
/// finds no destination, the next closest is tried, and so on.
fn level_the_match(mind: &mut Mind, margin: i32) -> Status {
    let gains = mind.memory.experience.get_or_insert_default().gains();
    let wanted_gain = wanted_gain(mind, margin, &gains);

    // Floating-point numbers cannot be used as sort keys, so the error is in whole millionths.
    let error_of = |index: usize| ((gains[index].gain - wanted_gain).abs() * 1e6) as i64;
    for index in (0..gains.len()).sorted_by_key(|&index| error_of(index)) {
        if try_strategy(mind, &REPERTOIRE[index]) == Status::Success {
            let experience = mind.memory.experience.get_or_insert_default();
            experience.trial = Some(Trial { index, since: mind.world.tick() });
            experience.wanted_thousandths = (1000.0 * wanted_gain) as i32;
            record_wanted_gain(mind);
            return Status::Success;
        }
    }
    Status::Failure
}

/// Returns the gain, in points per tick, that would bring the agent's lead to its target by the end
/// of the next trial, or by the end of the match if that comes first.
fn wanted_gain(mind: &Mind, margin: i32, gains: &[LearntGain]) -> f64 {
    let mut best_gain = f64::MIN;
    let mut worst_gain = f64::MAX;
    for learnt in gains {
        best_gain = best_gain.max(learnt.gain);
        worst_gain = worst_gain.min(learnt.gain);
    }
    // Against a strong player most gains are negative. A lead is then easy to lose and hard to win
    // back, so the agent keeps some points in reserve. Against a weak player the reserve is
    // negative.
    let reserve = -RESERVE_TICKS * (best_gain + worst_gain) / 2.0;
    let target_lead = f64::from(margin) - POINTS_BELOW_MARGIN + reserve;

    let scores = current_scores(mind);
    let lead = f64::from(scores.own - scores.player);
    let ticks_left = mind.world.rules().ticks - mind.world.tick();
    (target_lead - lead) / f64::from(ticks_left.min(TRIAL_TICKS))
}

/// Lets a strategy choose a destination. When the expert's strategy finds no good meal, it looks
/// for a place to wait, as the expert itself does.
fn try_strategy(mind: &mut Mind, strategy: &Strategy) -> Status {
    let status = (strategy.choose)(mind);
    if status != Status::Success && strategy.name == BEST_MEAL {
        return open_ground(mind);
    }
    status
}

/// Tells the inspector which gain the agent wanted when it chose its strategy.
fn record_wanted_gain(mind: &mut Mind) {
    if let Some(experience) = &mind.memory.experience {
        let wanted_gain = f64::from(experience.wanted_thousandths) / 1000.0;
        mind.record(|thought| thought.wanted_gain = Some(wanted_gain));
    }
}
