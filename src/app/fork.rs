//! "What if?": a copy of the match that goes another way, beside the original and on its clock.

use super::{App, Notice, PlayState, Table};
use crate::settings::SettingError;

impl App {
    /// The first change makes the fork. Later ones change it further.
    pub(super) fn fork(&mut self, change: impl FnOnce(&mut Table) -> Result<(), SettingError>) {
        let before = self.table.clone();
        self.notice = change(&mut self.table).err().map(Notice::BadSetting);
        if self.notice.is_none() {
            self.original.get_or_insert(before);
            (self.phase, self.demo) = (PlayState::Paused, None);
            self.breakpoints.clear();
            self.stepper.rewind();
        }
    }

    pub(super) fn take_over(&mut self) {
        self.fork(|table| {
            table.hand_over();
            Ok(())
        });
        self.close_dialog();
        if self.table.needs_reflexes() {
            (self.phase, self.clock) = (PlayState::Countdown(3), 0.0);
        }
    }

    pub(super) fn end_fork(&mut self, keep: bool) {
        if let Some(original) = self.original.take().filter(|_| !keep) {
            self.table = original;
            self.seek(self.table.tick());
        }
    }

    /// Agents play on for as long as the fork does; a person's match stops where they left it.
    pub(super) fn step_original(&mut self, glide_ms: f64) {
        if let Some(original) = &mut self.original
            && original.tick() + 1 == self.table.tick()
            && !original.is_over()
            && (original.tick() < original.end() || !original.has_human())
        {
            original.step();
            original.motion_mut().glide(glide_ms, self.clock);
        }
    }
}
