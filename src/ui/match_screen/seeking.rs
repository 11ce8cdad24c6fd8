//! Going to a tick. One that is far away is reached in slices, so that the page never freezes.

use super::{MatchMessage, MatchScreen, MatchView};
use crate::base::language::{Lang, Worded};
use crate::base::settings::Key;
use crate::say;
use crate::sim::keys::REPLAY;
use crate::sim::replay::ReplayError;
use crate::ui::widgets::button;
use crate::ui::{Element, Page, PlayState, el};

pub(super) const LAST_TICK: u32 = 100_000;
/// A frame plays ticks for this long at most.
pub(super) const WORK_MS_A_FRAME: f64 = 30.0;
/// The ticks that can be played at once are split into this many slices, and the clock is read
/// after each.
const SLICES: u32 = 16;

#[derive(Clone, Copy)]
pub(super) struct Seek {
    pub tick: u32,
    /// Whether the match is opening there, and so has not yet announced its end or started by itself.
    pub is_opening: bool,
    /// Whether a bot plays until then, in the place of a person who joins late.
    pub hands_over: bool,
    /// Whether it may go past the last tick that has been played.
    pub plays_on: bool,
}

impl<V: MatchView> MatchScreen<V> {
    /// Goes to a tick that has been played.
    pub(super) fn seek(&mut self, tick: u32, page: &mut Page) {
        self.stop_seeking(page);
        page.notice = None;
        let seek = Seek {
            tick: tick.min(self.last_tick()),
            is_opening: false,
            hands_over: false,
            plays_on: false,
        };
        self.begin_seeking(seek, page).expect("a replay is checked only as it opens");
    }

    /// Fails, with the setting at fault, if a replay is found at once to be damaged.
    pub(super) fn begin_seeking(
        &mut self,
        seek: Seek,
        page: &mut Page,
    ) -> Result<(), (Key, ReplayError)> {
        (self.seeking, self.play) = (Some(seek), PlayState::Seeking);
        self.approach(self.current.timeline().affordable_ticks(), page)
    }

    pub(super) fn go_on_seeking(&mut self, page: &mut Page) {
        let (start, ticks) =
            ((page.host.now_ms)(), self.current.timeline().affordable_ticks().div_ceil(SLICES));
        while self.seeking.is_some() && (page.host.now_ms)() - start < WORK_MS_A_FRAME {
            if let Err((key, error)) = self.approach(ticks, page) {
                self.stop_seeking(page);
                page.notice = Some(error.phrase().at(key));
            }
            if self.current.timeline().is_waiting() {
                return;
            }
        }
    }

    fn approach(&mut self, most_ticks: u32, page: &mut Page) -> Result<(), (Key, ReplayError)> {
        let Some(seek) = self.seeking else { return Ok(()) };
        let originals = self.original.iter_mut().map(|original| (super::ORIGINAL, original));
        let mut has_arrived = true;
        for (key, shown) in [(REPLAY, &mut self.current)].into_iter().chain(originals) {
            let tick = if seek.plays_on && key == REPLAY {
                seek.tick
            } else {
                seek.tick.min(shown.timeline().end())
            };
            has_arrived &=
                shown.playback_mut().approach(tick, most_ticks).map_err(|error| (key, error))?;
        }
        if has_arrived {
            self.stop_seeking(page);
            if seek.is_opening && self.options.autoplay && page.dialog.is_none() {
                self.run(page);
            }
        }
        Ok(())
    }

    /// Pauses wherever it has got to.
    pub(super) fn stop_seeking(&mut self, page: &mut Page) {
        let Some(seek) = self.seeking.take() else { return };
        self.original
            .iter_mut()
            .chain([&mut self.current])
            .for_each(|shown| shown.seek(shown.tick()));
        if let Some(change) =
            self.current.hand_over().filter(|_| seek.hands_over && !self.current.is_over())
        {
            self.current.playback_mut().change(change);
        }
        if !seek.is_opening {
            self.stepper.rewind();
        }
        self.play = if self.has_ended() { PlayState::Over } else { PlayState::Paused };
        if (seek.is_opening || seek.plays_on) && self.current.is_over() {
            self.announce(page);
        }
    }

    pub(super) fn progress_card(&self, lang: Lang) -> Option<Element> {
        let (tick, now) = (self.seeking?.tick, self.current.tick());
        if tick <= now + 1 && self.current.timeline().is_waiting() {
            return None;
        }
        let is_checking = self.current.playback().is_unchecked();
        let (text, last) = match is_checking {
            true => (say!(lang, "checking-replay"), self.current.timeline().end()),
            false => (say!(lang, "seeking", tick), tick),
        };
        let progress =
            el("progress").attr("max", last).attr("value", now).attr("aria-label", &text);
        let cancel = button(say!(lang, "cancel"), MatchMessage::StopSeeking).attr("name", "cancel");
        Some(el("div.card").with(el("p").with(text)).with(progress).with(cancel))
    }
}
