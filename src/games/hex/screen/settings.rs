//! The hex game's settings, as a person changes them.

use super::{HexView, panels};
use crate::base::language::Lang;
use crate::base::settings::Key;
use crate::games::hex::settings::{BUDGET, LEVEL};
use crate::games::hex::{Change, Setup, Team};
use crate::say;
use crate::sim::keys::{PROGRAM, TEAM, TREE};
use crate::ui::keys::AGENT;
use crate::ui::match_screen::{Consequences, MatchSettings, SettingsForm, ShownMatch};
use crate::ui::widgets::{menu_or_own, number};
use crate::ui::{Element, Field, Page};

impl MatchSettings for HexView {
    fn form(&self, page: &Page, field: fn(Key) -> Field) -> SettingsForm {
        SettingsForm {
            live: self.live_settings(page.lang(), field),
            fixed: vec![(LEVEL, panels::level_menu(page.lang(), self))],
            buttons: Vec::new(),
        }
    }

    fn consequences_of(key: Key, _: &str) -> Consequences<Change> {
        Consequences::outdating(match key {
            LEVEL => vec![AGENT],
            TEAM => vec![TREE, PROGRAM],
            TREE => vec![PROGRAM],
            PROGRAM => vec![TEAM, TREE],
            _ => Vec::new(),
        })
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

    fn has_own(&self, key: Key) -> bool {
        match key {
            TREE => self.setup().tree.is_some(),
            PROGRAM => self.setup().program.is_some(),
            _ => key == LEVEL && !self.is_shipped_level,
        }
    }

    fn puzzle(&self) -> Option<Setup> {
        (!self.is_shipped_level).then(|| Setup {
            team: Team::Human,
            tree: None,
            program: None,
            budget: None,
            ..self.setup().clone()
        })
    }
}

impl HexView {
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
}
