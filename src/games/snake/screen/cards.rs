//! What lies over the board before and after a match.

use std::cmp::Reverse;

use super::panels::{listed_seats, snake_badge};
use super::{Lang, SnakeView};
use crate::base::language::signed;
use crate::base::named::Named;
use crate::games::snake::rules::Seat;
use crate::games::snake::settings::PLAYER;
use crate::games::snake::words::{snake_name, verdict};
use crate::games::snake::{Player, Team};
use crate::say;
use crate::sim::keys::TEAM;
use crate::ui::match_screen::MatchControls;
use crate::ui::match_screen::{MatchMessage, ViewState};
use crate::ui::widgets::{button, primary};
use crate::ui::{Action, Element, PlayState, el, widgets};

pub fn card(state: &ViewState, shown: &SnakeView) -> Option<Element> {
    match state.play {
        PlayState::Ready => Some(welcome(state, shown)),
        PlayState::Over => Some(ending(state, shown)),
        _ => None,
    }
}

fn welcome(state: &ViewState, shown: &SnakeView) -> Element {
    let lang = state.lang();
    let (start, instructions) = if shown.has_human() {
        let keys = el("span.with-keys").with(say!(lang, "snake-with-keys"));
        let swipes = el("span.with-touch").with(say!(lang, "snake-with-swipes"));
        (say!(lang, "play"), el("p").with(keys).with(swipes))
    } else {
        (say!(lang, "watch"), el("p").with(say!(lang, "snake-watched")))
    };
    el("div.card.welcome")
        .with(primary(start, MatchMessage::TogglePause))
        .with(instructions)
        .with(difficulties(state, shown))
        .with(change_of_seat(state, shown))
}

fn ending(state: &ViewState, shown: &SnakeView) -> Element {
    let lang = state.lang();
    let again =
        if shown.has_human() { say!(lang, "play-again") } else { say!(lang, "another-match") };
    let buttons = el("div.row")
        .with(primary(again, MatchMessage::PlayAgain))
        .with(button(say!(lang, "review"), MatchMessage::StepBack))
        .with(change_of_seat(state, shown));
    el("div.card")
        .with(el("h2").with(verdict(lang, shown.game())))
        .with(result(state, shown))
        .with(difficulties(state, shown).filter(|_| shown.has_human()))
        .with(buttons)
}

fn difficulties(state: &ViewState, shown: &SnakeView) -> Option<Element> {
    let (lang, setup) = (state.lang(), shown.game().setup());
    let level = |(team, name): (Team, String)| {
        el("button")
            .attr("name", team.name())
            .attr("title", lang.label("team", team))
            .attr("aria-pressed", setup.tree.is_none() && team == setup.team)
            .on_click(Action::set(TEAM, team.name()))
            .with(name)
    };
    let levels = widgets::group("div.switches", lang.label("setting", TEAM));
    // A scene has agents of its own.
    (!shown.game().world().team().is_empty() && setup.scene.is_none())
        .then(|| levels.with_all(levels_of_play(lang).map(level)))
}

fn change_of_seat(state: &ViewState, shown: &SnakeView) -> Option<Element> {
    let (text, player) = match shown.game().setup().player {
        Player::None => return None,
        Player::Human => (say!(state.lang(), "watch-agents"), Player::Nearest),
        _ => (say!(state.lang(), "play-yourself"), Player::Human),
    };
    Some(button(text, MatchMessage::Start(PLAYER, player.name())))
}

/// The final table, best first.
fn result(state: &ViewState, shown: &SnakeView) -> Element {
    let (lang, game) = (state.lang(), shown.game());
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
    let mut seats = listed_seats(game, state.selected);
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
