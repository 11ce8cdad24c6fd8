//! Keys, arrows and taps.

use super::options::offered_overlays;
use super::{Input, MatchMessage, MatchScreen, MatchView, Reaction};
use crate::base::geometry::Direction;
use crate::base::named::Named;
use crate::ui::inspector::Tab;
use crate::ui::{KeyPress, Page, Panel, PlayState};

impl<V: MatchView> MatchScreen<V> {
    pub(super) fn message_of_key(&self, key: KeyPress) -> Option<MatchMessage> {
        Some(match (key.code, key.label) {
            _ if key.has_control => return None,
            _ if key.arrow().is_some() => {
                MatchMessage::Arrow(key.arrow().filter(|_| self.current.wants().arrows)?)
            }
            // A pause that comes a moment too late must not throw the result away.
            (_, " ") if self.play == PlayState::Over && self.original.is_none() => {
                MatchMessage::StopSeeking
            }
            (_, " ") => MatchMessage::TogglePause,
            (_, "PageDown") => MatchMessage::StepForward,
            (_, "PageUp") => MatchMessage::StepBack,
            ("KeyO", _) | (_, "o" | "O") => MatchMessage::ToggleOverlays,
            ("KeyF", _) | (_, "f" | "F") => MatchMessage::Grab,
            (_, "Enter") => MatchMessage::Confirm,
            ("KeyN", _) => self.jump_message(true)?,
            ("KeyB", _) => self.jump_message(false)?,
            (code, _) => {
                let digit: usize = code.strip_prefix("Digit")?.parse().ok()?;
                MatchMessage::ToggleOverlay(
                    offered_overlays(&self.current).nth(digit.checked_sub(1)?)?.name(),
                )
            }
        })
    }

    fn jump_message(&self, is_ahead: bool) -> Option<MatchMessage> {
        self.next_landmark(is_ahead).map(|(tick, landmark)| MatchMessage::Jump(tick, landmark))
    }

    pub(super) fn jump(&mut self, tick: u32, agent: usize, page: &mut Page) {
        self.seek(tick, page);
        if self.options.selected != Some(agent) {
            self.select(agent);
        }
    }

    pub(super) fn arrow(&mut self, direction: Direction, page: &mut Page) {
        if self.play == PlayState::Ready && self.current.needs_reflexes() {
            self.run(page);
        }
        if !self.current.is_over() {
            self.react(Input::Arrow(direction), page);
        }
    }

    pub(super) fn react(&mut self, input: Input, page: &mut Page) {
        // On a bare board a click only takes the focus, since nothing would explain a selection.
        let is_explained =
            [Panel::Scores, Panel::Overlays, Panel::Inspector].into_iter().any(|it| page.shows(it));
        let was_in_the_past = self.current.timeline().is_in_the_past();
        let reaction = self.current.respond(input, self.play);
        // Steering in the past takes the match over, and nobody is ready for that without a countdown.
        let has_retried = was_in_the_past && !self.current.timeline().is_in_the_past();
        match reaction {
            Reaction::Steer if has_retried => self.play_from_here(page),
            Reaction::Select(agent) if is_explained => self.select(agent),
            Reaction::Play => self.run(page),
            Reaction::Select(_) | Reaction::Steer | Reaction::Nothing => {}
        }
    }

    /// Selects an agent, or deselects it if it was selected. In some games, choosing an agent means
    /// giving it orders, and then it is not selected.
    pub(super) fn select(&mut self, agent: usize) {
        if self.current.respond(Input::Choose(agent), self.play) != Reaction::Select(agent) {
            return;
        }
        let is_new = self.options.selected != Some(agent);
        self.options.selected = is_new.then_some(agent);
        self.stepper.rewind();
        // Somebody who has wound back to a moment is asking why.
        if is_new && self.options.tab == Tab::CLOSED && self.current.timeline().is_in_the_past() {
            self.options.tab = Tab::WHY;
        }
    }

    /// Says whether a person is steering against the clock.
    pub(super) fn is_steered(&self) -> bool {
        self.play.is_running() && self.current.needs_reflexes()
    }
}
