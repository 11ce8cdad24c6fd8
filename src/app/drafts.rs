//! What both editors do with their work: keep it, and try it.

use super::{Action, App, Effect, Field, Property, Slot};
use crate::base::named::Named;
use crate::settings::{Given, Key};

/// An editor has one draft. When it starts from something else, the work before is put aside.
pub struct Earlier {
    pub text: Option<String>,
    /// Whether the draft is somebody's work, rather than a starting point.
    draft_is_own: bool,
}

impl Earlier {
    /// With the draft itself, if one is stored.
    pub(super) fn recall(slot: Slot, recall: fn(Slot) -> Option<String>) -> (Self, Option<String>) {
        let draft = recall(slot);
        (Self { text: recall(slot.earlier()), draft_is_own: draft.is_some() }, draft)
    }

    pub(super) fn put_aside(&mut self, draft: String) {
        if std::mem::take(&mut self.draft_is_own) {
            self.text = Some(draft);
        }
    }

    /// Notes that the draft has changed. Returns the earlier one, if storage may not have it yet.
    pub(super) fn after_change(&mut self, is_a_start: bool) -> Option<String> {
        let was_own = std::mem::replace(&mut self.draft_is_own, !is_a_start);
        if was_own { None } else { self.text.clone() }
    }
}

/// Whether it gives an editor a starting point, which is nobody's work yet.
pub(super) fn is_a_start(action: &Action) -> bool {
    match action {
        Action::Enter(Field::StartFrom, name) => name != "draft",
        other => matches!(other, Action::Enter(Field::Level(Property::Seed), _)),
    }
}

impl App {
    /// `sources` are the settings that the draft began from. They go, or a reload would bring them back.
    pub(super) fn keep_draft(
        &mut self,
        slot: Slot,
        text: String,
        earlier: Option<String>,
        sources: &[Key],
    ) {
        self.effects.extend(earlier.map(|text| Effect::Remember(slot.earlier(), text)));
        self.effects.push(Effect::Remember(slot, text));
        if sources.iter().any(|&key| self.given.get(key).is_some()) {
            self.given =
                self.given.clone().without(sources).with(Key::Game, self.settings.game.name());
            self.publish_address(false);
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
