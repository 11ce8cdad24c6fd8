//! What lies over the board before and after a match.

use std::cmp::Reverse;

use crate::base::language::{Lang, signed};
use crate::base::named::Named;
use crate::games::snake::challenges::next_after;
use crate::games::snake::scene::{ARENAS, Goal, Measure};
use crate::games::snake::screen::caption::{briefing, lesson_button};
use crate::games::snake::screen::panels::{listed_seats, on_the_clock, scene_menu, snake_badge};
use crate::games::snake::screen::turning_points::TurningPoint;
use crate::games::snake::screen::{Seat, SnakeView};
use crate::games::snake::settings::PLAYER;
use crate::games::snake::words::{snake_name, verdict};
use crate::games::snake::{Player, Scene, Setup, Team};
use crate::say;
use crate::sim::keys::TEAM;
use crate::ui::challenges::MOST_STARS;
use crate::ui::inspector::Tab;
use crate::ui::match_screen::{MatchMessage, MatchView, ShownMatch, ViewState};
use crate::ui::widgets::{button, primary};
use crate::ui::{Action, Element, Panel, PlayState, challenges, el, icons, widgets};

/// The teams that the start screen offers, the easiest first.
const OPPONENTS: [Team; 4] = [Team::Thesis, Team::Adaptive, Team::Nearest, Team::Expert];

pub fn card(state: &ViewState, shown: &SnakeView) -> Option<Element> {
    match (state.play, shown.scene().zip(shown.setup().goal())) {
        // Its caption says it all, and leaves the position in view.
        (PlayState::Ready, Some(_))
            if state.page.shows(Panel::Caption) && state.tab == Tab::CLOSED =>
        {
            None
        }
        (PlayState::Ready, Some((scene, goal))) => {
            Some(el("div.card").with_all(briefing(state, shown, scene, goal)))
        }
        (PlayState::Ready, None) => Some(welcome(state, shown)),
        (PlayState::Over, Some((scene, goal))) => Some(end_of_challenge(state, shown, scene, goal)),
        (PlayState::Over, None) => Some(end_of_match(state, shown)),
        _ => None,
    }
}

fn welcome(state: &ViewState, shown: &SnakeView) -> Element {
    let lang = state.lang();
    let (start, about) = if shown.has_human() {
        (say!(lang, "play"), instructions(lang))
    } else {
        (say!(lang, "watch"), el("p").with(say!(lang, "snake-watched")))
    };
    // Only the game's own page leads away from what it was opened on.
    let is_home = state.page.host.standalone;
    let arenas = is_home.then(|| arena_menu(lang, shown));
    el("div.card.welcome")
        .with(primary(start, MatchMessage::TogglePause))
        .with(about)
        .with(shown.has_human().then(|| el("p.detail").with(say!(lang, "cost-of-crash"))))
        .with(opponents(state, shown))
        .with(
            el("div.row")
                .with(arenas)
                .with(is_home.then(|| challenges::map_button(lang)))
                .with(change_of_seat(state, shown)),
        )
}

pub fn instructions(lang: Lang) -> Element {
    let keys = el("span.with-keys").with(say!(lang, "snake-with-keys"));
    el("p").with(keys).with(el("span.with-touch").with(say!(lang, "snake-with-swipes")))
}

pub fn arena_menu(lang: Lang, shown: &SnakeView) -> Element {
    scene_menu(lang, shown.setup(), ARENAS.iter()).label(say!(lang, "arena"))
}

/// Names the lesson that explains how the team of this match thinks.
fn lesson_about(setup: &Setup) -> &'static str {
    match setup.team {
        _ if setup.program.is_some() => "snake",
        _ if setup.tree.is_some() => "trees",
        Team::Nearest | Team::Richest => "red-cells",
        Team::Thesis | Team::Steal | Team::Isolate | Team::Block | Team::Adaptive => "trees",
        Team::GangUp => "ganging-up",
        Team::Expert => "safety",
        Team::Gossip => "hearsay",
        Team::Reasoner => "proofs",
        Team::Minimax => "alpha-beta",
        Team::Expectimax => "expectimax",
        Team::Mcts => "monte-carlo",
        Team::Learner => "features",
    }
}

fn end_of_match(state: &ViewState, shown: &SnakeView) -> Element {
    let lang = state.lang();
    let again =
        if shown.has_human() { say!(lang, "play-again") } else { say!(lang, "another-match") };
    let buttons = el("div.row")
        .with(primary(again, MatchMessage::PlayAgain))
        .with(button(say!(lang, "review"), MatchMessage::Replay))
        .with(change_of_seat(state, shown))
        .with(challenges::lesson_button(state.page, lesson_about(shown.setup())));
    el("div.card.ending")
        .with(el("h2").with(verdict(lang, shown.game())))
        .with((!state.page.shows(Panel::Scores)).then(|| result(state, shown)))
        .with(
            shown
                .attempt()
                .and_then(|it| challenges::standing(state.page, &it, Measure::Points.name())),
        )
        .with(buttons)
        .with(what_decided_it(state, shown))
        .with(opponents(state, shown).filter(|_| shown.has_human()))
}

fn end_of_challenge(state: &ViewState, shown: &SnakeView, scene: &Scene, goal: Goal) -> Element {
    let (lang, measure, figure) =
        (state.lang(), goal.measure.name(), goal.measure.of(shown.game()));
    let (stars, is_home) = (goal.stars_for(figure), state.page.host.standalone);
    let next = next_after(scene)
        .filter(|_| is_home)
        .map(|next| (say!(lang, "next-challenge"), Action::Visit(next)));
    let (again, onward): (fn(_, _) -> _, fn(_, _) -> _) =
        if stars == MOST_STARS && next.is_some() { (button, primary) } else { (primary, button) };
    let buttons = el("div.row")
        .with(again(say!(lang, "play-again"), MatchMessage::PlayAgain))
        .with(next.map(|(text, action)| onward(text, action).attr("name", "next")))
        .with(lesson_button(state.page, scene))
        .with(is_home.then(|| challenges::map_button(lang)));
    let next_star = goal
        .stars
        .get(usize::from(stars))
        .map(|&target| say!(lang, "next-star", figure = challenges::figure(lang, measure, target)));
    let standing = match shown.attempt() {
        Some(attempt) => challenges::standing(state.page, &attempt, measure),
        None => Some(el("p.detail").with(say!(lang, "stars-not-kept"))),
    };
    // Who had most points decides only some goals.
    let is_about_points = [Measure::Points, Measure::Lead].contains(&goal.measure);
    el("div.card.ending")
        .with(challenges::stars(lang, stars))
        .with(el("h2").with(challenges::figure(lang, measure, figure)))
        .with(el("div.row").with(next_star.map(|it| el("p.detail").with(it))).with(standing))
        .with(buttons)
        .with(match is_about_points && stars > 0 {
            true => what_decided_it(state, shown),
            false => scene
                .hint
                .as_ref()
                .filter(|_| stars < MOST_STARS)
                .map(|hint| el("p.hint").with(hint.get(lang))),
        })
}

fn what_decided_it(state: &ViewState, shown: &SnakeView) -> Option<Element> {
    let (lang, points) = (state.lang(), Some(shown.turning_points()).filter(|it| !it.is_empty())?);
    let moment = |point: &TurningPoint| {
        let (tick, seat) = point.witness();
        let time =
            on_the_clock((shown.setup().ticks - point.tick).div_ceil(SnakeView::TICKS_PER_SECOND));
        let entry =
            el("button.moment").on_click(MatchMessage::Review(tick, seat)).attr("name", "moment");
        entry
            .with(el("span.detail").with(time))
            .with(el("span").with(point.in_words(lang, shown)))
            .with(icons::icon(icons::RIGHT))
    };
    Some(
        el("div.moments")
            .with(widgets::heading(say!(lang, "what-decided-it")))
            .with_all(points.iter().map(moment)),
    )
}

pub fn opponents(state: &ViewState, shown: &SnakeView) -> Option<Element> {
    let (lang, setup) = (state.lang(), shown.game().setup());
    let opponent = |team: Team| {
        el("button")
            .attr("name", team.name())
            .attr(
                "aria-pressed",
                setup.tree.is_none() && setup.program.is_none() && team == setup.team,
            )
            .on_click(Action::set(TEAM, team.name()))
            .with(lang.label("difficulty", team))
            .with(el("small").with(lang.label("team", team)))
    };
    let opponents = widgets::group("div.switches.opponents", lang.label("setting", TEAM));
    // A position has agents of its own.
    let is_open = shown.scene().is_none_or(|scene| scene.is_arena() && !scene.has_cast());
    (!shown.game().world().team().is_empty() && is_open)
        .then(|| opponents.with_all(OPPONENTS.map(opponent)))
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
