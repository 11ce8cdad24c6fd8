//! Looking inside an agent: its coming tick in words, as a tree and as a search.

use super::{MatchMessage, MatchScreen, MatchView};
use crate::ai::search::Priority;
use crate::ai::tree::NodeId;
use crate::base::language::Lang;
use crate::sim::Game;
use crate::sim::keys::TREE;
use crate::ui::inspector::{Inspection, SearchMove, Tab, search};
use crate::ui::picture::node_name;
use crate::ui::screen::Screen;
use crate::ui::widgets::{facts, heading, toggle};
use crate::ui::{Element, Page, Panel, PlayState, el};
use crate::{phrase, say};

impl<V: MatchView> MatchScreen<V> {
    pub fn tab(&self, page: &Page) -> Tab {
        Some(self.options.tab)
            .filter(|tab| {
                (page.shows(Panel::Inspector) || page.shows(Panel::Tab))
                    && self.current.tabs().contains(tab)
            })
            .unwrap_or_default()
    }

    pub fn inspected(&self) -> usize {
        self.options.selected.unwrap_or_else(|| self.current.first_agent())
    }

    /// It costs the agents a second thinking.
    pub fn inspection(&self) -> Option<Inspection<'_>> {
        self.current.inspection(self.inspected()).filter(|_| !self.current.is_over())
    }

    pub(super) fn step_search(&mut self, movement: SearchMove, page: &mut Page) {
        if self.play != PlayState::Over {
            (self.play, page.notice) = (PlayState::Paused, None);
        }
        if let Some(inspection) = self.current.inspection(self.inspected()) {
            self.stepper.go(movement, inspection.search);
        }
    }

    pub(super) fn toggle_breakpoint(&mut self, node: NodeId) {
        if self.breakpoints.contains(&node) {
            self.breakpoints.retain(|&set| set != node);
        } else {
            self.breakpoints.push(node);
        }
    }

    /// Stops before the tick in which the inspected agent visits a marked node.
    pub(super) fn stop_at_breakpoint(&mut self, page: &mut Page) {
        let is_hit =
            |it: Inspection| it.trace.0.iter().any(|visit| self.breakpoints.contains(&visit.node));
        if !self.breakpoints.is_empty() && self.inspection().is_some_and(is_hit) {
            self.pause();
            page.notice = Some(phrase!("at-breakpoint"));
        }
    }

    pub(super) fn inspector(&self, page: &Page) -> Option<Element> {
        let (lang, state, panel) = (page.lang(), self.view_state(page), el("div.inspector"));
        let inspection =
            (state.tab != Tab::Closed && self.seeking.is_none()).then(|| self.inspection())?;
        let incident = (state.tab == Tab::Why)
            .then(|| self.current.incident(lang, self.inspected()))
            .flatten();
        let panel = panel.with(incident.map(|it| el("p.incident").with(it)));
        let programs = self
            .current
            .timeline()
            .now()
            .programs()
            .filter(|it| it.program_of(self.inspected()).is_some());
        let panel = match (state.tab, &inspection) {
            (Tab::Closed | Tab::Messages, _) | (Tab::Time | Tab::Beliefs, Some(_)) => panel,
            (_, None) if self.current.is_over() => {
                panel.with(el("p").with(say!(lang, "nothing-after-end")))
            }
            (Tab::Why, None) if let Some(programs) = programs => {
                self.with_answer(panel, programs, lang)
            }
            (_, None) if programs.is_some() => {
                panel.with(el("p").with(say!(lang, "played-by-program")))
            }
            (_, None) => panel.with(el("p").with(say!(lang, "played-by-person"))),
            (Tab::Why, Some(_)) => self.with_reasons(panel, lang),
            (Tab::Tree, Some(inspection)) => self.with_tree(panel, inspection, page),
            (Tab::Search, Some(inspection)) => self.with_search(panel, inspection, lang),
        };
        let edit = (state.tab == Tab::Tree && programs.is_none() && page.shows(Panel::Inspector))
            .then(|| super::dialogs::edit_button(lang, TREE));
        Some(panel.with(self.current.tab_content(&state)).with(edit))
    }

    fn with_reasons(&self, panel: Element, lang: Lang) -> Element {
        let why = self.current.why(lang, self.inspected());
        panel
            .with(el("p.why").with(why.sentences.join(" ")))
            .with((!why.rejected.is_empty()).then(|| heading(say!(lang, "rejected"))))
            .with(facts(why.rejected))
    }

    fn with_search(
        &self,
        panel: Element,
        &Inspection { search, lattice, .. }: &Inspection,
        lang: Lang,
    ) -> Element {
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
