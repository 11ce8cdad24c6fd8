//! How the hex game looks.

mod board;
pub mod map;
mod overlays;
mod panels;
mod why;

use super::game::{GameView, Legend, Why};
use super::palette::agent_colour;
use super::widgets::{number, team_menu};
use super::{Colour, Element, Picture};
use crate::app::{App, Field, HexView};
use crate::base::language::Lang;
use crate::games::hex::rules::Agent;
use crate::games::hex::words::{hex_ending, hex_event};
use crate::games::hex::{Team, agent_letter};
use crate::say;
use crate::settings::{Key, Overlay};

/// Red is left for what is blocked.
fn colour_of(agent: Agent) -> Colour {
    agent_colour(agent + 1)
}

impl GameView for HexView {
    fn picture(&self, app: &App) -> Picture {
        board::picture(app, self)
    }

    fn board_label(&self, lang: Lang) -> String {
        say!(lang, "hex-board")
    }

    fn scores(&self, app: &App) -> Element {
        panels::team(app, self)
    }

    fn standing(&self, lang: Lang) -> String {
        hex_ending(lang, self.game().world())
    }

    fn caption(&self, app: &App) -> Option<Element> {
        Some(panels::caption(app, self))
    }

    fn card(&self, app: &App) -> Option<Element> {
        panels::ending(app, self)
    }

    fn hands(&self, app: &App) -> Option<Element> {
        self.has_human().then(|| panels::hands(app, self))
    }

    fn legend(&self, app: &App, overlay: Option<Overlay>) -> Legend {
        panels::legend(app, self, overlay)
    }

    fn news(&self, lang: Lang) -> Vec<String> {
        let events = self.playback.events.iter().filter_map(|&event| hex_event(lang, event));
        events.chain(self.cursor.map(|tile| say!(lang, "cursor-on", tile))).collect()
    }

    fn help(&self, lang: Lang) -> [String; 2] {
        [say!(lang, "hex-rules"), say!(lang, "credit-report")]
    }

    fn live_settings(&self, app: &App, field: fn(Key) -> Field) -> Vec<(Key, Element)> {
        let (lang, setup) = (app.lang(), self.game().setup());
        let team = (setup.tree.is_none() || self.has_human()).then_some(setup.team);
        let budget = setup.budget.map_or(String::new(), |nodes| nodes.to_string());
        vec![
            (
                Key::Team,
                team_menu(lang, field(Key::Team), team, |team: Team| lang.label("hex-team", team)),
            ),
            (
                Key::Budget,
                number(field(Key::Budget), budget).attr("placeholder", say!(lang, "no-limit")),
            ),
        ]
    }

    fn fixed_settings(&self, app: &App) -> Vec<(Key, Element)> {
        vec![(Key::Level, panels::level_menu(app.lang(), self))]
    }

    fn name(&self, _: Lang, agent: Agent) -> String {
        agent_letter(agent)
    }

    fn why(&self, lang: Lang, agent: Agent) -> Why {
        why::why(lang, self, agent)
    }

    fn memory(&self, lang: Lang, agent: Agent) -> Vec<(String, String)> {
        why::memory(lang, self, agent)
    }

    fn messages(&self, lang: Lang, _: Agent) -> Element {
        why::teamwork(lang, self)
    }
}
