//! "Check my work".

use std::ops::Range;

use super::Desk;
use crate::tools::assignments::Grading;
use crate::ui::{Effect, Page};

impl Desk {
    /// The part's check, unless its work has changed since.
    pub fn grading_of(&self, part: usize) -> Option<&Grading> {
        self.gradings[part].as_ref().filter(|grading| grading.work == self.work_of(part))
    }

    pub(super) fn under_way(&self) -> Option<&Grading> {
        self.gradings.iter().flatten().find(|grading| !grading.is_done())
    }

    pub(super) fn check(&mut self, parts: Range<usize>) {
        self.draft.seal();
        let is_asked_alone = parts.len() == 1;
        for part in parts {
            if is_asked_alone || self.grading_of(part).is_none() {
                self.gradings[part] =
                    Some(Grading::new(self.assignment.clone(), part, self.work_of(part), None));
            }
        }
    }

    pub(super) fn stop_checking(&mut self) {
        self.gradings.iter_mut().for_each(|grading| _ = grading.take_if(|it| !it.is_done()));
    }

    /// Returns whether it is time to show how far it has come.
    pub(super) fn go_on_checking(&mut self, page: &mut Page) -> bool {
        let grading = self.gradings.iter_mut().flatten().find(|grading| !grading.is_done());
        let Some(grading) = grading else { return false };
        let is_due = self.slices.work(page.host.now_ms, &mut || grading.step(page.python.own()));
        if grading.is_done() {
            page.ask(Effect::Reveal);
        }
        is_due
    }
}
