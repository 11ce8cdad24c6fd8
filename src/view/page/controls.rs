//! The controls beside the board: time, overlays and turn buttons.

use super::widgets::{icon_button, legend_entry, menu, toggle};
use crate::app::{Action, App, Field, Phase};
use crate::geometry::Direction;
use crate::named::Named;
use crate::settings::{Key, Overlay};
use crate::view::icons::{self, icon};
use crate::view::node::el;
use crate::view::{Element, Handler, snake};

const SPEEDS: [f64; 6] = [0.25, 0.5, 1.0, 2.0, 4.0, 16.0];
const SLOW: &str = "0.5";

pub fn transport(app: &App) -> Element {
    let (lang, speed) = (app.lang(), app.settings.display.speed);
    let (path, label) = match app.phase {
        Phase::Countdown(_) | Phase::Playing => (icons::PAUSE, lang.pause()),
        Phase::Ready | Phase::Paused => (icons::PLAY, lang.run()),
        Phase::Over => (icons::AGAIN, lang.play_again()),
    };
    let slider = el("input.timeline")
        .attr("type", "range")
        .attr("aria-label", lang.timeline())
        .attr("max", app.table.game().world().rules().ticks)
        .attr("value", app.table.tick())
        .attr(
            "style",
            format!(
                "--played:{}%",
                100 * app.table.timeline.end() / app.table.game().world().rules().ticks
            ),
        )
        .on(Handler::Input(Field::Timeline));
    let slow = Action::Set(Key::Speed, if speed < 1.0 { "" } else { SLOW }.into());
    let speeds = SPEEDS.into_iter().chain((!SPEEDS.contains(&speed)).then_some(speed));
    let speeds = speeds.map(|speed| (speed.to_string(), lang.decimal(speed) + "×"));
    el("div.transport")
        .with(
            icon_button(icons::TO_START, lang.to_start(), Action::Seek(0)).flag("data-spare", true),
        )
        .with(icon_button(icons::LEFT, lang.step_back(), Action::StepBack))
        .with(icon_button(path, label, Action::TogglePause).flag("data-main", true))
        .with(icon_button(icons::RIGHT, lang.step_forward(), Action::StepForward))
        .with(slider)
        .with(toggle(lang.slow(), speed < 1.0, slow))
        .with(menu(Key::Speed, &speed.to_string(), speeds).label(lang.setting(Key::Speed)))
}

pub fn overlays(app: &App) -> Element {
    let lang = app.lang();
    let switch = |&overlay: &Overlay| {
        toggle(
            lang.overlay(overlay),
            app.overlays.contains(&overlay),
            Action::ToggleOverlay(overlay),
        )
        .attr("name", overlay.name())
    };
    let narrowed = app.selected.filter(|_| !app.overlays.is_empty()).map(|seat| {
        let name = lang.snake_name(app.table.game(), seat);
        el("button.narrowed")
            .attr("title", lang.show_everyone())
            .on_click(Action::Select(seat))
            .with(lang.only(&name))
            .with(icon(icons::CLOSE))
    });
    let switches = el("div.switches")
        .attr("role", "group")
        .attr("aria-label", lang.overlays())
        .with_all(Overlay::ALL.iter().map(switch))
        .with(narrowed);
    let mut legend = snake::legend(app);
    if legend.is_empty() {
        legend.push(legend_entry("hint", lang.no_overlay()));
    }
    el("div.overlays").with(switches).with(el("ul.legend").with_all(legend))
}

pub fn turn_buttons(app: &App) -> Element {
    let turns = [
        (icons::LEFT, Direction::Left),
        (icons::UP, Direction::Up),
        (icons::DOWN, Direction::Down),
        (icons::RIGHT, Direction::Right),
    ];
    let turn = |(path, way)| icon_button(path, app.lang().direction(way), Action::Arrow(way));
    el("div.turns").with_all(turns.map(turn))
}
