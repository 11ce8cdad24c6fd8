//! The parts of the page that belong to Snake.

use std::cmp::Reverse;

use itertools::Itertools;

use super::overlays::MOST_SEARCHES;
use super::{Overlay, SnakeView, colour_of};
use crate::base::geometry::Direction;
use crate::base::language::{Lang, excerpt, signed};
use crate::base::settings::Key;
use crate::games::snake::agents::MoveReason;
use crate::games::snake::look_ahead::Method;
use crate::games::snake::rules::Seat;
use crate::games::snake::scene::{ARENAS, POSITIONS, ShippedScene};
use crate::games::snake::screen::caption::goal_meter;
use crate::games::snake::settings::{
    BANDWIDTH, DELAY, DEPTH, FOOD, LOSS, MESSAGES, PLAYER, ROLLOUTS, SCENE, SIGHT, SIZE, SNAKES,
    TICKS, limit_text, set_by,
};
use crate::games::snake::words::{snake_letter, snake_name};
use crate::games::snake::{Match, Scene, Setup, Team};
use crate::say;
use crate::sim::Game;
use crate::sim::keys::{SEED, TEAM};
use crate::ui::match_screen::{MatchMessage, MatchView, ShownMatch, ViewState};
use crate::ui::picture::search_legend;
use crate::ui::widgets::{Legend, badge, group, icon_button, menu, menu_of, menu_or_own, number};
use crate::ui::{Action, Element, Field, PlayState, el, icons};

const MAX_SCORES: usize = 6;

/// Returns the seats whose scores are listed. If there are too many snakes to list, it keeps the
/// player, the selected snake and the leaders.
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

pub fn on_the_clock(seconds: u32) -> String {
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

pub fn scores(state: &ViewState, shown: &SnakeView) -> Element {
    let (lang, game) = (state.lang(), shown.game());
    let seats = listed_seats(game, state.selected);
    let unlisted = game.world().snakes().len() - seats.len();
    let time = on_the_clock(shown.seconds_left());
    let clock = el("div.clock")
        .flag("data-ending", shown.is_ending())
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
        .with(goal_meter(lang, game))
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
        true if shown.thoughts()[seat].reason == MoveReason::LookAhead => {
            Some(say!(lang, "looks-ahead"))
        }
        true if shown.thoughts()[seat].reason == MoveReason::Learnt => {
            Some(say!(lang, "plays-learnt"))
        }
        true => shown.thoughts()[seat].memory.intent.map(|intent| lang.say(&intent.strategy)),
        false => Some(say!(lang, "off-board")),
    };
    el("button.score")
        .attr("aria-pressed", state.selected == Some(seat))
        .flag("data-leads", game.world().leader() == Some(seat))
        .on_click(MatchMessage::Select(seat))
        .with(snake_badge(lang, game, seat))
        .with(el("span.name").with(snake_name(lang, game, seat)))
        .with(el("span.detail").with(doing))
        .with(
            (game.world().leader() == Some(seat))
                .then(|| el("i.crown").with(icons::icon(icons::CROWN))),
        )
        .with(el("b.points").with(signed(snake.score)))
}

pub fn legend(state: &ViewState, shown: &SnakeView, overlay: Option<Overlay>) -> Legend {
    let lang = state.lang();
    let watcher =
        || state.selected.map_or_else(|| say!(lang, "the-team"), |seat| shown.name(lang, seat));
    match overlay {
        Some(Overlay::Blocked) if shown.shows_programs(state) => {
            vec![("blocked", say!(lang, "legend-program-blocked"))]
        }
        Some(Overlay::Paths) if shown.shows_programs(state) => {
            vec![("path", say!(lang, "legend-program-path"))]
        }
        Some(Overlay::Blocked) if shown.shows_clearing(state) => {
            vec![("blocked", say!(lang, "legend-clearing"))]
        }
        Some(Overlay::Blocked) if shown.setup().sight.is_some() => {
            vec![("blocked", say!(lang, "legend-known-blocked", who = watcher()))]
        }
        Some(Overlay::Sight) => vec![("lit", say!(lang, "legend-sight", who = watcher()))],
        Some(Overlay::Beliefs) => {
            let name = shown.name(lang, state.inspected);
            vec![
                ("believed", say!(lang, "legend-believed", name)),
                ("stale", say!(lang, "legend-stale")),
                ("mistaken", say!(lang, "legend-mistaken")),
            ]
        }
        Some(Overlay::Blocked) if shown.game().world().has_walls() => {
            vec![("blocked", say!(lang, "legend-blocked-and-walls"))]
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
        Some(Overlay::LookAhead) => vec![
            ("path", say!(lang, "legend-own-line")),
            ("reply", say!(lang, "legend-replies")),
            ("crash", say!(lang, "legend-crash")),
        ],
        Some(Overlay::Search) => search_legend(lang),
        Some(Overlay::Messages) => vec![("message", say!(lang, "legend-message"))],
        None if state.overlays.is_empty() => vec![("hint", say!(lang, "no-overlay"))],
        None if state.play == PlayState::Paused => vec![("hint", say!(lang, "drag-food"))],
        None => Vec::new(),
    }
}

pub fn turn_buttons(lang: Lang) -> Element {
    let turn = |way| {
        icon_button(icons::arrow(way), lang.label("direction", way), MatchMessage::Arrow(way))
    };
    el("div.hands.turns").with_all(Direction::CLOCKWISE.map(turn))
}

pub fn live_settings(lang: Lang, setup: &Setup, field: fn(Key) -> Field) -> Vec<(Key, Element)> {
    let team = (setup.tree.is_none() && setup.program.is_none()).then_some(setup.team);
    let player = setup.own_player.is_none().then_some(setup.player);
    let own =
        |is_program| if is_program { say!(lang, "own-program") } else { say!(lang, "own-tree") };
    let has_cast = setup.scene.as_ref().is_some_and(|scene| scene.has_cast());
    let label = |team| {
        if has_cast && team == Team::Thesis {
            say!(lang, "scenes-own-team")
        } else if setup.rules.is_some() && team == setup.team {
            say!(lang, "with-other-rules", team = lang.label("team", team))
        } else if setup.learnt.is_some() && team == setup.team {
            say!(lang, "own-learnt")
        } else {
            lang.label("team", team)
        }
    };
    vec![
        (TEAM, menu_or_own(field(TEAM), team, label, own(setup.program.is_some()))),
        (
            PLAYER,
            menu_or_own(
                field(PLAYER),
                player,
                |it| lang.label("player", it),
                if setup.player_learnt().is_some() {
                    say!(lang, "own-learnt")
                } else {
                    own(setup.player_program().is_some())
                },
            ),
        ),
        (MESSAGES, menu_of(field(MESSAGES), setup.messages, |kinds| lang.label("messages", kinds))),
        (LOSS, number(field(LOSS), setup.channel.loss_percent)),
        (DELAY, number(field(DELAY), setup.channel.delay)),
        (
            SIGHT,
            number(field(SIGHT), limit_text(setup.sight))
                .attr("placeholder", say!(lang, "no-limit")),
        ),
        (
            BANDWIDTH,
            number(field(BANDWIDTH), limit_text(setup.bandwidth))
                .attr("placeholder", say!(lang, "no-limit")),
        ),
    ]
}

/// Makes the fields for how much to search, which only a match with such a search needs.
pub fn search_settings(game: &Match, field: fn(Key) -> Field) -> Vec<(Key, Element)> {
    let effort = game.setup().effort;

    let depth = number(field(DEPTH), limit_text(effort.depth)).attr("placeholder", effort.depth());
    let rollouts =
        number(field(ROLLOUTS), limit_text(effort.rollouts)).attr("placeholder", effort.rollouts());
    let samples = game.look_ahead_methods().contains(&Method::Mcts);
    [(game.looks_ahead(), (DEPTH, depth)), (samples, (ROLLOUTS, rollouts))]
        .into_iter()
        .filter_map(|(is_needed, field)| is_needed.then_some(field))
        .collect()
}

pub fn fixed_settings(lang: Lang, setup: &Setup) -> Vec<(Key, Element)> {
    let board =
        [(SIZE, setup.size as u32), (SNAKES, setup.snakes as u32), (FOOD, setup.food as u32)];
    let numbers = board.into_iter().chain([(TICKS, setup.ticks), (SEED, setup.seed)]);
    let numbers = numbers.filter(|(key, _)| !set_by(setup.scene.as_deref()).contains(key));
    let scene = scene_menu(lang, setup, ARENAS.iter().chain(&POSITIONS));
    [(SCENE, scene)]
        .into_iter()
        .chain(numbers.map(|(key, value)| (key, number(Field::setting(key), value))))
        .collect()
}

/// The open board, the scenes that are `offered`, and the present one if it is none of those.
pub fn scene_menu(
    lang: Lang,
    setup: &Setup,
    offered: impl Iterator<Item = &'static ShippedScene>,
) -> Element {
    const OWN: &str = "own";
    let option = |scene: &Scene| {
        let title = scene
            .title
            .as_ref()
            .map_or_else(|| lang.label("untitled", SCENE), |title| excerpt(title.get(lang)));
        (scene.name.unwrap_or(OWN).to_owned(), title)
    };
    let present = setup.scene.as_deref().map(option);
    let options = offered.map(|shipped| option(&shipped.load())).chain(present.clone()).unique();
    let field = Field::new(SCENE, |name| {
        if name == OWN { Action::Notify(None) } else { Action::set(SCENE, name) }
    });
    menu(
        field,
        &present.unwrap_or_default().0,
        [(String::new(), say!(lang, "no-scene"))].into_iter().chain(options),
    )
}
