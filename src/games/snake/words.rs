//! Snake's things, in words.

use super::agents::{Danger, Letter, Message};
use super::rules::{Cause, Event, Food, Seat, SnakeColour, Winner};
use super::{Match, Player};
use crate::base::geometry::Direction;
use crate::base::language::{Lang, Phrase, Worded, excerpt};
use crate::games::snake::agents::StatementLetter;
use crate::games::snake::reasoning::Statement;
use crate::{phrase, say};

pub fn snake_name(lang: Lang, game: &Match, seat: Seat) -> String {
    match game.world().colour_of(seat) {
        Some(SnakeColour::Red) if game.setup().player == Player::Human => say!(lang, "you"),
        Some(colour) => lang.label("snake-colour", colour),
        None => say!(lang, "snake-number", seat),
    }
}

/// Names a snake in the middle of a sentence, where a person's snake is "your snake".
pub fn snake_in_sentence(lang: Lang, game: &Match, seat: Seat) -> String {
    let is_yours = seat == 0 && game.setup().player == Player::Human;
    if is_yours { say!(lang, "your-snake") } else { snake_name(lang, game, seat) }
}

/// Returns the letter or number drawn on a snake, so that it can be recognised without seeing its
/// colour.
pub fn snake_letter(lang: Lang, game: &Match, seat: Seat) -> String {
    match game.world().colour_of(seat) {
        Some(colour) => lang.label("snake-colour", colour).chars().take(1).collect(),
        None => seat.to_string(),
    }
}

pub fn verdict(lang: Lang, game: &Match) -> String {
    match game.world().winner().filter(|_| !game.world().team().is_empty()) {
        None => say!(lang, "time-up"),
        Some(Winner::Player) if game.setup().player == Player::Human => say!(lang, "you-win"),
        Some(winner) => lang.label("winner", winner),
    }
}

pub fn snake_event(lang: Lang, game: &Match, event: Event) -> String {
    let name = |seat| snake_name(lang, game, seat);
    match event {
        Event::Ate { seat, food } => say!(lang, "ate", name = name(seat), value = food.value),
        Event::Entered { seat } => say!(lang, "entered", name = name(seat)),
        Event::Crashed { seat, cause, .. } => match cause {
            Cause::Wall => say!(lang, "hit-wall", name = name(seat)),
            Cause::Itself => say!(lang, "hit-itself", name = name(seat)),
            Cause::Body(other) | Cause::HeadOn(other) => {
                say!(
                    lang,
                    "hit-other",
                    name = name(seat),
                    other = snake_in_sentence(lang, game, other)
                )
            }
        },
    }
}

/// Names a piece of food, such as "the gold at (4,9)".
pub fn food_name(lang: Lang, food: Food) -> String {
    say!(lang, "food-at", value = food.value, cell = food.at)
}

impl Worded for Danger {
    fn phrase(&self) -> Phrase {
        match *self {
            Self::Pocket(0) => phrase!("teammate-enters"),
            Self::Pocket(count) => phrase!("pocket", steps = phrase!("steps", count)),
            Self::DeadEnd => phrase!("dead-end"),
            Self::Contested => phrase!("contested"),
            Self::Closable(count) => phrase!("closable", steps = phrase!("steps", count)),
        }
    }
}

/// Writes a gain with its sign, such as "+0.12 points".
pub fn gain(lang: Lang, points: f64) -> String {
    let sign = if points < 0.0 { "" } else { "+" };
    say!(lang, "gain", points = format!("{sign}{}", lang.fixed(points, 2)))
}

/// Describes a move, such as "goes up".
pub fn going(lang: Lang, way: Direction) -> String {
    say!(lang, "goes", way = lang.label("direction", way))
}

pub fn letter_kind(lang: Lang, letter: &Letter) -> String {
    match letter.message {
        _ if letter.due.is_none() => say!(lang, "letter-lost"),
        Message::Claim(_) => say!(lang, "letter-claim"),
        Message::Release(_) => say!(lang, "letter-release"),
        Message::Path(_) => say!(lang, "letter-path"),
        Message::Call => say!(lang, "letter-call"),
    }
}

/// A fact goes by the name of its predicate.
pub fn statement_kind(lang: Lang, letter: &StatementLetter) -> String {
    match &letter.message {
        _ if letter.due.is_none() => say!(lang, "letter-lost"),
        Statement::Fact(fact) => excerpt(&fact.name),
        Statement::Rule(_) => say!(lang, "letter-rule"),
    }
}
