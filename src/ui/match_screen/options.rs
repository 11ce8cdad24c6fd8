//! How a match is looked at. None of this changes how it goes.

use super::MatchView;
use crate::base::named::Named;
use crate::base::settings::{Allowed, SettingError, Settings};
use crate::phrase;
use crate::ui::inspector::Tab;
use crate::ui::keys::{AGENT, AUTOPLAY, HEADING, INSPECT, OVERLAY, QUIZ};
use crate::ui::{Page, Speed};

/// A heading, or a tab's own setting, is cut to this many characters.
const LONGEST_TEXT: usize = 200;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct ViewOptions {
    pub overlays: Vec<&'static str>,
    /// What the `O` key brings back.
    pub(super) hidden_overlays: Vec<&'static str>,
    pub selected: Option<usize>,
    pub tab: Tab,
    /// The settings that the inspector's tabs have of their own.
    pub tab_settings: Settings,
    pub heading: String,
    /// Whether the tree's tab asks which node runs next.
    pub is_quiz: bool,
    /// Whether a new match starts at once.
    pub autoplay: bool,
    pub speed: Speed,
}

fn names<V: MatchView>(overlays: Vec<V::Overlay>) -> Vec<&'static str> {
    overlays.into_iter().map(Named::name).collect()
}

/// Lists the overlays that have anything to show in this match, in the order of their switches.
pub(super) fn offered_overlays<V: MatchView>(shown: &V) -> impl Iterator<Item = V::Overlay> {
    V::Overlay::ALL.iter().copied().filter(|&overlay| shown.offers(overlay))
}

impl ViewOptions {
    pub(super) fn read<V: MatchView>(
        settings: &Settings,
        shown: &V,
        page: &Page,
    ) -> Result<Self, SettingError> {
        let asked_for = settings.list_among(OVERLAY, &page.registry.overlays())?;
        let asked_for = asked_for.unwrap_or_else(|| names::<V>(shown.opening().overlays));
        let agents = Allowed::Described(phrase!(
            "allowed-agent",
            last = shown.agent_count().saturating_sub(1)
        ));
        let agent = |name: &str| {
            let numbered = name.parse().ok().filter(|&agent| agent < shown.agent_count());
            numbered.or_else(|| shown.agent_named(&name.to_ascii_lowercase()))
        };
        let shortened = |key| {
            settings.get(key).unwrap_or_default().chars().take(LONGEST_TEXT).collect::<String>()
        };
        let mut tab_settings = Settings::default();
        for &key in V::tabs().iter().flat_map(|tab| tab.keys) {
            tab_settings = tab_settings.with(key, shortened(key));
        }
        Ok(Self {
            overlays: V::Overlay::NAMES
                .iter()
                .copied()
                .filter(|name| asked_for.contains(name))
                .collect(),
            hidden_overlays: Vec::new(),
            tab: Tab::read(settings, page)?,
            tab_settings,
            heading: shortened(HEADING),
            is_quiz: settings.flag(QUIZ)?,
            autoplay: settings.flag(AUTOPLAY)?,
            speed: Speed::read(settings)?,
            selected: settings.read(AGENT, agents, agent)?,
        })
    }

    pub(super) fn settings<V: MatchView>(&self, shown: &V) -> Settings {
        let is_usual = self.overlays == names::<V>(shown.opening().overlays);
        let overlays = if is_usual {
            Settings::default()
        } else {
            Settings::default().with_list(OVERLAY, &self.overlays)
        };
        overlays
            .with(AGENT, self.selected.map_or(String::new(), |agent| agent.to_string()))
            .with_unless(INSPECT, self.tab.name(), Tab::CLOSED.name())
            .with_all(self.tab_settings.clone())
            .with(HEADING, &self.heading)
            .with_flag(QUIZ, self.is_quiz)
            .with_flag(AUTOPLAY, self.autoplay)
            .with_all(self.speed.settings())
    }

    pub(super) fn toggle<V: MatchView>(&mut self, toggled: &'static str) {
        let stays = |overlay: &&str| self.overlays.contains(overlay) != (*overlay == toggled);
        self.overlays = V::Overlay::NAMES.iter().copied().filter(stays).collect();
    }

    /// Hides the overlays, or brings them back. If there are none to bring back, it shows the game's first
    /// overlay. One that this match does not offer counts as hidden.
    pub(super) fn toggle_all(&mut self, shown: &impl MatchView) {
        let shows_any =
            |names: &[&str]| offered_overlays(shown).any(|it| names.contains(&it.name()));
        let before = std::mem::take(&mut self.overlays);
        if shows_any(&before) {
            self.hidden_overlays = before;
        } else if shows_any(&self.hidden_overlays) {
            self.overlays.clone_from(&self.hidden_overlays);
        } else {
            self.overlays.extend(offered_overlays(shown).next().map(Named::name));
        }
    }
}
