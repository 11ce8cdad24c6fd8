//! The inspector's parts that are the same for any game: its tabs, a tree, and a search.

pub mod machine;
mod score;
pub mod search;
mod stepper;
pub mod tree;
mod tree_tick;

pub use score::Score;
pub use stepper::{Framed, SearchMove, Stepped, Stepper};
pub use tree_tick::TreeTick;

use super::keys::INSPECT;
use super::widgets::{choice, facts, group, scroller};
use super::{Action, Element, Page, el};
use crate::ai::game_tree::Phase;
use crate::base::language::Lang;
use crate::base::named::Named;
use crate::base::settings::{SettingError, Settings};
use crate::say;

/// A tab of the inspector, by its value of the setting `inspect`. A game may name more of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tab(pub &'static str);

impl Tab {
    pub const CLOSED: Self = Self("none");
    pub const WHY: Self = Self("why");
    pub const TREE: Self = Self("tree");
    pub const MACHINE: Self = Self("machine");
    pub const SEARCH: Self = Self("search");
    pub const MESSAGES: Self = Self("messages");

    pub fn name(self) -> &'static str {
        self.0
    }

    /// Any game's tab is accepted, since one link may serve several screens.
    pub fn read(settings: &Settings, page: &Page) -> Result<Self, SettingError> {
        let name = settings.choice_among(INSPECT, &page.registry.inspector_tabs())?;
        Ok(name.map_or(Self::CLOSED, Self))
    }
}

impl Default for Tab {
    fn default() -> Self {
        Self::CLOSED
    }
}

/// Why an agent does what it is about to do.
#[derive(Debug, Default, PartialEq)]
pub struct Why {
    pub sentences: Vec<String>,
    /// What it did not do, and the reason.
    pub rejected: Vec<(String, String)>,
}

/// Makes the row of tabs, each with its title.
pub fn tabs(lang: Lang, all: impl IntoIterator<Item = (Tab, String)>, current: Tab) -> Element {
    let button = |(tab, title): (Tab, String)| {
        choice(title, tab == current, Action::set(INSPECT, tab.name()))
            .attr("name", format!("tab-{}", tab.name()))
    };
    group("div.tabs", lang.label("setting", INSPECT)).with_all(all.into_iter().map(button))
}

/// What lies under the tabs. Each has a class of its own, so that each starts from its top.
pub fn tab_panel(tab: Tab) -> Element {
    scroller("div").attr("class", format!("tab-panel of-{}", tab.name()))
}

/// Lists the four phases of a rollout, and marks the present one.
pub fn phases(lang: Lang, current: Phase) -> Element {
    let phase = |&phase: &Phase| {
        el("li").attr("aria-current", phase == current).with(lang.label("phase", phase))
    };
    el("ol.phases").with_all(Phase::ALL.iter().map(phase))
}

/// Lines about the last few ticks. `None` if they could not be rebuilt.
pub fn log(lang: Lang, lines: Option<Vec<(String, String)>>, if_empty: String) -> Element {
    match lines {
        None => el("p.detail").with(say!(lang, "log-too-large")),
        Some(lines) if lines.is_empty() => el("p.detail").with(if_empty),
        Some(lines) => facts(lines),
    }
}
