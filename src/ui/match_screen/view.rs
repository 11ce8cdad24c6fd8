//! Where each panel of a match goes.

use super::dialogs::edit_button;
use super::options::offered_overlays;
use super::{MatchMessage, MatchScreen, MatchView, Slot, ViewState};
use crate::base::language::Lang;
use crate::base::named::Named;
use crate::say;
use crate::sim::{Configurable, Game};
use crate::ui::icons::icon;
use crate::ui::inspector::Tab;
use crate::ui::keys::AGENT;
use crate::ui::panes::Framing;
use crate::ui::widgets::{Legend, button, group, toggle};
use crate::ui::{Action, Board, Element, Page, Panel, PlayState, el, icons, inspector, widgets};

impl<V: MatchView> MatchScreen<V> {
    pub fn view_state<'a>(&'a self, page: &'a Page) -> ViewState<'a> {
        ViewState {
            page,
            play: self.play,
            overlays: self.shown_overlays(page),
            selected: self.options.selected,
            inspected: self.inspected(),
            tab: self.tab(page),
            stepper: self.stepper,
            tab_settings: self.options.tab_settings.clone(),
        }
    }

    pub(super) fn shown_overlays(&self, page: &Page) -> Vec<&'static str> {
        match self.seeking.is_some() || self.is_bare(page) {
            true => Vec::new(),
            false if self.is_demo_thinking(page) => Self::thinking_overlays(),
            false => self.options.overlays.clone(),
        }
    }

    /// Says whether this is an assignment's board before the student's program has run. Our own team
    /// then stands in for it, and its thinking would give the answer away.
    fn is_bare(&self, page: &Page) -> bool {
        page.framing == Framing::InAssignment && self.current.timeline().now().programs().is_none()
    }

    pub(super) fn frame(&self, page: &Page, header: Option<Element>) -> Element {
        let (state, is_lean) = (self.view_state(page), self.is_lean(page));
        if self.is_at_front_door(page) {
            return self.front_door(&state, header);
        }
        if self.is_bare(page) {
            return el("div.frame")
                .with(self.stage(&state))
                .with(widgets::unrun_board(page.lang()));
        }
        let scores =
            page.shows(Panel::Scores).then(|| self.current.panel(Slot::Scores, &state)).flatten();
        let (side, controls) = match is_lean {
            true => (self.briefing(&state), Some(self.play_bar(page))),
            false => (self.side(&state), page.shows(Panel::Controls).then(|| self.transport(page))),
        };
        el("div.frame")
            .flag("data-side", !is_lean && (scores.is_some() || side.is_some()))
            .flag("data-lean", is_lean)
            .flag("data-steered", self.is_steered())
            .flag("data-inspecting", state.tab != Tab::CLOSED)
            .flag("data-forked", self.original.is_some())
            .with(header.filter(|_| !is_lean || !self.play.is_running()))
            .with(scores)
            .with(self.stage(&state))
            .with(
                self.comparison(page.lang()).or_else(|| {
                    self.attempts_row(page.lang()).filter(|_| page.shows(Panel::Controls))
                }),
            )
            .with(self.current.panel(Slot::Hands, &state))
            .with(side)
            .with(controls)
    }

    /// All that stands beside a large board: its caption, until the match begins.
    fn briefing(&self, state: &ViewState) -> Option<Element> {
        let caption =
            self.current.panel(Slot::Caption, state).filter(|_| self.play == PlayState::Ready)?;
        Some(el("div.side").with(
            inspector::tab_panel(Tab::CLOSED).with(caption).with(self.ways_to_editors(state.page)),
        ))
    }

    pub(super) fn stage(&self, state: &ViewState) -> Element {
        let lang = state.lang();
        let board = widgets::board(self.current.board_label(lang), self.holds_touches());
        let original = self.original.as_ref().map(|original| {
            let board =
                el("canvas.twin").attr("aria-label", say!(lang, "original")).attr("role", "img");
            el("div.pane").with(fork_title(lang, original, false)).with(el("div.fill").with(board))
        });
        let heading = (!self.options.heading.is_empty())
            .then(|| el("h2.title.heading").with(&self.options.heading[..]));
        let title =
            self.original.is_some().then(|| fork_title(lang, &self.current, true)).or(heading);
        let cover = match self.play {
            PlayState::Countdown(count) => Some(el("div.count").with(count.to_string())),
            PlayState::Seeking => self.progress_card(lang),
            _ if self.is_at_front_door(state.page) || self.is_bare(state.page) => None,
            _ => self.current.panel(Slot::Card, state).filter(|_| self.original.is_none()),
        };
        let cover =
            self.consent_card(state.page).or(cover).map(|content| el("div.cover").with(content));
        let endless_loop = self.current.timeline().now().endless_loop();
        let stopped = endless_loop.map(|fault| widgets::alert(say!(lang, "tree-stopped", fault)));
        el("div.stage")
            .with(original)
            .with(
                el("div.pane")
                    .with(title)
                    .with(el("div.fill").with(board).with(cover))
                    .with(self.program_status(state.page)),
            )
            .with(widgets::toast(state.page).or(stopped))
    }

    /// The column beside the board: the inspector's tabs, the caption, and the overlays.
    fn side(&self, state: &ViewState) -> Option<Element> {
        let (page, lang, is_closed) = (state.page, state.lang(), state.tab == Tab::CLOSED);
        let caption = self.current.panel(Slot::Caption, state).filter(|_| {
            is_closed && page.shows(Panel::Caption) && page.framing != Framing::InAssignment
        });
        let switches = page.shows(Panel::Overlays).then(|| self.overlay_switches(state));
        let tabs = page.shows(Panel::Inspector).then(|| self.tab_row(page, state.tab));
        let legend = (page.shows(Panel::Overlays) || page.shows(Panel::Legend)).then(|| {
            let mut legend = self.legend_in(state);
            legend.retain(|line| line.0 != "hint" || switches.is_some());
            widgets::legend(legend)
        });
        let is_needed = caption.is_some() || legend.is_some() || tabs.is_some() || !is_closed;
        let body = inspector::tab_panel(state.tab)
            .with(
                self.ways_to_editors(page).filter(|_| is_closed && page.framing == Framing::Whole),
            )
            .with(self.result_button(lang))
            .with(self.inspector(page))
            .with(switches)
            .with(caption)
            .with(legend)
            .with(self.paused_buttons(state));
        is_needed.then(|| el("div.side").with(tabs).with(body))
    }

    fn paused_buttons(&self, state: &ViewState) -> Option<Element> {
        let is_offered = self.play == PlayState::Paused
            && state.tab == Tab::CLOSED
            && state.page.shows(Panel::Header)
            && state.page.framing == Framing::Whole;
        is_offered.then(|| self.current.panel(Slot::WhilePaused, state))?
    }

    /// Makes a button for each file of one's own in the match, which opens that file in its editor.
    fn ways_to_editors(&self, page: &Page) -> Option<Element> {
        let keys = page.registry.editors(V::Game::NAME).into_iter().map(|editor| editor.key);
        let buttons = Vec::from_iter(
            keys.filter(|&key| self.current.has_own(key)).map(|key| edit_button(page.lang(), key)),
        );
        (!buttons.is_empty()).then(|| el("div.switches").with_all(buttons))
    }

    fn overlay_switches(&self, state: &ViewState) -> Element {
        let lang = state.lang();
        let switch = |overlay: V::Overlay| {
            toggle(
                lang.label("overlay", overlay),
                state.shows(overlay),
                MatchMessage::ToggleOverlay(overlay.name()),
            )
            .attr("name", overlay.name())
        };
        let narrowed = state.selected.filter(|_| !state.overlays.is_empty()).map(|agent| {
            el("button.narrowed")
                .attr("title", say!(lang, "show-everyone"))
                .on_click(Action::set(AGENT, ""))
                .with(say!(lang, "only", name = self.current.name(lang, agent)))
                .with(icon(icons::CLOSE))
        });
        group("div.switches", say!(lang, "overlays"))
            .with_all(offered_overlays(&self.current).map(switch))
            .with(narrowed)
    }

    pub(super) fn legend_in(&self, state: &ViewState) -> Legend {
        let layers =
            offered_overlays(&self.current).filter(|&overlay| state.shows(overlay)).map(Some);
        layers.chain([None]).flat_map(|overlay| self.current.legend(state, overlay)).collect()
    }

    /// Returns the text for a screen reader: the latest events, and the scores whenever the match stops.
    pub(super) fn announcement(&self, lang: Lang) -> String {
        let events = self.current.news(lang).join(" ");
        match self.play {
            PlayState::Ready | PlayState::Playing => events,
            PlayState::Seeking => String::new(),
            PlayState::Countdown(count) => count.to_string(),
            PlayState::Paused => {
                format!("{}. {events} {}", say!(lang, "paused"), self.current.standing(lang))
            }
            PlayState::Over => format!("{events} {}", self.current.standing(lang)),
        }
    }
}

fn fork_title(lang: Lang, shown: &impl MatchView, is_fork: bool) -> Element {
    let name = if is_fork { say!(lang, "the-fork") } else { say!(lang, "original") };
    let keep = button(say!(lang, "keep"), MatchMessage::EndFork { keep: is_fork })
        .attr("aria-label", say!(lang, "keep-only", which = name));
    el("div.title").with(el("b").with(name)).with(el("span").with(shown.standing(lang))).with(keep)
}
