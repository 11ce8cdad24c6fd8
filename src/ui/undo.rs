//! Undo and redo.

use super::widgets::icon_button;
use super::{Element, ScreenMessage, icons};
use crate::base::language::Lang;
use crate::say;

const MOST_STEPS: usize = 200;
const MOST_BYTES: usize = 32_000_000;

pub struct UndoStack<T> {
    past: Vec<T>,
    future: Vec<T>,
}

impl<T> Default for UndoStack<T> {
    fn default() -> Self {
        Self { past: Vec::new(), future: Vec::new() }
    }
}

impl<T> UndoStack<T> {
    /// Keeps what is about to be changed. The larger it is, the fewer steps are kept.
    pub fn record(&mut self, before: T, bytes: usize) {
        let kept = (MOST_BYTES / bytes.max(1)).min(MOST_STEPS);
        self.past.drain(..self.past.len().saturating_sub(kept));
        self.past.push(before);
        self.future.clear();
    }

    /// Takes back the last record, for a change that came to nothing.
    pub fn retract(&mut self) -> Option<T> {
        self.past.pop()
    }

    /// Whether there is a step to redo, or else to undo.
    fn can_go(&self, is_forward: bool) -> bool {
        !if is_forward { &self.future } else { &self.past }.is_empty()
    }

    /// Makes the Undo and Redo buttons.
    pub fn buttons<M: ScreenMessage>(&self, lang: Lang, undo: fn(bool) -> M) -> [Element; 2] {
        [(icons::UNDO, say!(lang, "undo"), false), (icons::REDO, say!(lang, "redo"), true)].map(
            |(path, label, is_redo)| {
                icon_button(path, label, undo(is_redo)).flag("disabled", !self.can_go(is_redo))
            },
        )
    }

    /// Trades the present for the state one step away.
    pub fn go(&mut self, is_forward: bool, now: T) -> Option<T> {
        let (from, to) = if is_forward {
            (&mut self.future, &mut self.past)
        } else {
            (&mut self.past, &mut self.future)
        };
        from.pop().inspect(|_| to.push(now))
    }
}
