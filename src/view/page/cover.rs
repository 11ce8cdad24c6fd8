//! What lies over the board before and after a match.

use super::widgets::{button, primary};
use crate::app::{Action, App, Phase};
use crate::snake::Player;
use crate::view::node::el;
use crate::view::{Element, snake};

pub fn cover(app: &App) -> Option<Element> {
    let content = match app.phase {
        Phase::Ready => welcome(app),
        Phase::Countdown(count) => el("div.count").with(count.to_string()),
        Phase::Over => ending(app),
        Phase::Playing | Phase::Paused => return None,
    };
    Some(el("div.cover").with(content))
}

fn welcome(app: &App) -> Element {
    let lang = app.lang();
    let (start, instructions) = if app.table.has_human() {
        let keys = el("span.with-keys").with(lang.snake_with_keys());
        let swipes = el("span.with-touch").with(lang.snake_with_swipes());
        (lang.play(), el("p").with(keys).with(swipes))
    } else {
        (lang.watch(), el("p").with(lang.snake_watched()))
    };
    el("div.card.welcome")
        .with(primary(start, Action::TogglePause))
        .with(instructions)
        .with(change_of_seat(app))
}

fn ending(app: &App) -> Element {
    let lang = app.lang();
    let again = if app.table.has_human() { lang.play_again() } else { lang.another_match() };
    let buttons = el("div.row")
        .with(primary(again, Action::PlayAgain))
        .with(button(lang.review(), Action::StepBack))
        .with(change_of_seat(app));
    el("div.card")
        .with(el("h2").with(lang.verdict(app.table.game())))
        .with(snake::result(app))
        .with(buttons)
}

fn change_of_seat(app: &App) -> Option<Element> {
    let (text, player) = match app.settings.setup.player {
        Player::None => return None,
        Player::Human => (app.lang().watch_agents(), Player::Nearest),
        _ => (app.lang().play_yourself(), Player::Human),
    };
    Some(button(text, Action::PlayAs(player)))
}
