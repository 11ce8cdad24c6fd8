//! "What if?": a copy of the match that goes another way, beside the original and on its clock.

use super::game::ChangeOf;
use super::{MatchScreen, MatchView};
use crate::base::settings::Key;
use crate::sim::Configurable;
use crate::ui::{Page, PlayState};

impl<V: MatchView> MatchScreen<V> {
    /// The first change makes the fork. Later ones change it further.
    fn fork(&mut self, change: Option<ChangeOf<V>>) {
        if let Some(change) = change.filter(|_| self.play != PlayState::Over) {
            self.original.get_or_insert_with(|| self.current.clone());
            self.current.playback_mut().change(change);
            self.play = PlayState::Paused;
            self.breakpoints.clear();
            self.stepper.rewind();
        }
    }

    pub(super) fn fork_with(&mut self, key: Key, value: &str, page: &mut Page) {
        page.report(V::Game::read_change(key, value).map(|change| self.fork(change)));
    }

    pub(super) fn take_over(&mut self, page: &mut Page) {
        self.fork(self.current.hand_over());
        page.close_dialog();
        if self.current.needs_reflexes() && self.play != PlayState::Over {
            (self.play, self.clock) = (PlayState::Countdown(3), 0.0);
        }
    }

    pub(super) fn end_fork(&mut self, keep: bool, page: &mut Page) {
        if let Some(original) = self.original.take().filter(|_| !keep) {
            self.current = original;
            self.seek(self.current.tick(), page);
        }
    }

    /// Agents play on for as long as the fork does; a person's match stops where they left it.
    pub(super) fn step_original(&mut self, glide_ms: f64) {
        if let Some(original) = &mut self.original
            && original.tick() + 1 == self.current.tick()
            && !original.is_over()
            && (original.timeline().is_in_the_past() || !original.has_human())
        {
            original.step();
            original.playback_mut().motion.glide(glide_ms, self.clock);
        }
    }
}
