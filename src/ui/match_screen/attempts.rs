//! Trying again. A person who rewinds their own match simply plays on from there, and the attempt that
//! this replaces is kept as a replay.

use super::seeking::LAST_TICK;
use super::{MatchMessage, MatchScreen, MatchView};
use crate::base::language::Lang;
use crate::base::settings::{Key, SettingError, Settings};
use crate::say;
use crate::sim::keys::REPLAY;
use crate::sim::{Recordable, Timeline, replay};
use crate::ui::keys::{AUTOPLAY, TICK};
use crate::ui::widgets::{button, primary};
use crate::ui::{Element, Page, PlayState, Screen, el};

/// The setting that holds the other attempt, in the page's own address.
const ATTEMPT: Key = "attempt";

pub(super) struct OtherAttempt {
    replay: String,
    /// A finished attempt is not given up for one that was broken off.
    is_finished: bool,
}

impl OtherAttempt {
    fn of<G: Recordable>(timeline: &Timeline<G>) -> Self {
        Self { replay: replay::write(timeline), is_finished: timeline.is_complete() }
    }

    pub fn read(settings: &Settings) -> Result<Option<Self>, SettingError> {
        Ok(settings.file(ATTEMPT)?.map(|replay| Self { replay: replay.into(), is_finished: true }))
    }

    pub fn setting(&self) -> Settings {
        Settings::default().with_file(ATTEMPT, &self.replay)
    }
}

impl<V: MatchView> MatchScreen<V> {
    pub(super) fn keep_attempt(&mut self, timeline: &Timeline<V::Game>) {
        if timeline.is_complete() || !self.other_attempt.as_ref().is_some_and(|it| it.is_finished) {
            self.other_attempt = Some(OtherAttempt::of(timeline));
        }
    }

    /// Keeps the match as it was, after somebody has acted in its past. A match of agents that has
    /// ended becomes the original of a fork.
    pub(super) fn keep_overwritten_match(&mut self, page: &mut Page) {
        if self.current.wants().touches {
            return;
        }
        let overwritten = self.current.playback_mut().overwritten.take();
        let Some(timeline) = overwritten.filter(|_| self.original.is_none()) else { return };
        if !self.current.has_human() {
            if timeline.is_complete() {
                self.fork_from(timeline, page);
            }
        } else if timeline.is_complete() || self.current.needs_reflexes() {
            self.keep_attempt(&timeline);
            self.end_review();
        }
    }

    /// Lets the person play on from the tick on the board, in place of whatever came after it.
    pub(super) fn play_from_here(&mut self, page: &mut Page) {
        self.current.playback_mut().forget_future();
        page.notice = None;
        if self.current.needs_reflexes() && !self.current.is_over() {
            self.count_down(page);
        } else {
            self.hold_still(page);
        }
    }

    /// Shows the other attempt at its last tick. The one that was shown becomes the other.
    pub(super) fn switch_attempts(&mut self, page: &mut Page) {
        let Some(other) = &self.other_attempt else { return };
        let settings = self
            .settings()
            .without(&[AUTOPLAY])
            .with_file(REPLAY, &other.replay)
            .with(TICK, LAST_TICK);
        let shown = OtherAttempt::of(self.current.timeline());
        let outcome = self.follow(&settings, page).map(|()| self.other_attempt = Some(shown));
        page.report(outcome);
    }

    /// Makes the row that offers to play on from a past tick, and to see the other attempt.
    pub(super) fn attempts_row(&self, lang: Lang) -> Option<Element> {
        let is_still =
            [PlayState::Paused, PlayState::Over].contains(&self.play) && self.original.is_none();
        let can_retry = self.current.needs_reflexes() && self.current.timeline().is_in_the_past();
        let retry = can_retry.then(|| {
            primary(say!(lang, "play-from-here"), MatchMessage::PlayFromHere)
                .attr("name", "play-from-here")
        });
        let other = self.other_attempt.as_ref().map(|_| {
            button(say!(lang, "other-attempt"), MatchMessage::SwitchAttempts)
                .attr("name", "other-attempt")
        });
        (is_still && (retry.is_some() || other.is_some()))
            .then(|| el("div.comparison.attempts").with(retry).with(other))
    }
}
