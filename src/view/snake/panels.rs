//! The parts of the page that belong to Snake.

use super::colour_of;
use crate::app::{Action, App, Phase};
use crate::settings::{Key, Overlay};
use crate::snake::rules::Seat;
use crate::snake::{Match, Messages, SceneName};
use crate::view::Element;
use crate::view::node::el;
use crate::view::page::widgets::{badge, legend_entry, toggle};
use crate::view::text::signed;

const MAX_SCORES: usize = 6;

/// In a crowd: the player, the selected snake and the leaders.
fn listed_seats(app: &App, game: &Match) -> Vec<Seat> {
    let world = game.world();
    let mut seats: Vec<Seat> = (0..world.snakes().len()).collect();
    if seats.len() > MAX_SCORES {
        let is_optional = |seat| world.team().contains(&seat) && app.selected != Some(seat);
        seats.sort_by_key(|&seat| (is_optional(seat), -world.snakes()[seat].score));
        seats.truncate(MAX_SCORES - 1);
    }
    seats
}

fn snake_badge(app: &App, game: &Match, seat: Seat) -> Element {
    badge(app.lang().snake_letter(game, seat), colour_of(seat, game.world()))
}

pub fn scores(app: &App) -> Element {
    let (lang, game) = (app.lang(), app.shown().game());
    let seats = listed_seats(app, game);
    let unlisted = game.world().snakes().len() - seats.len();
    let seconds = app.seconds_left();
    let clock = el("div.clock")
        .with(el("span.time").attr("role", "timer").label(lang.time_left()).with(format!(
            "{}:{:02}",
            seconds / 60,
            seconds % 60
        )))
        .with(
            el("span.detail").with(lang.tick_and_seed(app.table.tick(), app.settings.setup.seed)),
        );
    el("div.scores")
        .attr("role", "group")
        .attr("aria-label", lang.scores())
        .with(clock)
        .with_all(seats.into_iter().map(|seat| score(app, seat)))
        .with((unlisted > 0).then(|| el("span.detail").with(lang.more_snakes(unlisted))))
}

fn score(app: &App, seat: Seat) -> Element {
    let (lang, table) = (app.lang(), app.shown());
    let (game, snake) = (table.game(), &table.game().world().snakes()[seat]);
    let doing = match snake.is_on_board() {
        _ if table.is_over() => None,
        true => table.thoughts()[seat].intent.map(|intent| lang.strategy(intent.strategy)),
        false => Some(lang.off_board()),
    };
    el("button.score")
        .attr("aria-pressed", app.selected == Some(seat))
        .on_click(Action::Select(seat))
        .with(snake_badge(app, game, seat))
        .with(el("span.name").with(lang.snake_name(game, seat)))
        .with(el("span.detail").with(doing))
        .with(el("b.points").with(signed(snake.score)))
}

pub fn caption(app: &App) -> Option<Element> {
    let (lang, scene) = (app.lang(), app.table.scene.as_ref()?);
    let is_about_messages =
        matches!(app.settings.setup.scene?, SceneName::Claim | SceneName::GangUp);
    let are_on = app.settings.setup.messages != Messages::Off;
    let switch = Action::Set(Key::Messages, if are_on { "off" } else { "on" }.into());
    Some(
        el("div.caption")
            .with(el("h2").with(scene.title.get(lang)))
            .with(el("p").with(scene.caption.get(lang)))
            .with(is_about_messages.then(|| toggle(lang.setting(Key::Messages), are_on, switch))),
    )
}

pub fn legend(app: &App) -> Vec<Element> {
    let lang = app.lang();
    let mut entries = Vec::new();
    for overlay in &app.overlays {
        entries.extend(match overlay {
            Overlay::Blocked => vec![("blocked", lang.legend_blocked())],
            Overlay::Paths => {
                vec![("path", lang.legend_path()), ("goal", lang.legend_destination())]
            }
            Overlay::Search => vec![("closed", lang.legend_closed()), ("open", lang.legend_open())],
        });
    }
    if app.overlays.contains(&Overlay::Search) && app.selected.is_some() {
        entries.push(("none", lang.legend_f()));
    }
    if app.overlays.contains(&Overlay::Paths) && app.phase == Phase::Paused {
        entries.push(("hint", lang.drag_food()));
    }
    entries.into_iter().map(|(swatch, text)| legend_entry(swatch, text)).collect()
}

/// The final table, best first.
pub fn result(app: &App) -> Element {
    let (lang, game) = (app.lang(), app.table.game());
    let snakes = game.world().snakes();
    let mut seats = listed_seats(app, game);
    seats.sort_by_key(|&seat| -snakes[seat].score);
    let row = |seat: Seat| {
        let name = el("th").attr("scope", "row").with(snake_badge(app, game, seat));
        el("tr")
            .with(name.with(lang.snake_name(game, seat)))
            .with(el("td").with(el("b").with(signed(snakes[seat].score))))
            .with(el("td").with(snakes[seat].crashes.to_string()))
    };
    let headings =
        [lang.points(), lang.crashes()].map(|text| el("th").attr("scope", "col").with(text));
    el("table.result")
        .with(el("thead").with(el("tr").with(el("td")).with_all(headings)))
        .with(el("tbody").with_all(seats.into_iter().map(row)))
}

/// For a screen reader: the latest events, and the scores whenever the match stops.
pub fn news(app: &App) -> String {
    let (lang, game) = (app.lang(), app.table.game());
    let events = app.table.news.iter().map(|&event| lang.snake_event(game, event));
    let standings = listed_seats(app, game).into_iter().map(|seat| {
        format!("{} {}.", lang.snake_name(game, seat), game.world().snakes()[seat].score)
    });
    let sentences: Vec<String> = match app.phase {
        Phase::Ready => Vec::new(),
        Phase::Countdown(count) => vec![count.to_string()],
        Phase::Playing => events.collect(),
        Phase::Paused => [lang.paused() + "."].into_iter().chain(events).chain(standings).collect(),
        Phase::Over => [lang.verdict(game) + "."].into_iter().chain(standings).collect(),
    };
    sentences.join(" ")
}
