//! The hex game in the page.

use strum::{IntoStaticStr, VariantArray, VariantNames};

use super::rules::Agent;
use super::settings::{BUDGET, LEVEL};
use super::words::{hex_ending, hex_event, hex_result};
use super::{Change, Team, agent_letter};
use crate::base::geometry::Lattice;
use crate::base::language::Lang;
use crate::base::settings::Key;
use crate::say;
use crate::sim::Programmed;
use crate::sim::experiment::Measurable;
use crate::sim::keys::PROGRAM;
use crate::sim::keys::{TEAM, TREE};
use crate::ui::inspector::{Inspection, Tab, Why};
use crate::ui::match_screen::MatchControls;
use crate::ui::match_screen::{MatchView, ViewState};
use crate::ui::picture::agent_colour;
use crate::ui::widgets::{Legend, menu_or_own, number};
use crate::ui::{Colour, Element, Field, Help, Picture};

mod board;
mod controls;
pub(super) mod map;
mod overlays;
mod panels;
mod profile;
mod why;

pub use controls::HexView;

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Overlay {
    Blocked,
    Paths,
    Search,
    Times,
    Scores,
    Plates,
    Truth,
}

/// Red is left for what is blocked.
fn colour_of(agent: Agent) -> Colour {
    agent_colour(agent + 1)
}

impl MatchView for HexView {
    type Overlay = Overlay;

    fn tabs(&self) -> Vec<Tab> {
        vec![Tab::Closed, Tab::Why, Tab::Tree, Tab::Search, Tab::Messages, Tab::Time]
    }

    fn picture(&self, state: &ViewState) -> Picture {
        board::picture(state, self)
    }

    fn board_label(&self, lang: Lang) -> String {
        say!(lang, "hex-board")
    }

    fn standing(&self, lang: Lang) -> String {
        hex_ending(lang, self.game().world())
    }

    fn name(&self, _: Lang, agent: Agent) -> String {
        agent_letter(agent)
    }

    fn colour(&self, agent: Agent) -> Colour {
        colour_of(agent)
    }

    fn change_in_words(&self, lang: Lang, change: &Change) -> String {
        let (key, value) = match *change {
            Change::Team(team) => (TEAM, lang.label("hex-team", team)),
            Change::Budget(nodes) => {
                (BUDGET, nodes.map_or_else(|| say!(lang, "no-limit"), |nodes| nodes.to_string()))
            }
        };
        say!(lang, "setting-now", setting = lang.label("setting", key), value)
    }

    fn merit(&self, lang: Lang) -> Option<(i64, String)> {
        Some((
            self.game().measure(0).score.map_or(i64::MIN, |turns| -turns),
            hex_result(lang, self.game().world()),
        ))
    }

    fn scores(&self, state: &ViewState) -> Element {
        panels::team(state, self)
    }

    fn caption(&self, state: &ViewState) -> Option<Element> {
        Some(panels::caption(state, self))
    }

    fn card(&self, state: &ViewState) -> Option<Element> {
        panels::ending(state, self)
    }

    fn hands(&self, state: &ViewState) -> Option<Element> {
        self.has_human().then(|| panels::hands(state, self))
    }

    fn legend(&self, state: &ViewState, overlay: Option<Overlay>) -> Legend {
        match overlay.filter(|_| self.setup().program.is_some()) {
            Some(Overlay::Blocked) => {
                vec![("blocked", say!(state.lang(), "legend-program-blocked"))]
            }
            Some(Overlay::Paths) => vec![("path", say!(state.lang(), "legend-program-path"))],
            _ => panels::legend(state, self, overlay),
        }
    }

    fn news(&self, lang: Lang) -> Vec<String> {
        let events = self.playback.events.iter().filter_map(|&event| hex_event(lang, event));
        events.chain(self.cursor.map(|tile| say!(lang, "cursor-on", tile))).collect()
    }

    fn help(lang: Lang) -> Help {
        let keys = vec![
            (say!(lang, "key-arrows"), say!(lang, "help-cursor")),
            ("F".into(), say!(lang, "help-search")),
        ];
        Help { about: say!(lang, "hex-rules"), keys, small_print: say!(lang, "credit-report") }
    }

    fn live_settings(&self, lang: Lang, field: fn(Key) -> Field) -> Vec<(Key, Element)> {
        let setup = self.setup();
        let team = ((setup.tree.is_none() && setup.program.is_none()) || self.has_human())
            .then_some(setup.team);
        let own = if setup.program.is_some() {
            say!(lang, "own-program")
        } else {
            say!(lang, "own-tree")
        };
        let budget = setup.budget.map_or(String::new(), |nodes| nodes.to_string());
        vec![
            (TEAM, menu_or_own(field(TEAM), team, |team: Team| lang.label("hex-team", team), own)),
            (BUDGET, number(field(BUDGET), budget).attr("placeholder", say!(lang, "no-limit"))),
        ]
    }

    fn fixed_settings(&self, lang: Lang) -> Vec<(Key, Element)> {
        vec![(LEVEL, panels::level_menu(lang, self))]
    }

    fn has_own(&self, key: Key) -> bool {
        match key {
            TREE => self.setup().tree.is_some(),
            PROGRAM => self.setup().program.is_some(),
            _ => key == LEVEL && !self.is_shipped_level,
        }
    }

    fn inspection(&self, agent: Agent) -> Option<Inspection<'_>> {
        let (thought, tree) =
            (self.playback.thinking().as_ref()?, self.game().coordinator()?.tree.expanded(0));
        let lattice = Lattice::Hex(self.game().known_map().grid);
        Some(Inspection { tree, trace: &thought.trace, search: &thought.searches[agent], lattice })
    }

    fn why(&self, lang: Lang, agent: Agent) -> Why {
        why::why(lang, self, agent)
    }

    fn memory(&self, lang: Lang, agent: Agent) -> Vec<(String, String)> {
        why::memory(lang, self, agent)
    }

    fn usual_overlays(&self) -> Vec<Overlay> {
        if self.setup().program.is_some() {
            vec![Overlay::Blocked, Overlay::Paths]
        } else {
            Vec::new()
        }
    }

    fn offers(&self, overlay: Overlay) -> bool {
        self.setup().program.is_none()
            || [Overlay::Blocked, Overlay::Paths, Overlay::Truth].contains(&overlay)
    }

    fn program_name(&self, lang: Lang, _: Agent) -> String {
        say!(lang, "program-team")
    }

    fn answer_in_words(&self, lang: Lang, _: Agent) -> Option<String> {
        let order = |(agent, order): (Agent, &String)| format!("{} {order}", agent_letter(agent));
        Some(match &self.game().answer_of(0)?.orders {
            Some(orders) => say!(
                lang,
                "program-orders",
                orders = Vec::from_iter(orders.iter().enumerate().map(order)).join(" · ")
            ),
            None => say!(lang, "program-gives-up"),
        })
    }

    fn tab_content(&self, state: &ViewState) -> Option<Element> {
        match state.tab {
            Tab::Messages => Some(why::teamwork(state.lang(), self)),
            Tab::Time => profile::panel(state.page, self),
            Tab::Closed | Tab::Why | Tab::Tree | Tab::Search | Tab::Beliefs => None,
        }
    }
}
