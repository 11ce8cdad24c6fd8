//! The inspector's Beliefs tab, which a match has only if some of its agents reason.

use super::panel;
use crate::base::settings::{Key, Settings};
use crate::games::snake::Match;
use crate::games::snake::rules::Seat;
use crate::games::snake::screen::SnakeView;
use crate::sim::Configurable;
use crate::sim::keys::{GAME, RULES};
use crate::ui::inspector::Tab;
use crate::ui::keys::{AGENT, EDIT, INSPECT, TICK};
use crate::ui::match_screen::{InspectorTab, MatchMessage, MatchScreen, ShownMatch, tab_body};
use crate::ui::saved_work::WORK;
use crate::ui::widgets::button;
use crate::ui::{Action, Element, Page, Screen, el};

pub const BELIEFS: Tab = Tab("beliefs");
/// The setting that holds the fact that the tab is asked about, as it was typed.
pub const BELIEF: Key = "belief";

pub fn tab() -> InspectorTab<SnakeView> {
    InspectorTab {
        keys: &[BELIEF],
        is_offered: |shown| shown.game().has_reasoners(),
        ..InspectorTab::new(BELIEFS, view)
    }
}

fn view(screen: &MatchScreen<SnakeView>, page: &Page) -> Element {
    let (lang, shown) = (page.lang(), &screen.current);
    if screen.thought(|shown, seat| shown.game().agent(seat)).is_none() {
        return tab_body().with(screen.no_thought(lang));
    }
    let beliefs = panel(&screen.view_state(page), shown, ask);
    let edit = button(lang.label("edit", RULES), Action::Visit(in_rules_editor(screen)));
    tab_body().with(el("div.stack").with(beliefs).with(edit.attr("name", "edit-rules")))
}

/// Asks an agent about a fact, on a tick. An empty fact ends the question.
fn ask(tick: u32, seat: Seat, fact: String) -> Action {
    let view = Settings::from_iter([
        (AGENT, seat.to_string()),
        (INSPECT, BELIEFS.name().into()),
        (BELIEF, fact.trim().into()),
    ]);
    MatchMessage::InspectAt(tick, view).into()
}

fn in_rules_editor(screen: &MatchScreen<SnakeView>) -> Settings {
    Match::write_setup(screen.current.setup())
        .with(GAME, Match::NAME)
        .with(EDIT, RULES)
        .with(TICK, screen.current.tick())
        .with(AGENT, screen.inspected())
        .with_all(screen.settings().only(&[WORK]))
}
