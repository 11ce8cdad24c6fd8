//! The first screen of the stand-alone page: the game's own welcome, beside a demo of agents thinking.

use super::{MatchScreen, MatchView, Slot, ViewState};
use crate::base::named::Named;
use crate::ui::{Element, Page, el, widgets};

impl<V: MatchView> MatchScreen<V> {
    pub(super) fn thinking_overlays() -> Vec<&'static str> {
        V::THINKING.iter().map(|&overlay| overlay.name()).collect()
    }

    /// Says whether the demo has overlays of its own. The match that follows then starts without them.
    pub(super) fn is_demo_thinking(&self, page: &Page) -> bool {
        self.demo_shows_thinking && self.options.overlays.is_empty() && self.is_at_front_door(page)
    }

    pub(super) fn is_at_front_door(&self, page: &Page) -> bool {
        self.is_lean(page) && self.shown_demo(page).is_some()
    }

    pub(super) fn toggle_overlays(&mut self, page: &Page) {
        if self.is_demo_thinking(page) {
            self.options.overlays = Self::thinking_overlays();
        }
        self.demo_shows_thinking = false;
        self.options.toggle_all(&self.current);
    }

    pub(super) fn front_door(&self, state: &ViewState, header: Option<Element>) -> Element {
        let mut legend = self.legend_in(state);
        legend.retain(|line| line.0 != "hint");
        let key = el("div.key").with(self.overlay_switch(state.page)).with(widgets::legend(legend));
        el("div.frame.front")
            .with(header)
            .with(self.current.panel(Slot::FrontDoor, state))
            .with(self.stage(state))
            .with(key)
    }
}
