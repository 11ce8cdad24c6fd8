//! The inspector's parts that are the same for any game: its tabs, a tree, and a search.

use super::widgets::facts;
use crate::base::named::Named;
use crate::say;
pub mod search;
mod stepper;
pub mod tree;
mod tree_tick;

pub use stepper::{SearchMove, Stepper};
use strum::{IntoStaticStr, VariantArray, VariantNames};
pub use tree_tick::TreeTick;

use super::keys::INSPECT;
use super::{Element, el};
use crate::ai::search::Recording;
use crate::ai::tree::Trace;
use crate::base::geometry::Lattice;
use crate::base::language::Lang;
use crate::ui::Action;
use crate::ui::widgets::{choice, group, scroller};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Tab {
    #[default]
    #[strum(serialize = "none")]
    Closed,
    Why,
    Tree,
    Search,
    Messages,
    Time,
    Beliefs,
}

/// What the inspector shows of one agent's coming tick.
pub struct Inspection<'a> {
    pub tree: crate::ai::tree::Element,
    pub trace: &'a Trace,
    pub search: &'a Recording,
    pub lattice: Lattice,
}

/// Why an agent does what it is about to do.
#[derive(Debug, Default, PartialEq)]
pub struct Why {
    pub sentences: Vec<String>,
    /// What it did not do, and the reason.
    pub rejected: Vec<(String, String)>,
}

pub fn tabs(lang: Lang, all: &[Tab], current: Tab, label: impl Fn(Tab) -> String) -> Element {
    let tab = |&tab: &Tab| {
        choice(label(tab), tab == current, Action::set(INSPECT, tab.name()))
            .attr("name", format!("tab-{}", tab.name()))
    };
    group("div.tabs", lang.label("setting", INSPECT)).with_all(all.iter().map(tab))
}

/// What lies under the tabs. Each has a class of its own, so that each starts from its top.
pub fn tab_panel(tab: Tab) -> Element {
    scroller("div").attr("class", format!("tab-panel of-{}", tab.name()))
}

/// Lines about the last few ticks. `None` if they could not be rebuilt.
pub fn log(lang: Lang, lines: Option<Vec<(String, String)>>, if_empty: String) -> Element {
    match lines {
        None => el("p.detail").with(say!(lang, "log-too-large")),
        Some(lines) if lines.is_empty() => el("p.detail").with(if_empty),
        Some(lines) => facts(lines),
    }
}
