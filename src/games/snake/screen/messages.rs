//! What snakes have told each other, and what each therefore believes.

use super::SnakeView;
use crate::ai::messaging;
use crate::base::language::Lang;
use crate::games::snake::agents::{Destination, Message};
use crate::games::snake::reasoning;
use crate::games::snake::rules::Seat;
use crate::games::snake::words::{food_name, gain};
use crate::say;
use crate::sim::Game;
use crate::ui::match_screen::MatchView;
use crate::ui::widgets::{facts, heading};
use crate::ui::{Element, el, inspector};

/// The log is rebuilt by thinking past ticks again. It goes back as far as this many thoughts.
const LOG_THOUGHTS: u32 = 240;
const MOST_LINES: usize = 14;

pub fn panel(lang: Lang, shown: &SnakeView, seat: Seat) -> Element {
    let (beliefs, log) = (beliefs(lang, shown, seat), log(lang, shown));
    el("div.stack")
        .with(
            (!beliefs.is_empty())
                .then(|| heading(say!(lang, "believes", name = shown.name(lang, seat)))),
        )
        .with(facts(beliefs))
        .with(heading(say!(lang, "message-log")))
        .with(inspector::log(lang, log, say!(lang, "no-messages")))
}

pub fn memory(lang: Lang, shown: &SnakeView, seat: Seat) -> Vec<(String, String)> {
    let (thought, world) = (&shown.thoughts()[seat], shown.game().world());
    let own = thought.memory.intent.into_iter().flat_map(|intent| {
        let destination = match intent.destination {
            Destination::Food(id) => {
                world.food_by_id(id).map_or(String::new(), |food| food_name(lang, food))
            }
            Destination::Cell(cell) => cell.to_string(),
            Destination::Player { until, .. } => say!(lang, "player-until", tick = until),
        };
        [
            (
                say!(lang, "strategy-label"),
                format!(
                    "{} {}",
                    lang.say(&intent.strategy),
                    say!(lang, "chosen-on", tick = intent.since)
                ),
            ),
            (say!(lang, "legend-destination"), destination),
        ]
    });
    let gains = thought.memory.experience.iter().flat_map(|experience| experience.gains());
    let gains = gains.map(|it| {
        (
            say!(lang, "learnt-of", strategy = lang.say(&it.strategy)),
            say!(lang, "lesson", gain = gain(lang, it.gain), ticks = it.ticks),
        )
    });
    own.chain(gains)
        .chain(reasoning::view::memory(lang, shown, seat))
        .chain(beliefs(lang, shown, seat))
        .collect()
}

/// Lists what this agent has last heard from each teammate, and whether that is still true.
fn beliefs(lang: Lang, shown: &SnakeView, seat: Seat) -> Vec<(String, String)> {
    let (game, world) = (shown.game(), shown.game().world());
    let memory = if game.is_over() {
        game.agent(seat).map(|agent| agent.memory())
    } else {
        Some(&shown.thoughts()[seat].memory)
    };
    let belief = |other: Seat| {
        let intent = game.agent(other).and_then(|agent| agent.memory().intent);
        let now = shown.thoughts()[other].memory.intent;
        let wants = |food| {
            [intent, now].iter().flatten().any(|it| it.destination == Destination::Food(food))
        };
        match memory.and_then(|memory| memory.last_from(other)) {
            None => say!(lang, "heard-nothing"),
            Some(letter) => match letter.message {
                Message::Claim(food) if world.food_by_id(food.id).is_none() => {
                    say!(lang, "claim-is-eaten", tick = letter.sent)
                }
                Message::Claim(food) if wants(food.id) => {
                    say!(lang, "believed-going", food = food_name(lang, food), tick = letter.sent)
                }
                Message::Claim(food) => {
                    say!(lang, "believed-going", food = food_name(lang, food), tick = letter.sent)
                        + &say!(lang, "but-wrongly")
                }
                Message::Release(_) => say!(lang, "believed-free", tick = letter.sent),
                Message::Call | Message::Path(_) => {
                    say!(lang, "believed-blocking", tick = letter.sent)
                }
            },
        }
    };
    let path = |other: Seat| {
        let letter = memory?.path_from(other)?;
        let Message::Path(trail) = letter.message else { return None };
        Some(say!(lang, "and-path", cell = trail.cells().last()?, tick = letter.sent))
    };
    // What a reasoner has heard is among its beliefs, which have a tab of their own.
    let has_plain_mail = world.team().contains(&seat)
        && game.agent(seat).is_some_and(|agent| !reasoning::reasons(&agent.tree));
    let teammates = world.team().filter(|&other| other != seat && has_plain_mail);
    teammates
        .take(MOST_LINES)
        .map(|other| (shown.name(lang, other), belief(other) + &path(other).unwrap_or_default()))
        .collect()
}

/// Lists the recent messages, the latest first. A message to the whole team is one line.
fn log(lang: Lang, shown: &SnakeView) -> Option<Vec<(String, String)>> {
    // Reasoners fill the log in a tick or two.
    let ticks = if shown.game().has_reasoners() {
        3
    } else {
        LOG_THOUGHTS / shown.game().world().snakes().len() as u32
    };
    let recent = shown.playback.recent_thinking(ticks)?;
    let thoughts = recent.iter().flat_map(|(_, thoughts)| thoughts.iter().rev());
    let lines = thoughts.flat_map(|thought| {
        let told = lines(lang, shown, &thought.told, |name, statement| {
            Some(reasoning::view::statement_line(lang, name, statement))
        });
        told.into_iter().chain(lines(lang, shown, &thought.sent, |name, message| {
            message_line(lang, name, *message)
        }))
    });
    Some(lines.take(MOST_LINES).collect())
}

/// Describes a message for the log. Paths are left out, since they are sent on every tick.
fn message_line(lang: Lang, name: String, message: Message) -> Option<String> {
    match message {
        Message::Claim(food) => Some(say!(lang, "claims", name, food = food_name(lang, food))),
        Message::Release(food) => Some(say!(lang, "releases", name, food = food_name(lang, food))),
        Message::Call => Some(say!(lang, "calls", name)),
        Message::Path(_) => None,
    }
}

/// Makes the log's lines for what one agent sent in one tick, the latest first.
fn lines<M: PartialEq>(
    lang: Lang,
    shown: &SnakeView,
    sent: &[messaging::Letter<M>],
    words: impl Fn(String, &M) -> Option<String>,
) -> Vec<(String, String)> {
    let broadcasts = sent.chunk_by(|a, b| a.message == b.message && a.to < b.to).rev();
    let line = |letters: &[messaging::Letter<M>]| {
        let words = words(shown.name(lang, letters[0].from), &letters[0].message)?;
        Some((
            say!(lang, "tick-label", tick = letters[0].sent),
            with_fate(lang, shown, words, letters),
        ))
    };
    broadcasts.filter_map(line).collect()
}
pub fn with_fate<M>(
    lang: Lang,
    shown: &SnakeView,
    mut line: String,
    letters: &[messaging::Letter<M>],
) -> String {
    let lost: Vec<String> =
        letters.iter().filter(|it| it.due.is_none()).map(|it| shown.name(lang, it.to)).collect();
    if !lost.is_empty() {
        line += &say!(lang, "lost-for", names = lang.all_of(&lost));
    }
    if let Some(due) = letters.iter().find_map(|it| it.due).filter(|&due| due > letters[0].sent) {
        line += &say!(lang, "arrives-on", tick = due);
    }
    line
}
