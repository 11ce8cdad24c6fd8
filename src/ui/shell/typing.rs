//! What a person types into a field is taken, or stays there with its reason. It is never dropped.

use super::App;
use crate::base::language::Phrase;
use crate::ui::editor::START_FROM;
use crate::ui::{Action, Effect, Field, Handler, Html};

/// The name of the entry in session storage that holds the address, and the unfinished text of its
/// fields.
const UNFINISHED: &str = "vivarium.typing";

/// A typed value that was refused.
pub(super) struct Mistake {
    field: Field,
    typed: String,
    /// The value that still holds. Once something else changes that, the mistake is gone.
    standing: String,
    pub reason: Phrase,
}

impl App {
    pub(super) fn enter(&mut self, field: Field, typed: String) {
        // What was mistyped into one work does not carry over to another.
        self.mistakes.retain(|it| it.field.name != field.name && field.name != START_FROM);
        self.page.notice.take_if(|_| field.name == START_FROM);
        self.page.refusal = None;
        self.update(field.action(typed.clone()));
        if let Some(reason) = self.page.refusal.take()
            && let Some((_, standing)) = self.text_field(field.name)
        {
            self.mistakes.push(Mistake { field, typed, standing, reason });
        }
    }

    /// Each mistake is tried again first, since another field may have made it right.
    pub(super) fn confirm(&mut self, action: Action) {
        for Mistake { field, typed, .. } in std::mem::take(&mut self.mistakes) {
            self.enter(field, typed);
        }
        match self.mistakes.first() {
            Some(mistake) => {
                self.page.notice = Some(mistake.reason.clone());
                self.page.ask(Effect::FocusMistake);
            }
            None => self.update(action),
        }
    }

    pub(super) fn drop_outdated_mistakes(&mut self) {
        let mut mistakes = std::mem::take(&mut self.mistakes);
        mistakes.retain(|it| {
            self.text_field(it.field.name).is_some_and(|(_, value)| value == it.standing)
        });
        self.mistakes = mistakes;
    }

    pub(super) fn mark_mistakes(&self, page: &mut Html) {
        for Mistake { field, typed, .. } in &self.mistakes {
            if let Some(control) = page.text_field(field.name) {
                control.attributes.retain(|&(name, _)| name != "value");
                control
                    .attributes
                    .extend([("value", typed.clone()), ("aria-invalid", "true".into())]);
            }
        }
    }

    /// Finds the text field of this name, and returns it with its last accepted value.
    fn text_field(&self, name: &str) -> Option<(Field, String)> {
        let control = self.unmarked_view().text_field(name)?.clone();
        let value = control.attribute("value")?.into();
        if let Handler::Change(field) = control.handler.clone()? {
            Some((field, value))
        } else {
            None
        }
    }

    /// The page is being left, perhaps with a field that has not reported what was typed into it.
    pub(super) fn unload(&mut self, unreported: Option<(Field, String)>) {
        unreported.into_iter().for_each(|(field, text)| self.enter(field, text));
        for running in self.screens.iter_mut().filter_map(|(_, screen)| screen.running_mut()) {
            running.keep_results(&self.page);
        }
        let typed = Vec::from_iter(self.mistakes.iter().map(|it| (it.field.name, &it.typed)));
        if let Some(address) =
            self.address().filter(|_| self.page.host.standalone && !typed.is_empty())
        {
            let _ = self
                .page
                .host
                .session
                .set(UNFINISHED, &serde_json::json!([address.to_link(), typed]).to_string());
        }
    }

    /// Puts back what was being typed into the fields before the page was reloaded.
    pub(super) fn resume_typing(&mut self) {
        let session = self.page.host.session.clone();
        let Some(stored) = session.get(UNFINISHED).filter(|_| self.page.host.standalone) else {
            return;
        };
        session.remove(UNFINISHED);
        let (address, typed): (String, Vec<(String, String)>) =
            serde_json::from_str(&stored).unwrap_or_default();
        if self.address().is_some_and(|it| it.to_link() == address) {
            for (name, text) in typed {
                self.text_field(&name)
                    .into_iter()
                    .for_each(|(field, _)| self.update(field.enter(text.clone())));
            }
        }
    }
}
