//! The hex game's things, in words.

use super::Match;
use super::agents::{Interaction, Purpose, Score};
use super::rules::{Event, Illegal, Offence, Order, Outcome, World};
use super::{Refusal, agent_letter};
use crate::base::language::{Lang, Phrase, Worded, signed};
use crate::{phrase, say};

impl Worded for Purpose {
    fn phrase(&self) -> Phrase {
        match *self {
            Self::Goal => phrase!("purpose-goal"),
            Self::CrossDoor => phrase!("purpose-cross-door"),
            Self::GetReady => phrase!("purpose-get-ready"),
            Self::Look => phrase!("purpose-look"),
            Self::LookThroughDoor => phrase!("purpose-look-through-door"),
            Self::SearchWalls => phrase!("purpose-search-walls"),
            Self::HoldPlateFor(asker) => phrase!("plate-for", asker = agent_letter(asker)),
        }
    }
}

/// An order is worded as an infinitive, such as "move NE".
impl Worded for Order {
    fn phrase(&self) -> Phrase {
        let Self::Do(verb, side) = *self else { return phrase!("order-wait") };
        phrase!(
            "order-on-side",
            verb = Phrase::label("verb", verb),
            side = Phrase::label("side", side)
        )
    }
}

impl Worded for Illegal {
    fn phrase(&self) -> Phrase {
        let reason = match self.offence {
            Offence::OffTheMap => phrase!("offence-off-the-map"),
            Offence::Wall => phrase!("offence-wall"),
            Offence::Window => phrase!("offence-window"),
            Offence::ShutDoor => phrase!("offence-shut-door"),
            Offence::ForbiddenTile => phrase!("offence-forbidden-tile"),
            Offence::NoDoorToOpen => phrase!("offence-no-door-to-open"),
            Offence::NoDoorToClose => phrase!("offence-no-door-to-close"),
            Offence::NoWallToSearch => phrase!("offence-no-wall-to-search"),
            Offence::SameTileAs(other) => phrase!("same-tile", other = agent_letter(other)),
            Offence::SwapsWith(other) => phrase!("swaps-with", other = agent_letter(other)),
        };
        phrase!("cannot", agent = agent_letter(self.agent), order = self.order, reason)
    }
}

impl Worded for Refusal {
    fn phrase(&self) -> Phrase {
        match *self {
            Self::Illegal(illegal) => illegal.phrase(),
            Self::NoKnownWay(agent) => phrase!("no-known-way", agent = agent_letter(agent)),
            Self::NotBeside(agent) => phrase!("not-beside", agent = agent_letter(agent)),
        }
    }
}

impl Worded for Interaction {
    fn phrase(&self) -> Phrase {
        let name = agent_letter;
        match *self {
            Self::Swapped { agents: [a, b], before, after } => {
                phrase!("swapped", a = name(a), b = name(b), before, after)
            }
            Self::Drafted { helper, plate, asker } => {
                phrase!("drafted", helper = name(helper), plate, asker = name(asker))
            }
            Self::TookOver { agent, from } => {
                phrase!("took-over", agent = name(agent), from = name(from))
            }
            Self::MetHeadOn([a, b]) => phrase!("met-head-on", a = name(a), b = name(b)),
            Self::GaveWay { agent, to } => phrase!("gave-way", agent = name(agent), to = name(to)),
            Self::PlannedAround { agent, around } => {
                phrase!("planned-around", agent = name(agent), around = name(around))
            }
            Self::WaitsAtDoor(agent) => phrase!("waits-at-door", agent = name(agent)),
            Self::KeptGoals => phrase!("kept-goals"),
        }
    }
}

pub fn hex_ending(game: &Match) -> Phrase {
    let world = game.world();
    let (turn, turns) = (world.turn(), phrase!("turns", count = world.turn()));
    match world.outcome() {
        None => phrase!("as-sentence", words = phrase!("turn-of", turn)),
        Some(Outcome::Won) => phrase!("won-in", turns),
        Some(Outcome::OutOfTurns) => phrase!("out-of-turns", turns),
        Some(Outcome::Stuck) if game.setup().program.is_some() => {
            phrase!("program-gave-up", turns)
        }
        Some(Outcome::Stuck) => phrase!("stuck-after", turns),
        Some(Outcome::Illegal(reason)) => phrase!("illegal-in", turn, reason),
    }
}

/// Describes the result of a match in a word or two, for a table.
pub fn hex_result(lang: Lang, world: &World) -> String {
    match world.outcome() {
        None | Some(Outcome::Won) => say!(lang, "turns", count = world.turn()),
        Some(Outcome::OutOfTurns) => say!(lang, "result-out-of-turns"),
        Some(Outcome::Stuck) => say!(lang, "result-stuck"),
        Some(Outcome::Illegal(_)) => say!(lang, "result-illegal"),
    }
}

pub fn hex_event(lang: Lang, event: Event) -> Option<String> {
    let name = agent_letter;
    Some(match event {
        Event::Moved { agent, to, .. } => say!(lang, "moved-to", agent = name(agent), tile = to),
        Event::Handled { open: false, .. } => return None,
        Event::Handled { agent, .. } => say!(lang, "opened-door", agent = name(agent)),
        Event::Searched { agent, found: true, .. } => say!(lang, "found-door", agent = name(agent)),
        Event::Searched { agent, .. } => say!(lang, "found-nothing", agent = name(agent)),
    })
}

/// Writes a score term by term, such as "score −20 = −12×2 travel + 2×2 accessible".
pub fn score_sum(lang: Lang, score: &Score) -> String {
    let terms = score.terms.iter().filter(|&&(_, _, measure)| measure != 0.0);
    let terms = terms.map(|&(term, weight, measure)| {
        format!("{}×{}\u{a0}{}", signed(weight), lang.rounded(measure, 1), lang.label("term", term))
    });
    let terms = Vec::from_iter(terms).join(" + ").replace("+ −", "− ");
    say!(lang, "score-sum", total = signed(score.total.round() as i32), terms)
}
