//! The first screen: what Vivarium is, and a way into each thing that it offers.

use super::SnakeView;
use super::cards::{arena_menu, instructions, opponents};
use crate::base::named::Named;
use crate::games::snake::settings::PLAYER;
use crate::games::snake::{Match, Player};
use crate::say;
use crate::sim::Configurable;
use crate::sim::keys::PROGRAM;
use crate::ui::challenges::lesson_address;
use crate::ui::icons::icon;
use crate::ui::match_screen::{MatchMessage, ViewState};
use crate::ui::widgets::tile;
use crate::ui::{Action, Element, el, icons};

const FIRST_LESSON: &str = "snake";

pub fn front_door(state: &ViewState, shown: &SnakeView) -> Element {
    let lang = state.lang();
    let pitch = el("div.pitch")
        .with(el("h1").with(say!(lang, "headline")))
        .with(el("p").with(say!(lang, "pitch")));
    let play = el("button.primary").attr("name", "start").on_click(MatchMessage::TogglePause);
    let playing = el("div.start")
        .with(
            el("div.start-row")
                .with(play.with(icon(icons::PLAY)).with(say!(lang, "play")))
                .with(arena_menu(lang, shown)),
        )
        .with(opponents(state, shown))
        .with(instructions(lang).attr("class", "detail"));
    let watch = [say!(lang, "watch-agents"), say!(lang, "about-watching")];
    let course = match state.page.progress.has_visits() {
        true => (say!(lang, "continue-course"), Action::Visit(lesson_address(""))),
        false => (say!(lang, "start-course"), Action::Visit(lesson_address(FIRST_LESSON))),
    };
    let code = [say!(lang, "write-python"), say!(lang, "about-writing-python")];
    let ways = el("div.ways")
        .with(tile("watch", icons::EYE, watch, MatchMessage::Start(PLAYER, Player::Nearest.name())))
        .with(tile("course", icons::BOOK, [course.0, say!(lang, "about-course")], course.1))
        .with(tile("python", icons::CODE, code, Action::ShowEditor(Match::NAME, PROGRAM)));
    el("div.door").with(pitch).with(playing).with(ways)
}
