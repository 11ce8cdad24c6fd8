//! The ready-made Why tab: an agent's reasons in words, or what a student's program has answered.

use super::{InspectorTab, MatchScreen, MatchView, tab_body};
use crate::say;
use crate::ui::inspector::Tab;
use crate::ui::widgets::{facts, heading};
use crate::ui::{Element, Page, el};

impl<V: MatchView> InspectorTab<V> {
    /// This tab shows [`Inspectable::why`](super::Inspectable::why).
    pub fn why() -> Self {
        Self::new(Tab::WHY, |screen, page| screen.with_reasons(tab_body(), page))
    }
}

impl<V: MatchView> MatchScreen<V> {
    /// Adds the Why tab's content to `body`, so that a game can put something of its own first.
    pub fn with_reasons(&self, body: Element, page: &Page) -> Element {
        let lang = page.lang();
        if let Some(why) = self.thought(|shown, agent| shown.why(lang, agent)) {
            return body
                .with(el("p.why").with(why.sentences.join(" ")))
                .with((!why.rejected.is_empty()).then(|| heading(say!(lang, "rejected"))))
                .with(facts(why.rejected));
        }
        match self.inspected_program().filter(|_| !self.current.is_over()) {
            Some(programs) => self.with_answer(body, programs, lang),
            None => body.with(self.no_thought(lang)),
        }
    }
}
