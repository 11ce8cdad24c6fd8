//! The tabs of the hex game's inspector.

use itertools::Itertools;

use super::{HexView, profile, why};
use crate::base::geometry::Lattice;
use crate::base::language::Lang;
use crate::games::hex::agent_letter;
use crate::games::hex::rules::Agent;
use crate::say;
use crate::sim::Programmed;
use crate::ui::inspector::{Tab, Why};
use crate::ui::match_screen::{
    Inspectable, InspectorTab, MatchScreen, ProgramAnswer, SearchRun, TreeRun, tab_body,
};
use crate::ui::{Element, Page};

const TIME: Tab = Tab("time");

impl Inspectable for HexView {
    fn tabs() -> Vec<InspectorTab<Self>> {
        vec![
            InspectorTab::why(),
            InspectorTab::tree(),
            InspectorTab::search(),
            InspectorTab::new(Tab::MESSAGES, messages_tab),
            InspectorTab::new(TIME, time_tab),
        ]
    }

    fn why(&self, lang: Lang, agent: Agent) -> Option<Why> {
        self.playback.thinking().as_ref().map(|_| why::why(lang, self, agent))
    }

    /// One tree decides for the whole team.
    fn tree_run(&self, _: Agent) -> Option<TreeRun<'_>> {
        let trace = &self.playback.thinking().as_ref()?.trace;
        Some(TreeRun { tree: self.game().coordinator()?.tree.expanded(0), trace })
    }

    fn memory(&self, lang: Lang, agent: Agent) -> Vec<(String, String)> {
        why::memory(lang, self, agent)
    }

    fn search_run(&self, agent: Agent) -> Option<SearchRun<'_>> {
        let search = &self.playback.thinking().as_ref()?.searches[agent];
        Some(SearchRun { search, lattice: Lattice::Hex(self.game().known_map().grid) })
    }

    fn program_answer(&self, lang: Lang, _: Agent) -> ProgramAnswer {
        let with_letter =
            |(agent, order): (Agent, &String)| format!("{} {order}", agent_letter(agent));
        let order = self.game().answer_of(0).map(|answer| match &answer.orders {
            Some(orders) => say!(
                lang,
                "program-orders",
                orders = orders.iter().enumerate().map(with_letter).join(" · ")
            ),
            None => say!(lang, "program-gives-up"),
        });
        ProgramAnswer { order, mail: Vec::new() }
    }
}

fn messages_tab(screen: &MatchScreen<HexView>, page: &Page) -> Element {
    tab_body().with(why::teamwork(page.lang(), &screen.current))
}

fn time_tab(screen: &MatchScreen<HexView>, page: &Page) -> Element {
    let profile = screen.thought(|shown, _| profile::panel(page, shown));
    tab_body().with(profile.unwrap_or_else(|| screen.no_thought(page.lang())))
}
