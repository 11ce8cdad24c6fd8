//! "What decided it": a few moments of a finished match, found by playing it through again.

use std::cmp::Reverse;

use itertools::Itertools;

use crate::games::snake::Match;
use crate::games::snake::agents::Drawback;
use crate::games::snake::rules::{Cause, Event, Food};
use crate::games::snake::screen::crashes::culprit;
use crate::games::snake::screen::{Lang, Seat, SnakeView, World};
use crate::say;
use crate::sim::Game;
use crate::sim::Timeline;
use crate::ui::match_screen::{MatchControls, MatchView};

const MOST_SHOWN: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TurningPoint {
    /// The tick before it, when the thoughts that led to it can be seen.
    pub tick: u32,
    /// A meal or a crash.
    pub event: Event,
    pub twist: Option<Twist>,
    /// From then on the first of these had more points than the second.
    pub lead: Option<[Seat; 2]>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Twist {
    /// This agent was heading for the food that another ate.
    Wanted(Seat),
    /// On that tick, this agent turned the food down because the eater had claimed it.
    Left(Seat, u32),
}

/// In the order in which they happened. A match that is too large to play through at once has none.
pub fn of(timeline: &Timeline<Match>) -> Vec<TurningPoint> {
    let world = timeline.now().world();
    // Of equals, the player counts as the winner's rival.
    let ranked = (0..world.snakes().len())
        .sorted_by_key(|&seat| Reverse((world.snakes()[seat].score, seat)))
        .collect_vec();
    let winner = ranked[0];
    let rival =
        if world.player().is_some() && winner != 0 { Some(0) } else { ranked.get(1).copied() };
    let all = every_event(timeline, [winner, rival.unwrap_or(winner)]);
    let lead = all.iter().rfind(|it| it.lead.is_some()).filter(|_| {
        rival.is_some_and(|rival| world.snakes()[rival].score < world.snakes()[winner].score)
    });
    // Of equals, the one nearest to where the match turned.
    let nearness =
        |it: &TurningPoint| Reverse(it.tick.abs_diff(lead.map_or(world.tick(), |lead| lead.tick)));
    let others = || {
        all.iter()
            .filter(|it| Some(it.tick) != lead.map(|lead| lead.tick))
            .map(|&it| TurningPoint { lead: None, ..it })
    };
    let crashes = others().filter(|it| matches!(it.event, Event::Crashed { seat, .. } if Some(seat) == rival.or(Some(winner))));
    let meal = |it: TurningPoint| match it.event {
        Event::Ate { seat, food } if seat == winner => Some((food.value, it)),
        _ => None,
    };
    let meals = others()
        .filter_map(meal)
        .sorted_by_key(|(value, it)| Reverse((*value, it.twist.is_some(), nearness(it))));
    let chosen = lead
        .copied()
        .into_iter()
        .chain(crashes.max_by_key(nearness))
        .chain(meals.map(|(_, it)| it));
    let chosen = chosen
        .unique_by(|it| it.tick)
        .take(MOST_SHOWN)
        .map(|it| TurningPoint { twist: it.twist.or_else(|| left_by(timeline, it)), ..it });
    chosen.sorted_by_key(|it| it.tick).collect()
}

/// `lead` marks each event of the two by which the first went ahead of the second.
fn every_event(timeline: &Timeline<Match>, pair: [Seat; 2]) -> Vec<TurningPoint> {
    let (mut all, mut before) = (Vec::new(), None::<World>);
    let is_ahead = |world: &World| world.snakes()[pair[0]].score > world.snakes()[pair[1]].score;
    timeline.revisit(0..=timeline.end(), |game| {
        let Some(mut world) = before.replace(game.world().clone()) else { return };
        let (tick, has_overtaken) = (world.tick(), !is_ahead(&world) && is_ahead(game.world()));
        for event in world.step(&timeline.orders()[tick as usize]) {
            let (is_to_the_good, twist) = match event {
                Event::Ate { seat, food } => (
                    seat == pair[0],
                    game.agent_after(food.id).filter(|&agent| agent != seat).map(Twist::Wanted),
                ),
                Event::Crashed { seat, .. } => (seat == pair[1], None),
                Event::Entered { .. } => continue,
            };
            all.push(TurningPoint {
                tick,
                event,
                twist,
                lead: (has_overtaken && is_to_the_good).then_some(pair),
            });
        }
    });
    all
}

/// Looks through the team's thoughts while the eater was on its way.
fn left_by(timeline: &Timeline<Match>, point: TurningPoint) -> Option<Twist> {
    const TICKS_ON_THE_WAY: u32 = 30;
    let Event::Ate { seat: eater, food } = point.event else { return None };
    let is_left = |&(passed, drawback): &(Food, Drawback)| {
        let holder = match drawback {
            Drawback::Claimed(letter) => Some(letter.from),
            Drawback::LeftTo(seat) => Some(seat),
            _ => None,
        };
        passed.id == food.id && holder == Some(eater)
    };
    let mut twist = None;
    timeline.revisit(point.tick.saturating_sub(TICKS_ON_THE_WAY)..=point.tick, |game| {
        twist = twist.or_else(|| {
            Some(Twist::Left(
                game.thinking().iter().position(|it| it.passed_over.iter().any(is_left))?,
                game.tick(),
            ))
        });
    });
    twist
}

impl TurningPoint {
    /// The tick and the snake whose thoughts explain it best.
    pub fn witness(&self) -> (u32, Seat) {
        match (self.twist, self.event) {
            (Some(Twist::Left(seat, tick)), _) => (tick, seat),
            (Some(Twist::Wanted(seat)), _) => (self.tick, seat),
            (
                None,
                Event::Ate { seat, .. } | Event::Crashed { seat, .. } | Event::Entered { seat },
            ) => (self.tick, seat),
        }
    }

    pub fn in_words(&self, lang: Lang, shown: &SnakeView) -> String {
        // A catalogue chooses its grammar by `who`.
        let who = |seat| if seat == 0 && shown.has_human() { "you" } else { "agent" };
        let deed = match self.event {
            Event::Ate { seat, food } => say!(
                lang,
                "took",
                who = who(seat),
                name = shown.name(lang, seat),
                value = food.value
            ),
            Event::Crashed { seat, cause, .. } => {
                let how = match cause {
                    Cause::Wall => say!(lang, "into-wall"),
                    Cause::Itself => say!(lang, "into-own-body", who = who(seat)),
                    Cause::Body(other) => {
                        say!(lang, "into-other", other = culprit(lang, shown, other))
                    }
                    Cause::HeadOn(other) => {
                        say!(lang, "head-on-with", other = culprit(lang, shown, other))
                    }
                };
                say!(lang, "crashed-how", who = who(seat), name = shown.name(lang, seat), how)
            }
            Event::Entered { .. } => String::new(),
        };
        let twist = self.twist.map_or(String::new(), |twist| match twist {
            Twist::Wanted(seat) => say!(lang, "which-was-wanted", name = shown.name(lang, seat)),
            Twist::Left(seat, _) => say!(lang, "which-was-left", name = shown.name(lang, seat)),
        });
        let lead = self.lead.map(|[ahead, behind]| match (who(ahead), who(behind)) {
            ("you", _) => say!(lang, "you-stayed-ahead", name = shown.name(lang, behind)),
            (_, "you") => say!(lang, "stayed-ahead-of-you", name = shown.name(lang, ahead)),
            _ => say!(
                lang,
                "stayed-ahead",
                name = shown.name(lang, ahead),
                other = shown.name(lang, behind)
            ),
        });
        [format!("{deed}{twist}.")].into_iter().chain(lead).join(" ")
    }
}
