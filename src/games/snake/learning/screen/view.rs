//! How the training screen looks.

use itertools::Itertools;

use super::session::Pace;
use super::{PACE, TrainingMessage, TrainingScreen, panels};
use crate::base::language::{Lang, signed};
use crate::say;
use crate::sim::Game;
use crate::sim::keys::PROGRAM;
use crate::ui::inspector::{self, SearchMove, Tab, tab_panel};
use crate::ui::job::{Job, JobStatus};
use crate::ui::panes::Framing;
use crate::ui::programs::{ProgramMessage, Status, view};
use crate::ui::widgets::{self, button, icon_button, menu_of, primary, toast};
use crate::ui::{Action, Element, Field, Page, Panel, el, icons};

pub fn frame(screen: &TrainingScreen, page: &Page, header: Option<Element>) -> Element {
    let lang = page.lang();
    let [place, scores] = title(lang, screen);
    let title = el("div.title").with(el("b").with(place)).with(el("span").with(scores));
    let board = el("div.fill")
        .with(widgets::board(say!(lang, "snake-board"), false))
        .with(cover(screen, page).map(|card| el("div.cover").with(card)));
    let pane = el("div.pane").with(page.shows(Panel::Scores).then_some(title)).with(board);

    let has_side = page.shows(Panel::Inspector) || page.shows(Panel::Tab);
    el("div.frame.lab.training")
        .flag("data-side", has_side)
        .flag("data-inspecting", has_side)
        .with(header)
        .with(el("div.stage").with(pane).with(toast(page)))
        .with(page.shows(Panel::Overlays).then(|| hands(screen, page)))
        .with(has_side.then(|| side(screen, page)))
        .with(page.shows(Panel::Controls).then(|| transport(screen, lang)))
}

/// Returns the match and the tick that are shown, and the scores at that moment.
pub fn title(lang: Lang, screen: &TrainingScreen) -> [String; 2] {
    let (game, goal) = (screen.shown_game(), screen.runner.job.goal);
    let number = screen.moment().map_or(screen.matches() + 1, |it| it.number);
    let (red, rivals) = game.world().snakes().split_first().expect("the learner plays");
    let rivals = rivals.iter().map(|snake| snake.score).max();
    let scores = [
        Some(say!(lang, "learner-has", score = signed(red.score))),
        rivals.map(|best| say!(lang, "best-rival-has", score = signed(best))),
    ];
    let goal = if number > goal { TrainingScreen::usual_goal(number - 1) } else { goal };
    let place = say!(lang, "match-and-tick", number, goal, tick = game.tick());
    [place, scores.into_iter().flatten().join(" · ")]
}

/// Makes the card that covers the board while a student's program is not yet running.
fn cover(screen: &TrainingScreen, page: &Page) -> Option<Element> {
    let (lang, program) = (page.lang(), screen.given_program()?);
    if !screen.is_approved(page) {
        return Some(view::consent(lang, &[program], ProgramMessage::Run, None));
    }
    let is_starting = screen.runner.is_running() && page.python.own().status() != Status::Ready;
    is_starting
        .then(|| view::progress(lang, page.python.own(), String::new(), ProgramMessage::Stop))
}

fn hands(screen: &TrainingScreen, page: &Page) -> Element {
    let (lang, count) = (page.lang(), screen.matches());
    let text = match screen.runner.job.status() {
        _ if screen.runner.is_running() => say!(lang, "pause"),
        JobStatus::Finished => say!(lang, "train-more"),
        _ if count == 0 && screen.moment().is_none() => say!(lang, "train"),
        _ => say!(lang, "train-on"),
    };
    let try_out = |name, text, message: TrainingMessage| {
        button(text, message).attr("name", name).flag("disabled", count == 0)
    };
    let trials = [
        try_out("watch", say!(lang, "watch-learnt"), TrainingMessage::Play { is_team: false }),
        try_out("play-against", say!(lang, "play-learnt"), TrainingMessage::Play { is_team: true }),
        try_out("measure-learnt", say!(lang, "measure"), TrainingMessage::Measure),
    ];
    let is_free = page.framing != Framing::InAssignment;
    let buttons = el("div.switches")
        .with(primary(text, TrainingMessage::TogglePause).attr("name", "train"))
        .with_all(trials.into_iter().filter(|_| is_free))
        .with((page.framing == Framing::Whole && screen.origin.is_some()).then(|| {
            button(lang.label("edit", PROGRAM), Action::Visit(screen.editor()))
                .attr("name", "edit-program")
        }));
    let halt = screen.runner.job.halt.as_ref();
    el("div.hands")
        .with(buttons)
        .with(halt.map(|it| el("p.warning").attr("role", "alert").with(lang.say(it))))
}

fn side(screen: &TrainingScreen, page: &Page) -> Element {
    let lang = page.lang();
    let tab = if screen.tab == Tab::WHY { Tab::WHY } else { Tab::CLOSED };
    let all =
        [(Tab::CLOSED, say!(lang, "training-tab")), (Tab::WHY, lang.label("tab", Tab::WHY.name()))];
    let body =
        if tab == Tab::WHY { panels::why(screen, lang) } else { panels::progress(screen, page) };
    // Even a figure has both tabs, since stepping opens the second.
    el("div.side").with(inspector::tabs(lang, all, tab)).with(tab_panel(tab).with_all(body))
}

fn transport(screen: &TrainingScreen, lang: Lang) -> Element {
    let step = |path, label, movement| icon_button(path, label, TrainingMessage::Step(movement));
    let (path, label) = match screen.runner.is_running() {
        true => (icons::PAUSE, say!(lang, "pause")),
        false => (icons::PLAY, say!(lang, "train")),
    };
    let oldest = screen.training().moments.len().saturating_sub(1);
    let field = Field::new("moment", |place| {
        TrainingMessage::Step(SearchMove::ToExpansion(place.parse().unwrap_or(0)))
    });
    let slider =
        widgets::slider(field, say!(lang, "latest-ticks"), oldest - screen.ticks_back, oldest);
    let pace = menu_of(Field::setting(PACE), screen.runner.job.pace, |pace: Pace| {
        pace.ticks_a_second()
            .map_or(say!(lang, "full-speed"), |count| say!(lang, "ticks-a-second", count))
    });
    el("div.transport")
        .with(step(icons::LEFT, say!(lang, "step-back"), SearchMove::Back).attr("name", "back"))
        .with(icon_button(path, label, TrainingMessage::TogglePause).flag("data-main", true))
        .with(
            step(icons::RIGHT, say!(lang, "step-forward"), SearchMove::Forward)
                .attr("name", "forward"),
        )
        .with(el("div.track").with(slider))
        .with(pace.label(lang.label("setting", PACE)))
}
