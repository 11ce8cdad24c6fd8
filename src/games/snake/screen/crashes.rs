//! What a snake is about to crash into, or has crashed into. The rules say which, not the agents.

use super::SnakeView;
use crate::base::geometry::{Cell, Direction};
use crate::base::language::Lang;
use crate::games::snake::agents::{MoveReason, Thought};
use crate::games::snake::rules::{Cause, Seat};
use crate::games::snake::words::snake_in_sentence;
use crate::say;
use crate::sim::Game;
use crate::ui::match_screen::ShownMatch;

pub fn explain(lang: Lang, shown: &SnakeView, seat: Seat) -> Option<String> {
    let sentences = match shown.game().world().snakes()[seat].crashed_on {
        Some(tick) => past(lang, shown, seat, tick),
        None => coming(lang, shown, seat),
    };
    Some(Vec::from_iter(sentences?.into_iter().flatten()).join(" "))
}

fn past(lang: Lang, shown: &SnakeView, seat: Seat, tick: u32) -> Option<[Option<String>; 3]> {
    let snake = &shown.game().world().snakes()[seat];
    let (cell, cause, mut was_misled) = (snake.head(), snake.last_crash?, false);
    shown
        .timeline()
        .revisit(tick - 1..=tick - 1, |game| was_misled = is_misled(&game.thinking()[seat], cell));
    let what = match cause {
        Cause::HeadOn(other) => {
            say!(lang, "entered-too", other = snake_in_sentence(lang, shown.game(), other), cell)
        }
        _ => obstacle(lang, shown, cause, cell),
    };
    Some([
        Some(say!(lang, "crashed-on", tick, what)),
        was_misled.then(|| say!(lang, "saw-as-free")),
        None,
    ])
}

fn coming(lang: Lang, shown: &SnakeView, seat: Seat) -> Option<[Option<String>; 3]> {
    let mut world = Some(shown.game().world().clone()).filter(|world| !world.is_over())?;
    // What a program will do is not known until it has answered.
    if shown.timeline().is_waiting() {
        return None;
    }
    world.step(&coming_orders(shown));
    let snake = &world.snakes()[seat];
    let (cell, cause) = (snake.head(), snake.last_crash.filter(|_| !snake.is_on_board())?);
    let what = match cause {
        Cause::HeadOn(other) => {
            say!(lang, "enters-too", other = snake_in_sentence(lang, shown.game(), other), cell)
        }
        _ => obstacle(lang, shown, cause, cell),
    };
    let is_up_to_person = shown.has_human()
        && shown.playback.recorded().is_none()
        && (seat == 0 || cause == Cause::HeadOn(0));
    Some([
        Some(say!(lang, "crash-ahead", what)),
        is_misled(&shown.thoughts()[seat], cell).then(|| say!(lang, "saw-as-free")),
        is_up_to_person.then(|| say!(lang, "unless-you-turn")),
    ])
}

fn coming_orders(shown: &SnakeView) -> Vec<Direction> {
    let thinkers = shown.thoughts().iter().zip(shown.game().world().snakes());
    let mut orders =
        Vec::from_iter(thinkers.map(|(thought, snake)| thought.order.unwrap_or(snake.heading)));
    shown.game().exchanges().iter().for_each(|it| orders[it.answer.seat] = it.order);
    orders[0] = shown.next_turn().unwrap_or(orders[0]);
    shown.playback.recorded().cloned().unwrap_or(orders)
}

/// Says whether the thesis's A*, which sees only where snakes are now, led the snake onto this cell.
fn is_misled(thought: &Thought, cell: Cell) -> bool {
    thought.reason == MoveReason::Path
        && !thought.has_forecast()
        && thought.path.get(1) == Some(&cell)
}

fn obstacle(lang: Lang, shown: &SnakeView, cause: Cause, cell: Cell) -> String {
    match cause {
        Cause::Wall => say!(lang, "into-wall"),
        Cause::Itself => say!(lang, "into-itself", cell),
        Cause::Body(other) | Cause::HeadOn(other) => {
            say!(lang, "into-body", other = snake_in_sentence(lang, shown.game(), other), cell)
        }
    }
}
