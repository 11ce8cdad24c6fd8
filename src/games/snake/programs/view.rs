//! The mail of programs, in words.

use crate::base::language::{Lang, excerpt};
use crate::games::snake::Match;
use crate::games::snake::agents::Note;
use crate::games::snake::rules::Seat;
use crate::games::snake::screen::{SnakeView, with_fate};
use crate::games::snake::words::snake_name;
use crate::say;
use crate::sim::Game;
use crate::ui::match_screen::ShownMatch;

const LOG_TICKS: u32 = 12;

/// What a seat reads in the coming tick, and then what it sends.
pub fn mail_of(lang: Lang, shown: &SnakeView, seat: Seat) -> Vec<(String, String)> {
    let game = shown.game();
    let received = game.inbox_of(seat).into_iter().map(|note| {
        (
            say!(lang, "note-from", name = snake_name(lang, game, note.from), tick = note.sent),
            note.message.to_string(),
        )
    });
    let sent =
        game.exchange_of(seat).into_iter().flat_map(|it| it.answer.send.iter().zip(&it.sent));
    let sent = sent.map(|(message, notes)| {
        (recipients(lang, game, notes), with_fate(lang, shown, message.body.clone(), notes))
    });
    received.chain(sent).collect()
}

fn recipients(lang: Lang, game: &Match, notes: &[Note]) -> String {
    match notes {
        [] => say!(lang, "note-not-sent"),
        [note] => say!(lang, "note-to", name = snake_name(lang, game, note.to)),
        _ => say!(lang, "note-to", name = say!(lang, "the-team")),
    }
}

/// Lists the messages that programs have sent in the last few ticks, the latest first.
pub fn log(lang: Lang, shown: &SnakeView) -> Vec<(String, String)> {
    let mut lines = Vec::new();
    shown.timeline().revisit(shown.tick().saturating_sub(LOG_TICKS)..=shown.tick(), |game| {
        for notes in game.exchanges().iter().flat_map(|it| &it.sent).filter(|it| !it.is_empty()) {
            let words = format!(
                "{} → {}",
                snake_name(lang, game, notes[0].from),
                excerpt(&notes[0].message)
            );
            lines.push((
                say!(lang, "tick-label", tick = game.tick()),
                with_fate(lang, shown, words, notes),
            ));
        }
    });
    lines.reverse();
    lines
}
