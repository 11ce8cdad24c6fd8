//! While a person plays on the stand-alone page, the board has the room. The laboratory, which is
//! every other panel, opens on a pause or on request.

use super::options::offered_overlays;
use crate::base::named::Named;
use crate::say;
use crate::ui::inspector::Tab;
use crate::ui::keys::PANELS;
use crate::ui::match_screen::{Lang, MatchMessage, MatchScreen, MatchView};
use crate::ui::panes::Framing;
use crate::ui::widgets::{button, sound_button, toggle, worded_button};
use crate::ui::{Action, Element, Page, Panel, PlayState, el, icons};

impl<V: MatchView> MatchScreen<V> {
    fn can_be_lean(&self, page: &Page) -> bool {
        page.host.fills_window
            && page.framing == Framing::Whole
            && self.current.needs_reflexes()
            && self.original.is_none()
    }

    /// Says whether the laboratory is hidden to give the board more room. It is never hidden if the
    /// address names its panels or a tab of the inspector.
    pub fn is_lean(&self, page: &Page) -> bool {
        let is_studied = [PlayState::Paused, PlayState::Seeking].contains(&self.play);
        self.can_be_lean(page)
            && !is_studied
            && page.look.panels.is_none()
            && self.options.tab == Tab::CLOSED
    }

    /// Makes the short bar of buttons that replaces the playback controls while the laboratory is
    /// hidden.
    pub(super) fn play_bar(&self, page: &Page) -> Element {
        let lang = page.lang();

        let laboratory =
            worded_button(icons::PANELS, say!(lang, "laboratory"), Action::set(PANELS, "all"));
        el("div.transport.play-bar")
            .with(self.main_button(lang))
            .with(self.overlay_switch(page))
            .with(sound_button(page))
            .with(laboratory.attr("name", "laboratory"))
    }

    /// Makes the switch that hides every overlay, or brings them back, as the O key does.
    pub(super) fn overlay_switch(&self, page: &Page) -> Element {
        let is_chosen =
            offered_overlays(&self.current).any(|it| self.options.overlays.contains(&it.name()));
        let is_on = is_chosen || self.is_demo_thinking(page);
        toggle(say!(page.lang(), "overlay"), is_on, MatchMessage::ToggleOverlays)
            .attr("name", "overlay")
    }

    /// Makes the button that closes the laboratory, if it would otherwise stay open once the match
    /// goes on.
    pub(super) fn big_board_button(&self, page: &Page) -> Option<Element> {
        let has_every_panel = Panel::ALL.iter().all(|&panel| page.shows(panel));
        let stays_open = page.look.panels.is_some() || self.options.tab != Tab::CLOSED;
        let button = || {
            worded_button(
                icons::BOARD,
                say!(page.lang(), "big-board"),
                MatchMessage::CloseLaboratory,
            )
            .attr("name", "big-board")
        };
        (self.can_be_lean(page) && has_every_panel && stays_open).then(button)
    }

    pub(super) fn close_laboratory(&mut self, page: &mut Page) {
        (page.look.panels, self.options.tab, self.options.selected) = (None, Tab::CLOSED, None);
        if self.play == PlayState::Paused {
            self.run(page);
        }
    }

    /// Goes from the result of a match to a moment that decided it, and opens the Why tab on this agent.
    pub(super) fn review(&mut self, tick: u32, agent: usize, page: &mut Page) {
        self.seek(tick, page);
        self.is_reviewing |= self.options.tab == Tab::CLOSED;
        (self.options.selected, self.options.tab) = (Some(agent), Tab::WHY);
    }

    /// Closes the inspector, if it was opened only for a review.
    pub(super) fn end_review(&mut self) {
        if std::mem::take(&mut self.is_reviewing) {
            (self.options.selected, self.options.tab) = (None, Tab::CLOSED);
        }
    }

    pub(super) fn result_button(&self, lang: Lang) -> Option<Element> {
        let is_reviewed =
            self.is_reviewing && self.current.timeline().is_complete() && self.original.is_none();
        is_reviewed.then(|| {
            button(say!(lang, "back-to-result"), MatchMessage::BackToResult).attr("name", "result")
        })
    }
}
