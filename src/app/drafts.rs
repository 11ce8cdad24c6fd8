//! What both editors do with their work: keep it, and try it.

use super::{App, Effect, Slot};
use crate::named::Named;
use crate::settings::{Given, Key};

impl App {
    /// `sources` are the settings that the draft began from. They go, or a reload would bring them back.
    pub(super) fn keep_draft(&mut self, slot: Slot, text: String, sources: &[Key]) {
        self.effects.push(Effect::Remember(slot, text));
        if sources.iter().any(|&key| self.given.get(key).is_some()) {
            self.given =
                self.given.clone().without(sources).with(Key::Game, self.settings.game.name());
            self.publish_address();
        }
    }

    /// Leaves the editor for a match that starts at once.
    pub(super) fn try_draft(&mut self, given: Given) {
        let given = given
            .without(&[Key::Edit, Key::Tick, Key::Agent])
            .with(Key::Game, self.settings.game.name());
        self.visit(given);
        if self.shows_match() {
            self.play();
            self.effects.push(Effect::FocusBoard);
        }
    }
}
