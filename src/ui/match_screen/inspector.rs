//! The inspector's frame, which shows whichever tabs a game brings.

use super::{MatchScreen, MatchView};
use crate::base::language::{Lang, Phrase};
use crate::base::settings::{Key, Settings};
use crate::say;
use crate::sim::{Game, Programmed};
use crate::ui::inspector::{self, Tab};
use crate::ui::panes::Framing;
use crate::ui::{Element, Page, Panel, PlayState, el};

/// Makes what a tab shows. It can read the match from [`MatchScreen::current`], and the inspected agent,
/// the step and the tab's own settings from [`MatchScreen::view_state`].
pub type TabView<V> = fn(&MatchScreen<V>, &Page) -> Element;

/// One tab of a game's inspector.
///
/// A tab keeps its state in settings of its own, which its controls change with
/// [`Action::set`](crate::ui::Action::set). That state is then in the address, in links and in embeds.
pub struct InspectorTab<V> {
    pub tab: Tab,
    pub title: Phrase,
    /// The tab's own settings.
    pub keys: &'static [Key],
    /// Whether the tab goes through a thought with [`StepTo`](super::MatchMessage::StepTo). Its place
    /// is then the setting `step`.
    pub is_stepped: bool,
    /// Says whether the tab has anything to show in this match.
    pub is_offered: fn(&V) -> bool,
    pub view: TabView<V>,
}

impl<V> InspectorTab<V> {
    /// The title is `tab-NAME` in the catalogues.
    pub fn new(tab: Tab, view: TabView<V>) -> Self {
        let title = Phrase::label("tab", tab.name());
        Self { tab, title, keys: &[], is_stepped: false, is_offered: |_| true, view }
    }
}

/// Makes the empty body of a tab.
pub fn tab_body() -> Element {
    el("div.inspector")
}

impl<V: MatchView> MatchScreen<V> {
    /// Lists the tabs that have something to show. A program has no tree or search of ours to inspect,
    /// so its assignment does without those.
    fn offered_tabs(&self, page: &Page) -> impl Iterator<Item = InspectorTab<V>> {
        let is_needed =
            |tab| page.framing != Framing::InAssignment || [Tab::WHY, Tab::MESSAGES].contains(&tab);
        V::tabs().into_iter().filter(move |it| (it.is_offered)(&self.current) && is_needed(it.tab))
    }

    fn open_tab(&self, page: &Page) -> Option<InspectorTab<V>> {
        let has_room = page.shows(Panel::Inspector) || page.shows(Panel::Tab);
        self.offered_tabs(page).find(|it| has_room && it.tab == self.options.tab)
    }

    pub fn tab(&self, page: &Page) -> Tab {
        self.open_tab(page).map_or(Tab::CLOSED, |open| open.tab)
    }

    pub fn inspected(&self) -> usize {
        self.options.selected.unwrap_or_else(|| self.current.opening().agent)
    }

    pub(super) fn tab_row(&self, page: &Page, current: Tab) -> Element {
        let lang = page.lang();
        let closed = (Tab::CLOSED, lang.label("tab", Tab::CLOSED.name()));
        let others = self.offered_tabs(page).map(|it| (it.tab, lang.say(&it.title)));
        inspector::tabs(lang, [closed].into_iter().chain(others), current)
    }

    pub(super) fn inspector(&self, page: &Page) -> Option<Element> {
        let open = self.open_tab(page).filter(|_| self.seeking.is_none())?;
        Some((open.view)(self, page))
    }

    /// Asks the game for the inspected agent's thought about the coming tick, if there is such a tick.
    pub fn thought<'a, T>(&'a self, ask: impl FnOnce(&'a V, usize) -> Option<T>) -> Option<T> {
        if self.current.is_over() { None } else { ask(&self.current, self.inspected()) }
    }

    /// Says why the inspected agent has no thought to show.
    pub fn no_thought(&self, lang: Lang) -> Element {
        el("p").with(if self.current.is_over() {
            say!(lang, "nothing-after-end")
        } else if self.inspected_program().is_some() {
            say!(lang, "played-by-program")
        } else {
            say!(lang, "played-by-person")
        })
    }

    /// Returns the match's programs, if one of them plays the inspected agent.
    pub(super) fn inspected_program(&self) -> Option<&dyn Programmed> {
        let programs = self.current.timeline().now().programs()?;
        programs.program_of(self.inspected()).map(|_| programs)
    }

    pub(super) fn is_on_stepped_tab(&self) -> bool {
        V::tabs().iter().any(|it| it.tab == self.options.tab && it.is_stepped)
    }

    /// Tabs share the stepper, but a place in one tab means nothing in another.
    pub(super) fn hand_stepper_to_tab(&mut self) {
        if self.is_on_stepped_tab() && self.stepped_tab != self.options.tab {
            self.stepped_tab = self.options.tab;
            self.stepper.rewind();
        }
    }

    /// A person who steps through a thought does not want the match to go on meanwhile.
    pub(super) fn hold_still(&mut self, page: &mut Page) {
        if self.play != PlayState::Over {
            self.play = PlayState::Paused;
            page.notice = None;
        }
    }

    /// Goes to a tick, and changes how the match is looked at there.
    pub(super) fn inspect_at(&mut self, tick: u32, view: Settings, page: &mut Page) {
        self.seek(tick, page);
        self.examine(view, page);
    }

    /// Pauses, and changes how the match is looked at.
    pub(super) fn examine(&mut self, view: Settings, page: &mut Page) {
        if self.seeking.is_none() {
            self.hold_still(page);
        }
        let view = self.options.settings(&self.current).with_all(view);
        let outcome = self.look_as(&view, page).and_then(|()| self.stepper.follow(&view));
        if outcome.is_err() {
            page.report(outcome);
        }
    }
}
