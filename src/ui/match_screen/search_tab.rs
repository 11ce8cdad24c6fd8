//! The ready-made Search tab: an agent's A*, step by step, with its open list and its pseudocode.

use super::{InspectorTab, MatchMessage, MatchScreen, MatchView, SearchRun, tab_body};
use crate::ai::search::Priority;
use crate::say;
use crate::ui::inspector::{SearchMove, Tab, search};
use crate::ui::picture::node_name;
use crate::ui::widgets::toggle;
use crate::ui::{Element, Page, el};

impl<V: MatchView> InspectorTab<V> {
    /// This tab shows [`Inspectable::search_run`](super::Inspectable::search_run).
    pub fn search() -> Self {
        Self { is_stepped: true, ..Self::new(Tab::SEARCH, MatchScreen::search_tab) }
    }
}

impl<V: MatchView> MatchScreen<V> {
    pub(super) fn step_search(&mut self, movement: SearchMove, page: &mut Page) {
        self.hold_still(page);
        if let Some(run) = self.current.search_run(self.inspected()) {
            self.stepper.go(movement, run.search);
        }
    }

    pub fn search_tab(&self, page: &Page) -> Element {
        let (lang, panel) = (page.lang(), tab_body());
        let Some(SearchRun { search, lattice }) = self.thought(V::search_run) else {
            return panel.with(self.no_thought(lang));
        };
        let name = self.current.name(lang, self.inspected());
        if search.steps().is_empty() {
            return panel.with(el("p").with(say!(lang, "no-search", name)));
        }
        let (done, all) = (self.stepper.expansions(search), search.expansions().count());
        let zoom = toggle(say!(lang, "zoom"), self.stepper.is_zoomed, MatchMessage::ToggleZoom)
            .attr("name", "zoom");
        let controls = el("div.stepper")
            .with(el("p").with(el("b").with(say!(lang, "search-of", name))).with(" ").with(say!(
                lang,
                "expansion-of",
                done,
                all
            )))
            .with(
                el("div.step-buttons")
                    .with_all(search::step_buttons(lang, MatchMessage::StepSearch))
                    .with(zoom),
            )
            .with(search::expansion_slider(lang, done, all, MatchMessage::StepSearch));
        let moment = self.stepper.moment(search);
        let is_found =
            moment.current.and_then(|node| moment.mark(node)).is_some_and(|mark| mark.entry.h == 0);
        let queue = search::queue(
            lang,
            &|node| node_name(lattice, node),
            (Priority::Cheapest, "h"),
            &moment,
            |cost| cost.to_string(),
        );
        let code = search::pseudocode(
            lang,
            (Priority::Cheapest, "h"),
            &moment,
            self.stepper.is_at_end(search),
            is_found,
        );
        panel.with(controls).with(el("div.columns").with(queue).with(code))
    }
}
