//! The controls of time.

use crate::app::{Action, App, Dialog, Field, PlayState};
use crate::base::language::Lang;
use crate::say;
use crate::settings::Key;
use crate::sim::game::Landmark;
use crate::view::html::el;
use crate::view::widgets::{icon_button, menu, slider, toggle};
use crate::view::{Element, icons};

const SPEEDS: [f64; 6] = [0.25, 0.5, 1.0, 2.0, 4.0, 16.0];
const SLOW: &str = "0.5";
/// Places along the slider. Landmarks that fall on one place are drawn once.
const MARK_PLACES: u32 = 400;

pub fn transport(app: &App) -> Element {
    let (lang, speed) = (app.lang(), app.settings.display.speed);
    let (path, label) = match app.phase {
        PlayState::Countdown(_) | PlayState::Playing => (icons::PAUSE, say!(lang, "pause")),
        PlayState::Ready | PlayState::Paused => (icons::PLAY, say!(lang, "run")),
        PlayState::Over => (icons::AGAIN, say!(lang, "play-again")),
    };
    let jump = |path, label, is_ahead| {
        let tick = app.next_landmark(is_ahead);
        icon_button(path, label, Action::Seek(tick.unwrap_or(0))).flag("disabled", tick.is_none())
    };
    let slow = Action::Set(Key::Speed, if speed < 1.0 { "" } else { SLOW }.into());
    let track = el("div.track")
        .with(jump(icons::MARK_BEHIND, say!(lang, "previous-mark"), false))
        .with(timeline(app))
        .with(jump(icons::MARK_AHEAD, say!(lang, "next-mark"), true));
    let fork = icon_button(icons::FORK, say!(lang, "fork-here"), Action::Open(Dialog::Fork));
    el("div.transport")
        .with(icon_button(icons::TO_START, say!(lang, "to-start"), Action::Seek(0)))
        .with(icon_button(icons::LEFT, say!(lang, "step-back"), Action::StepBack))
        .with(icon_button(path, label, Action::TogglePause).flag("data-main", true))
        .with(icon_button(icons::RIGHT, say!(lang, "step-forward"), Action::StepForward))
        .with(track)
        .with(
            fork.flag("disabled", app.table.is_over())
                .with(el("span.roomy").with(say!(lang, "fork"))),
        )
        .with(toggle(say!(lang, "slow"), speed < 1.0, slow))
        .with(speed_menu(app))
}

pub fn speed_menu(app: &App) -> Element {
    let (lang, speed) = (app.lang(), app.settings.display.speed);
    let speeds = SPEEDS.into_iter().chain((!SPEEDS.contains(&speed)).then_some(speed));
    let speeds = speeds.map(|speed| (Lang::En.decimal(speed), lang.decimal(speed) + "×"));
    menu(Field::Setting(Key::Speed), &Lang::En.decimal(speed), speeds)
        .label(lang.label("setting", Key::Speed))
}

fn timeline(app: &App) -> Element {
    let (table, length) = (&app.table, app.table.length());
    let mut marks: Vec<_> =
        table.landmarks().iter().map(|&(tick, kind)| (MARK_PLACES * tick / length, kind)).collect();
    marks.dedup_by_key(|&mut (place, _)| place);
    let mark = |(place, kind)| {
        let sign = match kind {
            Landmark::Crash => "crash",
            Landmark::Call => "call",
            Landmark::Door => "door",
        };
        el("i")
            .attr("data-mark", sign)
            .attr("style", format!("left:calc({place} * 100% / {MARK_PLACES})"))
    };
    let thumb = slider(
        Field::Timeline,
        say!(app.lang(), "timeline"),
        table.tick() as usize,
        length as usize,
    );
    el("div.timeline")
        .with(el("div.marks").with_all(marks.into_iter().map(mark)))
        .with(thumb.attr("style", format!("--played:{}%", 100 * table.end() / length)))
}
