//! Snake's settings, as a person changes them.

use super::{SnakeView, panels};
use crate::base::language::{Lang, Phrase};
use crate::base::settings::{Key, Settings};
use crate::games::snake::settings::{
    BANDWIDTH, DELAY, DEPTH, LOSS, MESSAGES, PLAYER, ROLLOUTS, SCENE, SIGHT, SNAKES, scene,
};
use crate::games::snake::{Change, Player, Scene, Setup};
use crate::sim::keys::{LEARNT, PROGRAM, RULES, SEED, TEAM, TREE};
use crate::ui::keys::AGENT;
use crate::ui::match_screen::{
    Consequences, MatchMessage, MatchSettings, SettingsForm, ShownMatch,
};
use crate::ui::widgets::{button, toggle};
use crate::ui::{Action, Element, Field, Page, Preferences};
use crate::{phrase, say};

impl MatchSettings for SnakeView {
    fn form(&self, page: &Page, field: fn(Key) -> Field) -> SettingsForm {
        SettingsForm {
            live: [
                panels::live_settings(page.lang(), self.setup(), field),
                panels::search_settings(self.game(), field),
            ]
            .concat(),
            fixed: panels::fixed_settings(page.lang(), self.setup()),
            buttons: self.settings_buttons(page),
        }
    }

    fn consequences_of(key: Key, value: &str) -> Consequences<Change> {
        let mut consequences = Consequences::outdating(outdated_by(key, value));
        // Food that was dragged before the match stays, so that a layout can be tried with and
        // without messages.
        if [MESSAGES, LOSS, DELAY, TEAM].contains(&key) {
            consequences.keeps = |change| matches!(change, Change::MoveFood { .. });
        }
        consequences
    }

    fn objection_to(&self, change: &Change) -> Option<Phrase> {
        let is_seat_change = matches!(*change, Change::Player(player) if [player, self.setup().player].contains(&Player::None));
        is_seat_change.then(|| phrase!("nobody-joins"))
    }

    fn change_in_words(&self, lang: Lang, change: &Change) -> String {
        let (key, value) = match *change {
            Change::MoveFood { .. } => return say!(lang, "food-moved"),
            Change::Player(player) => (PLAYER, lang.label("player", player)),
            Change::Team(team) => (TEAM, lang.label("team", team)),
            Change::Messages(kinds) => (MESSAGES, lang.label("messages", kinds)),
            Change::Loss(percent) => (LOSS, percent.to_string()),
            Change::Delay(ticks) => (DELAY, ticks.to_string()),
            Change::Depth(ticks) => (DEPTH, ticks.to_string()),
            Change::Rollouts(count) => (ROLLOUTS, count.to_string()),
            Change::Sight(steps) => {
                (SIGHT, steps.map_or_else(|| say!(lang, "no-limit"), |it| it.to_string()))
            }
            Change::Bandwidth(messages) => {
                (BANDWIDTH, messages.map_or_else(|| say!(lang, "no-limit"), |it| it.to_string()))
            }
        };
        say!(lang, "setting-now", setting = lang.label("setting", key), value)
    }

    fn has_own(&self, key: Key) -> bool {
        match key {
            TREE => self.setup().tree.is_some(),
            PROGRAM => self.setup().has_programs(),
            RULES => self.setup().rules.as_ref().is_some_and(|rules| rules.name.is_none()),
            _ => self.scene().is_some_and(|scene| scene.name.is_none()),
        }
    }

    fn puzzle(&self) -> Option<Setup> {
        let is_own_challenge =
            self.scene().is_some_and(|scene| scene.name.is_none() && scene.goal.is_some());
        is_own_challenge.then(|| Setup { player: Player::Human, ..self.setup().clone() }.as_usual())
    }
}

impl SnakeView {
    fn settings_buttons(&self, page: &Page) -> Vec<Element> {
        let (lang, is_on) = (page.lang(), page.preferences.turn_buttons);
        let switch =
            Action::Prefer(Preferences { turn_buttons: !is_on, ..page.preferences.clone() });
        let new_seed = button(say!(lang, "new-seed"), MatchMessage::NewSeed);
        let has_own_seed = self.scene().is_some_and(|scene| scene.settings.has(SEED));
        vec![
            new_seed.flag("disabled", has_own_seed),
            toggle(say!(lang, "turn-buttons"), is_on, switch),
        ]
    }
}

/// A scene brings its own board and, unless it is an arena, the agents that its caption speaks of.
fn outdated_by(key: Key, value: &str) -> Vec<Key> {
    match key {
        SCENE => scene(&Settings::default().with(key, value), Scene::read)
            .ok()
            .flatten()
            .map_or(vec![AGENT], |it| it.outdates()),
        SNAKES | PLAYER => vec![AGENT],
        TEAM => vec![TREE, RULES, LEARNT, PROGRAM],
        TREE => vec![RULES, LEARNT, PROGRAM],
        RULES => vec![TEAM, TREE, LEARNT, PROGRAM],
        LEARNT => vec![TEAM, TREE, RULES, PROGRAM],
        PROGRAM => vec![TEAM, TREE, RULES, LEARNT],
        _ => Vec::new(),
    }
}
