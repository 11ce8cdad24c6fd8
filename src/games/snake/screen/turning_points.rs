//! "What decided it": a few moments of a finished match, found by playing it through again.

use std::cmp::Reverse;

use itertools::Itertools;

use crate::games::snake::Match;
use crate::games::snake::agents::Drawback;
use crate::games::snake::rules::{Cause, Event, Food};
use crate::games::snake::screen::{Lang, Seat, SnakeView};
use crate::games::snake::words::snake_in_sentence;
use crate::say;
use crate::sim::{Game, Timeline};
use crate::ui::match_screen::{MatchView, ShownMatch};

const MOST_SHOWN: usize = 3;
/// How many of the winner's most valuable meals are checked for a twist.
const MEALS_LOOKED_INTO: usize = 6;
/// The largest match that is searched for turning points, measured as ticks times snakes.
const MOST_MOVES: usize = 100_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TurningPoint {
    /// The tick just before the event, when the thoughts that led to it can be seen.
    pub tick: u32,
    /// A meal or a crash.
    pub event: Event,
    pub twist: Option<Twist>,
    /// The two snakes between which the lead changed, if it did. The first is the one that went ahead.
    pub lead: Option<[Seat; 2]>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Twist {
    /// This agent was heading for the food that another ate.
    Wanted(Seat),
    /// This agent turned the food down on the given tick, because the eater had claimed it.
    Left(Seat, u32),
}

/// Finds the turning points of a match, in the order in which they happened. A match that is too
/// large to replay quickly has none.
pub fn of(timeline: &Timeline<Match>) -> Vec<TurningPoint> {
    let world = timeline.now().world();
    if timeline.end() as usize * world.snakes().len() > MOST_MOVES {
        return Vec::new();
    }
    // If scores are equal, the later seat ranks higher, so the player counts as the winner's rival.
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
    // Between equally good events, the one nearest to the last change of lead is chosen.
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
    let with_story = |it: TurningPoint| TurningPoint { twist: wanted_by(timeline, it), ..it };
    let meals =
        others().filter_map(meal).sorted_by_key(|(value, it)| Reverse((*value, nearness(it))));
    let (told, plain): (Vec<_>, Vec<_>) = meals
        .take(MEALS_LOOKED_INTO)
        .map(|(_, it)| with_story(it))
        .partition(|it| it.twist.is_some());
    let chosen = lead
        .copied()
        .map(with_story)
        .into_iter()
        .chain(crashes.max_by_key(nearness))
        .chain(told)
        .chain(plain);
    let chosen = chosen
        .unique_by(|it| it.tick)
        .take(MOST_SHOWN)
        .map(|it| TurningPoint { twist: it.twist.or_else(|| left_by(timeline, it)), ..it });
    chosen.sorted_by_key(|it| it.tick).collect()
}

/// Lists every meal and crash.
/// `lead` is set on each event that put the first of `pair` ahead of the second.
fn every_event(timeline: &Timeline<Match>, pair: [Seat; 2]) -> Vec<TurningPoint> {
    let is_ahead =
        |game: &Match| game.world().snakes()[pair[0]].score > game.world().snakes()[pair[1]].score;
    let (mut all, mut was_ahead) = (Vec::new(), is_ahead(timeline.start()));
    timeline.retrace(|game, events| {
        let has_overtaken = !std::mem::replace(&mut was_ahead, is_ahead(game)) && is_ahead(game);
        for event in events {
            let is_to_the_good = match event {
                Event::Ate { seat, .. } => seat == pair[0],
                Event::Crashed { seat, .. } => seat == pair[1],
                Event::Entered { .. } => continue,
            };
            all.push(TurningPoint {
                tick: game.tick() - 1,
                event,
                twist: None,
                lead: (has_overtaken && is_to_the_good).then_some(pair),
            });
        }
    });
    all
}

fn wanted_by(timeline: &Timeline<Match>, point: TurningPoint) -> Option<Twist> {
    let (Event::Ate { seat: eater, food }, mut agent) = (point.event, None) else { return None };
    timeline.revisit(point.tick + 1..=point.tick + 1, |game| agent = game.agent_after(food));
    agent.filter(|&agent| agent != eater).map(Twist::Wanted)
}

/// Looks for an agent that left this food to the eater, while the eater was on its way.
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
                    Cause::Wall => say!(lang, "into-a-wall"),
                    Cause::Itself => say!(lang, "into-own-body", who = who(seat)),
                    Cause::Body(other) => {
                        say!(
                            lang,
                            "into-other",
                            other = snake_in_sentence(lang, shown.game(), other)
                        )
                    }
                    Cause::HeadOn(other) => {
                        say!(
                            lang,
                            "head-on-with",
                            other = snake_in_sentence(lang, shown.game(), other)
                        )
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
