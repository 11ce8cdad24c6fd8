//! What lies over the board before and after a match.

use std::cmp::Reverse;

use super::Lang;
use super::panels::{listed_seats, snake_badge};
use crate::app::{Action, App, PlayState, SnakeView};
use crate::base::language::signed;
use crate::base::named::Named;
use crate::games::snake::rules::Seat;
use crate::games::snake::words::{snake_name, verdict};
use crate::games::snake::{Player, Team};
use crate::say;
use crate::settings::Key;
use crate::view::html::el;
use crate::view::widgets::{button, primary};
use crate::view::{Element, widgets};

pub fn card(app: &App, table: &SnakeView) -> Option<Element> {
    match app.phase {
        PlayState::Ready => Some(welcome(app, table)),
        PlayState::Over => Some(ending(app, table)),
        _ => None,
    }
}

fn welcome(app: &App, table: &SnakeView) -> Element {
    let lang = app.lang();
    let (start, instructions) = if table.has_human() {
        let keys = el("span.with-keys").with(say!(lang, "snake-with-keys"));
        let swipes = el("span.with-touch").with(say!(lang, "snake-with-swipes"));
        (say!(lang, "play"), el("p").with(keys).with(swipes))
    } else {
        (say!(lang, "watch"), el("p").with(say!(lang, "snake-watched")))
    };
    el("div.card.welcome")
        .with(primary(start, Action::TogglePause))
        .with(instructions)
        .with(difficulties(app, table))
        .with(change_of_seat(app, table))
}

fn ending(app: &App, table: &SnakeView) -> Element {
    let lang = app.lang();
    let again =
        if table.has_human() { say!(lang, "play-again") } else { say!(lang, "another-match") };
    let buttons = el("div.row")
        .with(primary(again, Action::PlayAgain))
        .with(button(say!(lang, "review"), Action::StepBack))
        .with(change_of_seat(app, table));
    el("div.card")
        .with(el("h2").with(verdict(lang, table.game())))
        .with(result(app, table))
        .with(difficulties(app, table).filter(|_| table.has_human()))
        .with(buttons)
}

fn difficulties(app: &App, table: &SnakeView) -> Option<Element> {
    let (lang, setup) = (app.lang(), table.game().setup());
    let level = |(team, name): (Team, String)| {
        el("button")
            .attr("name", team.name())
            .attr("title", lang.label("team", team))
            .attr("aria-pressed", setup.tree.is_none() && team == setup.team)
            .on_click(Action::Set(Key::Team, team.name().into()))
            .with(name)
    };
    let levels = widgets::group("div.switches", lang.label("setting", Key::Team));
    (!table.game().world().team().is_empty())
        .then(|| levels.with_all(levels_of_play(lang).map(level)))
}

fn change_of_seat(app: &App, table: &SnakeView) -> Option<Element> {
    let (text, player) = match table.game().setup().player {
        Player::None => return None,
        Player::Human => (say!(app.lang(), "watch-agents"), Player::Nearest),
        _ => (say!(app.lang(), "play-yourself"), Player::Human),
    };
    Some(button(text, Action::Start(Key::Player, player.name().into())))
}

/// The final table, best first.
fn result(app: &App, table: &SnakeView) -> Element {
    let (lang, game) = (app.lang(), table.game());
    let snakes = game.world().snakes();
    let row = |seat: Seat| {
        vec![
            el("span")
                .with(snake_badge(lang, game, seat))
                .with(snake_name(lang, game, seat))
                .into(),
            el("b").with(signed(snakes[seat].score)).into(),
            snakes[seat].crashes.to_string().into(),
        ]
    };
    let mut seats = listed_seats(game, app.selected);
    seats.sort_by_key(|&seat| Reverse(snakes[seat].score));
    widgets::table(
        [String::new(), say!(lang, "points"), say!(lang, "crashes")],
        seats.into_iter().map(row),
    )
    .attr("class", "result")
}

/// The teams that the start screen offers, the easiest first.
fn levels_of_play(lang: Lang) -> [(Team, String); 4] {
    [
        (Team::Thesis, say!(lang, "difficulty-easy")),
        (Team::Adaptive, say!(lang, "difficulty-adaptive")),
        (Team::Nearest, say!(lang, "difficulty-hard")),
        (Team::Expert, say!(lang, "difficulty-expert")),
    ]
}
