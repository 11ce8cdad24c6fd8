//! Waiting for the documents, which a hosted page fetches only when a screen needs them.

use super::App;
use crate::base::documents::Documents;
use crate::base::settings::Allowed;
use crate::phrase;
use crate::ui::{Action, Effect};

impl App {
    /// Keeps an action that needed them, to be done again once they have come.
    pub(super) fn defer(&mut self, action: Option<Action>) {
        if std::mem::take(&mut self.page.lacks_documents) {
            self.deferred = action;
            self.page.ask(Effect::FetchDocuments);
        }
    }

    pub(super) fn resume(&mut self, documents: Option<Documents>) {
        self.page.host.documents = documents;
        self.page.notice.take_if(|notice| *notice == phrase!("documents-loading"));
        let failure = phrase!("documents-not-fetched");
        match (self.deferred.take(), &mut self.refused) {
            (None, _) => {}
            (Some(action), _) if documents.is_some() => self.update(action),
            (Some(_), Some((_, error))) => error.allowed = Allowed::Nothing(failure),
            (Some(_), None) => self.page.notice = Some(failure),
        }
    }
}
