//! The parts of the page that belong to Snake.

use std::cmp::Reverse;

use itertools::Itertools;

use super::overlays::MOST_SEARCHES;
use super::{Key, Overlay, SnakeView, colour_of};
use crate::base::geometry::Direction;
use crate::base::language::{Lang, signed};
use crate::base::named::Named;
use crate::games::snake::rules::Seat;
use crate::games::snake::settings::{
    DELAY, FOOD, LOSS, MESSAGES, PLAYER, SCENE, SIZE, SNAKES, TICKS,
};
use crate::games::snake::words::{snake_letter, snake_name};
use crate::games::snake::{Match, Messages, SceneName, Setup, Team};
use crate::say;
use crate::sim::Game;
use crate::sim::keys::{SEED, TEAM};
use crate::ui::match_screen::MatchControls;
use crate::ui::match_screen::{MatchMessage, ViewState};
use crate::ui::picture::search_legend;
use crate::ui::widgets::{
    Legend, badge, group, icon_button, menu, menu_of, number, team_menu, toggle,
};
use crate::ui::{Action, Element, Field, PlayState, el, icons};

const MAX_SCORES: usize = 6;

/// In a crowd: the player, the selected snake and the leaders.
pub fn listed_seats(game: &Match, selected: Option<Seat>) -> Vec<Seat> {
    let (world, seats) = (game.world(), 0..game.world().snakes().len());
    if seats.len() <= MAX_SCORES {
        return seats.collect();
    }
    let is_ordinary = |seat| world.team().contains(&seat) && selected != Some(seat);
    let rank = |&seat: &Seat| is_ordinary(seat).then_some(Reverse(world.snakes()[seat].score));
    seats.sorted_by_key(rank).take(MAX_SCORES - 1).collect()
}

pub fn snake_badge(lang: Lang, game: &Match, seat: Seat) -> Element {
    badge(snake_letter(lang, game, seat), colour_of(seat, game.world()))
}

pub fn scores(state: &ViewState, shown: &SnakeView) -> Element {
    let (lang, game) = (state.lang(), shown.game());
    let seats = listed_seats(game, state.selected);
    let unlisted = game.world().snakes().len() - seats.len();
    let seconds = (game.setup().ticks - game.tick()).div_ceil(SnakeView::TICKS_PER_SECOND);
    let time = format!("{}:{:02}", seconds / 60, seconds % 60);
    let clock = el("div.clock")
        .with(el("span.time").attr("role", "timer").label(say!(lang, "time-left")).with(time))
        .with(
            (state.play == PlayState::Paused)
                .then(|| el("b.tick").with(say!(lang, "tick-label", tick = game.tick()))),
        )
        .with(el("span.detail").with(say!(
            lang,
            "tick-and-seed",
            tick = game.tick(),
            seed = game.setup().seed
        )));
    group("div.scores", say!(lang, "scores"))
        .with(clock)
        .with_all(seats.into_iter().map(|seat| score(state, shown, seat)))
        .with(
            (unlisted > 0)
                .then(|| el("span.detail").with(say!(lang, "more-snakes", count = unlisted))),
        )
}

fn score(state: &ViewState, shown: &SnakeView, seat: Seat) -> Element {
    let (lang, game) = (state.lang(), shown.game());
    let snake = &game.world().snakes()[seat];
    let doing = match snake.is_on_board() {
        _ if game.is_over() || state.play == PlayState::Ready => None,
        // To look a tick ahead, a whole crowd would have to think twice.
        true if [PlayState::Playing, PlayState::Seeking].contains(&state.play)
            && game.world().snakes().len() > MAX_SCORES =>
        {
            game.agent(seat)
                .and_then(|agent| agent.memory().intent)
                .map(|intent| lang.say(&intent.strategy))
        }
        true => shown.thoughts()[seat].memory.intent.map(|intent| lang.say(&intent.strategy)),
        false => Some(say!(lang, "off-board")),
    };
    el("button.score")
        .attr("aria-pressed", state.selected == Some(seat))
        .on_click(MatchMessage::Select(seat))
        .with(snake_badge(lang, game, seat))
        .with(el("span.name").with(snake_name(lang, game, seat)))
        .with(el("span.detail").with(doing))
        .with(el("b.points").with(signed(snake.score)))
}

pub fn caption(state: &ViewState, shown: &SnakeView) -> Option<Element> {
    let (lang, scene, setup) = (state.lang(), shown.scene.as_ref()?, shown.game().setup());
    let is_about_messages = matches!(setup.scene?, SceneName::Claim | SceneName::GangUp);
    let are_on = setup.messages != Messages::Off;
    let switch = Action::set(MESSAGES, if are_on { "off" } else { "on" });
    Some(
        el("div.caption")
            .with(el("h2").with(scene.title.get(lang)))
            .with(el("p").with(scene.caption.get(lang)))
            .with(
                (setup.team != Team::Thesis || setup.tree.is_some())
                    .then(|| el("p.warning").with(say!(lang, "another-team-plays"))),
            )
            .with(is_about_messages.then(|| toggle(say!(lang, "use-messages"), are_on, switch))),
    )
}

pub fn legend(state: &ViewState, shown: &SnakeView, overlay: Option<Overlay>) -> Legend {
    let lang = state.lang();
    match overlay {
        Some(Overlay::Blocked) if shown.shows_clearing(state) => {
            vec![("blocked", say!(lang, "legend-clearing"))]
        }
        Some(Overlay::Blocked) => vec![("blocked", say!(lang, "legend-blocked"))],
        Some(Overlay::Paths) => {
            vec![("path", say!(lang, "legend-path")), ("target", say!(lang, "legend-destination"))]
        }
        Some(Overlay::Search)
            if state.selected.is_none() && shown.agent_count() > MOST_SEARCHES =>
        {
            [
                search_legend(lang),
                vec![("hint", say!(lang, "legend-some-searches", count = MOST_SEARCHES))],
            ]
            .concat()
        }
        Some(Overlay::Search) => search_legend(lang),
        Some(Overlay::Messages) => vec![("message", say!(lang, "legend-message"))],
        None if state.overlays.is_empty() => vec![("hint", say!(lang, "no-overlay"))],
        None if state.play == PlayState::Paused => vec![("hint", say!(lang, "drag-food"))],
        None => Vec::new(),
    }
}

pub fn turn_buttons(lang: Lang) -> Element {
    let turn =
        |(path, way)| icon_button(path, lang.label("direction", way), MatchMessage::Arrow(way));
    let arrows = [icons::UP, icons::RIGHT, icons::DOWN, icons::LEFT];
    el("div.hands.turns").with_all(arrows.into_iter().zip(Direction::CLOCKWISE).map(turn))
}

pub fn live_settings(lang: Lang, setup: &Setup, field: fn(Key) -> Field) -> Vec<(Key, Element)> {
    let team = setup.tree.is_none().then_some(setup.team);
    vec![
        (TEAM, team_menu(lang, field(TEAM), team, |team: Team| lang.label("team", team))),
        (PLAYER, menu_of(field(PLAYER), setup.player, |player| lang.label("player", player))),
        (MESSAGES, menu_of(field(MESSAGES), setup.messages, |kinds| lang.label("messages", kinds))),
        (LOSS, number(field(LOSS), setup.channel.loss_percent)),
        (DELAY, number(field(DELAY), setup.channel.delay)),
    ]
}

pub fn fixed_settings(lang: Lang, setup: &Setup) -> Vec<(Key, Element)> {
    let scenes = SceneName::ALL
        .iter()
        .map(|scene| (scene.name().into(), scene.load().title.get(lang).into()));
    let scenes = [(String::new(), say!(lang, "no-scene"))].into_iter().chain(scenes);
    let scene = menu(Field::setting(SCENE), setup.scene.map_or("", Named::name), scenes);
    let board =
        [(SIZE, setup.size as u32), (SNAKES, setup.snakes as u32), (FOOD, setup.food as u32)];
    let numbers = board
        .into_iter()
        .filter(|_| setup.scene.is_none())
        .chain([(TICKS, setup.ticks), (SEED, setup.seed)]);
    [(SCENE, scene)]
        .into_iter()
        .chain(numbers.map(|(key, value)| (key, number(Field::setting(key), value))))
        .collect()
}
