//! How Snake looks.

mod board;
mod cards;
mod crowd;
mod messages;
mod overlays;
mod panels;
mod why;

use super::game::{GameView, Legend, Why};
use super::palette::agent_colour;
use super::{Colour, Element, Picture};
use crate::app::{App, Field, SnakeView};
use crate::base::language::Lang;
use crate::games::snake::rules::{Seat, World};
use crate::games::snake::words::{snake_event, snake_name, verdict};
use crate::say;
use crate::settings::{Key, Overlay};
use crate::sim::game::Game;

fn colour_of(seat: Seat, world: &World) -> Colour {
    agent_colour(seat + usize::from(!world.rules().has_player))
}

impl GameView for SnakeView {
    fn picture(&self, app: &App) -> Picture {
        board::picture(app, self)
    }

    fn board_label(&self, lang: Lang) -> String {
        say!(lang, "snake-board")
    }

    fn scores(&self, app: &App) -> Element {
        panels::scores(app, self)
    }

    fn standing(&self, lang: Lang) -> String {
        let game = self.game();
        let score =
            |seat| format!("{}\u{a0}{}", self.name(lang, seat), game.world().snakes()[seat].score);
        Vec::from_iter(panels::listed_seats(game, None).into_iter().map(score)).join(", ")
    }

    fn caption(&self, app: &App) -> Option<Element> {
        panels::caption(app, self)
    }

    fn card(&self, app: &App) -> Option<Element> {
        cards::card(app, self)
    }

    fn hands(&self, app: &App) -> Option<Element> {
        (app.preferences.turn_buttons && self.has_human()).then(|| panels::turn_buttons(app.lang()))
    }

    fn legend(&self, app: &App, overlay: Option<Overlay>) -> Legend {
        panels::legend(app, overlay)
    }

    fn news(&self, lang: Lang) -> Vec<String> {
        let verdict = self.game().is_over().then(|| verdict(lang, self.game()));
        self.news
            .iter()
            .map(|&event| snake_event(lang, self.game(), event))
            .chain(verdict)
            .collect()
    }

    fn help(&self, lang: Lang) -> [String; 2] {
        [say!(lang, "snake-rules"), say!(lang, "credit-thesis")]
    }

    fn live_settings(&self, app: &App, field: fn(Key) -> Field) -> Vec<(Key, Element)> {
        panels::live_settings(app, self, field)
    }

    fn fixed_settings(&self, app: &App) -> Vec<(Key, Element)> {
        panels::fixed_settings(app.lang(), self.game().setup())
    }

    fn name(&self, lang: Lang, seat: Seat) -> String {
        snake_name(lang, self.game(), seat)
    }

    fn why(&self, lang: Lang, seat: Seat) -> Why {
        why::why(lang, self, seat)
    }

    fn memory(&self, lang: Lang, seat: Seat) -> Vec<(String, String)> {
        messages::memory(lang, self, seat)
    }

    fn messages(&self, lang: Lang, seat: Seat) -> Element {
        messages::panel(lang, self, seat)
    }
}
